/* Knuth's estimator: walk at random, and let each state met stand for 1 ÷ (the chance of meeting
 * it). The mean over many walks is unbiased however the moves are weighted; weights that favour
 * the promising moves only narrow the interval. */
#include "search/estimator.h"

#include <math.h>

enum {
  SEED = 1,
  /* The spread of fewer walks says too little about the rare, heavy ones. */
  MIN_WALKS = 4000,
};

/* Sampling stops early at this relative standard error. */
static const double close_enough = 0.01;
static const double z_95 = 1.96;
/* Found by trial, on long sure lines. */
static const double moves_per_gap = 0.15;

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
  double exponent = 0;
  double weight = 1;

  SW_FOR_EACH_DOT (next, live) {
    const double before = exponent;

    exponent = -rarity * count_particular_moves (plan, &after[next]) - urgency * after[next].needed;
    /* Most moves weigh the same as the one before. */
    if (exponent != before)
      weight = exp (exponent);
    weights[next] = weight;
    total += weight;
  }
  return total;
}

/* Returns one walk's estimate of the solutions. */
static double
walk (const SwPlan *plan, GRand *rand, SwBudget *budget)
{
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
    const SwDot next = sw_pick_weighted_dot (live, weights, g_rand_double (rand) * total);

    stands_for *= total / weights[next];
    state = after[next];
  }
}

SwCount
sw_estimate_solutions (const SwPlan *plan, SwBudget *budget)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  double sum = 0;
  double sum_of_squares = 0;
  double relative_error = 1;
  guint n_walks = 0;

  while (!budget->ended && (n_walks < MIN_WALKS || relative_error > close_enough)) {
    const double sample = walk (plan, rand, budget);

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
