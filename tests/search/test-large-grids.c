/* Queries beyond the budget: the answers stay real, and say what is not proved. */
#include "core/search-error.h"
#include "search/pattern-set.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

static SwQuery
partial_query (guint side, const char *chains, guint min_length, guint max_length)
{
  SwQuery query = sw_test_query (side, side, chains);

  query.partial = TRUE;
  query.clues.min_length = min_length;
  query.clues.max_length = max_length;
  return query;
}

/* Checks that three full pages hold real solutions, each once. Returns whether order is proved. */
static gboolean
check_pages (const SwQuery *query, SwOrder order)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, order);
  g_autoptr (SwPatternSet) seen = NULL;

  for (guint size = 50; size <= 5000; size *= 10) {
    g_autoptr (GArray) page = sw_cursor_next_page (cursor, size, NULL, NULL);

    g_assert_cmpuint (page->len, ==, size);
    for (guint i = 0; i < page->len; i++) {
      const SwPattern *pattern = &g_array_index (page, SwPattern, i);
      const SwShape shape = sw_pattern_get_shape (pattern, query->grid);

      g_assert_true (sw_pattern_is_legal (pattern, query->grid, query->rules));
      g_assert_true (sw_oracle_fits (query, pattern, &shape));
      sw_pattern_set_add (&seen, pattern);
    }
  }
  g_assert_cmpuint (sw_pattern_set_size (seen), ==, 5550);
  g_assert_cmpint (sw_cursor_get_state (cursor), ==, SW_CURSOR_MORE);
  return sw_cursor_order_is_proved (cursor);
}

static void
test_proved_order (void)
{
  const SwQuery all = partial_query (6, "", 0, 0);
  const SwQuery corners = partial_query (6, "0-1 5-11 30-24 34-35", 8, 14);

  g_assert_true (check_pages (&all, SW_ORDER_DOTS));
  g_assert_true (check_pages (&all, SW_ORDER_LIKELY));
  g_assert_true (check_pages (&corners, SW_ORDER_DOTS));
  g_assert_true (check_pages (&corners, SW_ORDER_LIKELY));
}

static void
test_approximate_order (void)
{
  const SwQuery tours = partial_query (6, "", 36, 36);
  /* Dot order sets out along this ring from a dot that can never close it. */
  const SwQuery ring = partial_query (6, "0-17-30-19-0 35-6", 0, 0);

  g_assert_false (check_pages (&tours, SW_ORDER_LIKELY));
  g_assert_false (check_pages (&ring, SW_ORDER_DOTS));
}

/* With no jumps nothing closes a ring, but the search cannot see that. */
static void
test_giving_up_is_not_a_proof (void)
{
  SwQuery query = partial_query (6, "14-15-21-20-14", 0, 0);
  SwCount count;

  query.clues.no_jumps = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
  g_autoptr (GArray) page = sw_cursor_next_page (cursor, 10, NULL, NULL);

  g_assert_cmpuint (page->len, ==, 0);
  g_assert_cmpint (sw_cursor_get_state (cursor), ==, SW_CURSOR_GAVE_UP);
  g_assert_true (sw_count_solutions (&query, NULL, &count, NULL));
  g_assert_cmpint (count.kind, ==, SW_COUNT_AT_LEAST);
  g_assert_cmpuint (count.tally, ==, 0);
}

/* The guide and the thresholds against a plain sort of the whole list. */
static void
test_likeliest_agree_with_a_sort (void)
{
  const SwQuery query = partial_query (5, "0-1 18-24", 0, 6);
  g_autoptr (SwCursor) by_dots = sw_cursor_new (&query, SW_ORDER_DOTS);
  g_autoptr (SwCursor) likely = sw_cursor_new (&query, SW_ORDER_LIKELY);
  g_autoptr (GArray) all = sw_cursor_next_page (by_dots, SW_MAX_LISTED, NULL, NULL);
  g_autoptr (GArray) first = sw_cursor_next_page (likely, 2000, NULL, NULL);

  g_assert_cmpint (sw_cursor_get_state (by_dots), ==, SW_CURSOR_FINISHED);
  g_assert_cmpuint (all->len, >, 2000);
  sw_oracle_sort_by_likelihood (all, query.grid);
  sw_test_assert_same_patterns (first, g_array_set_size (all, 2000));
}

static SwTally
count_exactly (const SwQuery *query)
{
  SwCount count;

  g_assert_true (sw_count_solutions_exactly (query, NULL, &count, NULL));
  g_assert_cmpint (count.kind, ==, SW_COUNT_EXACT);
  return count.tally;
}

static void
test_exact_on_request (void)
{
  g_auto (SwQuery) query = partial_query (5, "", 6, 6);

  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 3, 4, 9));
  g_assert_cmpuint (count_exactly (&query), ==, 19174112 - 1);
  /* This clue rules nothing out, but it takes the query from the census to the counter. */
  query.clues.start = sw_grid_all_dots (query.grid);
  g_assert_cmpuint (count_exactly (&query), ==, 19174112 - 1);
}

static void
test_exact_refuses (void)
{
  const SwQuery queries[] = { partial_query (6, "", 0, 0), partial_query (6, "0-1", 0, 0) };

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++) {
    g_autoptr (GError) error = NULL;
    SwCount count;

    g_assert_false (sw_count_solutions_exactly (&queries[i], NULL, &count, &error));
    g_assert_error (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_TOO_LARGE);
  }
}

static void
test_too_many_to_score (void)
{
  const SwQuery all = partial_query (4, "", 0, 0);
  double share = 0;

  g_assert_true (sw_share_of_likeliest (&all, 5, NULL, &share, NULL));
  g_assert_cmpfloat (share, <, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large-grids/proved-order", test_proved_order);
  g_test_add_func ("/large-grids/approximate-order", test_approximate_order);
  g_test_add_func ("/large-grids/likeliest-agree-with-a-sort", test_likeliest_agree_with_a_sort);
  g_test_add_func ("/large-grids/exact-on-request", test_exact_on_request);
  g_test_add_func ("/large-grids/too-many-to-score", test_too_many_to_score);
  g_test_add_func ("/large-grids/exact-refuses", test_exact_refuses);
  g_test_add_func ("/large-grids/giving-up-is-not-a-proof", test_giving_up_is_not_a_proof);
  return g_test_run ();
}
