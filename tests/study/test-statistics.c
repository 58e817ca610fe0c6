/* Each statistic against a value worked out by hand, and against its definition by brute force. */
#include "study/statistics.h"
#include "study/variety.h"

#include <math.h>
#include <stdlib.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-9)

static const double Z_95 = 1.959963985;

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
choose (guint n, guint k)
{
  double ways = k <= n;

  for (guint i = 0; i < MIN (k, n); i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

static void
test_summary_by_hand (void)
{
  /* 2, 4, 4, 4, 5, 5, 7, 9: the squares add up to 32. */
  const double values[] = { 5, 4, 9, 2, 7 };
  const SwSummary eight = sw_summarise ((SwSample){ values, (guint64[]){ 2, 3, 1, 1, 1 }, 5 });
  const SwSummary one = sw_summarise ((SwSample){ values, (guint64[]){ 1 }, 1 });
  /* No double lies between these two. */
  const double close[] = { nextafter (1, 2), nextafter (nextafter (1, 2), 2) };

  assert_near (eight.mean, 5);
  assert_near (eight.deviation, sqrt (32 / 7.0));
  assert_near (eight.median, 4.5);
  assert_near (one.median, 5);
  g_assert_true (isnan (one.deviation));
  g_assert_true (isnan (sw_summarise ((SwSample){ 0 }).median));
  g_assert_cmpfloat (sw_summarise ((SwSample){ close, (guint64[]){ 2, 1 }, 2 }).median, ==,
                     close[0]);
}

static void
test_median_by_sorting (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 300; round++) {
    const guint n = g_rand_int_range (rand, 1, 20);
    double values[20];
    guint64 weights[20];
    double people[80];
    guint n_people = 0;

    for (guint i = 0; i < n; i++) {
      values[i] = sqrt (g_rand_int_range (rand, 0, 12));
      weights[i] = g_rand_int_range (rand, 1, 5);
      for (guint copy = 0; copy < weights[i]; copy++)
        people[n_people++] = values[i];
    }
    qsort (people, n_people, sizeof *people, compare_doubles);
    assert_near (sw_summarise ((SwSample){ values, weights, n }).median,
                 (people[(n_people - 1) / 2] + people[n_people / 2]) / 2);
  }
}

/* Each end is the true share from which the one seen is just 1.96 deviations away. */
static void
test_wilson (void)
{
  assert_near (sw_find_wilson_interval (0, 20).high, Z_95 * Z_95 / (20 + Z_95 * Z_95));
  g_assert_cmpfloat_with_epsilon (sw_find_wilson_interval (0.5, 100).low, 0.40383, 1e-5);
  g_assert_true (isnan (sw_find_wilson_interval (NAN, 0).low));

  for (guint n = 1; n <= 40; n++)
    for (guint k = 0; k <= n; k++) {
      const double share = (double) k / n;
      const SwInterval ends = sw_find_wilson_interval (share, n);

      assert_near (share - ends.low, Z_95 * sqrt (ends.low * (1 - ends.low) / n));
      assert_near (ends.high - share, Z_95 * sqrt (ends.high * (1 - ends.high) / n));
      g_assert_cmpfloat (ends.low, <, ends.high);
    }
}

/* The numbers of ways are whole and small, so they compare exactly. */
static double
count_out_fisher (guint a, guint n_first, guint b, guint n_second)
{
  const double seen = choose (n_first, a) * choose (n_second, b);
  double no_likelier = 0;

  for (guint k = 0; k <= a + b; k++) {
    const double ways = choose (n_first, k) * choose (n_second, a + b - k);

    no_likelier += ways <= seen ? ways : 0;
  }
  return no_likelier / choose (n_first + n_second, a + b);
}

static void
test_fisher (void)
{
  /* The lady tasting tea: of 70 ways, 1 + 16 + 16 + 1 are as lopsided as 3 to 1. */
  const SwTest tea = sw_test_fisher ((SwProportion){ 1, 4 }, (SwProportion){ 3, 4 });

  assert_near (tea.p, 34 / 70.0);
  g_assert_true (tea.second_is_greater);
  g_assert_true (isnan (sw_test_fisher ((SwProportion){ 1, 4 }, (SwProportion){ 0, 0 }).p));

  for (guint n_first = 1; n_first <= 12; n_first++)
    for (guint n_second = 1; n_second <= 12; n_second++)
      for (guint a = 0; a <= n_first; a++)
        for (guint b = 0; b <= n_second; b++)
          assert_near (
              sw_test_fisher ((SwProportion){ a, n_first }, (SwProportion){ b, n_second }).p,
              count_out_fisher (a, n_first, b, n_second));
}

static void
test_fisher_at_the_extremes (void)
{
  const guint64 n = 2000000000;
  /* The second's marks are 30,000 above their mean, and their variance is n ÷ 8. */
  const SwTest billions =
      sw_test_fisher ((SwProportion){ n / 2 - 30000, n }, (SwProportion){ n / 2 + 30000, n });

  g_assert_cmpfloat_with_epsilon (billions.p, erfc (29999.5 / sqrt ((double) n / 4)), 1e-7);
  assert_near (sw_test_fisher ((SwProportion){ 100, 100 }, (SwProportion){ 0, 100 }).p *
                   choose (200, 100),
               2);
  g_assert_cmpfloat (sw_test_fisher ((SwProportion){ n, n }, (SwProportion){ 0, n }).p, ==, 0);
}

/* As textbooks give it: U from every pair, and the variance less a term for ties. */
static double
count_out_mann_whitney (const guint64 *first, const guint64 *second, guint n_values)
{
  double n_first = 0;
  double n_second = 0;
  double u = 0;
  double ties = 0;

  for (guint i = 0; i < n_values; i++) {
    const double n_tied = (double) (first[i] + second[i]);

    n_first += (double) first[i];
    n_second += (double) second[i];
    ties += pow (n_tied, 3) - n_tied;
    for (guint j = 0; j <= i; j++)
      u += (double) (first[i] * second[j]) * (j < i ? 1 : 0.5);
  }

  const double n = n_first + n_second;
  const double deviation = sqrt (n_first * n_second / 12 * (n + 1 - ties / (n * (n - 1))));

  return fmin (erfc ((fabs (u - n_first * n_second / 2) - 0.5) / deviation / G_SQRT2), 1);
}

static void
test_mann_whitney (void)
{
  /* 1, 2, 3 against 4, 5, 6: U is 4.5 from its mean, with a variance of 5.25. */
  const SwTest apart =
      sw_test_mann_whitney ((guint64[]){ 1, 1, 1, 0, 0, 0 }, (guint64[]){ 0, 0, 0, 1, 1, 1 }, 6);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  assert_near (apart.p, erfc (4 / sqrt (2 * 5.25)));
  g_assert_true (apart.second_is_greater);
  g_assert_cmpfloat (sw_test_mann_whitney ((guint64[]){ 0, 7 }, (guint64[]){ 0, 3 }, 2).p, ==, 1);
  g_assert_true (isnan (sw_test_mann_whitney ((guint64[]){ 2 }, (guint64[]){ 0 }, 1).p));

  for (guint round = 0; round < 300; round++) {
    guint64 first[6];
    guint64 second[6];

    for (guint i = 0; i < 6; i++) {
      first[i] = g_rand_int_range (rand, i == 1, 9);
      second[i] = g_rand_int_range (rand, i == 4, 6);
    }
    assert_near (sw_test_mann_whitney (first, second, 6).p,
                 count_out_mann_whitney (first, second, 6));
  }
}

static void
test_draws (void)
{
  const guint n_rounds = 20000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint seen[9] = { 0 };
  double squares = 0;

  for (guint round = 0; round < n_rounds; round++) {
    seen[sw_draw_marked (rand, (SwProportion){ 7, 12 }, 8)]++;
    squares +=
        pow ((double) sw_draw_marked (rand, (SwProportion){ 10000, 40000 }, 20000) - 5000, 2);
  }
  for (guint k = 0; k <= 8; k++) {
    const double chance = choose (7, k) * choose (5, 8 - k) / choose (12, 8);

    g_assert_cmpfloat (fabs ((double) seen[k] / n_rounds - chance), <=,
                       4 * sqrt (chance / n_rounds));
  }
  /* 20,000 × ¼ × ¾ × ½ */
  g_assert_cmpfloat_with_epsilon (squares / n_rounds, 1875, 75);
}

static void
test_equal_size (void)
{
  /* Of the 15 ways to draw four of these six people, 3 have all three of the first pattern, 9 have
   * two, and 3 have one. The median sample is thus 2, 1, 1, whose commonest pattern is half of it.
   */
  const SwVariety four = sw_variety_find_at_size ((guint64[]){ 3, 1, 1, 1 }, 4, 4, SW_MAX_SAMPLES);
  guint64 counts[500];

  assert_near (four.entropy[2], 1);
  assert_near (four.success[0], 1);
  g_assert_false (four.is_too_small[2]);

  /* Drawn without replacement, people who all differ still do. */
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    counts[i] = 1;

  const SwVariety singles = sw_variety_find_at_size (counts, 500, 400, 3);

  assert_near (singles.success[3], 20 / 400.0);
  assert_near (singles.entropy[0], log2 (400));
  g_assert_true (singles.is_too_small[0]);

  /* A sample of billions has the shares of the whole, and takes no longer than a small one. */
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    counts[i] = 1000000000;
  g_assert_cmpfloat_with_epsilon (sw_variety_find_at_size (counts, 500, 100000000000, 3).success[3],
                                  20 / 500.0, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/summary-by-hand", test_summary_by_hand);
  g_test_add_func ("/statistics/median-by-sorting", test_median_by_sorting);
  g_test_add_func ("/statistics/wilson", test_wilson);
  g_test_add_func ("/statistics/fisher", test_fisher);
  g_test_add_func ("/statistics/fisher-at-the-extremes", test_fisher_at_the_extremes);
  g_test_add_func ("/statistics/mann-whitney", test_mann_whitney);
  g_test_add_func ("/statistics/draws", test_draws);
  g_test_add_func ("/statistics/equal-size", test_equal_size);
  return g_test_run ();
}
