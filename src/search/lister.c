#include "search/lister.h"

#include "search/memo.h"

enum {
  /* A smaller dead end is cheaper to walk again than to remember. */
  FORGETTABLE_STEPS = 8,
};

typedef struct {
  SwState state;
  SwDotSet moves_left;
  guint64 entered_at;
} Frame;

struct SwLister {
  const SwPlan *plan;
  SwMemo dead;
  /* The clock for `entered_at` and `found_at`. */
  guint64 n_steps;
  guint64 found_at;
  SwPattern pattern;
  /* Indexed by length. */
  Frame frames[SW_MAX_DOTS + 2];
};

SwLister *
sw_lister_new (const SwPlan *plan)
{
  SwLister *lister = g_new0 (SwLister, 1);

  lister->plan = plan;
  lister->dead.max_slots = SW_MEMO_BUDGETED;
  lister->frames[0].state = plan->root;
  lister->frames[0].moves_left = sw_plan_get_moves (plan, &plan->root);
  return lister;
}

void
sw_lister_free (SwLister *lister)
{
  sw_memo_clear (&lister->dead);
  g_free (lister);
}

static void
go_back (SwLister *lister, const SwMonitor *monitor)
{
  const Frame *frame = &lister->frames[lister->pattern.length--];

  if (lister->found_at < frame->entered_at &&
      lister->n_steps - frame->entered_at > FORGETTABLE_STEPS)
    sw_memo_put (&lister->dead, &frame->state, (SwMemoValue){ 0 }, monitor);
}

/* Returns whether it has reached a solution. */
static gboolean
try_next_move (SwLister *lister)
{
  Frame *frame = &lister->frames[lister->pattern.length];
  Frame *after = frame + 1;
  const SwDot next = sw_dot_set_first (frame->moves_left);

  frame->moves_left &= frame->moves_left - 1;
  after->entered_at = ++lister->n_steps;
  if (!sw_plan_step (lister->plan, &frame->state, next, &after->state) ||
      sw_memo_get (&lister->dead, &after->state) != NULL)
    return FALSE;

  after->moves_left = sw_plan_get_moves (lister->plan, &after->state);
  lister->pattern.dots[lister->pattern.length++] = next;
  return sw_plan_is_solution (lister->plan, &after->state);
}

const SwPattern *
sw_lister_next (SwLister *lister, SwBudget *budget)
{
  for (;;) {
    while (lister->frames[lister->pattern.length].moves_left == 0) {
      if (lister->pattern.length == 0)
        return NULL;
      go_back (lister, budget->monitor);
    }

    if (!sw_budget_spend (budget, 1))
      return NULL;
    if (try_next_move (lister)) {
      lister->found_at = lister->n_steps;
      return &lister->pattern;
    }
  }
}
