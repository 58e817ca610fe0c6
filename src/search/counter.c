#include "search/counter.h"

enum {
  /* Counting so little again is cheaper than remembering it. */
  FORGETTABLE_WORK = 4,
};

gboolean
sw_count_from (const SwPlan *plan, const SwState *state, SwMemo *memo, SwBudget *budget,
               SwTally *tally)
{
  const SwDotSet moves = sw_plan_get_moves (plan, state);
  const SwMemoValue *known = moves != 0 ? sw_memo_get (memo, state) : NULL;
  const gint64 spent_before = budget->spent;

  if (known != NULL) {
    *tally = known->n_solutions;
    return TRUE;
  }

  *tally = sw_plan_is_solution (plan, state);
  SW_FOR_EACH_DOT (next, moves) {
    SwState after;
    SwTally more = 0;
    const gboolean finished =
        sw_budget_spend (budget, 1) && (!sw_plan_step (plan, state, next, &after) ||
                                        sw_count_from (plan, &after, memo, budget, &more));

    if (__builtin_add_overflow (*tally, more, tally)) {
      *tally = ~(SwTally) 0;
      return FALSE;
    }
    if (!finished)
      return FALSE;
  }

  return budget->spent - spent_before <= FORGETTABLE_WORK ||
         sw_memo_put (memo, state, (SwMemoValue){ .n_solutions = *tally }, budget->monitor);
}
