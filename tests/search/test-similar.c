#include "core/likelihood.h"
#include "search/similar.h"
#include "support/literals.h"
#include "support/oracle.h"
#include "support/queries.h"

/* The pool by brute force: each pattern of the grid is moved back by every change in turn. */
typedef struct {
  const SwQuery *query;
  /* The query with its clues and no marks. */
  SwQuery clues_only;
  SwShape drawn;
  GArray *pool;
} Oracle;

static guint
count_misfits (const Oracle *oracle, const SwShape *shape)
{
  const SwShape extra = sw_shape_difference (shape, &oracle->drawn);
  const SwShape missing = sw_shape_difference (&oracle->query->marks.sure, shape);

  return sw_shape_size (&extra) + sw_shape_size (&missing);
}

static gboolean
fits_once_moved (const Oracle *oracle, const SwPattern *moved)
{
  const SwShape shape = sw_pattern_get_shape (moved, oracle->query->grid);

  return count_misfits (oracle, &shape) == 0;
}

static SwDot
shift_dot (const SwGrid *grid, SwDot dot, int down, int right)
{
  return sw_grid_dot_at (grid, sw_grid_row (grid, dot) + down, sw_grid_column (grid, dot) + right);
}

static gboolean
fits_once_shifted (const Oracle *oracle, const SwPattern *pattern, int down, int right)
{
  const SwGrid *grid = oracle->query->grid;
  SwPattern back = *pattern;

  SW_FOR_EACH_DOT (dot, sw_shape_get_dots (&oracle->drawn, grid))
    if (shift_dot (grid, dot, down, right) == SW_NO_DOT)
      return FALSE;
  for (guint i = 0; i < back.length; i++) {
    back.dots[i] = shift_dot (grid, back.dots[i], -down, -right);
    if (back.dots[i] == SW_NO_DOT)
      return FALSE;
  }
  return fits_once_moved (oracle, &back);
}

static void
weigh (const SwPattern *pattern, const SwShape *shape, gpointer user_data)
{
  const Oracle *oracle = user_data;
  const SwGrid *grid = oracle->query->grid;
  const guint n_misfits = count_misfits (oracle, shape);
  double weight = n_misfits == 1 ? 1 : n_misfits == 2 ? 0.25 : 0;

  if (n_misfits == 0 || !sw_oracle_fits (&oracle->clues_only, pattern, shape))
    return;

  /* No change of the whole alters the number of segments. */
  if (sw_shape_size (shape) <= sw_shape_size (&oracle->drawn) &&
      sw_shape_size (shape) >= sw_shape_size (&oracle->query->marks.sure)) {
    for (SwSymmetry symmetry = 1; symmetry < SW_N_SYMMETRIES; symmetry++)
      if (sw_grid_has_symmetry (grid, symmetry)) {
        const SwPattern mapped = sw_pattern_map (pattern, grid, symmetry);

        weight += fits_once_moved (oracle, &mapped);
      }
    for (int way = -1; way <= 1; way += 2)
      weight +=
          fits_once_shifted (oracle, pattern, way, 0) + fits_once_shifted (oracle, pattern, 0, way);
  }

  if (weight > 0) {
    const SwCost cost = sw_likelihood_get_cost (sw_likelihood_get (grid), pattern);

    g_array_append_vals (oracle->pool,
                         &(SwScored){ cost + sw_cost_from_probability (weight), *pattern }, 1);
  }
}

static void
check_pool (const SwQuery *query, guint limit)
{
  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (SwScored));
  g_autoptr (GArray) found = sw_find_similar (query, limit, NULL, NULL);
  Oracle oracle = { query, *query, sw_marks_get_drawn (&query->marks), pool };

  oracle.clues_only.marks = (SwMarks){ 0 };
  oracle.clues_only.partial = TRUE;
  if (!sw_query_is_partial (query))
    sw_oracle_visit_all (query->grid, weigh, &oracle);
  g_array_sort (pool, sw_oracle_compare_scored);

  g_assert_cmpuint (found->len, ==, MIN (limit, pool->len));
  for (guint i = 0; i < found->len; i++) {
    const SwSimilar *similar = &g_array_index (found, SwSimilar, i);
    const SwShape shape = sw_pattern_get_shape (&similar->pattern, query->grid);
    SwQuery changed = *query;

    changed.marks = similar->marks;
    g_assert_true (
        sw_pattern_equal (&similar->pattern, &g_array_index (pool, SwScored, i).pattern));
    g_assert_true (sw_oracle_fits (&changed, &similar->pattern, &shape));
  }
}

static void
check_seeded (const SwGrid *grid, guint n_queries)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (grid->n_dots);
  const guint limits[] = { 1, 20, 20, 3000 };

  for (guint i = 0; i < n_queries; i++) {
    g_auto (SwQuery) query = sw_test_random_query (rand, grid, SW_RULES_STRICT);

    check_pool (&query, limits[i % G_N_ELEMENTS (limits)]);
  }
}

static void
test_against_brute_force (void)
{
  check_seeded (sw_grid_get (2, 3), 600);
  check_seeded (sw_grid_get (3, 3), 40);
  check_seeded (sw_grid_get (2, 5), 10);
}

static void
test_symmetric_shape_weighs_double (void)
{
  const SwQuery ell = sw_test_query (3, 3, "0-6-8");

  check_pool (&ell, 1000);
}

static SwChange
find_change (const SwQuery *query, const SwPattern *pattern)
{
  g_autoptr (GArray) found = sw_find_similar (query, 5000, NULL, NULL);

  for (guint i = 0; i < found->len; i++)
    if (sw_pattern_equal (&g_array_index (found, SwSimilar, i).pattern, pattern))
      return g_array_index (found, SwSimilar, i).change;
  g_assert_not_reached ();
}

static void
test_changes_are_named (void)
{
  const SwQuery query = sw_test_query (3, 3, "0-3-4-2-1");
  const SwQuery square = sw_test_query (6, 6, "0-1-7-6-13");
  const struct {
    const SwQuery *query;
    SwPattern pattern;
    SwChange change;
  } cases[] = {
    { &query, SW_PATTERN (0, 3, 4, 2, 1, 5), { .kind = SW_CHANGE_ADDED, .n_segments = 1 } },
    { &query, SW_PATTERN (0, 3, 4, 2, 1, 5, 8), { .kind = SW_CHANGE_ADDED, .n_segments = 2 } },
    { &query, SW_PATTERN (0, 3, 4, 2), { .kind = SW_CHANGE_REMOVED, .n_segments = 1 } },
    { &query, SW_PATTERN (0, 3, 4, 2, 5), { .kind = SW_CHANGE_MOVED, .n_segments = 2 } },
    { &query,
      SW_PATTERN (2, 1, 4, 8, 5),
      { .kind = SW_CHANGE_TURNED, .symmetry = SW_SYMMETRY_QUARTER_TURN } },
    { &query,
      SW_PATTERN (2, 5, 4, 0, 1),
      { .kind = SW_CHANGE_MIRRORED, .symmetry = SW_SYMMETRY_MIRROR_LEFT_RIGHT } },
    { &query, SW_PATTERN (3, 6, 7, 5, 4), { .kind = SW_CHANGE_SHIFTED, .rows_down = 1 } },
    { &square, SW_PATTERN (1, 2, 8, 7, 14), { .kind = SW_CHANGE_SHIFTED, .columns_right = 1 } },
    { &square, SW_PATTERN (0, 1, 7, 6, 13, 26, 27), { .kind = SW_CHANGE_ADDED, .n_segments = 2 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SwChange change = find_change (cases[i].query, &cases[i].pattern);

    g_assert_cmpmem (&change, sizeof change, &cases[i].change, sizeof change);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/similar/against-brute-force", test_against_brute_force);
  g_test_add_func ("/similar/symmetric-shape-weighs-double", test_symmetric_shape_weighs_double);
  g_test_add_func ("/similar/changes-are-named", test_changes_are_named);
  return g_test_run ();
}
