#include "core/query.h"
#include "support/literals.h"

#include <string.h>

static void
test_segment_has_one_mark (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwShape row = sw_test_shape (grid, "0-2");
  const SwShape half = sw_test_shape (grid, "0-1");
  SwMarks marks = { 0 };

  sw_marks_set (&marks, &row, SW_MARK_SURE);
  sw_marks_set (&marks, &half, SW_MARK_MAYBE);
  g_assert_cmphex (sw_shape_get_dots (&marks.sure, grid), ==, SW_DOTS (1, 2));
  g_assert_true (sw_shape_equal (&marks.maybe, &half));
  sw_marks_set (&marks, &row, SW_MARK_NONE);
  g_assert_true (sw_marks_is_empty (&marks));
}

static void
test_clues_alone_imply_partial (void)
{
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  g_assert_false (sw_query_is_partial (&query));
  query.clues.start = SW_DOTS (4);
  g_assert_true (sw_query_is_partial (&query));
  query.marks.maybe = sw_test_shape (query.grid, "0-1");
  g_assert_false (sw_query_is_partial (&query));
}

static void
test_tries_alone_ask (void)
{
  g_auto (SwQuery) query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  g_assert_true (sw_query_is_blank (&query));
  query.clues.no_jumps = TRUE;
  g_assert_false (sw_query_is_blank (&query));
  query.clues.no_jumps = FALSE;
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 5));
  g_assert_false (sw_query_is_blank (&query));
}

/* Fails for a clue with no row, and for two rows that share a field. */
static void
test_each_clue_has_a_field (void)
{
  SwClueValue value;

  memset (&value, 1, sizeof value);
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    SwClues clues = { 0 };

    g_assert_nonnull (sw_clue_get_info (clue)->option);
    sw_clues_set (&clues, clue, &value);
    for (SwClue other = 0; other < SW_N_CLUES; other++)
      g_assert_cmpint (sw_clues_has (&clues, other), ==, other == clue);
    g_assert_false (sw_clues_is_empty (&clues));
    sw_clues_remove (&clues, clue);
    g_assert_true (sw_clues_is_empty (&clues));
  }
}

static void
test_copy_keeps_its_tried_list (void)
{
  g_auto (SwQuery) query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 5));
  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 5));
  g_autoptr (SwQuery) copy = sw_query_copy (&query);
  g_assert_true (sw_query_equal (&query, copy));

  sw_query_add_tried (&query, &SW_PATTERN (0, 3, 6, 7));
  g_assert_cmpuint (sw_query_get_n_tried (&query), ==, 2);
  g_assert_cmpuint (sw_query_get_n_tried (copy), ==, 1);
  g_assert_false (sw_query_equal (&query, copy));
}

static void
test_tried_limit (void)
{
  g_auto (SwQuery) query = sw_query_on_grid (sw_grid_get (6, 6), SW_RULES_STRICT);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) patterns = sw_pattern_list_new ();

  for (guint i = 0; i < SW_MAX_TRIED; i++) {
    const SwPattern pattern = sw_test_random_pattern (rand, query.grid, query.rules, 12);

    g_array_append_val (patterns, pattern);
  }
  g_assert_true (sw_query_add_all_tried (&query, patterns));
  g_assert_false (sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 3)));
  g_assert_cmpuint (sw_query_get_n_tried (&query), ==, SW_MAX_TRIED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/query/segment-has-one-mark", test_segment_has_one_mark);
  g_test_add_func ("/query/clues-alone-imply-partial", test_clues_alone_imply_partial);
  g_test_add_func ("/query/tries-alone-ask", test_tries_alone_ask);
  g_test_add_func ("/query/each-clue-has-a-field", test_each_clue_has_a_field);
  g_test_add_func ("/query/copy-keeps-its-tried-list", test_copy_keeps_its_tried_list);
  g_test_add_func ("/query/tried-limit", test_tried_limit);
  return g_test_run ();
}
