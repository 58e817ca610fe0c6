/* Proves that a dense shape has no solution, by a depth-first search from the last dot of a pattern
 * back to its first, which remembers dead states. plan.c defines the terms.
 *
 * Why backwards? Going forwards, the finger may leave a dot with a sure segment there uncovered,
 * since a later jump over the dot could still cover it. So a mistake shows only much later. But no
 * move passes over a dot before that dot is used. Going backwards, then, once the walk has left a
 * dot no further move touches it, and all its sure segments must be covered at that moment.
 *
 * The walk is a relaxation: it ignores the prefix, the heading and the direction of known moves,
 * and of the rule for jumps it keeps only that a jump never passes a later dot. Every true
 * solution, reversed, is therefore a path here, and finding no path proves that there is none.
 * Finding one proves nothing. That reversed rule is why it cannot use sw_plan_get_moves(). */
#include "search/backwards.h"

#include "search/memo.h"

enum {
  /* With fewer, walking forwards is as quick. */
  MIN_SURE = 16,
  MAX_WORK = SW_FULL_BUDGET / 20,
};

typedef struct {
  const SwPlan *plan;
  SwBudget budget;
  SwMemo dead;
  /* For each dot, the sure segments that must be covered when the walk leaves it: all that touch
   * it, except those on a line along which LineageOS lets a move pass it unused. */
  SwSureSet due_at[SW_MAX_DOTS];
} Refuter;

static void
find_due_segments (Refuter *refuter)
{
  const SwPlan *plan = refuter->plan;

  for (guint dot = 0; dot < plan->grid->n_dots; dot++)
    SW_FOR_EACH_DOT (other, plan->moves[dot]) {
      const SwDot beyond = sw_find_dot_beyond (plan->grid, other, dot);
      const gboolean passable =
          beyond != SW_NO_DOT && sw_dot_set_has (plan->moves[other] & ~plan->jumps[other], beyond);

      if (plan->grid->between[dot][other] == 0 && !passable)
        refuter->due_at[dot] |= plan->covers[dot][other];
    }
}

/* Here the used dots are the end of a pattern, and the last one is the earliest of them. */
static gboolean
may_reach_start (Refuter *refuter, SwState *state)
{
  const SwPlan *plan = refuter->plan;
  const SwDot here = state->last;

  if (!sw_budget_spend (&refuter->budget, 1))
    return TRUE;
  if (!sw_plan_assess (plan, plan->at_place[0], state) || sw_memo_get (&refuter->dead, state))
    return FALSE;
  if (state->needed == 0 && sw_dot_set_has (plan->at_place[0], here))
    return TRUE;

  SW_FOR_EACH_DOT (earlier, plan->moves[here] & ~state->used) {
    const gboolean passes_later_dot =
        (sw_plan_get_jumped_dots (plan, here, earlier) & state->used) != 0;
    SwState before;

    sw_plan_advance (plan, state, earlier, &before);
    if (!passes_later_dot && (before.uncovered & refuter->due_at[here]) == 0 &&
        may_reach_start (refuter, &before))
      return TRUE;
  }

  sw_memo_put (&refuter->dead, state, (SwMemoValue){ 0 }, refuter->budget.monitor);
  return FALSE;
}

gboolean
sw_refute_backwards (const SwPlan *plan, SwBudget *budget)
{
  if (plan->at_place[0] == 0)
    return TRUE;
  if (plan->n_sure < MIN_SURE)
    return FALSE;

  Refuter refuter = {
    .plan = plan,
    .budget = sw_budget_of (MIN (MAX_WORK, budget->limit - budget->spent), budget->monitor),
    .dead.max_slots = SW_MEMO_SMALL,
  };
  gboolean refuted = TRUE;

  find_due_segments (&refuter);
  SW_FOR_EACH_DOT (last, plan->ends) {
    SwState state;

    sw_plan_advance (plan, &plan->root, last, &state);
    refuted = refuted && !may_reach_start (&refuter, &state);
  }

  sw_memo_clear (&refuter.dead);
  sw_budget_spend (budget, refuter.budget.spent);
  return refuted;
}
