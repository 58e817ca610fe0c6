/* The heading, its note and the thumbnails; or, before anything is drawn, the examples. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_ANSWER_PANE (sw_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, SW, ANSWER_PANE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_answer_pane_attach (SwAnswerPane *self, SwWorkspace *workspace);
void sw_answer_pane_set_form (SwAnswerPane *self, SwForm form);
/* Returns FALSE if there is no thumbnail to focus. */
gboolean sw_answer_pane_focus_ways (SwAnswerPane *self);
