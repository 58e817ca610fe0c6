/* Knuth's estimator: along a walk that takes each legal move with the same chance, the product of
 * the numbers of choices has, as its mean, the number of patterns of that length. The nearest
 * unused dot is always a legal move, so no walk ends early. */
#include "census/estimate.h"

#include <math.h>

enum {
  N_WALKS = 100000,
  WALKS_BETWEEN_CHECKS = 1000,
  SEED = 1,
};

/* Standard errors either side of the mean, for a 95% interval. */
static const double INTERVAL_WIDTH = 1.96;

typedef struct {
  double sum;
  double sum_of_squares;
} Samples;

typedef struct {
  const SwGrid *grid;
  /* The moves from a dot that another dot bars for as long as it is unused. */
  SwDotSet barred[SW_MAX_DOTS][SW_MAX_DOTS];
  Samples by_length[SW_MAX_DOTS + 1];
  Samples total;
} Sampler;

static void
add_sample (Samples *samples, double value)
{
  samples->sum += value;
  samples->sum_of_squares += value * value;
}

static SwCount
summarise (const Samples *samples)
{
  const double mean = samples->sum / N_WALKS;
  const double variance = MAX (0, samples->sum_of_squares / N_WALKS - mean * mean);
  const double margin = INTERVAL_WIDTH * sqrt (variance / (N_WALKS - 1));

  return sw_count_estimate (mean, mean - margin, mean + margin);
}

static void
take_walk (Sampler *sampler, GRand *rand, guint min_length, guint max_length)
{
  SwDotSet unused = sw_grid_all_dots (sampler->grid);
  SwDotSet choices = unused;
  double product = 1;
  double total = 0;

  for (guint length = 1; length <= max_length; length++) {
    const guint n_choices = sw_dot_set_size (choices);

    product *= n_choices;
    if (length >= min_length) {
      add_sample (&sampler->by_length[length], product);
      total += product;
    }

    for (int skipped = g_rand_int_range (rand, 0, (gint32) n_choices); skipped > 0; skipped--)
      choices &= choices - 1;
    const SwDot last = sw_dot_set_first (choices);

    choices = unused ^= sw_dot_set_of (last);
    SW_FOR_EACH_DOT (dot, unused)
      choices &= ~sampler->barred[last][dot];
  }
  add_sample (&sampler->total, total);
}

gboolean
sw_census_estimate (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                    const SwMonitor *monitor, SwCensus *census, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  Sampler sampler = { .grid = grid };

  SW_FOR_EACH_DOT (from, sw_grid_all_dots (grid))
    SW_FOR_EACH_DOT (to, sw_grid_all_dots (grid))
      SW_FOR_EACH_DOT (required, sw_rules_required_dots (rules, grid, from, to))
        sampler.barred[from][required] |= sw_dot_set_of (to);

  for (guint walk = 0; walk < N_WALKS; walk++) {
    if (walk % WALKS_BETWEEN_CHECKS == 0) {
      if (!sw_monitor_check (monitor, error))
        return FALSE;
      sw_monitor_report (monitor, (double) walk / N_WALKS);
    }
    take_walk (&sampler, rand, min_length, max_length);
  }

  *census = (SwCensus){ min_length, max_length, .total = summarise (&sampler.total) };
  for (guint length = min_length; length <= max_length; length++)
    census->by_length[length] = summarise (&sampler.by_length[length]);

  return TRUE;
}
