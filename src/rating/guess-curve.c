/* Stratified sampling of the tree of patterns.
 *
 * Patterns grow a dot at a time. Those of one length with the same last dot and about the same
 * cost form a stratum, and only one of each goes on: chosen in proportion to its weight, it takes
 * the weight of them all. That leaves the expected weight of every pattern at 1, and keeps as many
 * samples among the few cheap patterns as among the countless dear ones. The spread between
 * independent runs gives the interval.
 *
 * It goes by summed costs. The common patterns cost less than that, but there are too few of them
 * to matter to a number that is too large to count.
 */
#include "rating/guess-curve.h"

#include "core/likelihood.h"

#include <math.h>

enum {
  N_RUNS = 16,
  MAX_BITS = 512,
  BINS_PER_BIT = 8,
  BIN_WIDTH = SW_COST_PER_BIT / BINS_PER_BIT,
  N_BINS = MAX_BITS * BINS_PER_BIT,
  /* A stratum is a bit wide for each this many dots, so large pools do not take too long. */
  DOTS_PER_BIT = 16,
  N_BANDS = 256,
  N_STRATA = N_BANDS * SW_MAX_DOTS,
};

/* Student's t for a 95% interval from N_RUNS. */
static const double INTERVAL_WIDTH = 2.131;

struct SwGuessCurve {
  /* The weight in the bins before each one. */
  double cheaper[N_RUNS][N_BINS + 1];
};

typedef struct {
  /* 0 for an empty stratum. */
  double weight;
  SwDotSet used;
  SwCost cost;
  SwDot previous;
  SwDot last;
} Sample;

typedef struct {
  const SwPlan *pool;
  const SwLikelihood *model;
  guint min_length;
  guint64 random;
  SwCost band_width;
  guint n_samples;
  Sample samples[N_STRATA];
  Sample strata[N_STRATA];
  guint n_filled;
  guint16 filled[N_STRATA];
} Sampler;

/* Knuth's 64-bit congruential generator. GRand would take longer than the rest of a step. */
static double
draw_fraction (Sampler *sampler)
{
  sampler->random = sampler->random * 6364136223846793005U + 1442695040888963407U;
  return (double) (gint64) (sampler->random >> 11) * 0x1p-53;
}

static void
offer (Sampler *sampler, const Sample *sample)
{
  const guint band = CLAMP (sample->cost / sampler->band_width, 0, N_BANDS - 1);
  const guint index = band * SW_MAX_DOTS + sample->last;
  Sample *kept = &sampler->strata[index];
  const double weight = kept->weight + sample->weight;

  if (kept->weight == 0)
    sampler->filled[sampler->n_filled++] = index;
  if (draw_fraction (sampler) * weight <= sample->weight)
    *kept = *sample;
  kept->weight = weight;
}

/* Offers each pattern that is one dot longer, and counts it in `bins` if it is long enough. */
static void
extend (Sampler *sampler, const Sample *sample, guint length, double *bins)
{
  const SwState state = { .used = sample->used, .last = sample->last, .length = length - 1 };
  const SwCost *steps = sw_likelihood_get_steps (sampler->model, sample->previous, sample->last);

  SW_FOR_EACH_DOT (next, sw_plan_get_moves (sampler->pool, &state)) {
    const Sample longer = { sample->weight, sample->used | sw_dot_set_of (next),
                            sample->cost + steps[next], sample->last, next };

    offer (sampler, &longer);
    if (length >= sampler->min_length) {
      const guint cost = longer.cost + sw_likelihood_get_ending (sampler->model, length, next);

      bins[MIN (cost / BIN_WIDTH, N_BINS - 1)] += sample->weight;
    }
  }
}

static void
grow_samples (Sampler *sampler, guint length, double *bins)
{
  for (guint i = 0; i < sampler->n_samples; i++)
    extend (sampler, &sampler->samples[i], length, bins);

  for (guint i = 0; i < sampler->n_filled; i++) {
    sampler->samples[i] = sampler->strata[sampler->filled[i]];
    sampler->strata[sampler->filled[i]].weight = 0;
  }
  sampler->n_samples = sampler->n_filled;
  sampler->n_filled = 0;
}

SwGuessCurve *
sw_guess_curve_new (const SwPlan *pool, const SwMonitor *monitor, GError **error)
{
  const guint n_dots = sw_dot_set_size (pool->reachable);
  g_autoptr (SwGuessCurve) curve = g_new0 (SwGuessCurve, 1);
  g_autofree Sampler *sampler = g_new0 (Sampler, 1);

  sampler->pool = pool;
  sampler->model = sw_likelihood_get (pool->grid);
  sampler->min_length = MAX (pool->min_length, sw_dot_set_size (pool->required));
  sampler->band_width = n_dots * SW_COST_PER_BIT / DOTS_PER_BIT;
  for (guint run = 0; run < N_RUNS; run++) {
    double *cheaper = curve->cheaper[run];

    sampler->samples[0] = (Sample){ .weight = 1, .previous = SW_NO_DOT, .last = SW_NO_DOT };
    sampler->n_samples = 1;
    for (guint length = 1; length <= n_dots; length++) {
      if (!sw_monitor_check (monitor, error))
        return NULL;
      grow_samples (sampler, length, cheaper + 1);
    }
    for (guint bin = 0; bin < N_BINS; bin++)
      cheaper[bin + 1] += cheaper[bin];
  }

  return g_steal_pointer (&curve);
}

void
sw_guess_curve_free (SwGuessCurve *curve)
{
  g_free (curve);
}

/* `offset` more than the weight up to a fractional number of bins. */
static SwCount
read_curve (const SwGuessCurve *curve, double n_bins, double offset)
{
  const guint bin = (guint) MIN (n_bins, N_BINS - 1);
  const double part = MIN (n_bins - bin, 1);
  double sum = 0;
  double sum_of_squares = 0;

  for (guint run = 0; run < N_RUNS; run++) {
    const double *cheaper = &curve->cheaper[run][bin];
    const double weight = cheaper[0] + part * (cheaper[1] - cheaper[0]);

    sum += weight;
    sum_of_squares += weight * weight;
  }
  if (sum == 0)
    return sw_count_at_least (1);

  const double mean = sum / N_RUNS;
  const double variance = MAX (0, sum_of_squares / N_RUNS - mean * mean) / (N_RUNS - 1);
  /* On a log scale, since the runs lean towards large values and a count cannot be negative. */
  const double factor = exp (INTERVAL_WIDTH * sqrt (variance) / mean);

  return sw_count_estimate (offset + mean, offset + mean / factor, offset + mean * factor);
}

SwCount
sw_guess_curve_get_number (const SwGuessCurve *curve, SwCost cost)
{
  return read_curve (curve, (double) cost / BIN_WIDTH, 1);
}

SwCount
sw_guess_curve_get_pool_size (const SwGuessCurve *curve)
{
  return read_curve (curve, N_BINS, 0);
}
