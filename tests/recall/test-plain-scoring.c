/* The list and its chances, against scoring every pattern on its own. */
#include "recall/memories.h"
#include "recall/owners.h"
#include "recall/plain-recall.h"
#include "support/oracle.h"
#include "support/queries.h"

#include <stdlib.h>

/* `recall` works in floats. */
static const double tolerance = 1e-3;

static int
compare_patterns (const void *a, const void *b)
{
  return sw_pattern_compare (a, b);
}

static void
check_query (const SwQuery *query)
{
  const GArray *all = sw_oracle_list_all (query->grid);
  const SwPattern *patterns = &g_array_index (all, SwPattern, 0);
  g_autoptr (GArray) plain = sw_plain_recall (query);
  g_autoptr (SwRecall) recall = sw_test_recall (query, SW_RECALL_MAX_LIMIT);
  double *chances = &g_array_index (plain, double, 0);
  double lowest = 1;

  g_assert_false (recall->is_approximate);

  for (guint i = 0; i < recall->candidates->len; i++) {
    const SwCandidate *candidate = sw_recall_get_candidate (recall, i);
    const SwPattern *found =
        bsearch (&candidate->pattern, patterns, all->len, sizeof (SwPattern), compare_patterns);

    g_assert_nonnull (found);
    g_assert_cmpfloat_with_epsilon (candidate->chance / chances[found - patterns], 1, tolerance);
    g_assert_cmpfloat (candidate->chance, <=, lowest);
    lowest = candidate->chance;
    chances[found - patterns] = 0;
  }

  /* Nothing better was left out, and a short list has all that fit. */
  if (recall->candidates->len < SW_RECALL_MAX_LIMIT)
    lowest = 0;
  for (guint i = 0; i < all->len; i++)
    g_assert_cmpfloat (chances[i], <=, lowest * (1 + tolerance));
}

static void
test_guesses (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);

  g_assert_cmpuint (sw_oracle_list_all (query.grid)->len, ==, 389112);
  check_query (&query);
  sw_test_fail_guess (&query, &SW_PATTERN (2, 1, 3, 4, 5, 7, 6));
  sw_memory_add_guess (&query.memory, &SW_PATTERN (4, 1, 7, 0, 5));
  check_query (&query);
}

static void
test_shape_answers_and_clues (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);
  const SwPattern real = SW_PATTERN (0, 1, 2, 4, 7);

  query.marks = (SwMarks){ sw_test_shape (query.grid, "0-2-4"), sw_test_shape (query.grid, "4-7"),
                           sw_test_shape (query.grid, "4-6") };
  query.clues.max_length = 7;
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 4));
  for (SwQuestion question = { 0 }; question.topic < SW_N_TOPICS; question.topic++)
    sw_memory_set_answer (&query.memory, question,
                          sw_owner_tell_truth (query.grid, &real, question));
  check_query (&query);
}

static void
test_old_letters_and_skips (void)
{
  SwQuery query = sw_test_blank_query (3, 3);

  query.memory.letters = sw_letter_set_of ('M');
  sw_memory_add (&query.memory, SW_DRAWING_OLD, &SW_PATTERN (6, 1, 4, 8));
  sw_memory_add (&query.memory, SW_DRAWING_SKIP, &SW_PATTERN (6, 3, 0, 4, 2, 5, 8));
  sw_memory_add (&query.memory, SW_DRAWING_LIKED, &SW_PATTERN (0, 3, 6, 7));
  check_query (&query);
}

/* These have few patterns, so they can try every kind of evidence and clue together. */
static void
test_smaller_grids (void)
{
  static const guint sizes[][2] = { { 2, 2 }, { 2, 3 }, { 3, 2 }, { 2, 3 }, { 3, 2 }, { 4, 2 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint trial = 0; trial < 48; trial++) {
    const guint *size = sizes[trial % G_N_ELEMENTS (sizes)];
    const SwGrid *grid = sw_grid_get (size[0], size[1]);
    const SwRules rules = g_rand_boolean (rand) ? SW_RULES_STRICT : SW_RULES_LINEAGE;
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, rules);
    g_autoptr (GArray) questions = sw_question_list_all (grid);

    for (int n_left = g_rand_int_range (rand, 0, 4); n_left > 0; n_left--) {
      const guint length = g_rand_int_range (rand, SW_MIN_PATTERN_LENGTH, (int) grid->n_dots + 1);
      const SwPattern guess = sw_test_random_pattern (rand, grid, rules, length);
      const SwQuestion question =
          g_array_index (questions, SwQuestion, g_rand_int_range (rand, 0, questions->len));

      sw_test_fail_guess (&query, &guess);
      sw_memory_set_answer (&query.memory, question, sw_owner_tell_truth (grid, &guess, question));
    }
    for (SwDrawingKind kind = 0; kind < SW_N_DRAWING_KINDS; kind++)
      while (g_rand_int_range (rand, 0, 3) == 0) {
        const SwPattern drawing =
            sw_test_random_pattern (rand, grid, rules, MIN (grid->n_dots, 4 + trial % 2));

        sw_memory_add (&query.memory, kind, &drawing);
      }
    if (g_rand_boolean (rand))
      query.memory.letters = sw_letter_set_of ('C') | sw_letter_set_of ('Z');
    check_query (&query);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plain-scoring/guesses", test_guesses);
  g_test_add_func ("/plain-scoring/shape-answers-and-clues", test_shape_answers_and_clues);
  g_test_add_func ("/plain-scoring/old-letters-and-skips", test_old_letters_and_skips);
  g_test_add_func ("/plain-scoring/smaller-grids", test_smaller_grids);
  return g_test_run ();
}
