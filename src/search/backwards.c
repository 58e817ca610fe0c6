/* Forwards, a sure segment stays possible for as long as some jump could cover it. Backwards there
 * is no such waiting: no move passes a dot before it is used, so when the walk leaves a dot, all
 * of that dot's sure segments must be covered.
 *
 * The walk ignores the prefix, and does not insist that passed dots be used. That only lets more
 * through, so finding nothing is a proof. */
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
  /* The sure segments at each dot that no move can cover while it is unused. */
  SwSureSet pinned[SW_MAX_DOTS];
} Refuter;

static void
pin_segments (Refuter *refuter)
{
  const SwPlan *plan = refuter->plan;

  for (guint dot = 0; dot < plan->grid->n_dots; dot++)
    SW_FOR_EACH_DOT (other, plan->moves[dot]) {
      const SwDot beyond = sw_find_dot_beyond (plan->grid, other, dot);
      const gboolean passable =
          beyond != SW_NO_DOT && sw_dot_set_has (plan->moves[other] & ~plan->jumps[other], beyond);

      if (plan->grid->between[dot][other] == 0 && !passable)
        refuter->pinned[dot] |= plan->covers[dot][other];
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
    SwState before = sw_plan_advance (plan, state, earlier);
    const gboolean passes_later_dot = sw_dot_set_has (plan->jumps[here], earlier) &&
                                      (plan->grid->between[here][earlier] & state->used) != 0;

    if (!passes_later_dot && (before.uncovered & refuter->pinned[here]) == 0 &&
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

  pin_segments (&refuter);
  SW_FOR_EACH_DOT (last, plan->ends) {
    SwState state = sw_plan_advance (plan, &plan->root, last);

    refuted = refuted && !may_reach_start (&refuter, &state);
  }

  sw_memo_clear (&refuter.dead);
  sw_budget_spend (budget, refuter.budget.spent);
  return refuted;
}
