/* The measures of a study, on cases whose answers are known by hand. */
#include "rating/guesses.h"
#include "search/solve.h"
#include "study/comparison.h"
#include "support/literals.h"

#include <math.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-9)

static SwDataSet *
new_set (const SwGrid *grid)
{
  SwDataSet *set = sw_data_set_new (grid, SW_RULES_STRICT);

  sw_data_set_ensure_group (set, NULL);
  return set;
}

/* `training` may be NULL. */
static SwStudy
measure (const SwDataSet *set, guint group, const SwDataSet *training)
{
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, training, NULL, NULL);
  SwStudy study;

  g_assert_true (sw_analysis_measure (analysis, group, NULL, &study, NULL));
  return study;
}

/* Returns: (transfer full) (element-type SwPattern) */
static GArray *
list_in_dot_order (guint n_patterns)
{
  SwQuery anything = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  anything.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&anything, SW_ORDER_DOTS);

  return sw_cursor_next_page (cursor, n_patterns, NULL, NULL);
}

static SwStudy
measure_counts (const guint *counts, guint n_counts)
{
  g_autoptr (SwDataSet) set = new_set (sw_grid_get_default ());
  g_autoptr (GArray) patterns = list_in_dot_order (n_counts);

  for (guint i = 0; i < n_counts; i++)
    sw_data_set_add (set, 0, &g_array_index (patterns, SwPattern, i), counts[i]);
  return measure (set, 0, NULL);
}

static void
test_counts_and_means (void)
{
  g_autoptr (SwDataSet) set = new_set (sw_grid_get_default ());

  /* Three steps; an X with one crossing; a jump and then a knight move. */
  sw_data_set_add (set, 0, &SW_PATTERN (0, 3, 6, 7), 2);
  sw_data_set_add (set, 0, &SW_PATTERN (1, 0, 2, 3, 6), 1);
  sw_data_set_add (set, 0, &SW_PATTERN (0, 4, 1, 3), 1);
  sw_data_set_add (set, 0, &SW_PATTERN (0, 3, 6, 7), 4);
  sw_data_set_add (set, 0, &SW_PATTERN (8, 7, 6, 3), 0);
  sw_data_set_skip (set, 0);

  const SwStudy study = measure (set, 0, NULL);
  const guint64 starts[9] = { [0] = 7, [1] = 1 };
  const guint64 ends[9] = { [3] = 1, [6] = 1, [7] = 6 };

  g_assert_cmpuint (study.n_people, ==, 8);
  g_assert_cmpuint (study.n_distinct, ==, 3);
  g_assert_cmpuint (study.n_skipped, ==, 1);
  g_assert_cmpuint (study.lengths[4], ==, 7);
  g_assert_cmpuint (study.lengths[5], ==, 1);
  g_assert_cmpmem (study.starts, sizeof starts, starts, sizeof starts);
  g_assert_cmpmem (study.ends, sizeof ends, ends, sizeof ends);

  g_assert_cmpuint (study.n_commonest, ==, 3);
  g_assert_cmpuint (study.commonest[0].count, ==, 6);
  g_assert_true (sw_pattern_equal (&study.commonest[1].pattern, &SW_PATTERN (0, 4, 1, 3)));

  assert_near (study.features[SW_FEATURE_DOTS].mean, 33 / 8.0);
  assert_near (study.features[SW_FEATURE_STROKE_LENGTH].mean,
               (6 * 3 + 1 + 2 * G_SQRT2 + 4 + sqrt (5)) / 8);
  assert_near (study.features[SW_FEATURE_DOTS].deviation, sqrt (1 / 8.0));
  assert_near (study.features[SW_FEATURE_STROKE_LENGTH].median, 3);
  assert_near (study.features[SW_FEATURE_CROSSINGS].mean, 1 / 8.0);
  assert_near (study.features[SW_FEATURE_KNIGHT_MOVES].mean, 1 / 8.0);
  assert_near (study.features[SW_FEATURE_JUMPS].mean, 1 / 8.0);
  assert_near (sw_curve_get_share (&study.informed, 1), 6 / 8.0);
  assert_near (sw_curve_get_share (&study.informed, 2), 7 / 8.0);
  assert_near (sw_curve_get_share (&study.informed, 30), 1);
}

static void
test_equally_common (void)
{
  static const guint sizes[] = { 1, 2, 7, 100, 3000 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autofree guint *counts = g_new (guint, sizes[i]);

    for (guint j = 0; j < sizes[i]; j++)
      counts[j] = 3;

    const SwStudy study = measure_counts (counts, sizes[i]);

    g_assert_cmpuint (study.n_distinct, ==, sizes[i]);
    g_assert_cmpuint (study.n_commonest, ==, MIN (sizes[i], 10));
    assert_near (sw_curve_get_share (&study.informed, 20), MIN (20.0 / sizes[i], 1));
    for (guint alpha = 0; alpha < SW_N_ALPHAS; alpha++) {
      assert_near (study.variety.entropy[alpha], log2 (sizes[i]));
      g_assert_false (study.variety.is_too_small[alpha]);
    }
  }
}

static void
test_entropy (void)
{
  const guint counts[] = { 1, 1, 3, 1, 1, 1, 1, 1 };
  const SwStudy study = measure_counts (counts, G_N_ELEMENTS (counts));

  /* One pattern is enough for α = 0.1 and 0.2: λ = 0.3 and G = 1. */
  assert_near (study.variety.entropy[0], log2 (10 / 3.0));
  assert_near (study.variety.entropy[1], log2 (10 / 3.0));
  g_assert_false (study.variety.is_too_small[1]);
  /* Three reach 0.5 exactly: G = 0.5 × 3 + 0.3 + 0.2 + 0.3 = 2.3. */
  assert_near (study.variety.entropy[2], log2 (8.2 / 1.5));
  g_assert_true (study.variety.is_too_small[2]);
}

/* Ten shares of 0.01 add up to less than 0.1 in floating point, which would make μ eleven. */
static void
test_alpha_met_exactly (void)
{
  guint counts[190];

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    counts[i] = i < 10 ? 2 : 1;

  const SwStudy study = measure_counts (counts, G_N_ELEMENTS (counts));

  assert_near (study.variety.entropy[0], log2 (100));
  g_assert_false (study.variety.is_too_small[0]);
}

static void
test_nobody (void)
{
  g_autoptr (SwDataSet) set = new_set (sw_grid_get_default ());
  const SwStudy study = measure (set, 0, NULL);

  g_assert_true (isnan (study.features[SW_FEATURE_DOTS].mean));
  g_assert_true (isnan (study.variety.entropy[0]));
  g_assert_true (isnan (sw_curve_get_share (&study.stranger, 3)));
}

static void
check_stranger (const SwGrid *grid)
{
  static const guint guesses[] = { 1, 3, 4, 20, 21, 31 };
  g_autoptr (SwGuessOrder) order = sw_guess_order_new (grid, SW_RULES_STRICT, NULL, NULL);
  g_autoptr (SwDataSet) set = new_set (grid);

  for (guint i = 0; i < G_N_ELEMENTS (guesses); i++) {
    const SwPattern *pattern = &g_array_index (order->patterns, SwPattern, guesses[i] - 1);
    SwGuess rated;

    g_assert_true (
        sw_find_guess (grid, SW_RULES_STRICT, pattern, SW_GUESSER_BLIND, NULL, &rated, NULL));
    g_assert_cmpfloat (sw_count_to_double (&rated.number), ==, guesses[i]);
    sw_data_set_add (set, 0, pattern, 1);
  }

  const SwStudy study = measure (set, 0, NULL);

  g_assert_false (study.stranger_is_approximate);
  assert_near (sw_curve_get_share (&study.stranger, 3), 2 / 6.0);
  assert_near (sw_curve_get_share (&study.stranger, 10), 3 / 6.0);
  assert_near (sw_curve_get_share (&study.stranger, 20), 4 / 6.0);
  assert_near (sw_curve_get_share (&study.stranger, 30), 5 / 6.0);
  g_assert_cmpuint (study.n_guessed, ==, 4);
}

static void
test_stranger_agrees_with_rating (void)
{
  check_stranger (sw_grid_get_default ());
  check_stranger (sw_grid_get (4, 4));
}

static void
test_trained_order (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  g_autoptr (SwGuessOrder) order = sw_guess_order_new (grid, SW_RULES_STRICT, NULL, NULL);
  const SwPattern *likely = (const SwPattern *) order->patterns->data;
  const SwPattern rare = SW_PATTERN (7, 0, 5, 6, 1, 8, 3, 2, 4);
  g_autoptr (SwDataSet) training = new_set (grid);
  g_autoptr (SwDataSet) set = new_set (grid);

  sw_data_set_add (training, 0, &rare, 1);
  sw_data_set_add (training, 0, &likely[40], 1);
  sw_data_set_add (training, 0, &likely[1], 1);
  sw_data_set_add (training, 0, &likely[500], 2);

  /* The commonest; the ties, likeliest first; and the rest, with nothing tried twice. */
  const SwPattern *expected[] = { &likely[500], &likely[1], &likely[40],
                                  &rare,        &likely[0], &likely[2] };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    sw_data_set_add (set, 0, expected[i], 1 << i);

  const SwStudy study = measure (set, 0, training);

  for (guint tries = 1; tries <= G_N_ELEMENTS (expected); tries++)
    assert_near (sw_curve_get_share (&study.trained, tries), ((1 << tries) - 1) / 63.0);
}

static void
test_groups_are_tested_against_the_first (void)
{
  const SwPattern common = SW_PATTERN (0, 3, 6, 7);
  const SwPattern rare = SW_PATTERN (7, 0, 5, 6, 1);
  g_autoptr (SwDataSet) set = sw_data_set_new (sw_grid_get_default (), SW_RULES_STRICT);

  sw_data_set_skip (set, sw_data_set_ensure_group (set, "unread"));
  sw_data_set_add (set, sw_data_set_ensure_group (set, "Caf\u00e9"), &common, 3);
  sw_data_set_add (set, sw_data_set_ensure_group (set, "b"), &rare, 3);
  sw_data_set_add (set, sw_data_set_ensure_group (set, "CAFE\u0301"), &rare, 1);
  sw_data_set_add (set, sw_data_set_ensure_group (set, "B"), &common, 1);
  sw_data_set_add (set, sw_data_set_ensure_group (set, "c"), &common, 50);
  g_assert_cmpuint (sw_data_set_get_n_groups (set), ==, 4);

  const SwStudy second = measure (set, 2, NULL);

  g_assert_null (measure (set, 1, NULL).tested_against);
  g_assert_cmpstr (second.tested_against, ==, "Caf\u00e9");
  g_assert_cmpuint (second.equal_size, ==, 4);
  assert_near (second.guessed_test.p, 34 / 70.0);
  g_assert_false (second.guessed_test.second_is_greater);
  /* U is 4 from its mean, and its variance is 16 ÷ 12 × (9 − 120 ÷ 56). */
  assert_near (second.dots_test.p, erfc (3.5 / sqrt (2 * 64 / 7.0)));
  g_assert_true (second.dots_test.second_is_greater);
}

static void
add_attempts (SwDataSet *set, SwChoice choice, SwPattern first, SwPattern second)
{
  sw_data_set_add (set, 0, &choice.pattern, choice.count);
  sw_data_set_add_attempts (set, 0, &choice, (SwPattern[]){ first, second }, 2);
}

static void
test_recollection (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwPattern none = { 0 };
  const SwPattern own = SW_PATTERN (0, 1, 4, 7, 8, 5);
  const SwPattern mirrored = SW_PATTERN (2, 1, 4, 7, 6, 3);
  const SwPattern unlike = SW_PATTERN (7, 0, 5, 6, 1, 8, 3, 2, 4);
  g_autoptr (SwDataSet) set = new_set (grid);
  g_auto (SwQuery) query = sw_query_on_grid (grid, SW_RULES_STRICT);

  sw_memory_add_guess (&query.memory, &mirrored);
  sw_query_add_tried (&query, &mirrored);

  g_autoptr (SwRecall) listed = sw_recall (&query, 21, NULL, NULL);

  add_attempts (set, (SwChoice){ 1, own }, none, none);
  add_attempts (set, (SwChoice){ 2, own }, none, own);
  add_attempts (set, (SwChoice){ 4, unlike }, mirrored, unlike);
  /* Recover's 5th, 6th, 20th and 21st. */
  add_attempts (set, (SwChoice){ 8, sw_recall_get_candidate (listed, 4)->pattern }, mirrored, none);
  add_attempts (set, (SwChoice){ 16, sw_recall_get_candidate (listed, 5)->pattern }, mirrored,
                mirrored);
  add_attempts (set, (SwChoice){ 32, sw_recall_get_candidate (listed, 19)->pattern }, none,
                mirrored);
  add_attempts (set, (SwChoice){ 64, sw_recall_get_candidate (listed, 20)->pattern }, mirrored,
                none);

  g_autofree SwRecollection *sums = sw_recollections_find (set, NULL, NULL);
  guint64 n_slips = 0;

  g_assert_cmpuint (sums->n_people, ==, 126);
  g_assert_cmpuint (sums->n_right_at_first, ==, 2);
  g_assert_cmpuint (sums->n_right_at_any, ==, 6);
  g_assert_cmpuint (sums->n_with_wrong_attempt, ==, 124);
  g_assert_cmpuint (sums->n_recovered[0], ==, 8);
  g_assert_cmpuint (sums->n_recovered[1], ==, 8 + 16 + 32);
  g_assert_cmpuint (sums->n_wrong_attempts, ==, 124 + 16);
  for (SwDifference slip = 0; slip < SW_N_DIFFERENCES; slip++)
    n_slips += sums->slips[slip];
  g_assert_cmpuint (n_slips, ==, sums->n_wrong_attempts);
}

static void
test_largest_groups_are_compared (void)
{
  static const guint sizes[] = { 2, 5, 1, 0, 2, 9, 2, 4, 2, 3 };
  g_autoptr (SwDataSet) set = sw_data_set_new (sw_grid_get_default (), SW_RULES_STRICT);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    const char name[] = { (char) ('a' + i), '\0' };

    g_assert_cmpuint (sw_data_set_ensure_group (set, name), ==, i);
    sw_data_set_add (set, i, &SW_PATTERN (0, 1, 2, 5), sizes[i]);
  }
  g_assert_cmpuint (sw_data_set_ensure_group (set, "b"), ==, 1);

  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, NULL, NULL, NULL);
  g_autofree SwComparison *comparison = sw_comparison_new (analysis, NULL, NULL);

  for (guint i = 0; i < comparison->n_studies; i++)
    g_string_append_printf (names, "%s%u", comparison->studies[i].group_name,
                            (guint) comparison->studies[i].commonest[0].count);
  g_assert_cmpstr (names->str, ==, "a2b5e2f9h4j3");
  g_assert_cmpuint (comparison->n_people, ==, 30);
}

static void
test_built_in (void)
{
  g_autofree SwComparison *comparison = sw_comparison_new_built_in (NULL, NULL);
  const SwStudy *study = comparison->studies;

  g_assert_cmpuint (study->n_people, ==, 2318);
  g_assert_cmpuint (study->starts[0], ==, 987);
  g_assert_cmpuint (study->ends[8], ==, 555);
  g_assert_cmpuint (study->lengths[9], ==, 296);
  assert_near (sw_curve_get_share (&study->informed, 3), (51 + 44 + 43) / 2318.0);
  g_assert_true (isnan (sw_curve_get_share (&study->informed, 40)));
  /* The model was fitted to these counts, so it must be near them. */
  for (guint point = 0; point < study->informed.n_points; point++)
    g_assert_cmpfloat_with_epsilon (study->stranger.shares[point], study->informed.shares[point],
                                    0.02);
  g_assert_cmpfloat (sw_curve_get_share (&study->stranger, 10000), <, 1);
}

static void
test_cancel (void)
{
  g_autoptr (SwDataSet) set = new_set (sw_grid_get_default ());
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  sw_data_set_add (set, 0, &SW_PATTERN (0, 1, 2, 5), 1);
  g_cancellable_cancel (cancellable);
  g_assert_null (sw_analysis_new (set, NULL, &(SwMonitor){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  add_attempts (set, (SwChoice){ 1, SW_PATTERN (0, 1, 2, 5) }, SW_PATTERN (0, 1, 2, 4),
                SW_PATTERN (0, 1, 2, 5));
  g_assert_null (sw_recollections_find (set, &(SwMonitor){ .cancellable = cancellable }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/measures/counts-and-means", test_counts_and_means);
  g_test_add_func ("/measures/equally-common", test_equally_common);
  g_test_add_func ("/measures/entropy", test_entropy);
  g_test_add_func ("/measures/alpha-met-exactly", test_alpha_met_exactly);
  g_test_add_func ("/measures/nobody", test_nobody);
  g_test_add_func ("/measures/stranger-agrees-with-rating", test_stranger_agrees_with_rating);
  g_test_add_func ("/measures/trained-order", test_trained_order);
  g_test_add_func ("/measures/groups-are-tested-against-the-first",
                   test_groups_are_tested_against_the_first);
  g_test_add_func ("/measures/recollection", test_recollection);
  g_test_add_func ("/measures/largest-groups-are-compared", test_largest_groups_are_compared);
  g_test_add_func ("/measures/built-in", test_built_in);
  g_test_add_func ("/measures/cancel", test_cancel);
  return g_test_run ();
}
