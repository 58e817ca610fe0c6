#include "core/search-error.h"
#include "search/outlook.h"
#include "search/suggest.h"
#include "search/swarm.h"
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

/* Pearson's test: χ² has a mean of its degrees of freedom, and a variance of twice that. The
 * swarm is slower, so its solutions are judged in groups of neighbours in dot order. */
static void
check_evenness (const SwQuery *query, gboolean by_swarm)
{
  const guint each = 50;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  SwRandom random = { .stand_in = draw_seeded, .stand_in_data = rand };
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, plan);
  g_autoptr (SwSwarm) swarm = sw_swarm_new (plan, tried, &random);
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, draw_seeded, rand);
  g_autoptr (GArray) solutions = sw_oracle_solve (query);
  const guint n_groups = by_swarm ? 60 : solutions->len;
  g_autofree double *seen = g_new0 (double, n_groups);
  g_autofree double *expected = g_new0 (double, n_groups);
  const double freedom = n_groups - 1;
  double chi_squared = 0;

  g_assert_cmpuint (solutions->len, >, 50);
  for (guint i = 0; i < each * n_groups; i++) {
    SwPattern pattern;
    guint index = 0;

    g_assert_true (by_swarm ? sw_swarm_draw (swarm, NULL, &pattern)
                            : sw_suggester_draw (suggester, NULL, &pattern, NULL));
    g_assert_true (g_array_binary_search (solutions, &pattern, compare_patterns, &index));
    seen[index * n_groups / solutions->len]++;
  }

  for (guint i = 0; i < solutions->len; i++)
    expected[i * n_groups / solutions->len] += (double) each * n_groups / solutions->len;
  for (guint i = 0; i < n_groups; i++)
    chi_squared += (seen[i] - expected[i]) * (seen[i] - expected[i]) / expected[i];
  g_assert_cmpfloat_with_epsilon (chi_squared, freedom, 3.3 * sqrt (2 * freedom));
}

static void
test_plentiful_solutions_are_even (void)
{
  g_auto (SwQuery) query = sw_test_query (3, 3, "");

  query.clues = (SwClues){ .start = SW_DOTS (0, 4), .max_length = 5, .no_knight_moves = TRUE };
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 5));
  check_evenness (&query, FALSE);
}

static void
test_rare_solutions_are_even (void)
{
  g_auto (SwQuery) query = sw_test_query (6, 6, "0-5-35");

  query.marks.maybe = sw_test_shape (query.grid, "35-33");
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 3, 4, 5, 11, 17, 23, 29, 35));
  check_evenness (&query, FALSE);
}

/* Enough openings for the swarm to be thinned at most lengths, by very unequal outlooks. */
static void
test_swarm_is_even (void)
{
  g_auto (SwQuery) query = sw_test_query (3, 3, "");

  query.clues = (SwClues){ .uses = SW_DOTS (0, 8), .end = SW_DOTS (3, 5), .max_length = 7 };
  sw_query_add_tried (&query, &SW_PATTERN (0, 4, 8, 5));
  check_evenness (&query, TRUE);
}

/* An outlook of 0 would keep a solution from ever being drawn. */
static void
test_outlook_loses_no_solution (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_checked = 0;

  for (guint i = 0; i < 150; i++) {
    g_auto (SwQuery) query = sw_test_random_query (rand, sw_grid_get (3, 3), SW_RULES_STRICT);
    g_autoptr (GArray) solutions = sw_oracle_solve (&query);
    g_autofree SwPlan *plan = sw_plan_new (&query);
    SwOutlook *outlook = sw_outlook_new (plan);

    for (guint j = 0; j < solutions->len; j += 1 + solutions->len / 200, n_checked++) {
      const SwPattern *solution = &g_array_index (solutions, SwPattern, j);
      SwState state = plan->root;

      for (guint place = 0; place < solution->length; place++) {
        sw_plan_advance (plan, &state, solution->dots[place], &state);
        g_assert_cmpfloat (sw_outlook_get (outlook, &state), >, 0);
      }
    }
    sw_outlook_free (outlook);
  }
  g_assert_cmpuint (n_checked, >, 1000);
}

static void
check_is_answered (const SwQuery *query)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, draw_seeded, rand);
  SwPattern pattern;

  g_assert_true (sw_suggester_draw (suggester, NULL, &pattern, NULL));
  const SwShape shape = sw_pattern_get_shape (&pattern, query->grid);

  g_assert_true (sw_pattern_is_legal (&pattern, query->grid, query->rules));
  g_assert_true (sw_oracle_fits (query, &pattern, &shape));
}

static void
test_beyond_guessing_and_counting (void)
{
  SwQuery query = sw_test_query (5, 5, "");
  SwQuery needles = sw_test_query (6, 6, "0-17 5-12 30-23 35-18 1-32 4-33");

  query.clues.no_knight_moves = TRUE;
  check_is_answered (&query);
  query.grid = sw_grid_get (6, 6);
  query.clues.no_jumps = TRUE;
  check_is_answered (&query);
  query.clues.uses = SW_DOTS (0, 5, 30, 35);
  query.clues.max_length = 18;
  check_is_answered (&query);
  needles.partial = TRUE;
  check_is_answered (&needles);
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
  SwQuery too_far = sw_test_query (6, 6, "");
  /* With no jumps nothing closes a ring, but the search cannot see that. */
  SwQuery ring = sw_test_query (6, 6, "14-15-21-20-14");

  check_failure (&cross, SW_SEARCH_ERROR_NO_SOLUTION);
  sw_query_add_tried (&all_tried, &SW_PATTERN (1, 4, 3, 5, 8));
  check_failure (&all_tried, SW_SEARCH_ERROR_NO_SOLUTION);
  too_far.clues = (SwClues){
    .uses = SW_DOTS (0, 5, 30, 35), .max_length = 15, .no_knight_moves = TRUE, .no_jumps = TRUE
  };
  check_failure (&too_far, SW_SEARCH_ERROR_NO_SOLUTION);
  ring.partial = ring.clues.no_jumps = TRUE;
  check_failure (&ring, SW_SEARCH_ERROR_GAVE_UP);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/suggest/plentiful-solutions-are-even", test_plentiful_solutions_are_even);
  g_test_add_func ("/suggest/rare-solutions-are-even", test_rare_solutions_are_even);
  g_test_add_func ("/suggest/swarm-is-even", test_swarm_is_even);
  g_test_add_func ("/suggest/outlook-loses-no-solution", test_outlook_loses_no_solution);
  g_test_add_func ("/suggest/beyond-guessing-and-counting", test_beyond_guessing_and_counting);
  g_test_add_func ("/suggest/secure-source-on-a-large-grid", test_secure_source_on_a_large_grid);
  g_test_add_func ("/suggest/failures", test_failures);
  return g_test_run ();
}
