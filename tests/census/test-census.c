#include "census/estimate.h"
#include "core/search-error.h"
#include "support/plain-census.h"

#include <string.h>

static SwCensus
take_census (const SwGrid *grid, SwRules rules, guint min_length, guint max_length)
{
  SwCensus census;

  g_assert_true (sw_census_take (grid, rules, min_length, max_length, NULL, &census, NULL));
  return census;
}

static void
assert_exact (const SwCount *count, SwTally expected)
{
  g_assert_cmpint (count->kind, ==, SW_COUNT_EXACT);
  g_assert_cmphex (count->tally >> 64, ==, expected >> 64);
  g_assert_cmpuint (count->tally, ==, expected);
}

static void
assert_estimates (const SwCount *count, double expected)
{
  g_assert_cmpint (count->kind, ==, SW_COUNT_ESTIMATE);
  g_assert_cmpfloat_with_epsilon (count->estimate / expected, 1, 0.02);
  g_assert_cmpfloat (count->low, <, count->estimate);
  g_assert_cmpfloat (count->high, >, count->estimate);
  g_assert_cmpfloat (count->high / count->low, <, 1.05);
}

static SwTally
parse_tally (const char *digits)
{
  SwTally tally = 0;

  for (; g_ascii_isdigit (*digits); digits++)
    tally = tally * 10 + g_ascii_digit_value (*digits);
  return tally;
}

/* The two numbers of an option such as "--grid 3x4", if the command has it. */
static void
read_pair (const char *command, const char *option, guint *first, guint *second)
{
  const char *found = strstr (command, option);
  char *end = NULL;

  if (found != NULL) {
    *first = g_ascii_strtoull (found + strlen (option), &end, 10);
    *second = g_ascii_strtoull (end + 1, NULL, 10);
  }
}

/* Puts the census of ways in the same form as the census by length. */
static SwCensus
answer_command (const char *command, const SwGrid *grid)
{
  const SwRules rules = strstr (command, "lineage") != NULL ? SW_RULES_LINEAGE : SW_RULES_STRICT;
  SwCensus census = { SW_MIN_PATTERN_LENGTH, grid->n_dots, .total = { 0 } };
  SwWaysCensus ways;

  read_pair (command, "--length", &census.min_length, &census.max_length);
  if (strstr (command, "--ways") == NULL)
    return take_census (grid, rules, census.min_length, census.max_length);

  g_assert_true (sw_census_take_ways (grid, NULL, &ways, NULL));
  census = (SwCensus){ 1, ways.most_ways, .total = sw_count_exact (ways.n_shapes) };
  for (guint n_ways = 1; n_ways <= ways.most_ways; n_ways++)
    census.by_length[n_ways] = sw_count_exact (ways.shapes_with[n_ways]);
  return census;
}

static void
check_output (const SwCensus *census, const char *output)
{
  g_auto (GStrv) lines = g_strsplit (output, "\\n", -1);
  char **line = lines;

  g_assert_cmpuint (g_strv_length (lines), ==, census->max_length - census->min_length + 2);
  for (guint length = census->min_length; length <= census->max_length; length++, line++) {
    g_assert_cmpuint (parse_tally (*line), ==, length);
    assert_exact (&census->by_length[length], parse_tally (strchr (*line, '\t') + 1));
  }
  assert_exact (&census->total, parse_tally (strchr (*line, '\t') + 1));
}

static guint
check_cases (guint min_dots, guint max_dots)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests", "cases", "census.tsv", NULL);
  g_autofree char *text = NULL;
  guint n_checked = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) cells = g_strsplit (*line, "\t", 3);
    guint rows = 3;
    guint columns = 3;

    if (!g_str_has_prefix (*line, "census"))
      continue;
    read_pair (cells[0], "--grid", &rows, &columns);
    if (rows * columns >= min_dots && rows * columns <= max_dots) {
      const SwCensus census = answer_command (cells[0], sw_grid_get (rows, columns));

      check_output (&census, cells[2]);
      n_checked++;
    }
  }

  return n_checked;
}

static void
test_cases (void)
{
  g_assert_cmpuint (check_cases (1, 16), ==, 9);
}

static void
test_cases_of_5x5 (void)
{
  g_assert_cmpuint (check_cases (25, 25), ==, 2);
}

static void
compare_with_plain (const SwGrid *grid, SwRules rules)
{
  const SwCensus census = take_census (grid, rules, 1, grid->n_dots);
  const guint half = grid->n_dots / 2;
  const SwCensus part = take_census (grid, rules, half - 1, half);
  SwTally expected[SW_MAX_DOTS + 1];

  sw_plain_census (grid, rules, expected);
  for (guint length = 1; length <= grid->n_dots; length++)
    assert_exact (&census.by_length[length], expected[length]);
  assert_exact (&part.total, expected[half - 1] + expected[half]);
}

static void
compare_grids_with_plain (guint min_dots, guint max_dots)
{
  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++) {
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++) {
      const SwGrid *grid = sw_grid_get (rows, columns);

      if (grid->n_dots < min_dots || grid->n_dots > max_dots)
        continue;
      compare_with_plain (grid, SW_RULES_STRICT);
      if (sw_rules_differ_on (grid))
        compare_with_plain (grid, SW_RULES_LINEAGE);
    }
  }
}

static void
test_agrees_with_plain_count (void)
{
  compare_grids_with_plain (1, 18);
}

static void
test_agrees_with_plain_count_on_20_dots (void)
{
  compare_grids_with_plain (20, 20);
}

static guint64
count_extensions (const SwGrid *grid, SwRules rules, SwDotSet used, SwDot last, guint n_more)
{
  guint64 count = 0;

  if (n_more == 0)
    return 1;
  SW_FOR_EACH_DOT (dot, sw_grid_all_dots (grid) & ~used)
    if (used == 0 || (sw_rules_required_dots (rules, grid, last, dot) & ~used) == 0)
      count += count_extensions (grid, rules, used | sw_dot_set_of (dot), dot, n_more - 1);
  return count;
}

static void
test_short_lengths_of_large_grids (void)
{
  const SwGrid *grids[] = { sw_grid_get (4, 6), sw_grid_get (6, 5), sw_grid_get (6, 6) };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    for (SwRules rules = SW_RULES_STRICT; rules <= SW_RULES_LINEAGE; rules++) {
      const SwCensus census = take_census (grids[i], rules, 4, 4);

      assert_exact (&census.total, count_extensions (grids[i], rules, 0, SW_NO_DOT, 4));
    }
  }
}

static void
test_estimates_are_close (void)
{
  const SwGrid *grid = sw_grid_get (3, 6);
  const SwCensus exact = take_census (grid, SW_RULES_LINEAGE, 4, 18);
  SwCensus sampled;

  g_assert_true (sw_census_estimate (grid, SW_RULES_LINEAGE, 4, 18, NULL, &sampled, NULL));
  for (guint length = 4; length <= 18; length++)
    assert_estimates (&sampled.by_length[length], (double) exact.by_length[length].tally);
  assert_estimates (&sampled.total, (double) exact.total.tally);
}

static void
test_6x6_is_exact_then_estimated (void)
{
  const SwGrid *grid = sw_grid_get (6, 6);
  const SwCensus strict = take_census (grid, SW_RULES_STRICT, 4, 36);
  const SwCensus lineage = take_census (grid, SW_RULES_LINEAGE, 20, 36);
  double sum = 0;

  for (guint length = 4; length <= 36; length++) {
    g_assert_cmpint (strict.by_length[length].kind, ==,
                     length <= 8 ? SW_COUNT_EXACT : SW_COUNT_ESTIMATE);
    sum += sw_count_to_double (&strict.by_length[length]);
  }
  g_assert_cmpfloat_with_epsilon (sum / strict.total.estimate, 1, 1e-9);
  assert_estimates (&strict.total, 3.28e38);
  assert_estimates (&lineage.total, 9.7e38);
}

static void
test_exact_refuses_what_cannot_fit (void)
{
  const SwGrid *grid = sw_grid_get (5, 6);
  g_autoptr (GError) error = NULL;
  SwCensus census;

  g_assert_true (sw_census_take_exactly (grid, SW_RULES_STRICT, 1, 1, NULL, &census, NULL));
  assert_exact (&census.total, 30);
  g_assert_false (sw_census_take_exactly (grid, SW_RULES_STRICT, 4, 30, NULL, &census, &error));
  g_assert_error (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_TOO_LARGE);
}

typedef struct {
  SwMonitor monitor;
  GThread *thread;
  double cancel_after;
  double fraction;
} Follower;

static void
follow (double fraction, gpointer user_data)
{
  Follower *follower = user_data;

  g_assert_true (g_thread_self () == follower->thread);
  g_assert_cmpfloat (fraction, >=, follower->fraction);
  follower->fraction = fraction;
  if (fraction > follower->cancel_after)
    g_cancellable_cancel (follower->monitor.cancellable);
}

/* Returns the last progress that was reported. */
static double
follow_census (const SwGrid *grid, double cancel_after)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Follower follower = { { cancellable, follow, &follower }, g_thread_self (), cancel_after, 0 };
  SwCensus census;
  const gboolean finished =
      sw_census_take (grid, SW_RULES_STRICT, 4, grid->n_dots, &follower.monitor, &census, &error);

  g_assert_cmpint (finished, ==, cancel_after >= 1);
  g_assert_true (finished || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
  return follower.fraction;
}

static void
test_progress_and_cancel (void)
{
  g_assert_cmpfloat (follow_census (sw_grid_get (3, 6), 1), ==, 1);
  g_assert_cmpfloat (follow_census (sw_grid_get (5, 5), 0.02), <, 0.5);
  g_assert_cmpfloat (follow_census (sw_grid_get (6, 6), 0.02), <, 0.5);
}

static void
count_pattern (const SwGrid *grid, const SwPattern *pattern, gpointer user_data)
{
  SwWaysCensus *left = user_data;
  const SwShape shape = sw_pattern_get_shape (pattern, grid);

  for (guint n_ways = 1; n_ways <= left->most_ways; n_ways++)
    left->shapes_with[n_ways] -= sw_shape_equal (&shape, &left->example[n_ways]);
}

static void
test_examples_have_their_ways (void)
{
  const SwGrid *grids[] = { sw_grid_get (2, 2), sw_grid_get (2, 4), sw_grid_get (3, 3) };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    SwWaysCensus census;

    g_assert_true (sw_census_take_ways (grids[i], NULL, &census, NULL));
    for (guint n_ways = 1; n_ways <= census.most_ways; n_ways++)
      census.shapes_with[n_ways] = census.shapes_with[n_ways] > 0 ? n_ways : 0;
    g_assert_true (sw_census_visit_patterns (grids[i], count_pattern, &census, NULL, NULL));
    for (guint n_ways = 1; n_ways <= census.most_ways; n_ways++)
      g_assert_cmpuint (census.shapes_with[n_ways], ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (g_test_slow ()) {
    g_test_add_func ("/census/cases-of-5x5", test_cases_of_5x5);
    g_test_add_func ("/census/agrees-on-20-dots", test_agrees_with_plain_count_on_20_dots);
    g_test_add_func ("/census/6x6-is-exact-then-estimated", test_6x6_is_exact_then_estimated);
    return g_test_run ();
  }

  g_test_add_func ("/census/cases", test_cases);
  g_test_add_func ("/census/agrees-with-plain-count", test_agrees_with_plain_count);
  g_test_add_func ("/census/short-lengths-of-large-grids", test_short_lengths_of_large_grids);
  g_test_add_func ("/census/estimates-are-close", test_estimates_are_close);
  g_test_add_func ("/census/exact-refuses-what-cannot-fit", test_exact_refuses_what_cannot_fit);
  g_test_add_func ("/census/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func ("/census/examples-have-their-ways", test_examples_have_their_ways);
  return g_test_run ();
}
