/* The heading, its sentence and the thumbnails. A status page stands in when there is no way to
 * show, and the examples do before anything is drawn. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_ANSWER_PANE (sw_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, SW, ANSWER_PANE, SwPane)
