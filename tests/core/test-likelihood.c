#include "core/likelihood.h"
#include "plain-model.h"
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

  g_assert_true (sw_pattern_equal (&common[0].pattern, &SW_PATTERN (0, 3, 6, 7, 8)));
  g_assert_true (sw_likelihood_is_common (model, &SW_PATTERN (3, 6, 7, 8)));
  g_assert_false (sw_likelihood_is_common (model, &SW_PATTERN (3, 2, 7, 0, 5)));

  sw_oracle_sort_by_likelihood (all, grid);
  for (guint place = 0; place < 20; place++)
    for (guint i = 0; i < 10; i++)
      n_found += sw_pattern_equal (&g_array_index (all, SwPattern, place), &common[i].pattern);
  g_assert_cmpuint (n_found, ==, 10);
}

/* Shares `chance` among the different legal images of `pattern`. */
static void
spread_over_images (GHashTable *chances, const SwPattern *pattern, double chance)
{
  const SwGrid *grid = sw_grid_get_default ();
  g_autoptr (GPtrArray) places = g_ptr_array_new ();

  for (guint i = 0; i < 2 * SW_N_SYMMETRIES; i++) {
    const SwPattern way = i % 2 == 0 ? *pattern : sw_pattern_reverse (pattern);
    const SwPattern image = sw_pattern_map (&way, grid, i / 2);
    double *place = g_hash_table_lookup (chances, &image);

    if (place != NULL && !g_ptr_array_find (places, place, NULL))
      g_ptr_array_add (places, place);
  }
  for (guint i = 0; i < places->len; i++)
    *(double *) places->pdata[i] += chance / places->len;
}

/* Each cost, against the mixture worked out pattern by pattern and feature by feature. */
static void
test_costs_follow_the_mixture (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwLikelihood *model = sw_likelihood_get (grid);
  const GArray *all = sw_oracle_list_all (grid);
  g_autofree double *chances = sw_plain_fitted_chances ();
  g_autoptr (GHashTable) by_pattern = sw_pattern_table_new (NULL, NULL);
  const double n_repeats = 1593 - SW_N_COUNTED_REPEATED;

  for (guint i = 0; i < all->len; i++) {
    chances[i] *= 0.65;
    g_hash_table_insert (by_pattern, &g_array_index (all, SwPattern, i), &chances[i]);
  }
  for (guint i = 0; i < SW_N_COUNTED_REPEATED; i++) {
    const SwPattern pattern = sw_counted_habits_get_common (i);
    const double part = (sw_counted_habits.common[i].count - 1) / n_repeats;

    *(double *) g_hash_table_lookup (by_pattern, &pattern) += 0.2 * part;
    spread_over_images (by_pattern, &pattern, 0.15 * part);
  }

  for (guint i = 0; i < all->len; i++) {
    const SwCost cost = sw_likelihood_get_cost (model, &g_array_index (all, SwPattern, i));

    g_assert_cmpfloat_with_epsilon (sw_cost_to_probability (cost) / chances[i], 1, 1e-4);
  }
}

/* Count draws both curves. The counted one is a little high, since it picks the lucky patterns. */
static void
test_claims_what_was_counted (void)
{
  guint n_common = 0;
  const SwScored *common =
      sw_likelihood_list_common (sw_likelihood_get (sw_grid_get_default ()), &n_common);
  double claimed = 0;
  double counted = 0;

  for (guint i = 0; i < SW_N_COUNTED_COMMON; i++) {
    claimed += sw_cost_to_probability (common[i].cost);
    counted += sw_counted_habits_get_share (sw_counted_habits.common[i].count);
    g_test_message ("%u tries: %.4f claimed, %.4f counted", i + 1, claimed, counted);
    g_assert_cmpfloat_with_epsilon (claimed, counted, 0.02);
  }
}

static guint
find_guess_number (const SwPattern *pattern)
{
  const SwLikelihood *model = sw_likelihood_get (sw_grid_get_default ());
  const GArray *all = sw_oracle_list_all (sw_grid_get_default ());
  const SwCost cost = sw_likelihood_get_cost (model, pattern);
  guint number = 1;

  for (guint i = 0; i < all->len; i++)
    number += sw_likelihood_get_cost (model, &g_array_index (all, SwPattern, i)) < cost;
  return number;
}

static void
test_scribbles_come_late (void)
{
  g_assert_cmpuint (find_guess_number (&SW_PATTERN (0, 3, 4, 5, 7, 6, 2, 1, 8)), >, 15000);
  g_assert_cmpuint (find_guess_number (&SW_PATTERN (2, 1, 0, 3, 4, 5, 7, 6)), <, 3000);
}

typedef struct {
  const SwGrid *grid;
  SwPattern pattern;
  double total;
} Sum;

/* Adds the chances by summed cost of the patterns that go on from `sum->pattern`. An opening below
 * a small chance goes on only now and then, and stands for those that do not. */
static void
add_summed_chances (Sum *sum, GRand *rand, double chance)
{
  const SwLikelihood *model = sw_likelihood_get (sum->grid);
  SwPattern *pattern = &sum->pattern;
  const SwDot last = sw_pattern_get_last (pattern);
  const SwCost *steps = sw_likelihood_get_steps (
      model, pattern->length > 1 ? pattern->dots[pattern->length - 2] : SW_NO_DOT, last);
  const double small = 1e-4;

  if (pattern->length >= SW_MIN_PATTERN_LENGTH && !sw_likelihood_is_common (model, pattern))
    sum->total +=
        chance * sw_cost_to_probability (sw_likelihood_get_ending (model, pattern->length, last));

  const SwDotSet used = sw_pattern_get_dots (pattern);

  SW_FOR_EACH_DOT (next, used == 0 ? sw_grid_all_dots (sum->grid)
                                   : sw_rules_find_legal_moves (sum->grid, used, last)) {
    const double longer = chance * sw_cost_to_probability (steps[next]);

    if (g_rand_double (rand) * small < longer) {
      pattern->dots[pattern->length++] = next;
      add_summed_chances (sum, rand, MAX (longer, small));
      pattern->length--;
    }
  }
}

static void
test_other_grids_add_up_roughly (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 25; i++) {
    Sum sum = { .grid = sw_grid_get (2 + i % 5, 2 + i / 5) };
    guint n_common = 0;
    const SwScored *common = sw_likelihood_list_common (sw_likelihood_get (sum.grid), &n_common);

    if (sum.grid == sw_grid_get_default ())
      continue;
    for (guint j = 0; j < n_common; j++) {
      g_assert_true (sw_pattern_is_legal (&common[j].pattern, sum.grid, SW_RULES_STRICT));
      g_assert_true (j == 0 || sw_scored_compare (&common[j - 1], &common[j]) < 0);
      sum.total += sw_cost_to_probability (common[j].cost);
    }
    add_summed_chances (&sum, rand, 1);
    g_test_message ("%u×%u: %u common, total %.3f", sum.grid->rows, sum.grid->columns, n_common,
                    sum.total);
    g_assert_cmpfloat_with_epsilon (sum.total, 1, 0.02);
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

/* The search relies on it, except on 3×3: a cost never falls as a pattern grows. */
static void
test_no_cost_is_negative (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 5000; i++) {
    const SwGrid *grid = sw_grid_get (2 + i % 5, 2 + i / 5 % 5);
    const SwLikelihood *model = sw_likelihood_get (grid);

    if (!sw_likelihood_is_extrapolated (model))
      continue;

    SwPattern pattern = sw_test_random_pattern (
        rand, grid, SW_RULES_LINEAGE, g_rand_int_range (rand, 4, (gint32) grid->n_dots + 1));
    const SwDot next = sw_pattern_get_last (&pattern);

    g_assert_cmpint (sw_likelihood_get_ending (model, pattern.length--, next), >=, 0);
    g_assert_cmpint (sw_likelihood_get_steps (model, pattern.dots[pattern.length - 2],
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
  g_test_add_func ("/likelihood/costs-follow-the-mixture", test_costs_follow_the_mixture);
  g_test_add_func ("/likelihood/claims-what-was-counted", test_claims_what_was_counted);
  g_test_add_func ("/likelihood/scribbles-come-late", test_scribbles_come_late);
  g_test_add_func ("/likelihood/other-grids-add-up-roughly", test_other_grids_add_up_roughly);
  g_test_add_func ("/likelihood/habits-carry-over", test_habits_carry_over);
  g_test_add_func ("/likelihood/no-cost-is-negative", test_no_cost_is_negative);
  return g_test_run ();
}
