/* On a large grid, an irregular pattern is not "corrected" into tidier ones. */
#include "recall/memories.h"
#include "recall/owners.h"
#include "support/queries.h"

enum {
  FEW_TRIES = 5,
};

static guint
find_place (const SwQuery *query, const SwPattern *real)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, FEW_TRIES);

  return sw_test_find_place (recall, real);
}

static void
check_right_guess (const SwGrid *grid, const SwPattern *real)
{
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);

  sw_memory_add_guess (&query.memory, real);
  g_assert_cmpuint (find_place (&query, real), <, FEW_TRIES);
}

static void
check_right_memories (const SwGrid *grid, const SwPattern *real)
{
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);

  query.marks.sure = sw_pattern_get_shape (real, grid);
  g_assert_cmpuint (find_place (&query, real), <, FEW_TRIES);
  check_right_guess (grid, real);
}

static void
test_examples (void)
{
  check_right_memories (sw_grid_get (6, 6),
                        &SW_PATTERN (34, 35, 29, 23, 17, 11, 5, 10, 3, 2, 7, 14, 19, 12));
  check_right_memories (sw_grid_get (6, 6), &SW_PATTERN (4, 11, 5, 10, 15, 20, 14, 8, 13, 18));
}

static void
test_walks (void)
{
  const guint lengths[] = { 5, 7, 10, 14, 20, 28, 34 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint side = 4; side <= SW_MAX_SIDE; side++)
    for (gsize i = 0; i < G_N_ELEMENTS (lengths) && lengths[i] <= side * side; i++) {
      const SwPattern real = sw_wander_at_random (sw_grid_get (side, side), rand, lengths[i]);

      check_right_memories (sw_grid_get (side, side), &real);
    }
}

/* Its chance is far below what a float can hold. */
static void
test_longest_scribble (void)
{
  const SwGrid *grid = sw_grid_get (6, 6);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  const SwPattern real = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, grid->n_dots);
  g_auto (SwQuery) query = sw_query_on_grid (grid, SW_RULES_STRICT);
  SwPattern shorter = real;

  check_right_guess (grid, &real);
  shorter.dots[--shorter.length] = 0;
  sw_test_fail_guess (&query, &shorter);
  g_assert_cmpuint (find_place (&query, &real), <, FEW_TRIES);
}

static void
test_scribble_does_not_spoil_the_rest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint length = 12; length <= 36; length += 12) {
    g_auto (SwQuery) query = sw_test_blank_query (6, 6);
    const SwPattern scribble = sw_test_random_pattern (rand, query.grid, query.rules, length);

    sw_test_fail_guess (&query, &scribble);
    sw_test_fail_guess (&query, &SW_PATTERN (0, 6, 12, 18, 24, 30, 31, 32, 33, 34));
    sw_test_fail_guess (&query, &SW_PATTERN (6, 12, 18, 24, 30, 31, 32, 33, 34, 35));
    g_assert_cmpuint (find_place (&query, &SW_PATTERN (0, 6, 12, 18, 24, 30, 31, 32, 33, 34, 35)),
                      ==, 0);
  }
}

static void
test_two_slipped_guesses (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (6, 6);

  sw_test_fail_guess (&query, &SW_PATTERN (4, 11, 10, 15, 20, 14, 8, 13, 18));
  sw_test_fail_guess (&query, &SW_PATTERN (4, 11, 5, 10, 15, 20, 14, 7, 13, 18));
  g_assert_cmpuint (find_place (&query, &SW_PATTERN (4, 11, 5, 10, 15, 20, 14, 8, 13, 18)), <,
                    FEW_TRIES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wanderers/examples", test_examples);
  g_test_add_func ("/wanderers/two-slipped-guesses", test_two_slipped_guesses);
  g_test_add_func ("/wanderers/walks", test_walks);
  g_test_add_func ("/wanderers/longest-scribble", test_longest_scribble);
  g_test_add_func ("/wanderers/wild-guess", test_scribble_does_not_spoil_the_rest);
  return g_test_run ();
}
