/* Iterative deepening by cost. Each pass walks depth first up to a threshold, and remembers for the
 * next what the rest of a pattern must cost from the states it saw. Memory therefore does not grow
 * with the number of solutions, as the queue of a best-first search would. */
#include "search/ranker.h"

#include "search/guide.h"
#include "search/memo.h"

enum {
  FORGETTABLE_WORK = 16,
  MIN_STRIDE = SW_COST_PER_BIT,
  /* The guide is built once walking without it has taken this fraction of its price. */
  GUIDE_PATIENCE = 4,
};

struct SwRanker {
  const SwPlan *plan;
  const SwLikelihood *model;
  SwGuide *guide;
  SwMemo rests;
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
  ranker->rests.max_slots = SW_MEMO_SMALL;
  return ranker;
}

void
sw_ranker_free (SwRanker *ranker)
{
  sw_memo_clear (&ranker->rests);
  g_free (ranker->guide);
  g_free (ranker);
}

static gboolean
cut (Pass *pass, SwCost at_least)
{
  if (at_least <= MIN (pass->threshold, pass->ceiling) && at_least < SW_COST_INFINITE)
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
recall_rest (const SwRanker *ranker, const SwState *state, SwDot previous)
{
  const SwMemoValue *known = sw_memo_get (&ranker->rests, state);

  /* A dead end is dead whichever way it was entered. */
  return known != NULL && (known->previous == previous || known->rest >= SW_COST_INFINITE)
             ? known->rest
             : 0;
}

/* Returns a lower bound on the cost of the rest. */
static SwCost
walk (Pass *pass, const SwState *state, SwDot previous, SwCost paid)
{
  SwRanker *ranker = pass->ranker;
  const SwDotSet moves = sw_plan_get_moves (ranker->plan, state);
  const SwCost *steps = sw_likelihood_get_steps (ranker->model, state->used, previous, state->last);
  const SwCost known = moves != 0 ? recall_rest (ranker, state, previous) : 0;
  const gint64 spent_before = pass->budget->spent;
  SwCost best = SW_COST_INFINITE;
  SwCost rests[SW_MAX_DOTS];

  if (cut (pass, paid + known) || !sw_budget_spend (pass->budget, 1 + sw_dot_set_size (moves)))
    return known;
  if (sw_plan_is_solution (ranker->plan, state))
    best = end_here (pass, state, paid);

  sw_guide_bound_moves (ranker->guide, state, moves, rests);
  SW_FOR_EACH_DOT (next, moves) {
    SwCost rest = rests[next];
    SwState after;

    if (!cut (pass, paid + steps[next] + rest)) {
      if (!sw_plan_step (ranker->plan, state, next, &after))
        continue;
      pass->path.pattern.dots[state->length] = next;

      const SwCost learnt = walk (pass, &after, state->last, paid + steps[next]);

      rest = MAX (rest, learnt);
    }
    best = MIN (best, steps[next] + rest);
  }

  best = MAX (best, known);
  if (pass->budget->spent - spent_before > FORGETTABLE_WORK)
    sw_memo_put (&ranker->rests, state, (SwMemoValue){ .rest = best, .previous = previous },
                 pass->budget->monitor);
  return best;
}

static void
offer_common (Pass *pass)
{
  guint n_common = 0;
  const SwScored *common = sw_likelihood_list_common (pass->ranker->model, &n_common);

  for (guint i = 0; i < n_common; i++)
    if (common[i].cost >= pass->floor && sw_plan_accepts (pass->ranker->plan, &common[i].pattern))
      pass->ceiling = pass->offer (&common[i], pass->user_data);
}

static void
consider_guide (SwRanker *ranker, gint64 work_so_far, SwBudget *budget)
{
  if (ranker->guide == NULL && sw_likelihood_is_extrapolated (ranker->model) &&
      work_so_far * GUIDE_PATIENCE > sw_guide_foresee_work (ranker->plan))
    ranker->guide = sw_guide_new (ranker->plan, budget);
}

SwCost
sw_ranker_run (SwRanker *ranker, SwCost floor, SwCost ceiling, SwOfferFunc offer,
               gpointer user_data, SwBudget *budget)
{
  Pass pass = { ranker, budget, offer, user_data, .floor = floor, .ceiling = ceiling };
  const gint64 spent_at_start = budget->spent;
  SwCost stride = MIN_STRIDE;
  gint64 previous_work = 0;

  offer_common (&pass);
  /* A shape with no maybes has few enough solutions to take in one pass. */
  pass.threshold = ranker->plan->has_maybes ? floor + stride : SW_COST_INFINITE;
  for (;;) {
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
      stride = MIN (2 * stride, MAX (pass.threshold / 8, MIN_STRIDE));
    else if (work > 4 * previous_work)
      stride = MAX (stride / 2, MIN_STRIDE);
    previous_work = work;
    pass.floor = pass.threshold + 1;
    pass.threshold = MAX (pass.threshold + stride, pass.cheapest_cut);
    consider_guide (ranker, budget->spent - spent_at_start, budget);
  }
}
