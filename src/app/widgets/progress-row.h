/* A progress bar with a Stop button, shown only while work is slow. Emits "stop". */
#pragma once

#include "app/model/runner.h"

#include <adwaita.h>

#define SW_TYPE_PROGRESS_ROW (sw_progress_row_get_type ())
G_DECLARE_FINAL_TYPE (SwProgressRow, sw_progress_row, SW, PROGRESS_ROW, AdwBin)

/* Says what the work is, where its place does not. Copies `text`. */
void sw_progress_row_set_text (SwProgressRow *self, const char *text);
/* Shows the state of `runner` (nullable), which it does not keep. */
void sw_progress_row_update (SwProgressRow *self, SwRunner *runner);
/* Updates itself whenever `runner` has progressed. */
void sw_progress_row_follow (SwProgressRow *self, SwRunner *runner);
