/* No false praise: on every grid, the shapes that people favour are among the first guesses. The
 * patterns are built here by other means than the model's own. */
#include "core/likelihood.h"
#include "rating/rating.h"
#include "search/ranker.h"
#include "search/solve.h"
#include "support/literals.h"
#include "support/queries.h"

/* A grid's first guesses. */
typedef struct {
  const SwGrid *grid;
  SwRules rules;
  GArray *patterns;
} Guesses;

typedef void (*CheckFunc) (const Guesses *guesses);

static GArray *
list_likeliest (const SwGrid *grid, SwRules rules, guint limit)
{
  SwQuery query = sw_query_on_grid (grid, rules);

  query.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
  GArray *page = sw_cursor_next_page (cursor, limit, NULL, NULL);

  g_assert_true (sw_cursor_order_is_proved (cursor));
  return page;
}

/* On every grid but 3×3 whose sides are at least that long, under each set of rules. */
static void
check_grids (guint min_side, CheckFunc check)
{
  for (guint rows = min_side; rows <= SW_MAX_SIDE; rows++)
    for (guint columns = min_side; columns <= SW_MAX_SIDE; columns++) {
      const SwGrid *grid = sw_grid_get (rows, columns);
      const SwRules last_rules = sw_rules_differ_on (grid) ? SW_RULES_LINEAGE : SW_RULES_STRICT;

      for (SwRules rules = 0; rules <= last_rules && grid != sw_grid_get_default (); rules++) {
        g_autoptr (GArray) patterns = list_likeliest (grid, rules, SW_MAX_FAIR);

        check (&(Guesses){ grid, rules, patterns });
      }
    }
}

static void
assert_within (const Guesses *guesses, const SwPattern *pattern, guint n_guesses)
{
  for (guint i = 0; i < MIN (n_guesses, guesses->patterns->len); i++)
    if (sw_pattern_equal (&g_array_index (guesses->patterns, SwPattern, i), pattern))
      return;

  g_autoptr (GString) dots = g_string_new (NULL);

  for (guint i = 0; i < pattern->length; i++)
    g_string_append_printf (dots, " %u", pattern->dots[i]);
  g_test_fail_printf ("On %u×%u, not within %u guesses:%s", guesses->grid->rows,
                      guesses->grid->columns, n_guesses, dots->str);
}

static SwPattern
place (const Guesses *guesses, const SwPattern *small, const int *rows, const int *columns)
{
  SwPattern large = { 0 };

  for (guint i = 0; i < small->length; i++)
    sw_pattern_extend (
        &large, guesses->grid, guesses->rules,
        sw_grid_dot_at (guesses->grid, rows[small->dots[i] / 3], columns[small->dots[i] % 3]));
  return large;
}

/* With each choice of middles. */
static void
assert_full_size_within (const Guesses *guesses, const SwPattern *small, guint n_guesses)
{
  const int bottom = (int) guesses->grid->rows - 1;
  const int right = (int) guesses->grid->columns - 1;

  for (int i = 0; i < 4; i++) {
    const SwPattern large = place (guesses, small, (int[]){ 0, (bottom + i % 2) / 2, bottom },
                                   (int[]){ 0, (right + i / 2) / 2, right });

    assert_within (guesses, &large, n_guesses);
  }
}

static void
check_likeliest_of_3x3 (const Guesses *guesses)
{
  g_autoptr (GArray) small = list_likeliest (sw_grid_get_default (), SW_RULES_STRICT, 20);
  const int top_left[] = { 0, 1, 2 };

  for (guint i = 0; i < small->len; i++) {
    const SwPattern *pattern = &g_array_index (small, SwPattern, i);
    const SwPattern same_size = place (guesses, pattern, top_left, top_left);

    assert_full_size_within (guesses, pattern, SW_MAX_FAIR);
    assert_within (guesses, &same_size, SW_MAX_FAIR);
  }
}

static void
test_likeliest_of_3x3 (void)
{
  check_grids (3, check_likeliest_of_3x3);
}

static void
check_letters (const Guesses *guesses)
{
  const SwPattern letters[] = {
    SW_PATTERN (0, 1, 2, 4, 6, 7, 8),       /* Z */
    SW_PATTERN (0, 3, 6, 7, 8),             /* L */
    SW_PATTERN (0, 3, 6, 7, 8, 5, 2),       /* U */
    SW_PATTERN (2, 1, 0, 3, 6, 7, 8),       /* C */
    SW_PATTERN (6, 3, 0, 4, 8, 5, 2),       /* N */
    SW_PATTERN (6, 3, 0, 4, 2, 5, 8),       /* M */
    SW_PATTERN (0, 3, 6, 4, 2, 5, 8),       /* N, mirrored */
    SW_PATTERN (2, 1, 0, 3, 4, 5, 8, 7, 6), /* S */
    SW_PATTERN (0, 1, 2, 5, 4, 3, 6, 7, 8), /* 2 */
  };
  const gboolean is_square = guesses->grid->rows == guesses->grid->columns;

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++) {
    if (is_square)
      assert_full_size_within (guesses, &letters[i], SW_MAX_WEAK);
    for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++) {
      const SwPattern mirrored = sw_pattern_map (&letters[i], sw_grid_get_default (), symmetry);
      const SwPattern reversed = sw_pattern_reverse (&mirrored);

      assert_full_size_within (guesses, &mirrored, SW_MAX_FAIR);
      assert_full_size_within (guesses, &reversed, SW_MAX_FAIR);
    }
  }
}

static void
test_letters (void)
{
  check_grids (3, check_letters);
}

/* `pattern` and its mirror images. */
static void
assert_from_every_corner (const Guesses *guesses, const SwPattern *pattern, guint n_guesses)
{
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    if (sw_grid_has_symmetry (guesses->grid, symmetry)) {
      const SwPattern mirrored = sw_pattern_map (pattern, guesses->grid, symmetry);

      assert_within (guesses, &mirrored, n_guesses);
    }
}

/* Clockwise from the top left, or anticlockwise. */
static SwPattern
draw_spiral (const SwGrid *grid, gboolean clockwise)
{
  SwPattern spiral = { 1, { 0 } };
  SwOffset step = { !clockwise, clockwise };

  while (spiral.length < grid->n_dots) {
    const SwDot last = sw_pattern_get_last (&spiral);
    const SwDot next = sw_grid_dot_at (grid, sw_grid_row (grid, last) + step.down,
                                       sw_grid_column (grid, last) + step.right);

    if (next == SW_NO_DOT || !sw_pattern_extend (&spiral, grid, SW_RULES_STRICT, next))
      step =
          clockwise ? (SwOffset){ step.right, -step.down } : (SwOffset){ -step.right, step.down };
  }
  return spiral;
}

static void
check_snakes_and_spirals (const Guesses *guesses)
{
  const SwGrid *grid = guesses->grid;
  SwPattern by_rows = { 0 };
  SwPattern by_columns = { 0 };

  for (guint i = 0; i < grid->n_dots; i++) {
    const guint row = i / grid->columns;
    const guint across = i % grid->columns;
    const guint column = i / grid->rows;
    const guint down = i % grid->rows;

    by_rows.dots[by_rows.length++] =
        sw_grid_dot_at (grid, row, row % 2 == 0 ? across : grid->columns - 1 - across);
    by_columns.dots[by_columns.length++] =
        sw_grid_dot_at (grid, column % 2 == 0 ? down : grid->rows - 1 - down, column);
  }
  assert_from_every_corner (guesses, &by_rows, SW_MAX_WEAK);
  assert_from_every_corner (guesses, &by_columns, SW_MAX_WEAK);

  for (gboolean clockwise = FALSE; clockwise <= TRUE; clockwise++) {
    const SwPattern inward = draw_spiral (grid, clockwise);
    const SwPattern outward = sw_pattern_reverse (&inward);

    assert_from_every_corner (guesses, &inward, SW_MAX_WEAK);
    assert_from_every_corner (guesses, &outward, SW_MAX_WEAK);
  }
}

static void
test_snakes_and_spirals (void)
{
  check_grids (2, check_snakes_and_spirals);
}

/* Every row, column and diagonal from edge to edge that is long enough to be a pattern. */
static void
check_straight_lines (const Guesses *guesses)
{
  const SwGrid *grid = guesses->grid;

  for (guint from = 0; from < grid->n_dots; from++)
    SW_FOR_EACH_DOT (to, sw_grid_all_dots (grid) & ~sw_dot_set_of (from)) {
      const SwOffset step = sw_grid_get_offset (grid, from, grid->towards[from][to]);
      const SwDot before = sw_grid_dot_at (grid, sw_grid_row (grid, from) - step.down,
                                           sw_grid_column (grid, from) - step.right);
      const SwDot beyond = sw_grid_dot_at (grid, sw_grid_row (grid, to) + step.down,
                                           sw_grid_column (grid, to) + step.right);
      SwPattern line = { 1, { from } };

      sw_pattern_extend (&line, grid, SW_RULES_STRICT, to);
      if (line.length >= SW_MIN_PATTERN_LENGTH && before == SW_NO_DOT && beyond == SW_NO_DOT)
        assert_within (guesses, &line, SW_MAX_FAIR);
    }
}

static void
test_straight_lines (void)
{
  check_grids (2, check_straight_lines);
}

/* Members of families and other patterns alike. */
static void
check_guess_numbers (const Guesses *guesses)
{
  const SwLikelihood *model = sw_likelihood_get (guesses->grid);
  g_autofree SwPlan *pool =
      sw_plan_new (&(SwQuery){ .grid = guesses->grid, .rules = guesses->rules, .partial = TRUE });

  for (guint i = 0; i < guesses->patterns->len; i = 5 * i + 2) {
    const SwPattern *pattern = &g_array_index (guesses->patterns, SwPattern, i);
    const SwScored target = { sw_likelihood_get_cost (model, pattern), *pattern };
    SwBudget budget = sw_budget_of (SW_FULL_BUDGET, NULL);
    const SwCount number = sw_find_place_in_likely_order (pool, &target, &budget);

    g_assert_cmpint (number.kind, ==, SW_COUNT_EXACT);
    g_assert_cmpuint (number.tally, ==, i + 1);
  }
}

static void
test_guess_numbers_follow_likely_order (void)
{
  check_grids (2, check_guess_numbers);
}

/* An S with a gap in it, where there may be more lines, once the two ways straight across the gap
 * have failed. */
static void
test_letter_comes_before_scribbles (void)
{
  const SwPattern across = SW_PATTERN (2, 1, 3, 4, 5, 7, 6);
  const SwPattern reversed = sw_pattern_reverse (&across);
  SwQuery query = sw_test_query (3, 3, "2-1 3-4-5-7-6");

  query.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_LIKELY);
  g_autoptr (GArray) page = sw_cursor_next_page (cursor, 3, NULL, NULL);
  const SwPattern *way = &g_array_index (page, SwPattern, 0);

  while (sw_pattern_equal (way, &across) || sw_pattern_equal (way, &reversed))
    way++;
  g_assert_true (sw_pattern_equal (way, &SW_PATTERN (2, 1, 0, 3, 4, 5, 7, 6)));
}

static void
assert_family_on_4x4 (const SwPattern *pattern, SwHabits family, SwVerdict best_verdict)
{
  SwRating rating;

  g_assert_true (sw_rate (sw_grid_get (4, 4), SW_RULES_STRICT, pattern, NULL, &rating, NULL));
  g_assert_cmpuint (rating.habits & ~(SW_HABIT_TOP_LEFT_START | SW_HABIT_SHORT), ==, family);
  g_assert_cmpint (rating.verdict, <=, best_verdict);
}

static void
test_habits_name_the_family (void)
{
  assert_family_on_4x4 (&SW_PATTERN (0, 1, 2, 3, 6, 9, 12, 13, 14, 15), SW_HABIT_ENLARGED,
                        SW_VERDICT_VERY_WEAK);
  assert_family_on_4x4 (&SW_PATTERN (0, 4, 8, 12, 13, 14, 15), SW_HABIT_ENLARGED,
                        SW_VERDICT_VERY_WEAK);
  assert_family_on_4x4 (&SW_PATTERN (0, 1, 2, 5, 8, 9, 10), SW_HABIT_SAME_SIZE, SW_VERDICT_FAIR);
  assert_family_on_4x4 (&SW_PATTERN (7, 6, 5, 4), SW_HABIT_STRAIGHT, SW_VERDICT_FAIR);
  assert_family_on_4x4 (&SW_PATTERN (0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12),
                        SW_HABIT_SNAKE, SW_VERDICT_VERY_WEAK);
  assert_family_on_4x4 (&SW_PATTERN (0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9),
                        SW_HABIT_SPIRAL, SW_VERDICT_WEAK);
  assert_family_on_4x4 (&SW_PATTERN (6, 13, 4, 2, 11, 9), 0, SW_VERDICT_HARD_TO_GUESS);

  /* The last member of all is too unlikely to be called common. */
  guint n_common = 0;
  const SwScored *common =
      sw_likelihood_list_common (sw_likelihood_get (sw_grid_get (4, 4)), &n_common);

  assert_family_on_4x4 (&common[n_common - 1].pattern, 0, SW_VERDICT_HARD_TO_GUESS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/families/likeliest-of-3x3", test_likeliest_of_3x3);
  g_test_add_func ("/families/letters", test_letters);
  g_test_add_func ("/families/snakes-and-spirals", test_snakes_and_spirals);
  g_test_add_func ("/families/straight-lines", test_straight_lines);
  g_test_add_func ("/families/guess-numbers-follow-likely-order",
                   test_guess_numbers_follow_likely_order);
  g_test_add_func ("/families/letter-comes-before-scribbles", test_letter_comes_before_scribbles);
  g_test_add_func ("/families/habits-name-the-family", test_habits_name_the_family);
  return g_test_run ();
}
