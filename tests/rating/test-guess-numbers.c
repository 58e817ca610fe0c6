/* The three ways to a guess number, each against brute force or against another. */
#include "rating/guess-curve.h"
#include "rating/guess-table.h"
#include "search/ranker.h"
#include "support/literals.h"
#include "support/oracle.h"

static const SwPattern *
get_pattern (const GArray *patterns, guint index)
{
  return &g_array_index (patterns, SwPattern, index);
}

static SwScored
score (const SwGrid *grid, const SwPattern *pattern)
{
  return (SwScored){ sw_likelihood_get_cost (sw_likelihood_get (grid), pattern), *pattern };
}

static GArray *
list_in_likely_order (const SwGrid *grid)
{
  GArray *patterns = g_array_copy ((GArray *) sw_oracle_list_all (grid));

  sw_oracle_sort_by_likelihood (patterns, grid);
  return patterns;
}

static gpointer
get_known (const SwGrid *grid, const SwPattern *pattern, SwGuesser guesser)
{
  if (guesser == SW_GUESSER_SAW_SHAPE)
    return GUINT_TO_POINTER (sw_pattern_get_shape (pattern, grid).words[0]);
  return GUINT_TO_POINTER (guesser == SW_GUESSER_SAW_DOTS ? sw_pattern_get_dots (pattern) : 0);
}

static SwGuess
look_up (const SwGrid *grid, const SwPattern *pattern, SwGuesser guesser)
{
  SwGuess guesses[SW_N_GUESSERS];

  g_assert_true (sw_guess_table_look_up (grid, pattern, NULL, guesses, NULL));
  return guesses[guesser];
}

static void
check_table (const SwGrid *grid, const GArray *patterns, SwGuesser guesser)
{
  g_autoptr (GHashTable) n_tried = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < patterns->len; i++) {
    gpointer known = get_known (grid, get_pattern (patterns, i), guesser);
    const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (n_tried, known)) + 1;
    const SwGuess guess = look_up (grid, get_pattern (patterns, i), guesser);

    g_assert_cmpuint (guess.number.tally, ==, number);
    g_hash_table_insert (n_tried, known, GUINT_TO_POINTER (number));
  }
  for (guint i = 0; i < patterns->len; i += 7) {
    gpointer known = get_known (grid, get_pattern (patterns, i), guesser);
    const SwGuess guess = look_up (grid, get_pattern (patterns, i), guesser);

    g_assert_cmpuint (guess.out_of.tally, ==,
                      GPOINTER_TO_UINT (g_hash_table_lookup (n_tried, known)));
  }
}

static void
test_table_numbers_every_pattern (void)
{
  const SwGrid *grids[] = { sw_grid_get (2, 2), sw_grid_get (4, 2), sw_grid_get (3, 3) };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    g_autoptr (GArray) patterns = list_in_likely_order (grids[i]);

    for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
      check_table (grids[i], patterns, guesser);
  }
}

static SwPlan *
plan_pool (const SwGrid *grid, SwRules rules, SwDotSet seen)
{
  return sw_plan_new (
      &(SwQuery){ .grid = grid, .rules = rules, .partial = TRUE, .clues.only = seen });
}

static SwCount
count_number (const SwPlan *pool, const SwScored *target)
{
  SwBudget budget = sw_budget_of (2 * (gint64) SW_FULL_BUDGET, NULL);

  return sw_find_place_in_likely_order (pool, target, &budget);
}

static void
test_counting_agrees_with_table (void)
{
  const SwGrid *grid = sw_grid_get (2, 4);
  g_autoptr (GArray) patterns = list_in_likely_order (grid);
  g_autofree SwPlan *all = plan_pool (grid, SW_RULES_STRICT, 0);

  for (guint i = 0; i < patterns->len; i += 1 + i / 16) {
    const SwScored target = score (grid, get_pattern (patterns, i));
    const SwGuess by_dots = look_up (grid, &target.pattern, SW_GUESSER_SAW_DOTS);
    g_autofree SwPlan *pool =
        plan_pool (grid, SW_RULES_STRICT, sw_pattern_get_dots (&target.pattern));

    g_assert_cmpuint (count_number (all, &target).tally, ==, i + 1);
    g_assert_cmpuint (count_number (pool, &target).tally, ==, by_dots.number.tally);
  }
}

static void
test_counting_gives_up_with_a_bound (void)
{
  const SwGrid *grid = sw_grid_get (6, 6);
  const SwScored target = score (grid, &SW_PATTERN (14, 3, 34, 1, 29, 6, 23, 30, 11));
  g_autofree SwPlan *pool = plan_pool (grid, SW_RULES_STRICT, 0);
  const SwCount number = count_number (pool, &target);

  g_assert_cmpint (number.kind, ==, SW_COUNT_AT_LEAST);
  g_assert_cmpuint (number.tally, >, 100000);
}

static void
test_estimator_forced_on_3x3 (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const GArray *patterns = sw_oracle_list_all (grid);
  SwGuessCurve *curves[1 << 9] = { 0 };
  guint n_close[SW_N_GUESSERS] = { 0 };

  for (guint i = 0; i < patterns->len; i++) {
    const SwScored target = score (grid, get_pattern (patterns, i));

    for (SwGuesser guesser = SW_GUESSER_BLIND; guesser <= SW_GUESSER_SAW_DOTS; guesser++) {
      const guint dots = GPOINTER_TO_UINT (get_known (grid, &target.pattern, guesser));

      if (curves[dots] == NULL) {
        g_autofree SwPlan *pool = plan_pool (grid, SW_RULES_STRICT, dots);

        curves[dots] = sw_guess_curve_new (pool, NULL, NULL);
      }

      const SwCount estimate = sw_guess_curve_get_number (curves[dots], target.cost);
      const SwCount exact = look_up (grid, &target.pattern, guesser).number;
      const double ratio = sw_count_to_double (&estimate) / sw_count_to_double (&exact);

      n_close[guesser] += ratio >= 0.5 && ratio <= 2;
    }
  }

  for (SwGuesser guesser = SW_GUESSER_BLIND; guesser <= SW_GUESSER_SAW_DOTS; guesser++) {
    g_test_message ("%u of %u within a factor of 2", n_close[guesser], patterns->len);
    g_assert_cmpfloat (n_close[guesser], >=, 0.95 * patterns->len);
  }
  for (guint dots = 0; dots < G_N_ELEMENTS (curves); dots++)
    g_clear_pointer (&curves[dots], sw_guess_curve_free);
}

static void
test_intervals_hold_the_count (void)
{
  const SwGrid *grid = sw_grid_get (3, 5);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_held = 0;

  for (guint i = 0; i < 40; i++) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_LINEAGE, 8);
    const SwScored target = score (grid, &pattern);
    g_autofree SwPlan *pool = plan_pool (grid, SW_RULES_LINEAGE, sw_pattern_get_dots (&pattern));
    g_autoptr (SwGuessCurve) curve = sw_guess_curve_new (pool, NULL, NULL);
    const SwCount estimate = sw_guess_curve_get_number (curve, target.cost);
    const SwCount exact = count_number (pool, &target);

    g_assert_cmpint (exact.kind, ==, SW_COUNT_EXACT);
    n_held += estimate.low <= (double) exact.tally && (double) exact.tally <= estimate.high;
  }
  g_test_message ("%u of 40 held", n_held);
  g_assert_cmpuint (n_held, >=, 34);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess-numbers/table-numbers-every-pattern", test_table_numbers_every_pattern);
  g_test_add_func ("/guess-numbers/counting-agrees-with-table", test_counting_agrees_with_table);
  g_test_add_func ("/guess-numbers/counting-gives-up-with-a-bound",
                   test_counting_gives_up_with_a_bound);
  g_test_add_func ("/guess-numbers/estimator-forced-on-3x3", test_estimator_forced_on_3x3);
  g_test_add_func ("/guess-numbers/intervals-hold-the-count", test_intervals_hold_the_count);
  return g_test_run ();
}
