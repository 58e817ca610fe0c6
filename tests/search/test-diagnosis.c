#include "search/diagnosis.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

static void
check (const SwQuery *query, SwReason reason, SwDotSet dots)
{
  SwDiagnosis diagnosis;
  SwCount count;

  g_assert_true (sw_count_solutions (query, NULL, &count, NULL));
  g_assert_true (sw_count_is_proved_zero (&count));
  g_assert_true (sw_diagnose (query, NULL, &diagnosis, NULL));
  g_assert_cmpint (diagnosis.reason, ==, reason);
  g_assert_cmphex (diagnosis.dots, ==, dots);
}

static void
test_shapes (void)
{
  const struct {
    guint side;
    SwReason reason;
    const char *chains;
    SwDotSet dots;
  } cases[] = {
    { 3, SW_REASON_EMPTY, "", 0 },
    { 3, SW_REASON_TOO_FEW_DOTS, "0-2", SW_DOTS (0, 1, 2) },
    { 3, SW_REASON_DISCONNECTED, "1-3 2-8", SW_DOTS (1, 3) },
    /* Crossing between dots joins nothing. */
    { 3, SW_REASON_DISCONNECTED, "0-8 1-3", SW_DOTS (1, 3) },
    { 5, SW_REASON_RULES, "16-17-11-10-24-19-14-0-1-7-6", 0 },
    { 3, SW_REASON_NO_LOOSE_END, "0-2-8-6-0", SW_DOTS (0, 1, 2, 3, 5, 6, 7, 8) },
    { 3, SW_REASON_CROWDED_DOT, "0-4-2 4-7", SW_DOTS (4) },
    { 3, SW_REASON_NO_ORDER, "1-7 3-5", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SwQuery query = sw_test_query (cases[i].side, cases[i].side, cases[i].chains);

    check (&query, cases[i].reason, cases[i].dots);
  }
}

static void
test_tried_and_clues (void)
{
  g_auto (SwQuery) query = sw_test_query (3, 3, "2-3-7-8");

  sw_query_add_tried (&query, &SW_PATTERN (2, 3, 7, 8));
  query.clues.start = SW_DOTS (2);
  check (&query, SW_REASON_ALL_TRIED, 0);
  query.clues.start = SW_DOTS (3);
  check (&query, SW_REASON_CLUES, 0);

  /* Clues are not blamed for a shape that has no solution without them. */
  query.marks.sure = sw_test_shape (query.grid, "1-7 3-5");
  check (&query, SW_REASON_NO_ORDER, 0);
}

static void
test_implied_partial_stays (void)
{
  SwQuery query = sw_test_query (6, 6, "");

  query.clues.uses = query.clues.avoids = SW_DOTS (4);
  check (&query, SW_REASON_CLUES, 0);
}

static void
test_maybes (void)
{
  SwQuery query = sw_test_query (3, 3, "0-4-2 4-7 6-3");

  check (&query, SW_REASON_DISCONNECTED, SW_DOTS (3, 6));
  query.marks.maybe = sw_test_shape (query.grid, "6-7");
  check (&query, SW_REASON_NO_ORDER, 0);
}

static guint
count_with (const SwQuery *query, SwClueSet kept)
{
  SwQuery fewer = *query;

  fewer.partial = sw_query_is_partial (query);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (!sw_clue_set_has (kept, clue))
      sw_clues_remove (&fewer.clues, clue);

  g_autoptr (GArray) solutions = sw_oracle_solve (&fewer);
  return solutions->len;
}

/* By brute force, the clues at fault allow nothing, and allow something without any one of them. */
static void
test_clues_at_fault (void)
{
  const SwGrid *grid = sw_grid_get (2, 3);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_alone = 0, n_together = 0;

  for (guint round = 0; round < 200; round++) {
    SwQuery query = sw_test_random_partial (rand, grid, round % 3);
    SwClueSet at_fault;

    /* Each is true of a different pattern. */
    for (guint i = 0; i < 4; i++) {
      const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, 5);

      sw_test_add_clue (rand, grid, &pattern, g_rand_int_range (rand, 0, SW_N_CLUES), &query.clues);
    }
    if (count_with (&query, 0) == 0 || count_with (&query, G_MAXUINT32) > 0)
      continue;

    g_assert_true (sw_find_clues_at_fault (&query, NULL, &at_fault, NULL));
    g_assert_cmpuint (count_with (&query, at_fault), ==, 0);
    for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
      if (sw_clue_set_has (at_fault, clue))
        g_assert_cmpuint (count_with (&query, at_fault & ~(1U << clue)), >, 0);
    n_alone += (at_fault & (at_fault - 1)) == 0;
    n_together += (at_fault & (at_fault - 1)) != 0;
  }
  g_assert_cmpuint (n_alone, >, 5);
  g_assert_cmpuint (n_together, >, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/shapes", test_shapes);
  g_test_add_func ("/diagnosis/tried-and-clues", test_tried_and_clues);
  g_test_add_func ("/diagnosis/implied-partial-stays", test_implied_partial_stays);
  g_test_add_func ("/diagnosis/maybes", test_maybes);
  g_test_add_func ("/diagnosis/clues-at-fault", test_clues_at_fault);
  return g_test_run ();
}
