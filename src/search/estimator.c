/* Knuth's estimator: walk at random, and let each state met stand for 1 ÷ (the chance of meeting
 * it). The mean over many walks is unbiased however the moves are weighted; weights that favour
 * the promising moves only narrow the interval. */
#include "search/estimator.h"

#include <math.h>

enum {
  SEED = 1,
  FORESIGHT_WALKS = 100,
  /* The spread of fewer walks says too little about the rare, heavy ones. */
  MIN_WALKS = 4000,
};

/* Sampling stops early at this relative standard error. */
static const double close_enough = 0.01;
static const double z_95 = 1.96;
/* Found by trial, on long sure lines. */
static const double moves_per_gap = 0.15;

typedef struct {
  const SwPlan *plan;
  GRand *rand;
  /* Summed over the walks: the live openings of each length. */
  double openings[SW_MAX_DOTS + 1];
} Sampler;

/* Roughly how many particular moves the uncovered segments call for. A run takes one, once the dots
 * inside it are used; and one more for each that is not, if the walk must set out along it now. */
static double
count_particular_moves (const SwPlan *plan, const SwState *state)
{
  const SwDotSet here = sw_dot_set_of (state->last);
  double n_moves = 0;

  for (SwSureSet left = state->uncovered; left != 0;) {
    const SwSure run = sw_plan_take_run (plan, &left, ~state->used | here);
    const SwDot nearest_below = 63 - __builtin_clzll (run.below);
    const SwDotSet inside = plan->grid->between[nearest_below][sw_dot_set_first (run.above)];
    const gboolean setting_out = run.below == here || run.above == here;

    n_moves += 1 + sw_dot_set_size (inside & ~state->used) * (setting_out ? 1 : moves_per_gap);
  }
  return n_moves;
}

/* Sets `weights` for the live moves, roughly in proportion to the solutions that follow each, and
 * returns their sum. A particular move is rarer the more there are to choose from, and a required
 * dot is urgent only so far as there are fewer moves left than dots. */
static double
weigh (const SwPlan *plan, const SwState *state, SwDotSet live, const SwState *after,
       double *weights)
{
  const double committed = state->length + state->needed - 1;
  const double rarity = log (MAX (sw_dot_set_size (live) / 2.0, 3));
  const double urgency =
      log ((sw_dot_set_size (plan->reachable) - committed) / (plan->max_length - committed));
  double total = 0;

  SW_FOR_EACH_DOT (next, live) {
    weights[next] =
        exp (-rarity * count_particular_moves (plan, &after[next]) - urgency * after[next].needed);
    total += weights[next];
  }
  return total;
}

/* Returns one walk's estimate of the solutions. */
static double
walk (Sampler *sampler, SwBudget *budget)
{
  const SwPlan *plan = sampler->plan;
  SwState state = plan->root;
  double stands_for = 1;
  double solutions = 0;

  for (;;) {
    const SwDotSet moves = sw_plan_get_moves (plan, &state);
    SwState after[SW_MAX_DOTS];
    double weights[SW_MAX_DOTS];
    SwDotSet live = 0;

    sw_budget_spend (budget, 1 + sw_dot_set_size (moves));
    SW_FOR_EACH_DOT (next, moves)
      if (sw_plan_step (plan, &state, next, &after[next])) {
        live |= sw_dot_set_of (next);
        /* Counting every solution in sight costs nothing, and steadies the mean. */
        solutions += sw_plan_is_solution (plan, &after[next]) ? stands_for : 0;
      }
    if (live == 0)
      return solutions;

    const double total = weigh (plan, &state, live, after, weights);
    const SwDot next = sw_pick_weighted_dot (live, weights, g_rand_double (sampler->rand) * total);

    sampler->openings[state.length + 1] += stands_for * sw_dot_set_size (live);
    stands_for *= total / weights[next];
    state = after[next];
  }
}

SwCount
sw_estimate_solutions (const SwPlan *plan, SwBudget *budget)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  Sampler sampler = { .plan = plan, .rand = rand };
  double sum = 0;
  double sum_of_squares = 0;
  double relative_error = 1;
  guint n_walks = 0;

  while (!budget->ended && (n_walks < MIN_WALKS || relative_error > close_enough)) {
    const double sample = walk (&sampler, budget);

    n_walks++;
    sum += sample;
    sum_of_squares += sample * sample;
    if (sum > 0)
      relative_error = sqrt (MAX (sum_of_squares / (sum * sum) - 1.0 / n_walks, 0));
  }

  if (sum == 0)
    return sw_count_at_least (0);

  /* The samples are skewed, so the interval is even about the logarithm. */
  const double mean = sum / n_walks;
  const double spread = exp (z_95 * relative_error);

  return sw_count_estimate (mean, mean / spread, mean * spread);
}

double
sw_foresee_states (const SwPlan *plan, const SwMonitor *monitor)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  Sampler sampler = { .plan = plan, .rand = rand };
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);
  double orders = 1;
  double states = 0;

  for (guint i = 0; i < FORESIGHT_WALKS && !budget.ended; i++)
    walk (&sampler, &budget);

  /* At most (length − 1)! openings share a state. The longest have no moves, and are not kept. */
  for (guint length = 1; length < plan->max_length; orders *= length++)
    states += sampler.openings[length] / FORESIGHT_WALKS / orders;

  /* Halved, to allow for an unlucky sample. */
  return states / 2;
}
