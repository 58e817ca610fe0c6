/* No plain pattern is praised. Each kind is made here by other means than those that judge it, on
 * every grid: whole where it is small, and otherwise sampled. */
#include "core/counted-habits.h"
#include "core/transform.h"
#include "rating/verdict.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/oracle.h"

typedef void (*KindFunc) (const SwGrid *grid, GRand *rand);

/* So that a kind which made nothing cannot pass. */
static guint n_checked;

static SwJudgement
judge (const SwGrid *grid, const SwPattern *pattern)
{
  SwJudgement judgement;

  g_assert_true (sw_judge_pattern (grid, SW_RULES_STRICT, pattern, NULL, &judgement, NULL));
  return judgement;
}

/* Passes over what is no pattern. */
static void
assert_not_praised (const SwGrid *grid, const SwPattern *pattern)
{
  if (sw_pattern_is_legal (pattern, grid, SW_RULES_STRICT)) {
    g_assert_cmpint (judge (grid, pattern).verdict, <=, SW_VERDICT_FAIR);
    n_checked++;
  }
}

static void
check_every_grid (gconstpointer data)
{
  const KindFunc *check_kind = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  n_checked = 0;
  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++)
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++)
      (*check_kind) (sw_grid_get (rows, columns), rand);
  g_assert_cmpuint (n_checked, >, 2000);
}

static GArray *
list_early (const SwGrid *grid)
{
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);

  query.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
  GArray *page = sw_cursor_next_page (cursor, SW_MAX_FAIR, NULL, NULL);

  g_assert_true (sw_cursor_order_is_proved (cursor));
  return page;
}

/* Copy number `index`, in its place on `to`, or an empty pattern if it falls off. */
static SwPattern
make_copy (const SwGrid *from, const SwPattern *pattern, const SwGrid *to, guint index,
           SwOffset shift)
{
  const SwGrid *square =
      sw_grid_get (MAX (from->rows, from->columns), MAX (from->rows, from->columns));
  SwPattern copy = index % 2 == 0 ? *pattern : sw_pattern_reverse (pattern);

  for (guint i = 0; i < copy.length; i++) {
    const SwOffset at = sw_grid_get_offset (from, 0, copy.dots[i]);
    const SwDot dot =
        sw_grid_map_dot (square, index / 2, sw_grid_dot_at (square, at.down, at.right));

    copy.dots[i] = sw_grid_dot_at (to, sw_grid_row (square, dot) + shift.down,
                                   sw_grid_column (square, dot) + shift.right);
    if (copy.dots[i] == SW_NO_DOT)
      return (SwPattern){ 0 };
  }
  return copy;
}

static void
check_copies_from (const SwGrid *from, const SwGrid *to, GRand *rand)
{
  g_autoptr (GArray) early = list_early (from);

  for (guint i = 0; i < early->len * 8; i++) {
    const SwOffset shift = { g_rand_int_range (rand, -1, (int) to->rows - 1),
                             g_rand_int_range (rand, -1, (int) to->columns - 1) };
    const SwPattern copy = make_copy (from, &g_array_index (early, SwPattern, i / 8), to,
                                      g_rand_int_range (rand, 0, 2 * SW_N_SYMMETRIES), shift);

    assert_not_praised (to, &copy);
  }
}

static void
check_copies (const SwGrid *grid, GRand *rand)
{
  check_copies_from (grid, grid, rand);
  check_copies_from (sw_grid_get_default (), grid, rand);
}

static void
check_short (const SwGrid *grid, GRand *rand)
{
  for (guint i = 0; i < 200; i++) {
    const SwPattern pattern =
        sw_test_random_pattern (rand, grid, SW_RULES_STRICT, MIN (4 + i % 2, grid->n_dots));

    assert_not_praised (grid, &pattern);
  }
}

static void
check_few_lines (const SwGrid *grid, GRand *rand)
{
  for (guint i = 0; i < 2000; i++) {
    SwPattern pattern = { 1, { g_rand_int_range (rand, 0, (int) grid->n_dots) } };

    for (guint n_lines = 0, n_tries = 0; n_lines < 4 && n_tries < 30; n_tries++) {
      const SwDot to = g_rand_int_range (rand, 0, (int) grid->n_dots);

      n_lines += !sw_grid_is_knight_move (grid, sw_pattern_get_last (&pattern), to) &&
                 sw_pattern_extend (&pattern, grid, SW_RULES_STRICT, to);
    }
    assert_not_praised (grid, &pattern);
  }
}

static void
check_repeating (const SwGrid *grid, GRand *rand)
{
  for (guint i = 0; i < 6000; i++) {
    const guint period = 2 + i % 2;
    SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, SW_MIN_PATTERN_LENGTH);

    for (pattern.length = period + 1; pattern.length < grid->n_dots;) {
      const SwDot *earlier = &pattern.dots[pattern.length - period - 1];
      const SwOffset move = sw_grid_get_offset (grid, earlier[0], earlier[1]);
      const SwDot next =
          sw_transform_dot ((SwTransform){ .rows_down = move.down, .columns_right = move.right },
                            grid, earlier[period]);

      if (next == SW_NO_DOT)
        break;
      pattern.dots[pattern.length++] = next;
      if (pattern.length > SW_MAX_SHORT_LENGTH)
        assert_not_praised (grid, &pattern);
    }
  }
}

/* Over any block of the grid from 3×3 up, and stopping anywhere. */
static void
check_snakes (const SwGrid *grid, GRand *rand)
{
  for (guint rows = 3; rows <= grid->rows; rows++)
    for (guint columns = 3; columns <= grid->columns; columns++) {
      SwPattern snake = { 0 };

      for (guint i = 0; i < rows * columns; i++) {
        const guint row = i / columns;
        const guint column = row % 2 == 0 ? i % columns : columns - 1 - i % columns;

        snake.dots[snake.length++] = sw_grid_dot_at (grid, (int) (grid->rows - rows + row),
                                                     (int) (grid->columns - columns + column));
        for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
          if (sw_grid_has_symmetry (grid, symmetry)) {
            const SwPattern image = sw_pattern_map (&snake, grid, symmetry);

            assert_not_praised (grid, &image);
          }
      }
    }
}

/* The early guesses of 3×3 at twice the size, on the grids that hold them so. */
static void
check_enlarged (const SwGrid *grid, GRand *rand)
{
  if (MIN (grid->rows, grid->columns) < 5)
    return;

  g_autoptr (GArray) early = list_early (sw_grid_get_default ());

  for (guint i = 0; i < early->len; i++) {
    const SwPattern *small = &g_array_index (early, SwPattern, i);
    const SwOffset size = sw_measure_pattern (sw_grid_get_default (), small);
    SwPattern large = { 0 };

    for (guint j = 0; j < small->length && MIN (size.down, size.right) == 2; j++)
      sw_pattern_extend (&large, grid, SW_RULES_STRICT,
                         sw_grid_dot_at (grid, small->dots[j] / 3 * 2, small->dots[j] % 3 * 2));
    assert_not_praised (grid, &large);
  }
}

static void
assert_plain (guint side, const SwPattern *pattern, SwPlainness plainness)
{
  const SwJudgement judgement = judge (sw_grid_get (side, side), pattern);

  g_assert_cmpint (judgement.verdict, <=, SW_VERDICT_FAIR);
  g_assert_cmpint (judgement.plainness, ==, plainness);
}

static void
test_reasons (void)
{
  assert_plain (3, &SW_PATTERN (2, 5, 7, 3, 0), SW_PLAIN_SHORT);
  assert_plain (3, &SW_PATTERN (8, 5, 2, 4, 0, 3, 6), SW_PLAIN_FEW_LINES);
  assert_plain (5, &SW_PATTERN (8, 7, 6, 12, 18, 17, 16), SW_PLAIN_FEW_LINES);
  assert_plain (5, &SW_PATTERN (23, 18, 17, 12, 11, 6, 5), SW_PLAIN_REPEATING);
  assert_plain (5, &SW_PATTERN (18, 17, 16, 11, 6, 7, 8, 13, 12), SW_PLAIN_COPY);
  /* A spiral of 4×4, in the middle of 6×6, and then stopped short. */
  assert_plain (6, &SW_PATTERN (7, 8, 9, 10, 16, 22, 28, 27, 26, 25, 19, 13, 14, 15, 21, 20),
                SW_PLAIN_COPY);
  assert_plain (6, &SW_PATTERN (7, 8, 9, 10, 16, 22, 28, 27, 26, 25, 19, 13, 14), SW_PLAIN_COPY);
}

/* On 3×3 the copies can all be made, so those called so are exactly those. */
static void
test_the_rest_are_hard (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const GArray *all = sw_oracle_list_all (grid);
  g_autoptr (GArray) early = list_early (grid);
  g_autoptr (GHashTable) copies = sw_pattern_table_new (g_free, NULL);
  guint n_hard = 0;

  for (guint i = 0; i < early->len * 16 * 9; i++) {
    const SwPattern copy =
        make_copy (grid, &g_array_index (early, SwPattern, i / (16 * 9)), grid, i % 16,
                   (SwOffset){ (int) (i / 16 % 3) - 1, (int) (i / 48 % 3) - 1 });

    g_hash_table_add (copies, g_memdup2 (&copy, sizeof copy));
  }
  for (guint i = 0; i < all->len; i++) {
    const SwPattern *pattern = &g_array_index (all, SwPattern, i);
    const SwJudgement judgement = judge (grid, pattern);
    const gboolean is_hard = judgement.verdict == SW_VERDICT_HARD_TO_GUESS;

    if (is_hard || judgement.plainness == SW_PLAIN_COPY)
      g_assert_cmpint (g_hash_table_contains (copies, pattern), ==, !is_hard);
    n_hard += is_hard;
  }
  g_test_message ("%u of %u are hard to guess", n_hard, all->len);
  g_assert_cmpfloat (n_hard, >, 0.96 * all->len);
}

static void
check_scribbles (const SwGrid *grid, GRand *rand)
{
  guint n_hard = 0;

  if (grid->n_dots < SW_COUNTED_DOTS)
    return;
  for (guint i = 0; i < 200; i++, n_checked++) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, 8);

    n_hard += judge (grid, &pattern).verdict == SW_VERDICT_HARD_TO_GUESS;
  }
  g_assert_cmpuint (n_hard, >=, 190);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    KindFunc check;
  } kinds[] = {
    { "/verdict/plain/short", check_short },
    { "/verdict/plain/few-lines", check_few_lines },
    { "/verdict/plain/repeating", check_repeating },
    { "/verdict/plain/copies", check_copies },
    { "/verdict/plain/enlarged", check_enlarged },
    { "/verdict/plain/snakes", check_snakes },
    { "/verdict/scribbles-are-hard", check_scribbles },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_test_add_data_func (kinds[i].path, &kinds[i].check, check_every_grid);
  g_test_add_func ("/verdict/reasons", test_reasons);
  g_test_add_func ("/verdict/the-rest-are-hard", test_the_rest_are_hard);
  return g_test_run ();
}
