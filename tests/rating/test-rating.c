#include "rating/rating.h"
#include "rating/suggestions.h"
#include "rating/traits.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"

static SwRating
rate_under (const SwGrid *grid, SwRules rules, const SwPattern *pattern)
{
  SwRating rating;

  g_assert_true (sw_rate (grid, rules, pattern, NULL, &rating, NULL));
  return rating;
}

static SwRating
rate (const SwPattern *pattern)
{
  return rate_under (sw_grid_get_default (), SW_RULES_STRICT, pattern);
}

static void
assert_exact (SwCount count, guint64 expected)
{
  g_assert_cmpint (count.kind, ==, SW_COUNT_EXACT);
  g_assert_cmpuint (count.tally, ==, expected);
}

static GArray *
list_likeliest (const SwQuery *query, guint limit)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, SW_ORDER_LIKELY);
  GArray *page = sw_cursor_next_page (cursor, limit, NULL, NULL);

  g_assert_true (sw_cursor_order_is_proved (cursor));
  return page;
}

static void
assert_pools (const SwPattern *pattern, guint same_shape, guint same_dots)
{
  const SwRating rating = rate (pattern);

  assert_exact (rating.guesses[SW_GUESSER_SAW_SHAPE].out_of, same_shape);
  assert_exact (rating.guesses[SW_GUESSER_SAW_DOTS].out_of, same_dots);
  assert_exact (rating.guesses[SW_GUESSER_BLIND].out_of, 389112);
}

static void
test_known_pools (void)
{
  assert_pools (&SW_PATTERN (0, 1, 2, 5), 3, 18);
  assert_pools (&SW_PATTERN (0, 1, 2, 5, 8), 4, 40);
  assert_pools (&SW_PATTERN (0, 3, 6, 7, 8, 5), 3, 224);
  assert_pools (&SW_PATTERN (1, 0, 2, 4, 7), 3, 76);
  assert_pools (&SW_PATTERN (0, 1, 2, 4, 6, 7, 8), 4, 976);
  assert_pools (&SW_PATTERN (4, 0, 8, 1, 7, 2, 6, 5, 3), 4, 140704);
}

static void
test_3x3_follows_likely_order (void)
{
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  query.partial = TRUE;
  g_autoptr (GArray) patterns = list_likeliest (&query, SW_MAX_LISTED);

  g_assert_cmpuint (patterns->len, ==, 389112);
  for (guint i = 0; i < patterns->len; i++) {
    const SwRating rating = rate (&g_array_index (patterns, SwPattern, i));

    assert_exact (rating.guesses[SW_GUESSER_BLIND].number, i + 1);
    if (i < 1800)
      g_assert_cmpint (rating.verdict, ==, (i >= 20) + (i >= 139));
    else
      g_assert_cmpint (rating.verdict, ==,
                       rating.plainness == SW_PLAIN_NOT ? SW_VERDICT_HARD_TO_GUESS
                                                        : SW_VERDICT_FAIR);
  }
}

/* Checks some of the query's likeliest solutions, and returns the guess of the last. */
static SwGuess
check_against_likely_order (const SwQuery *query, SwGuesser guesser)
{
  g_autoptr (GArray) patterns = list_likeliest (query, 2000);
  SwGuess guess = { 0 };

  for (guint i = 0; i < patterns->len; i = 3 * i + 1) {
    const SwPattern *pattern = &g_array_index (patterns, SwPattern, i);

    guess = rate_under (query->grid, query->rules, pattern).guesses[guesser];
    assert_exact (guess.number, i + 1);
  }

  return guess;
}

static void
check_larger_grid (const SwGrid *grid, SwRules rules, const SwPattern *pattern, guint64 n_patterns)
{
  const SwShape shape = sw_pattern_get_shape (pattern, grid);
  SwQuery query = sw_query_for_shape (grid, rules, &shape);
  SwCount count;

  g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
  assert_exact (check_against_likely_order (&query, SW_GUESSER_SAW_SHAPE).out_of, count.tally);

  query = sw_query_on_grid (grid, rules);
  query.partial = TRUE;
  assert_exact (check_against_likely_order (&query, SW_GUESSER_BLIND).out_of, n_patterns);

  query.clues.only = sw_pattern_get_dots (pattern);
  g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
  assert_exact (check_against_likely_order (&query, SW_GUESSER_SAW_DOTS).out_of, count.tally);
}

static void
test_larger_grids_follow_likely_order (void)
{
  check_larger_grid (sw_grid_get (4, 4), SW_RULES_STRICT, &SW_PATTERN (0, 1, 2, 3, 7, 11, 15),
                     4350069823024);
  check_larger_grid (sw_grid_get (3, 5), SW_RULES_LINEAGE, &SW_PATTERN (0, 14, 13, 12, 7, 2),
                     324418162948);
}

static void
test_estimates_are_labelled_and_in_range (void)
{
  const SwGrid *grid = sw_grid_get (5, 6);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint length = 18; length <= grid->n_dots; length += 12) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, length);
    const SwRating rating = rate_under (grid, SW_RULES_STRICT, &pattern);

    for (SwGuesser guesser = SW_GUESSER_BLIND; guesser <= SW_GUESSER_SAW_DOTS; guesser++) {
      const SwGuess *guess = &rating.guesses[guesser];

      g_assert_cmpint (guess->number.kind, ==, SW_COUNT_ESTIMATE);
      g_assert_cmpint (guess->out_of.kind, ==, SW_COUNT_ESTIMATE);
      g_assert_cmpfloat (guess->number.low, >, 1e9);
      g_assert_cmpfloat (guess->number.low, <=, guess->number.estimate);
      g_assert_cmpfloat (guess->number.high, <=, guess->out_of.estimate);
    }
    g_assert_cmpint (rating.guesses[SW_GUESSER_SAW_SHAPE].number.kind, ==, SW_COUNT_EXACT);
    g_assert_cmpint (rating.verdict, ==, SW_VERDICT_HARD_TO_GUESS);
  }
}

static void
test_habits (void)
{
  g_assert_cmpuint (rate (&SW_PATTERN (0, 3, 6, 7, 8)).habits, ==,
                    SW_HABIT_COMMON | SW_HABIT_TOP_LEFT_START | SW_HABIT_SHORT);
  g_assert_cmpuint (rate (&SW_PATTERN (6, 3, 0, 4, 8, 5, 2)).habits, ==, SW_HABIT_COMMON);
  g_assert_cmpuint (rate (&SW_PATTERN (0, 5, 6, 1, 8, 3)).habits, ==, SW_HABIT_TOP_LEFT_START);
  g_assert_cmpuint (rate (&SW_PATTERN (5, 6, 1, 8)).habits, ==, SW_HABIT_SHORT);
  g_assert_cmpuint (rate (&SW_PATTERN (5, 6, 1, 8, 3, 2)).habits, ==, 0);
}

/* Each fits, has the verdict that is claimed, and differs from the others. */
static SwSuggestions
suggest (const SwQuery *query, guint n_patterns, SwVerdict verdict)
{
  SwSuggestions found;

  g_assert_true (sw_suggest_patterns (query, NULL, &found, NULL));
  g_assert_cmpuint (found.n_patterns, ==, n_patterns);
  g_assert_cmpint (found.verdict, ==, verdict);
  for (guint i = 0; i < found.n_patterns; i++) {
    const SwPattern *pattern = &found.patterns[i];
    const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

    g_assert_true (sw_oracle_fits (query, pattern, &shape));
    g_assert_cmpint (rate_under (query->grid, query->rules, pattern).verdict, ==, verdict);
    for (guint j = 0; j < i; j++)
      g_assert_false (sw_pattern_equal (pattern, &found.patterns[j]));
  }
  return found;
}

static void
check_listed_suggestions (const SwClues *limits, guint n_patterns, SwVerdict verdict)
{
  const SwQuery query = { .grid = sw_grid_get_default (), .partial = TRUE, .clues = *limits };
  g_autoptr (GArray) all = sw_oracle_solve (&query);
  guint n_as_good = 0;

  for (guint i = 0; i < all->len; i++)
    n_as_good += rate (&g_array_index (all, SwPattern, i)).verdict >= verdict;
  g_test_message ("%u of %u are as good", n_as_good, all->len);
  assert_exact (suggest (&query, n_patterns, verdict).n_drawn_from, n_as_good);
}

static void
test_suggestions_are_the_best_within_limits (void)
{
  check_listed_suggestions (
      &(SwClues){ .min_length = 6, .max_length = 7, .no_knight_moves = TRUE, .no_jumps = TRUE }, 3,
      SW_VERDICT_HARD_TO_GUESS);
  check_listed_suggestions (&(SwClues){ .max_length = 5 }, 3, SW_VERDICT_FAIR);
  check_listed_suggestions (&(SwClues){ .prefix = SW_PATTERN (7, 0, 5, 6), .max_length = 4 }, 1,
                            SW_VERDICT_FAIR);
  check_listed_suggestions (&(SwClues){ .prefix = SW_PATTERN (0, 3, 6, 7), .max_length = 4 }, 0,
                            SW_VERDICT_FAIR);
}

/* Of the 4×4 patterns with up to six dots, 1,331,944 have six, and nearly all of those are hard. */
static void
test_suggestions_from_too_many_to_list (void)
{
  SwQuery query = { .grid = sw_grid_get (4, 4), .partial = TRUE, .clues.max_length = 6 };
  const SwCount n_hard = suggest (&query, 3, SW_VERDICT_HARD_TO_GUESS).n_drawn_from;

  g_assert_cmpint (n_hard.kind, ==, SW_COUNT_ESTIMATE);
  g_assert_cmpfloat_with_epsilon (n_hard.estimate, 1331944, 0.15 * 1331944);

  query = (SwQuery){ .grid = sw_grid_get (4, 5), .partial = TRUE, .clues.max_length = 5 };
  suggest (&query, 3, SW_VERDICT_FAIR);
}

static void
test_turns (void)
{
  const SwGrid *grid = sw_grid_get (4, 4);

  g_assert_cmpuint (sw_traits_find_corners (grid, &SW_PATTERN (0, 1, 2, 6, 10)).length, ==, 2 + 1);
  /* Jumping back along the same line is a turn, and jumping straight on is not. */
  g_assert_cmpuint (sw_traits_find_corners (grid, &SW_PATTERN (1, 0, 2, 3)).length, ==, 2 + 1);
  g_assert_cmpuint (sw_traits_find_corners (grid, &SW_PATTERN (2, 5, 0, 1, 3)).length, ==, 2 + 2);
}

static gpointer
rate_on_thread (gpointer grid)
{
  const SwRating rating = rate_under (grid, SW_RULES_STRICT, &SW_PATTERN (1, 0, 2, 3));

  return GUINT_TO_POINTER (rating.guesses[SW_GUESSER_BLIND].number.tally);
}

static void
test_threads_share_first_calls (void)
{
  const SwGrid *grids[] = { sw_grid_get (2, 4), sw_grid_get (3, 4) };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    GThread *thread = g_thread_new ("rate", rate_on_thread, (gpointer) grids[i]);
    gpointer number = rate_on_thread ((gpointer) grids[i]);

    g_assert_true (g_thread_join (thread) == number);
  }
}

static void
test_cancelling (void)
{
  const SwGrid *grid = sw_grid_get (4, 4);
  const SwPattern pattern = SW_PATTERN (0, 1, 2, 3);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const SwMonitor monitor = { .cancellable = cancellable };
  g_autoptr (GError) error = NULL;
  SwRating rating;

  g_cancellable_cancel (cancellable);
  g_assert_false (sw_rate (grid, SW_RULES_STRICT, &pattern, &monitor, &rating, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (sw_suggest_patterns (&(SwQuery){ .grid = grid, .partial = TRUE }, &monitor,
                                       &(SwSuggestions){ 0 }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rating/known-pools", test_known_pools);
  g_test_add_func ("/rating/3x3-follows-likely-order", test_3x3_follows_likely_order);
  g_test_add_func ("/rating/larger-grids-follow-likely-order",
                   test_larger_grids_follow_likely_order);
  g_test_add_func ("/rating/estimates-are-labelled-and-in-range",
                   test_estimates_are_labelled_and_in_range);
  g_test_add_func ("/rating/habits", test_habits);
  g_test_add_func ("/rating/suggestions-are-the-best-within-limits",
                   test_suggestions_are_the_best_within_limits);
  g_test_add_func ("/rating/suggestions-from-too-many-to-list",
                   test_suggestions_from_too_many_to_list);
  g_test_add_func ("/rating/turns", test_turns);
  g_test_add_func ("/rating/threads-share-first-calls", test_threads_share_first_calls);
  g_test_add_func ("/rating/cancelling", test_cancelling);
  return g_test_run ();
}
