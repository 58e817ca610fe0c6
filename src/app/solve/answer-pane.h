/* The heading, its note and the thumbnails; or, before anything is drawn, the examples. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_ANSWER_PANE (sw_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, SW, ANSWER_PANE, SwPane)

/* Returns FALSE if there is no thumbnail to focus. */
gboolean sw_answer_pane_focus_ways (SwAnswerPane *self);
