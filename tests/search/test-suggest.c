#include "core/search-error.h"
#include "search/suggest.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

#include <math.h>

static guint64
draw_seeded (gpointer rand)
{
  const guint64 high = g_rand_int (rand);

  return high << 32 | g_rand_int (rand);
}

static int
compare_patterns (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (a, b);
}

/* Pearson's test: χ² has a mean of its degrees of freedom, and a variance of twice that. */
static void
check_evenness (const SwQuery *query)
{
  const guint each = 50;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, draw_seeded, rand);
  g_autoptr (GArray) solutions = sw_oracle_solve (query);
  g_autofree double *seen = g_new0 (double, solutions->len);
  const double freedom = solutions->len - 1;
  double chi_squared = 0;

  g_assert_cmpuint (solutions->len, >, 50);
  for (guint i = 0; i < each * solutions->len; i++) {
    SwPattern pattern;
    guint index = 0;

    g_assert_true (sw_suggester_draw (suggester, NULL, &pattern, NULL));
    g_assert_true (g_array_binary_search (solutions, &pattern, compare_patterns, &index));
    seen[index]++;
  }

  for (guint i = 0; i < solutions->len; i++)
    chi_squared += (seen[i] - each) * (seen[i] - each) / each;
  g_assert_cmpfloat_with_epsilon (chi_squared, freedom, 3.3 * sqrt (2 * freedom));
}

static void
test_plentiful_solutions_are_even (void)
{
  g_auto (SwQuery) query = sw_test_query (3, 3, "");

  query.clues = (SwClues){ .start = SW_DOTS (0, 4), .max_length = 5, .no_knight_moves = TRUE };
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 5));
  check_evenness (&query);
}

static void
test_rare_solutions_are_even (void)
{
  g_auto (SwQuery) query = sw_test_query (6, 6, "0-5-35");

  query.marks.maybe = sw_test_shape (query.grid, "35-33");
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 3, 4, 5, 11, 17, 23, 29, 35));
  check_evenness (&query);
}

static void
test_secure_source_on_a_large_grid (void)
{
  SwQuery query = sw_test_query (6, 6, "");
  SwPattern patterns[2];

  query.clues.min_length = 20;
  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (SwSuggester) suggester = sw_suggester_new (&query, NULL, NULL);

    g_assert_true (sw_suggester_draw (suggester, NULL, &patterns[i], NULL));
    g_assert_true (sw_pattern_is_legal (&patterns[i], query.grid, query.rules));
    g_assert_cmpuint (patterns[i].length, >=, 20);
  }
  g_assert_false (sw_pattern_equal (&patterns[0], &patterns[1]));
}

static void
check_failure (const SwQuery *query, SwSearchError code)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, draw_seeded, rand);
  g_autoptr (GError) error = NULL;
  SwPattern pattern;

  g_assert_false (sw_suggester_draw (suggester, NULL, &pattern, &error));
  g_assert_error (error, SW_SEARCH_ERROR, (int) code);
}

static void
test_failures (void)
{
  const SwQuery cross = sw_test_query (3, 3, "1-7 3-5");
  g_auto (SwQuery) all_tried = sw_test_query (3, 3, "1-4-3-5-8");
  SwQuery needles = sw_test_query (6, 6, "0-17 5-12 30-23 35-18 1-32 4-33");

  check_failure (&cross, SW_SEARCH_ERROR_NO_SOLUTION);
  sw_query_add_tried (&all_tried, &SW_PATTERN (1, 4, 3, 5, 8));
  check_failure (&all_tried, SW_SEARCH_ERROR_NO_SOLUTION);
  needles.partial = TRUE;
  check_failure (&needles, SW_SEARCH_ERROR_GAVE_UP);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/suggest/plentiful-solutions-are-even", test_plentiful_solutions_are_even);
  g_test_add_func ("/suggest/rare-solutions-are-even", test_rare_solutions_are_even);
  g_test_add_func ("/suggest/secure-source-on-a-large-grid", test_secure_source_on_a_large_grid);
  g_test_add_func ("/suggest/failures", test_failures);
  return g_test_run ();
}
