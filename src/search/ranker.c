/* Iterative-deepening A* (Korf, 1985), with a table of learnt bounds.
 *
 * An opening is the first few dots of a pattern. It has `paid` the cost of its steps, and has at
 * least `least_to_pay` left: a lower bound on the cost of any way to finish it. A pass walks the
 * openings depth first, and cuts off those for which the two together are over its threshold. No
 * solution within the threshold is lost, since each of its openings is within it too. So after a
 * pass every solution up to the threshold has been offered, and all the rest cost more: that is the
 * proof of likely order. The next pass raises the threshold, and offers only what is new.
 *
 * Bounds come from lower-bounds.c, and from the walk itself. On leaving a state, the least of what
 * its moves turned out to need is a better bound for it, which later visits and passes reuse.
 *
 * Each pass repeats the one before, but takes two to four times as long, so the repeats at most
 * double the work. In return, memory does not grow with the number of solutions, as the queue of a
 * best-first search would.
 *
 * The common patterns cost less than the sum of their steps. They are offered first, from the
 * model's list, and the walk leaves them out. */
#include "search/ranker.h"

#include "search/lower-bounds.h"
#include "search/memo.h"

enum {
  /* Walking so little again is cheaper than remembering it. */
  FORGETTABLE_WORK = 16,
  MIN_RISE = SW_COST_PER_BIT,
  /* The tables of bounds are built once walking without them has taken 1 ÷ this of their price. */
  PATIENCE = 4,
  NOTHING_LEARNT = -SW_COST_INFINITE,
};

struct SwRanker {
  const SwPlan *plan;
  const SwLikelihood *model;
  /* NULL until they are worth their price. */
  SwLowerBounds *bounds;
  SwMemo learnt;
};

typedef struct {
  SwRanker *ranker;
  SwBudget *budget;
  SwOfferFunc offer;
  gpointer user_data;
  /* This pass offers the solutions from `floor` up to both of the others. */
  SwCost floor;
  SwCost threshold;
  SwCost ceiling;
  /* The least that anything left out of this pass can cost. */
  SwCost cheapest_cut;
  SwScored path;
} Pass;

SwRanker *
sw_ranker_new (const SwPlan *plan)
{
  SwRanker *ranker = g_new0 (SwRanker, 1);

  ranker->plan = plan;
  ranker->model = sw_likelihood_get (plan->grid);
  ranker->learnt.max_slots = SW_MEMO_SMALL;
  return ranker;
}

void
sw_ranker_free (SwRanker *ranker)
{
  sw_memo_clear (&ranker->learnt);
  g_free (ranker->bounds);
  g_free (ranker);
}

/* Whether this pass leaves out something that costs `at_least`. */
static gboolean
cut (Pass *pass, SwCost at_least)
{
  if (at_least <= MIN (pass->threshold, pass->ceiling))
    return FALSE;

  pass->cheapest_cut = MIN (pass->cheapest_cut, at_least);
  return TRUE;
}

/* Returns the cost of ending here. */
static SwCost
end_here (Pass *pass, const SwState *state, SwCost paid)
{
  const SwLikelihood *model = pass->ranker->model;
  const SwCost ending = sw_likelihood_get_ending (model, state->length, state->last);

  pass->path.cost = paid + ending;
  pass->path.pattern.length = state->length;
  if (!cut (pass, pass->path.cost) && pass->path.cost >= pass->floor &&
      !sw_likelihood_is_common (model, &pass->path.pattern))
    pass->ceiling = pass->offer (&pass->path, pass->user_data);
  return ending;
}

static SwCost
get_learnt_bound (const SwRanker *ranker, const SwState *state, SwDot previous)
{
  const SwMemoValue *known = sw_memo_get (&ranker->learnt, state);

  /* A dead end is dead whichever way it was entered. */
  return known != NULL && (known->previous == previous || known->least_to_pay >= SW_COST_INFINITE)
             ? known->least_to_pay
             : NOTHING_LEARNT;
}

/* Returns a lower bound on the cost still to pay: SW_COST_INFINITE for a dead end. */
static SwCost
walk (Pass *pass, const SwState *state, SwDot previous, SwCost paid)
{
  SwRanker *ranker = pass->ranker;
  const SwDotSet moves = sw_plan_get_moves (ranker->plan, state);
  const SwCost *steps = sw_likelihood_get_steps (ranker->model, previous, state->last);
  const SwCost known = moves != 0 ? get_learnt_bound (ranker, state, previous) : NOTHING_LEARNT;
  const gint64 spent_before = pass->budget->spent;
  SwCost best = SW_COST_INFINITE;
  SwCost least_after[SW_MAX_DOTS];

  if (known >= SW_COST_INFINITE || cut (pass, paid + known) ||
      !sw_budget_spend (pass->budget, 1 + sw_dot_set_size (moves)))
    return known;
  if (sw_plan_is_solution (ranker->plan, state))
    best = end_here (pass, state, paid);

  sw_lower_bounds_look_up (ranker->bounds, state, moves, least_after);
  SW_FOR_EACH_DOT (next, moves) {
    SwCost least_to_pay = least_after[next];
    SwState after;

    if (least_to_pay < SW_COST_INFINITE && !cut (pass, paid + steps[next] + least_to_pay)) {
      if (!sw_plan_step (ranker->plan, state, next, &after))
        continue;
      pass->path.pattern.dots[state->length] = next;

      const SwCost learnt = walk (pass, &after, state->last, paid + steps[next]);

      least_to_pay = MAX (least_to_pay, learnt);
    }
    if (least_to_pay < SW_COST_INFINITE)
      best = MIN (best, steps[next] + least_to_pay);
  }

  best = MAX (best, known);
  if (pass->budget->spent - spent_before > FORGETTABLE_WORK)
    sw_memo_put (&ranker->learnt, state,
                 (SwMemoValue){ .least_to_pay = best, .previous = previous },
                 pass->budget->monitor);
  return best;
}

SwCost
sw_offer_common_solutions (const SwPlan *plan, SwCost floor, SwCost ceiling, SwOfferFunc offer,
                           gpointer user_data)
{
  const SwLikelihood *model = sw_likelihood_get (plan->grid);
  const SwDotSet *dots = sw_likelihood_list_common_dots (model);
  guint n_common = 0;
  const SwScored *common = sw_likelihood_list_common (model, &n_common);

  for (guint i = 0; i < n_common; i++) {
    /* Their dots rule out most of them at a glance. */
    if (((dots[i] & ~plan->reachable) | (plan->required & ~dots[i])) != 0)
      continue;
    if (common[i].cost > ceiling)
      break;
    if (common[i].cost >= floor && sw_plan_accepts (plan, &common[i].pattern))
      ceiling = offer (&common[i], user_data);
  }
  return ceiling;
}

/* On 3×3 the bounds are cheap, and the walk cannot do without them. */
static void
consider_bounds (SwRanker *ranker, gint64 work_so_far, SwBudget *budget)
{
  if (ranker->bounds == NULL &&
      (!sw_likelihood_is_extrapolated (ranker->model) ||
       work_so_far * PATIENCE > sw_lower_bounds_foresee_work (ranker->plan)))
    ranker->bounds = sw_lower_bounds_new (ranker->plan, budget);
}

SwCost
sw_ranker_run (SwRanker *ranker, SwCost floor, SwCost ceiling, SwOfferFunc offer,
               gpointer user_data, SwBudget *budget)
{
  Pass pass = { ranker, budget, offer, user_data, .floor = floor };
  const gint64 spent_at_start = budget->spent;
  SwCost rise = MIN_RISE;
  gint64 previous_work = 0;

  pass.ceiling = sw_offer_common_solutions (ranker->plan, floor, ceiling, offer, user_data);
  /* A shape with no maybes has few enough solutions to take in one pass. */
  pass.threshold = ranker->plan->has_maybes ? floor + rise : SW_COST_INFINITE;
  for (;;) {
    consider_bounds (ranker, budget->spent - spent_at_start, budget);

    const gint64 spent_before = budget->spent;

    pass.cheapest_cut = SW_COST_INFINITE;
    walk (&pass, &ranker->plan->root, SW_NO_DOT, 0);
    if (budget->ended)
      return pass.floor - 1;
    if (pass.cheapest_cut >= SW_COST_INFINITE || pass.cheapest_cut > pass.ceiling)
      return SW_COST_INFINITE;

    /* Aim for each pass to take two to four times the work of the one before. */
    const gint64 work = budget->spent - spent_before;

    if (work < 2 * previous_work)
      rise = MIN (2 * rise, MAX (pass.threshold / 8, MIN_RISE));
    else if (work > 4 * previous_work)
      rise = MAX (rise / 2, MIN_RISE);
    previous_work = work;
    pass.floor = pass.threshold + 1;
    pass.threshold = MAX (pass.threshold + rise, pass.cheapest_cut);
  }
}

typedef struct {
  const SwScored *target;
  guint64 place;
} Placing;

static SwCost
count_if_likelier (const SwScored *solution, gpointer user_data)
{
  Placing *placing = user_data;

  placing->place += sw_scored_compare (solution, placing->target) < 0;
  return placing->target->cost;
}

/* The threshold is known from the start, so one pass is enough. */
SwCount
sw_find_place_in_likely_order (const SwPlan *plan, const SwScored *target, SwBudget *budget)
{
  g_autoptr (SwRanker) ranker = sw_ranker_new (plan);
  Placing placing = { target, 1 };
  Pass pass = {
    ranker, budget, count_if_likelier, &placing, .threshold = target->cost, .ceiling = target->cost
  };

  sw_offer_common_solutions (plan, 0, target->cost, count_if_likelier, &placing);
  ranker->bounds = sw_lower_bounds_new (plan, budget);
  walk (&pass, &plan->root, SW_NO_DOT, 0);

  return budget->ended ? sw_count_at_least (placing.place) : sw_count_exact (placing.place);
}
