/* Exact counts, tried patterns included. */
#pragma once

#include "search/memo.h"

enum {
  /* In steps. Counting so little again is cheaper than remembering it. */
  SW_FORGETTABLE_COUNT = 4,
};

/* Counts the solutions that go through `state`, in any plan. `memo` keeps what is learnt for the
 * next call. Returns FALSE, with a lower bound in `tally`, if the budget, the memo or 128 bits run
 * out. */
gboolean sw_count_from (const SwPlan *plan, const SwState *state, SwMemo *memo, SwBudget *budget,
                        SwTally *tally);

/* For up to 16 dots: far faster where many moves are open. Returns FALSE only when cancelled. */
gboolean sw_count_by_layers (const SwPlan *plan, const SwMonitor *monitor, SwTally *tally);
