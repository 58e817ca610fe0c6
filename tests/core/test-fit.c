#include "fitting/fit.h"
#include "plain-model.h"
#include "support/oracle.h"

static void
test_reproduces_the_weights (void)
{
  const SwFeatureVector committed = { .features = sw_fitted_weights };
  SwFeatureVector fitted;

  g_assert_true (sw_fit_weights (&fitted.features));
  /* The file has four decimals. */
  for (guint i = 0; i < SW_N_FEATURES; i++)
    g_assert_cmpfloat_with_epsilon (fitted.all[i], committed.all[i], 1e-4);
}

static void
test_expected_counts_match (void)
{
  const GArray *all = sw_oracle_list_all (sw_grid_get_default ());
  g_autofree double *chances = sw_plain_fitted_chances ();
  const SwFeatureVector weights = { .features = sw_fitted_weights };
  const SwFeatureVector counted = { .features = sw_fit_get_counts () };
  const SwFeatureVector penalties = { .features = sw_fit_get_penalties () };
  SwFeatureVector expected = { 0 };

  for (guint i = 0; i < all->len; i++)
    sw_plain_count_features (&g_array_index (all, SwPattern, i),
                             chances[i] * sw_counted_habits.n_patterns, &expected.features);

  /* The allowance is for the rounding of the weights. */
  for (guint i = 0; i < SW_N_FEATURES; i++)
    g_assert_cmpfloat_with_epsilon (counted.all[i] - expected.all[i],
                                    2 * penalties.all[i] * weights.all[i],
                                    0.001 + 0.0003 * counted.all[i]);
  g_assert_cmpfloat_with_epsilon (expected.features.first_dot[0], 987, 0.5);
  g_assert_cmpfloat_with_epsilon (expected.features.length[9], 296, 0.5);
  g_assert_cmpfloat_with_epsilon (expected.features.moves[2][3], 2726, 0.5);
  g_assert_cmpfloat_with_epsilon (expected.features.triples[0][1][2], 376, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fit/reproduces-the-weights", test_reproduces_the_weights);
  g_test_add_func ("/fit/expected-counts-match", test_expected_counts_match);
  return g_test_run ();
}
