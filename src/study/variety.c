/* The entropy is the α-guesswork of Joseph Bonneau, "The science of guessing" (2012), in bits. With
 * shares p₁ ≥ p₂ ≥ …, a guesser who is content to find a share α of the people makes at most μ
 * tries on each, where μ is the fewest patterns whose shares add up to α or more. That finds a
 * share λ, at a mean cost of G = (1 − λ)μ + Σ i·pᵢ tries. Among N equally common patterns, G would
 * be λ(2 − λ)N/2 + λ/2; the result is log₂ of the N that gives the same G.
 *
 * A sample is drawn by halving the list of patterns: one hypergeometric draw says how many of its
 * people come from each half, and so on down. Every set of people is then equally likely, and the
 * time follows the lesser of the sample's size and the number of patterns, never the counts. */
#include "study/variety.h"

#include "study/statistics.h"

#include <math.h>
#include <stdlib.h>

enum {
  SEED = 1,
};

const guint sw_reported_tries[SW_N_REPORTED_TRIES] = { 3, 5, 10, 20, 30 };
const guint sw_alpha_percents[SW_N_ALPHAS] = { 10, 20, 50 };

static guint64
sum_counts (const guint64 *counts, guint n_counts)
{
  guint64 sum = 0;

  for (guint i = 0; i < n_counts; i++)
    sum += counts[i];
  return sum;
}

SwVariety
sw_variety_find (const guint64 *counts, guint n_counts)
{
  const guint64 n_people = sum_counts (counts, n_counts);
  const double whole = n_people > 0 ? (double) n_people : NAN;
  SwVariety variety = { 0 };
  guint mu = 0;
  guint64 n_found = 0;
  double tries_on_found = 0;

  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    variety.success[i] = (double) sum_counts (counts, MIN (sw_reported_tries[i], n_counts)) / whole;

  for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
    /* In whole numbers, because ten shares of 0.01 add up to just under 0.1. */
    for (; mu < n_counts && n_found * 100 < n_people * sw_alpha_percents[alpha]; mu++) {
      n_found += counts[mu];
      tries_on_found += (mu + 1.0) * (double) counts[mu];
    }

    const double lambda = (double) n_found / whole;
    const double mean_tries = (1 - lambda) * mu + tries_on_found / whole;

    /* Rounding can leave the 0 bits of a single pattern just below 0. */
    variety.entropy[alpha] = fabs (log2 (2 * mean_tries / lambda - 1) - log2 (2 - lambda));
    variety.is_too_small[alpha] = mu > 0 && counts[mu - 1] == 1;
  }
  return variety;
}

typedef struct {
  GRand *rand;
  /* For each pattern, the people who chose those before it. */
  const guint64 *n_before;
  /* The counts of the patterns drawn more than once. The others need no sorting. */
  guint64 *counts;
  guint n_repeated;
  guint n_single;
} Sampler;

/* From the people who chose the patterns from `start` to just before `end`. */
static void
draw (Sampler *sampler, guint start, guint end, guint64 n_drawn)
{
  if (n_drawn <= 1) {
    sampler->n_single += n_drawn;
  } else if (end - start == 1) {
    sampler->counts[sampler->n_repeated++] = n_drawn;
  } else {
    const guint middle = (start + end) / 2;
    const SwProportion first_half = { sampler->n_before[middle] - sampler->n_before[start],
                                      sampler->n_before[end] - sampler->n_before[start] };
    const guint64 n_from_first = sw_draw_marked (sampler->rand, first_half, n_drawn);

    draw (sampler, start, middle, n_from_first);
    draw (sampler, middle, end, n_drawn - n_from_first);
  }
}

static int
compare_falling (const void *first, const void *second)
{
  const guint64 a = *(const guint64 *) first;
  const guint64 b = *(const guint64 *) second;

  return (a < b) - (a > b);
}

static double
find_median (const double *values, guint n_values)
{
  guint64 weights[SW_MAX_SAMPLES];

  for (guint i = 0; i < n_values; i++)
    weights[i] = 1;
  return sw_summarise ((SwSample){ values, weights, n_values }).median;
}

SwVariety
sw_variety_find_at_size (const guint64 *counts, guint n_counts, guint64 size, guint n_samples)
{
  g_return_val_if_fail (n_samples % 2 == 1 && n_samples <= SW_MAX_SAMPLES, (SwVariety){ 0 });

  if (sum_counts (counts, n_counts) <= size)
    return sw_variety_find (counts, n_counts);

  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autofree guint64 *n_before = g_new0 (guint64, n_counts + 1);
  g_autofree guint64 *drawn = g_new (guint64, n_counts);
  double success[SW_N_REPORTED_TRIES][SW_MAX_SAMPLES];
  double entropy[SW_N_ALPHAS][SW_MAX_SAMPLES];
  guint n_too_small[SW_N_ALPHAS] = { 0 };
  SwVariety variety;

  for (guint i = 0; i < n_counts; i++)
    n_before[i + 1] = n_before[i] + counts[i];
  for (guint sample = 0; sample < n_samples; sample++) {
    Sampler sampler = { .rand = rand, .n_before = n_before, .counts = drawn };

    draw (&sampler, 0, n_counts, size);
    qsort (drawn, sampler.n_repeated, sizeof *drawn, compare_falling);
    for (guint i = 0; i < sampler.n_single; i++)
      drawn[sampler.n_repeated + i] = 1;
    variety = sw_variety_find (drawn, sampler.n_repeated + sampler.n_single);
    for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
      success[i][sample] = variety.success[i];
    for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
      entropy[alpha][sample] = variety.entropy[alpha];
      n_too_small[alpha] += variety.is_too_small[alpha];
    }
  }

  for (guint i = 0; i < SW_N_REPORTED_TRIES; i++)
    variety.success[i] = find_median (success[i], n_samples);
  for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
    variety.entropy[alpha] = find_median (entropy[alpha], n_samples);
    variety.is_too_small[alpha] = n_too_small[alpha] > n_samples / 2;
  }
  return variety;
}
