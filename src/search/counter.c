#include "search/counter.h"

/* The state is assessed only if the memo does not have it. */
static gboolean
count_from (const SwPlan *plan, SwState *state, SwMemo *memo, SwBudget *budget, SwTally *tally)
{
  const SwMemoValue *known = state->length < plan->max_length ? sw_memo_get (memo, state) : NULL;

  *tally = known != NULL ? known->n_solutions : 0;
  if (known != NULL || !sw_plan_assess (plan, plan->ends, state))
    return TRUE;

  const gint64 spent_before = budget->spent;
  SwState after[SW_MAX_DOTS];
  guint n_moves = 0;

  SW_FOR_EACH_DOT (next, sw_plan_get_moves (plan, state)) {
    sw_plan_advance (plan, state, next, &after[n_moves]);
    sw_memo_prefetch (memo, &after[n_moves++]);
  }

  *tally = sw_plan_is_solution (plan, state);
  for (guint i = 0; i < n_moves; i++) {
    SwTally more = 0;
    const gboolean finished =
        sw_budget_spend (budget, 1) && count_from (plan, &after[i], memo, budget, &more);

    if (__builtin_add_overflow (*tally, more, tally)) {
      *tally = ~(SwTally) 0;
      return FALSE;
    }
    if (!finished)
      return FALSE;
  }

  return budget->spent - spent_before <= SW_FORGETTABLE_COUNT ||
         sw_memo_put (memo, state, (SwMemoValue){ .n_solutions = *tally }, budget->monitor);
}

gboolean
sw_count_from (const SwPlan *plan, const SwState *state, SwMemo *memo, SwBudget *budget,
               SwTally *tally)
{
  SwState start = *state;

  return count_from (plan, &start, memo, budget, tally);
}
