/* Estimates the size of an exact count by importance sampling. plan.c defines the terms.
 *
 * The count visits each live state once, and spends a step on each of its moves. A random walk that
 * has chosen among 5, 4 and then 6 live moves stands for 120 openings (Knuth's estimator). If 3
 * openings share its state, it stands for 120 ÷ 3 states, and the mean of that over many walks is
 * an unbiased estimate of the live states of that length.
 *
 * Every short cut makes the estimate lower, since a count that is wrongly given up loses an exact
 * answer: the openings that share a state are overcounted, the heaviest walk of each length is left
 * out, and so are the lengths that would take too long to sample. */
#include "search/foresight.h"

#include "search/counter.h"

enum {
  SEED = 1,
  N_WALKS = 200,
  MIN_OWN_WORK = 20000,
  MAX_OWN_WORK = SW_FULL_BUDGET / 4,
};

/* How far the estimates must pass the limits. */
static const double margin = 1.5;

typedef struct {
  SwState state;
  /* In openings. 0 once the walk has met a dead end. */
  double stands_for;
} Walk;

/* Of an exact count, or a part of one. */
typedef struct {
  /* Those that it is sure to remember. */
  double states;
  double work;
} Size;

static void
step_at_random (const SwPlan *plan, Walk *walk, GRand *rand)
{
  SwState live[SW_MAX_DOTS];
  gint32 n_live = 0;

  SW_FOR_EACH_DOT (next, sw_plan_get_moves (plan, &walk->state))
    n_live += sw_plan_step (plan, &walk->state, next, &live[n_live]);
  walk->stands_for *= n_live;
  if (n_live > 0)
    walk->state = live[g_rand_int_range (rand, 0, n_live)];
}

/* Counts the orders of `goal`'s used dots that end on its last one and cover at least its
 * `uncovered`, by taking the last move back. Of the clues about order it heeds only the start. */
static SwTally
count_orders (const SwPlan *plan, const SwState *goal, SwMemo *memo, SwBudget *budget)
{
  const SwDotSet earlier = goal->used & ~sw_dot_set_of (goal->last);
  const SwMemoValue *known = sw_memo_get (memo, goal);
  SwTally n_orders = 0;

  if (earlier == 0)
    return goal->uncovered == 0 && sw_dot_set_has (plan->at_place[0], goal->last);
  if (known != NULL)
    return known->n_solutions;

  SW_FOR_EACH_DOT (previous, plan->moves[goal->last] & earlier)
    if ((sw_plan_get_jumped_dots (plan, previous, goal->last) & ~earlier) == 0 &&
        sw_budget_spend (budget, 1)) {
      const SwState before = { .uncovered = goal->uncovered & ~plan->covers[previous][goal->last],
                               .used = earlier,
                               .last = previous };

      if (sw_plan_may_cover (plan, before.uncovered, earlier))
        n_orders += count_orders (plan, &before, memo, budget);
    }

  sw_memo_put (memo, goal, (SwMemoValue){ .n_solutions = n_orders }, budget->monitor);
  return n_orders;
}

/* The states that a walk stands for, or 0 if the budget ends. */
static double
weigh_walk (const SwPlan *plan, const Walk *walk, SwBudget *budget)
{
  g_auto (SwMemo) memo = { .max_slots = SW_MEMO_SMALL };
  SwState goal = walk->state;

  goal.uncovered = plan->root.uncovered & ~walk->state.uncovered;

  const SwTally n_orders = count_orders (plan, &goal, &memo, budget);

  return budget->ended ? 0 : walk->stands_for / (double) n_orders;
}

/* Moves the walks on by a dot, and adds the states of their new length to `size`. */
static void
add_next_length (const SwPlan *plan, Walk *walks, GRand *rand, SwBudget *budget, Size *size)
{
  Size heaviest = { 0 };

  for (Walk *walk = walks; walk < walks + N_WALKS && !budget->ended; walk++) {
    if (walk->stands_for > 0)
      step_at_random (plan, walk, rand);
    if (walk->stands_for == 0)
      continue;

    const double states = weigh_walk (plan, walk, budget) / N_WALKS;
    const guint n_moves = sw_dot_set_size (sw_plan_get_moves (plan, &walk->state));
    Size part = { n_moves > SW_FORGETTABLE_COUNT ? states : 0, states * n_moves };

    if (part.work > heaviest.work) {
      const Size lighter = heaviest;

      heaviest = part;
      part = lighter;
    }
    size->states += part.states;
    size->work += part.work;
  }
}

gboolean
sw_count_is_hopeless (const SwPlan *plan, gint64 max_work, SwMemoSize memo_size,
                      const SwMonitor *monitor)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  SwBudget budget = sw_budget_of (MAX_OWN_WORK, monitor);
  Walk walks[N_WALKS];
  Size size = { 0 };

  for (guint i = 0; i < N_WALKS; i++)
    walks[i] = (Walk){ plan->root, 1 };

  for (guint length = 1; length < plan->max_length && !budget.ended; length++) {
    add_next_length (plan, walks, rand, &budget, &size);
    if (size.work > margin * (double) max_work || size.states > margin * memo_size)
      return TRUE;
    /* The count looks as quick as foreseeing it. */
    if ((double) budget.spent > size.work + MIN_OWN_WORK)
      break;
  }
  return FALSE;
}
