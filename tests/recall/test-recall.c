/* What the list promises, whatever the weights of the slips. */
#include "recall/memories.h"
#include "recall/variants.h"
#include "search/solve.h"
#include "support/oracle.h"
#include "support/queries.h"

enum {
  LIMIT = 20,
};

static void
assert_within (const SwQuery *query, const SwPattern *real, guint n_tries)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, LIMIT);

  g_assert_cmpuint (sw_test_find_place (recall, real), <, n_tries);
}

static void
test_two_guesses_give_the_s (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);

  sw_test_fail_guess (&query, &SW_PATTERN (2, 1, 3, 4, 5, 7, 6));
  sw_test_fail_guess (&query, &SW_PATTERN (2, 1, 0, 3, 4, 5, 8, 7));
  assert_within (&query, &SW_PATTERN (2, 1, 0, 3, 4, 5, 7, 6), 10);
}

static void
test_small_z_gives_the_large (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (4, 4);

  sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, 5, 8, 9, 10));
  assert_within (&query, &SW_PATTERN (0, 1, 2, 3, 6, 9, 12, 13, 14, 15), 10);
}

static void
test_nothing_gives_the_likeliest (void)
{
  for (guint side = 3; side <= 4; side++) {
    const SwQuery query = { .grid = sw_grid_get (side, side), .partial = TRUE };
    g_autoptr (SwRecall) recall = sw_test_recall (&query, LIMIT);
    g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
    g_autoptr (GArray) likeliest = sw_cursor_next_page (cursor, LIMIT, NULL, NULL);

    for (guint i = 0; i < LIMIT; i++)
      g_assert_cmpuint (sw_test_find_place (recall, &g_array_index (likeliest, SwPattern, i)), ==,
                        i);
  }
}

/* However irregular it is, and whatever the answers say. */
static void
test_untried_guess_comes_first (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint side = 3; side <= 6; side++) {
    g_auto (SwQuery) query = sw_test_blank_query (side, side);
    const SwPattern guess = sw_test_random_pattern (rand, query.grid, query.rules, 3 * side);

    sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, side + 2));
    sw_memory_add_guess (&query.memory, &guess);
    sw_memory_set_answer (&query.memory, (SwQuestion){ SW_TOPIC_DOT, guess.dots[0] },
                          (SwResponse){ .reply = SW_REPLY_NO });
    assert_within (&query, &guess, 1);
    query.clues.avoids = sw_dot_set_of (guess.dots[0]);

    g_autoptr (SwRecall) recall = sw_test_recall (&query, LIMIT);

    g_assert_cmpuint (sw_test_find_place (recall, &guess), ==, G_MAXUINT);
  }
}

static void
test_wild_guess_does_not_spoil_the_rest (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);

  sw_test_fail_guess (&query, &SW_PATTERN (0, 3, 6, 4, 2, 5));
  sw_test_fail_guess (&query, &SW_PATTERN (3, 6, 4, 2, 5, 8));
  sw_test_fail_guess (&query, &SW_PATTERN (7, 0, 5, 6, 1));
  assert_within (&query, &SW_PATTERN (0, 3, 6, 4, 2, 5, 8), 1);
}

static void
test_shape_with_no_way (void)
{
  for (guint side = 3; side <= 4; side++) {
    const SwPattern real = side == 3 ? SW_PATTERN (0, 1, 2, 5, 8) : SW_PATTERN (0, 1, 2, 6, 10);
    SwQuery query = sw_test_query (side, side, side == 3 ? "0-2-8 3-6" : "0-2-10 12-13");

    assert_within (&query, &real, 3);
  }
}

static void
check_tried_moves_nothing (SwQuery *query)
{
  g_autoptr (SwRecall) before = sw_test_recall (query, 3 * LIMIT);
  guint place = 0;

  /* Every third, from the best, and one that is not on the list. */
  for (guint i = 0; i < before->candidates->len; i += 3)
    sw_query_add_tried (query, &sw_recall_get_candidate (before, i)->pattern);
  sw_query_add_tried (query, &SW_PATTERN (5, 0, 7, 2));

  g_autoptr (SwRecall) after = sw_test_recall (query, 2 * LIMIT);

  for (guint i = 0; i < before->candidates->len; i++)
    if (i % 3 != 0) {
      const SwCandidate *candidate = sw_recall_get_candidate (before, i);

      g_assert_cmpuint (sw_test_find_place (after, &candidate->pattern), ==, place);
      g_assert_cmpfloat (sw_recall_get_candidate (after, place++)->chance, >, candidate->chance);
    }
}

static void
test_tried_moves_nothing (void)
{
  g_auto (SwQuery) small = sw_test_blank_query (3, 3);
  g_auto (SwQuery) large = sw_test_blank_query (4, 4);
  g_auto (SwQuery) shape = sw_test_query (5, 5, "0-4-20");

  sw_test_fail_guess (&small, &SW_PATTERN (0, 1, 2, 4, 6));
  sw_test_fail_guess (&small, &SW_PATTERN (0, 1, 4, 6, 7, 8));
  check_tried_moves_nothing (&small);
  sw_test_fail_guess (&large, &SW_PATTERN (0, 1, 2, 5, 8, 9, 10));
  sw_test_fail_guess (&large, &SW_PATTERN (0, 1, 2, 3, 6, 9, 12));
  check_tried_moves_nothing (&large);
  check_tried_moves_nothing (&shape);
}

static void
test_limit_changes_only_the_length (void)
{
  for (guint side = 3; side <= 4; side++) {
    g_auto (SwQuery) query = sw_test_blank_query (side, side);

    sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, 5));

    g_autoptr (SwRecall) few = sw_test_recall (&query, 3);
    g_autoptr (SwRecall) many = sw_test_recall (&query, SW_RECALL_MAX_LIMIT);

    g_assert_cmpuint (many->candidates->len, ==, SW_RECALL_MAX_LIMIT);
    g_array_set_size (many->candidates, 3);
    sw_test_assert_same_recall (few, many);
  }
}

static double
claim_for_five (const SwPattern guesses[3])
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);

  for (guint i = 0; i < 3; i++)
    sw_test_fail_guess (&query, &guesses[i]);

  g_autoptr (SwRecall) recall = sw_test_recall (&query, 5);

  return sw_recall_sum_chances (recall, 5);
}

static void
test_scattered_guesses_claim_less (void)
{
  const SwPattern close[] = { SW_PATTERN (0, 1, 2, 4, 6, 7), SW_PATTERN (1, 2, 4, 6, 7, 8),
                              SW_PATTERN (2, 1, 0, 4, 8, 7, 6) };
  const SwPattern scattered[] = { SW_PATTERN (0, 1, 4, 6, 3), SW_PATTERN (5, 2, 4, 7, 8),
                                  SW_PATTERN (1, 0, 4, 8, 5, 7) };

  g_assert_cmpfloat (claim_for_five (close), >, 0.75);
  g_assert_cmpfloat (claim_for_five (scattered), <, 0.5);
}

static void
test_same_mistake_in_every_guess (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);

  /* All are mirror images of the real one, or nearly. */
  sw_test_fail_guess (&query, &SW_PATTERN (2, 4, 6, 3, 1, 5));
  sw_test_fail_guess (&query, &SW_PATTERN (2, 4, 6, 3, 1, 5, 8));
  sw_test_fail_guess (&query, &SW_PATTERN (2, 4, 6, 3, 0, 1, 5));
  assert_within (&query, &SW_PATTERN (0, 4, 8, 5, 1, 3), LIMIT);
}

static void
check_is_sound (const SwQuery *query, const SwRecall *recall)
{
  SwQuery certain = *query;
  double sum = 0;

  certain.marks = (SwMarks){ .absent = query->marks.absent };
  certain.partial = TRUE;
  g_assert_cmpint (recall->is_approximate, ==, query->grid->n_dots > 9);
  for (guint i = 0; i < recall->candidates->len; i++) {
    const SwCandidate *candidate = sw_recall_get_candidate (recall, i);
    const SwShape shape = sw_pattern_get_shape (&candidate->pattern, query->grid);

    g_assert_true (sw_pattern_is_legal (&candidate->pattern, query->grid, query->rules));
    g_assert_true (sw_oracle_fits (&certain, &candidate->pattern, &shape));
    g_assert_cmpuint (sw_test_find_place (recall, &candidate->pattern), ==, i);
    g_assert_cmpfloat (candidate->chance, >, 0);
    g_assert_true (i == 0 || candidate->chance <= candidate[-1].chance);
    sum += candidate->chance;
  }
  g_assert_cmpfloat (sum, <, 1.001);
}

/* The two guesses are a random pattern without its first dot, and without its last. */
static void
test_every_grid (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++)
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++) {
      const SwGrid *grid = sw_grid_get (rows, columns);
      const SwRules rules = rows < columns ? SW_RULES_LINEAGE : SW_RULES_STRICT;
      const SwPattern real = sw_test_random_pattern (rand, grid, rules, MIN (grid->n_dots, 8));
      g_auto (SwQuery) query = sw_query_on_grid (grid, rules);

      for (guint first = 0; first <= 1 && real.length > SW_MIN_PATTERN_LENGTH; first++) {
        const SwPattern guess = sw_trace_dots (grid, rules, real.dots + first, real.length - 1);

        if (!sw_pattern_equal (&guess, &real))
          sw_test_fail_guess (&query, &guess);
      }
      query.clues.start = sw_dot_set_of (real.dots[0]);
      query.clues.end = sw_dot_set_of (real.dots[real.length - 1]);

      g_autoptr (SwRecall) recall = sw_test_recall (&query, LIMIT);

      check_is_sound (&query, recall);
      g_assert_cmpuint (sw_test_find_place (recall, &real), <, LIMIT);
    }
}

static void
test_clues_are_certain_on_large_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint trial = 0; trial < 8; trial++) {
    const SwGrid *grid = sw_grid_get (3 + trial % 2, 4 + trial % 3);
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, SW_RULES_STRICT);
    const SwPattern guess = sw_test_random_pattern (rand, grid, query.rules, 6);

    sw_test_fail_guess (&query, &guess);

    g_autoptr (SwRecall) recall = sw_test_recall (&query, 100);

    check_is_sound (&query, recall);
  }
}

static void
test_line_that_is_its_own_mirror_image (void)
{
  const SwPattern lines[] = { SW_PATTERN (0, 6, 12, 18, 24), SW_PATTERN (10, 11, 12, 13, 14) };
  g_auto (SwQuery) query = sw_test_blank_query (5, 5);

  sw_memory_add_guess (&query.memory, &lines[0]);
  sw_test_fail_guess (&query, &lines[1]);

  g_autoptr (SwRecall) recall = sw_test_recall (&query, SW_RECALL_MAX_LIMIT);

  check_is_sound (&query, recall);
  g_assert_cmpuint (sw_test_find_place (recall, &lines[0]), ==, 0);
}

static void
test_rules (void)
{
  /* Only LineageOS lets the move from 0 to 14 pass over the unused 7. */
  const SwPattern loose = SW_PATTERN (0, 14, 13, 12, 11);
  g_auto (SwQuery) query = sw_query_on_grid (sw_grid_get (3, 5), SW_RULES_LINEAGE);

  sw_test_fail_guess (&query, &SW_PATTERN (0, 14, 13, 12));
  sw_test_fail_guess (&query, &SW_PATTERN (0, 14, 13, 12, 11, 6));
  assert_within (&query, &loose, LIMIT);

  /* The guesses stay when the rules change, though they are no longer legal. */
  query.rules = SW_RULES_STRICT;

  g_autoptr (SwRecall) strict = sw_test_recall (&query, SW_RECALL_MAX_LIMIT);

  check_is_sound (&query, strict);
  g_assert_cmpuint (sw_test_find_place (strict, &SW_PATTERN (0, 7, 14, 13, 12, 11)), !=, G_MAXUINT);
}

static void
assert_is_empty (const SwQuery *query, SwReason reason)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, LIMIT);

  g_assert_cmpuint (recall->candidates->len, ==, 0);
  g_assert_cmpint (recall->why_empty, ==, reason);
  g_assert_false (recall->has_question);
}

static void
test_empty_lists (void)
{
  for (guint side = 3; side <= 5; side++) {
    const SwPattern only = SW_PATTERN (0, 1, 2, side + 2);
    g_auto (SwQuery) query = sw_test_blank_query (side, side);

    query.clues = (SwClues){ .prefix = only, .max_length = only.length };
    assert_within (&query, &only, 1);
    sw_test_fail_guess (&query, &only);
    assert_is_empty (&query, SW_REASON_ALL_TRIED);
    query.clues.avoids = SW_DOTS (1);
    assert_is_empty (&query, SW_REASON_CLUES);
  }
}

/* With this many, the supports are far below what a float could hold. */
static void
test_most_guesses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint side = 3; side <= 6; side += 3) {
    g_auto (SwQuery) query = sw_test_blank_query (side, side);

    while (query.memory.n_guesses < SW_MAX_GUESSES) {
      const SwPattern guess = sw_test_random_pattern (rand, query.grid, query.rules, side * side);

      sw_test_fail_guess (&query, &guess);
    }

    g_autoptr (SwRecall) recall = sw_test_recall (&query, LIMIT);

    g_assert_cmpuint (recall->candidates->len, ==, LIMIT);
    check_is_sound (&query, recall);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recall/two-guesses-give-the-s", test_two_guesses_give_the_s);
  g_test_add_func ("/recall/small-z-gives-the-large", test_small_z_gives_the_large);
  g_test_add_func ("/recall/nothing-gives-the-likeliest", test_nothing_gives_the_likeliest);
  g_test_add_func ("/recall/untried-guess-comes-first", test_untried_guess_comes_first);
  g_test_add_func ("/recall/wild-guess", test_wild_guess_does_not_spoil_the_rest);
  g_test_add_func ("/recall/shape-with-no-way", test_shape_with_no_way);
  g_test_add_func ("/recall/tried-moves-nothing", test_tried_moves_nothing);
  g_test_add_func ("/recall/limit", test_limit_changes_only_the_length);
  g_test_add_func ("/recall/scattered-guesses", test_scattered_guesses_claim_less);
  g_test_add_func ("/recall/same-mistake-in-every-guess", test_same_mistake_in_every_guess);
  g_test_add_func ("/recall/every-grid", test_every_grid);
  g_test_add_func ("/recall/clues-are-certain", test_clues_are_certain_on_large_grids);
  g_test_add_func ("/recall/own-mirror-image", test_line_that_is_its_own_mirror_image);
  g_test_add_func ("/recall/rules", test_rules);
  g_test_add_func ("/recall/empty-lists", test_empty_lists);
  g_test_add_func ("/recall/most-guesses", test_most_guesses);
  return g_test_run ();
}
