/* A board on which to learn one pattern, and what to do next. It stores nothing. Its parent binds
 * its "form". Emits "closed" when the user wants to leave. */
#pragma once

#include "app/model/practice.h"
#include "app/widgets/pane.h"

#define SW_TYPE_PRACTICE_VIEW (sw_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (SwPracticeView, sw_practice_view, SW, PRACTICE_VIEW, SwPane)

/* Replays `pattern`, which is legal, and takes the focus. The view should be on screen. */
void sw_practice_view_begin (SwPracticeView *self, const SwGrid *grid, SwRules rules,
                             const SwPattern *pattern);
/* Returns: (transfer none) */
const SwPractice *sw_practice_view_get_practice (SwPracticeView *self);
/* Goes on from a copy of `practice`, with no replay. It takes the focus only if that is lost. */
void sw_practice_view_resume (SwPracticeView *self, SwRules rules, const SwPractice *practice);
