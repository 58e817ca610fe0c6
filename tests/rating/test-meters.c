#include "census/census.h"
#include "rating/meters.h"
#include "support/literals.h"

#include <math.h>

enum {
  N_PATTERNS = 389112,
  MAX_ANDRIOTIS = 13,
};

static const double PRECISION = 1e-6;
static const double MAX_SUN = 46.807389;

static void
assert_values (SwMeterValues values, double sun, double song, double andriotis)
{
  g_assert_cmpfloat_with_epsilon (values.of[SW_METER_SUN], sun, PRECISION);
  g_assert_cmpfloat_with_epsilon (values.of[SW_METER_SONG], song, PRECISION);
  g_assert_cmpfloat_with_epsilon (values.of[SW_METER_ANDRIOTIS], andriotis, PRECISION);
}

static void
test_known_readings (void)
{
  const SwGrid *grid = sw_grid_get_default ();

  assert_values (sw_meters_read (grid, &SW_PATTERN (0, 1, 2, 5)), 6.339850, 0.188667, 0);
  assert_values (sw_meters_read (grid, &SW_PATTERN (0, 1, 2, 5, 8)), 10, 0.236, 0);
  assert_values (sw_meters_read (grid, &SW_PATTERN (0, 3, 6, 7, 8, 5)), 13.931569, 0.286, 2);
  assert_values (sw_meters_read (grid, &SW_PATTERN (1, 0, 2, 4, 7)), 13.406362, 0.31, 3);
  assert_values (sw_meters_read (grid, &SW_PATTERN (0, 1, 2, 4, 6, 7, 8)), 19.400873, 0.337333, 3);
  assert_values (sw_meters_read (grid, &SW_PATTERN (4, 0, 8, 1, 7, 2, 6, 5, 3)), MAX_SUN, 0.99, 13);
}

typedef struct {
  SwMeterValues lowest;
  SwMeterValues highest;
  double sum_of_sun;
  guint n_at_max_sun;
  guint n_with_andriotis[MAX_ANDRIOTIS + 1];
} Distribution;

static void
add_to_distribution (const SwGrid *grid, const SwPattern *pattern, gpointer user_data)
{
  const SwMeterValues values = sw_meters_read (grid, pattern);
  Distribution *all = user_data;

  for (SwMeter meter = 0; meter < SW_N_METERS; meter++) {
    all->lowest.of[meter] = MIN (all->lowest.of[meter], values.of[meter]);
    all->highest.of[meter] = MAX (all->highest.of[meter], values.of[meter]);
  }
  all->sum_of_sun += values.of[SW_METER_SUN];
  all->n_at_max_sun += values.of[SW_METER_SUN] > MAX_SUN - PRECISION;
  all->n_with_andriotis[(guint) MIN (values.of[SW_METER_ANDRIOTIS], MAX_ANDRIOTIS)]++;
}

static void
test_distributions (void)
{
  static const guint expected[] = { 14,    266,   2138,  7246,  15778, 30580, 50682,
                                    70486, 79746, 69970, 42550, 15992, 3314,  350 };
  Distribution all = { .lowest = { { INFINITY, INFINITY, INFINITY } } };

  g_assert_true (
      sw_census_visit_patterns (sw_grid_get_default (), add_to_distribution, &all, NULL, NULL));
  assert_values (all.lowest, 6.339850, 0.175333, 0);
  assert_values (all.highest, MAX_SUN, 0.99, MAX_ANDRIOTIS);
  g_assert_cmpmem (all.n_with_andriotis, sizeof all.n_with_andriotis, expected, sizeof expected);
  g_assert_cmpfloat_with_epsilon (all.sum_of_sun / N_PATTERNS, 31.2615, 5e-5);
  g_assert_cmpuint (all.n_at_max_sun, ==, 8);
}

static double
count_lower (const SwPattern *pattern, SwMeter meter)
{
  const SwMeterValues percentiles = sw_meters_get_percentiles (sw_grid_get_default (), pattern);

  return round (percentiles.of[meter] * N_PATTERNS / 100);
}

static void
test_percentiles (void)
{
  const SwPattern best = SW_PATTERN (4, 0, 8, 1, 7, 2, 6, 5, 3);

  g_assert_cmpfloat (count_lower (&SW_PATTERN (0, 1, 2, 5), SW_METER_SUN), ==, 0);
  g_assert_cmpfloat (count_lower (&best, SW_METER_SUN), ==, N_PATTERNS - 8);
  g_assert_cmpfloat (count_lower (&best, SW_METER_ANDRIOTIS), ==, N_PATTERNS - 350);
  g_assert_cmpfloat (count_lower (&SW_PATTERN (1, 0, 2, 4, 7), SW_METER_ANDRIOTIS), ==,
                     14 + 266 + 2138);
}

static void
test_only_sun_reads_other_grids (void)
{
  const SwGrid *grid = sw_grid_get (4, 4);
  /* Six units long, and each of the three moves covers the segment from 1 to 2. */
  const SwPattern pattern = SW_PATTERN (1, 2, 0, 3);
  SwMeterValues values = sw_meters_read (grid, &pattern);

  g_assert_cmpfloat_with_epsilon (values.of[SW_METER_SUN], 4 * log2 (6 + 3), PRECISION);
  g_assert_true (isnan (values.of[SW_METER_SONG]) && isnan (values.of[SW_METER_ANDRIOTIS]));
  values = sw_meters_get_percentiles (grid, &pattern);
  g_assert_true (isnan (values.of[SW_METER_SUN]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/meters/known-readings", test_known_readings);
  g_test_add_func ("/meters/distributions", test_distributions);
  g_test_add_func ("/meters/percentiles", test_percentiles);
  g_test_add_func ("/meters/only-sun-reads-other-grids", test_only_sun_reads_other_grids);
  return g_test_run ();
}
