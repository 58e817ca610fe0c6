#include "core/likelihood.h"
#include "support/literals.h"
#include "support/oracle.h"

static void
test_probabilities_add_up (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwLikelihood *model = sw_likelihood_get (grid);
  const GArray *all = sw_oracle_list_all (grid);
  double total = 0;

  for (guint i = 0; i < all->len; i++)
    total +=
        sw_cost_to_probability (sw_likelihood_get_cost (model, &g_array_index (all, SwPattern, i)));
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-4);
}

static void
test_commonest_come_first (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwLikelihood *model = sw_likelihood_get (grid);
  g_autoptr (GArray) all = g_array_copy ((GArray *) sw_oracle_list_all (grid));
  guint n_common = 0;
  const SwScored *common = sw_likelihood_list_common (model, &n_common);
  guint n_found = 0;

  g_assert_true (sw_pattern_equal (&common[0].pattern, &SW_PATTERN (0, 3, 6, 7)));
  g_assert_cmpfloat_with_epsilon (sw_cost_to_probability (common[0].cost), 51.0 / 2318, 1e-6);
  g_assert_true (sw_likelihood_is_common (model, &SW_PATTERN (3, 6, 7, 8)));
  g_assert_false (sw_likelihood_is_common (model, &SW_PATTERN (3, 6, 7, 8, 5)));

  sw_oracle_sort_by_likelihood (all, grid);
  for (guint place = 0; place < 20; place++)
    for (guint i = 0; i < 10; i++)
      n_found += sw_pattern_equal (&g_array_index (all, SwPattern, place), &common[i].pattern);
  g_assert_cmpuint (n_found, ==, 10);
}

/* The values come from a separate calculation of the model over all patterns, in floating point. */
static void
test_known_probabilities (void)
{
  const SwLikelihood *model = sw_likelihood_get (sw_grid_get_default ());
  const struct {
    SwPattern pattern;
    double probability;
  } cases[] = {
    { SW_PATTERN (0, 1, 2, 4, 7), 7.468293e-04 },
    { SW_PATTERN (1, 0, 2, 4, 7), 6.404771e-07 },
    { SW_PATTERN (2, 3, 7, 8), 3.621921e-05 },
    { SW_PATTERN (4, 0, 8, 1, 7, 2, 6, 5, 3), 6.925101e-14 },

  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SwCost cost = sw_likelihood_get_cost (model, &cases[i].pattern);

    g_assert_cmpfloat_with_epsilon (sw_cost_to_probability (cost) / cases[i].probability, 1, 1e-4);
  }
}

static void
test_habits_carry_over (void)
{
  const SwLikelihood *model = sw_likelihood_get (sw_grid_get (4, 4));
  const SwCost top_row = sw_likelihood_get_cost (model, &SW_PATTERN (0, 1, 2, 3));

  g_assert_cmpint (top_row, <, sw_likelihood_get_cost (model, &SW_PATTERN (4, 5, 6, 7)));
  g_assert_cmpint (top_row, <, sw_likelihood_get_cost (model, &SW_PATTERN (0, 1, 2, 11)));
  g_assert_cmpint (top_row, <, sw_likelihood_get_cost (model, &SW_PATTERN (0, 1, 2, 3, 7)));
}

/* The search relies on it: a cost never falls as a pattern grows. */
static void
test_no_cost_is_negative (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 5000; i++) {
    const SwGrid *grid = sw_grid_get (2 + i % 5, 2 + i / 5 % 5);
    const SwLikelihood *model = sw_likelihood_get (grid);
    SwPattern pattern = sw_test_random_pattern (
        rand, grid, SW_RULES_LINEAGE, g_rand_int_range (rand, 4, (gint32) grid->n_dots + 1));
    const SwDot next = sw_pattern_get_last (&pattern);

    g_assert_cmpint (sw_likelihood_get_ending (model, pattern.length--, next), >=, 0);
    g_assert_cmpint (sw_likelihood_get_steps (model, sw_pattern_get_dots (&pattern),
                                              pattern.dots[pattern.length - 2],
                                              sw_pattern_get_last (&pattern))[next],
                     >=, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/likelihood/probabilities-add-up", test_probabilities_add_up);
  g_test_add_func ("/likelihood/commonest-come-first", test_commonest_come_first);
  g_test_add_func ("/likelihood/known-probabilities", test_known_probabilities);
  g_test_add_func ("/likelihood/habits-carry-over", test_habits_carry_over);
  g_test_add_func ("/likelihood/no-cost-is-negative", test_no_cost_is_negative);
  return g_test_run ();
}
