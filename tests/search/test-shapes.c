/* Exact shapes: every one of 3×3, seeded ones on every grid, and dense scribbles. */
#include "core/transform.h"
#include "search/backwards.h"
#include "search/counter.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

static GArray *
solve (const SwGrid *grid, SwRules rules, const SwShape *shape)
{
  const SwQuery query = sw_query_for_shape (grid, rules, shape);
  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
  GArray *solutions = sw_cursor_next_page (cursor, SW_MAX_LISTED, NULL, NULL);
  SwCount count;

  g_assert_cmpint (sw_cursor_get_state (cursor), ==, SW_CURSOR_FINISHED);
  g_assert_true (sw_cursor_order_is_proved (cursor));
  g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
  g_assert_cmpint (count.kind, ==, SW_COUNT_EXACT);
  g_assert_cmpuint (count.tally, ==, solutions->len);
  return solutions;
}

static void
test_every_shape_of_3x3 (void)
{
  g_autoptr (GHashTable) groups = sw_oracle_group_by_shape ();
  const guint expected_with[] = { 0, 195512, 78004, 10792, 1304 };
  guint shapes_with[G_N_ELEMENTS (expected_with)] = { 0 };
  guint n_patterns = 0;
  GHashTableIter iter;
  gpointer shape = NULL;
  gpointer expected = NULL;

  g_hash_table_iter_init (&iter, groups);
  while (g_hash_table_iter_next (&iter, &shape, &expected)) {
    g_autoptr (GArray) solutions = solve (sw_grid_get_default (), SW_RULES_STRICT, shape);

    sw_test_assert_same_patterns (solutions, expected);
    g_assert_cmpuint (solutions->len, <, G_N_ELEMENTS (shapes_with));
    shapes_with[solutions->len]++;
    n_patterns += solutions->len;
  }

  g_assert_cmpuint (n_patterns, ==, 389112);
  g_assert_cmpuint (g_hash_table_size (groups), ==, 285612);
  g_assert_cmpmem (shapes_with, sizeof shapes_with, expected_with, sizeof expected_with);
}

static void
check_properties (const SwGrid *grid, SwRules rules, const SwPattern *pattern, SwSymmetry symmetry)
{
  const SwShape shape = sw_pattern_get_shape (pattern, grid);
  const SwShape mapped_shape =
      sw_transform_shape ((SwTransform){ .symmetry = symmetry }, grid, &shape);
  g_autoptr (GArray) solutions = solve (grid, rules, &shape);
  g_autoptr (GArray) of_mapped_shape = solve (grid, rules, &mapped_shape);
  guint n_matches = 0;

  for (guint i = 0; i < solutions->len; i++) {
    SwPattern *solution = &g_array_index (solutions, SwPattern, i);
    const SwShape left = sw_pattern_get_shape (solution, grid);

    g_assert_true (sw_pattern_is_legal (solution, grid, rules));
    g_assert_true (sw_shape_equal (&left, &shape));
    n_matches += sw_pattern_equal (solution, pattern);
    *solution = sw_pattern_map (solution, grid, symmetry);
  }
  g_assert_cmpuint (n_matches, ==, 1);
  sw_pattern_list_sort (solutions);
  sw_test_assert_same_patterns (of_mapped_shape, solutions);
}

static void
test_properties (gconstpointer data)
{
  const SwRules rules = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 25 * 64; i++) {
    const SwGrid *grid = sw_grid_get (2 + i % 5, 2 + i / 5 % 5);
    const SwSymmetry symmetry = i / 25 % SW_N_SYMMETRIES;
    const SwPattern pattern = sw_test_random_pattern (
        rand, grid, rules, g_rand_int_range (rand, 4, (gint32) grid->n_dots + 1));

    if (sw_grid_has_symmetry (grid, symmetry))
      check_properties (grid, rules, &pattern, symmetry);
  }
}

/* The inner dots first, then long jumps across them: more sure segments than one word holds. */
static void
test_longest_shape (void)
{
  const SwGrid *grid = sw_grid_get (6, 6);
  const SwPattern pattern =
      SW_PATTERN (7, 15, 26, 13, 9, 20, 28, 8, 19, 27, 16, 25, 14, 22, 10, 21, 31, 1, 29, 24, 4, 34,
                  6, 11, 2, 32, 17, 12, 33, 3, 18, 23, 30, 5, 0, 35);
  const SwShape shape = sw_pattern_get_shape (&pattern, grid);

  g_assert_cmpuint (sw_shape_size (&shape), >, 64);
  check_properties (grid, SW_RULES_STRICT, &pattern, SW_SYMMETRY_QUARTER_TURN);
}

static void
test_named_scribbles (void)
{
  for (guint i = 0; i < 4; i++) {
    const SwGrid *grid = sw_grid_get (5 + i % 2, 5 + i % 2);
    const SwShape shapes[] = { sw_test_lattice (grid, FALSE), sw_test_lattice (grid, TRUE),
                               sw_shape_of_all_segments (grid) };

    for (guint j = 0; j < G_N_ELEMENTS (shapes); j++) {
      g_autoptr (GArray) solutions = solve (grid, i / 2, &shapes[j]);

      g_assert_cmpuint (solutions->len, ==, 0);
    }
  }
}

/* Returns whether the backward walk refuted it, which the counter must then confirm. */
static gboolean
check_refutation (const SwQuery *query)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_auto (SwMemo) memo = { .max_slots = SW_MEMO_BUDGETED };
  SwBudget budget = sw_budget_of (SW_FULL_BUDGET, NULL);
  SwTally tally = 0;

  if (plan->at_place[0] == 0 || !sw_refute_backwards (plan, &budget))
    return FALSE;

  sw_count_from (plan, &plan->root, &memo, &budget, &tally);
  g_assert_cmpuint (tally, ==, 0);
  return TRUE;
}

static void
test_refutations_are_right (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_refuted = 0;

  for (guint i = 0; i < 400; i++) {
    const SwGrid *grid = sw_grid_get (5, 5 + i % 2);
    const SwRules rules = i / 2 % 2;
    const SwShape shape = sw_test_random_scribble (rand, grid, rules, TRUE);
    const SwQuery scribble = sw_query_for_shape (grid, rules, &shape);
    g_auto (SwQuery) with_clues = sw_test_random_query (rand, grid, rules);

    n_refuted += check_refutation (&scribble) + check_refutation (&with_clues);
  }
  g_assert_cmpuint (n_refuted, >, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shapes/every-shape-of-3x3", test_every_shape_of_3x3);
  g_test_add_data_func ("/shapes/properties/strict", GINT_TO_POINTER (SW_RULES_STRICT),
                        test_properties);
  g_test_add_data_func ("/shapes/properties/lineage", GINT_TO_POINTER (SW_RULES_LINEAGE),
                        test_properties);
  g_test_add_func ("/shapes/longest", test_longest_shape);
  g_test_add_func ("/shapes/named-scribbles", test_named_scribbles);
  g_test_add_func ("/shapes/refutations-are-right", test_refutations_are_right);
  return g_test_run ();
}
