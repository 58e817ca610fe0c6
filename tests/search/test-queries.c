/* Seeded queries against brute force: counts, lists and order. */
#include "search/counter.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

/* In pages of growing size, as the window asks for them. */
static void
check_pages (const SwQuery *query, SwOrder order, const GArray *expected)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, order);
  g_autoptr (GArray) all = sw_pattern_list_new ();

  for (guint size = 1; sw_cursor_get_state (cursor) == SW_CURSOR_MORE; size *= 4) {
    g_autoptr (GArray) page = sw_cursor_next_page (cursor, size, NULL, NULL);

    g_array_append_vals (all, page->data, page->len);
    g_assert_cmpuint (all->len, ==, MIN (all->len - page->len + size, expected->len));
    g_assert_cmpint (sw_cursor_get_state (cursor), ==,
                     all->len < expected->len ? SW_CURSOR_MORE : SW_CURSOR_FINISHED);
  }
  g_assert_true (sw_cursor_order_is_proved (cursor));
  sw_test_assert_same_patterns (all, expected);
}

static void
check_share (const SwQuery *query, const GArray *likeliest_first)
{
  const SwLikelihood *model = sw_likelihood_get (query->grid);
  const gboolean scored = likeliest_first->len > 0 && likeliest_first->len <= SW_MAX_LISTED;
  double total = 0;
  double first_five = 0;
  double share = 0;

  for (guint i = 0; i < likeliest_first->len; i++) {
    total += sw_cost_to_probability (
        sw_likelihood_get_cost (model, &g_array_index (likeliest_first, SwPattern, i)));
    first_five = i < 5 ? total : first_five;
  }
  g_assert_true (sw_share_of_likeliest (query, 5, NULL, &share, NULL));
  g_assert_cmpfloat_with_epsilon (share, scored ? first_five / total : -1, 1e-9);
}

/* The layered counter takes over only from larger queries, so it is asked directly. */
static void
check_layers (const SwQuery *query)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_auto (SwMemo) memo = { .max_slots = SW_MEMO_LARGEST };
  SwBudget budget = sw_budget_of (SW_UNLIMITED, NULL);
  SwTally by_memo = 0;
  SwTally by_layers = 0;

  g_assert_true (sw_count_from (plan, &plan->root, &memo, &budget, &by_memo));
  g_assert_true (sw_count_by_layers (plan, NULL, &by_layers));
  g_assert_cmpuint (by_layers, ==, by_memo);
}

/* Returns whether it has a solution. */
static gboolean
check_query (const SwQuery *query)
{
  g_autoptr (GArray) expected = sw_oracle_solve (query);
  SwCount count;

  g_assert_true (sw_count_solutions (query, NULL, &count, NULL));
  g_assert_cmpint (count.kind, ==, SW_COUNT_EXACT);
  g_assert_cmpuint (count.tally, ==, expected->len);
  if (query->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS)
    check_layers (query);

  check_pages (query, SW_ORDER_DOTS, expected);
  sw_oracle_sort_by_likelihood (expected, query->grid);
  check_pages (query, SW_ORDER_LIKELY, expected);
  check_share (query, expected);
  return expected->len > 0;
}

static void
check_seeded (const SwGrid *grid, guint n_queries)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (grid->n_dots);
  guint n_solvable = 0;

  for (guint i = 0; i < n_queries; i++) {
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, SW_RULES_STRICT);

    n_solvable += check_query (&query);
  }
  g_assert_cmpuint (n_solvable, >, n_queries / 3);
  g_assert_cmpuint (n_solvable, <, n_queries);
}

static void
test_3x3 (void)
{
  check_seeded (sw_grid_get (3, 3), 150);
}

static void
test_2x5 (void)
{
  check_seeded (sw_grid_get (2, 5), 30);
}

static void
test_2x3 (void)
{
  check_seeded (sw_grid_get (2, 3), 1000);
}

static void
test_all_of_3x3 (void)
{
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  query.partial = TRUE;
  g_assert_true (check_query (&query));
}

/* Few enough segments for brute force, on grids where the two rules differ. */
static void
test_sparse_on_larger_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_solvable = 0;

  for (guint n_checked = 0; n_checked < 300;) {
    const SwGrid *grid = n_checked % 3 == 0 ? sw_grid_get (3, 5) : sw_grid_get (5, 5);
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, n_checked % 2);
    const SwShape allowed = sw_find_allowed_segments (&query);

    if (sw_shape_size (&allowed) <= 22) {
      n_solvable += check_query (&query);
      n_checked++;
    }
  }
  g_assert_cmpuint (n_solvable, >, 100);
}

static void
test_4x4 (void)
{
  const SwGrid *grid = sw_grid_get (4, 4);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const SwQuery partial = sw_test_random_partial (rand, grid, 4);
  SwCount count;

  g_assert_true (sw_count_solutions (&partial, NULL, &count, NULL));
  g_assert_cmpuint (count.tally, ==, sw_oracle_count_partial (grid, &partial.marks.sure));
  for (guint i = 0; i < 30; i++) {
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, SW_RULES_STRICT);

    check_layers (&query);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queries/2x3", test_2x3);
  g_test_add_func ("/queries/3x3", test_3x3);
  g_test_add_func ("/queries/2x5", test_2x5);
  g_test_add_func ("/queries/all-of-3x3", test_all_of_3x3);
  g_test_add_func ("/queries/sparse-on-larger-grids", test_sparse_on_larger_grids);
  g_test_add_func ("/queries/4x4", test_4x4);
  return g_test_run ();
}
