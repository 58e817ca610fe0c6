#include "support/queries.h"

#include "support/literals.h"

static guint
below (GRand *rand, guint bound)
{
  return g_rand_int_range (rand, 0, (gint32) bound);
}

static gboolean
one_in (GRand *rand, guint odds)
{
  return below (rand, odds) == 0;
}

static SwDotSet
random_dot (GRand *rand, const SwGrid *grid)
{
  return sw_dot_set_of (below (rand, grid->n_dots));
}

static void
toggle_any (GRand *rand, const SwGrid *grid, SwShape *shape)
{
  const SwSegment segment = below (rand, grid->n_segments);

  shape->words[segment / 64] ^= (guint64) 1 << segment % 64;
}

static void
add_marks (GRand *rand, SwQuery *query, const SwPattern *pattern)
{
  const SwShape shape = sw_pattern_get_shape (pattern, query->grid);
  const guint style = below (rand, 3);
  const double doubt = style == 0 ? 0 : g_rand_double (rand);

  query->partial = style == 2;
  for (guint segment = 0; segment < query->grid->n_segments; segment++) {
    const gboolean doubted = g_rand_double (rand) < doubt;

    if (sw_shape_has (&shape, segment) && !doubted)
      sw_shape_add (&query->marks.sure, segment);
    else if (doubted && !query->partial)
      sw_shape_add (&query->marks.maybe, segment);
    else if (one_in (rand, 10))
      sw_shape_add (&query->marks.absent, segment);
  }

  if (one_in (rand, 5)) {
    SwShape slip = { 0 };

    toggle_any (rand, query->grid, &slip);
    sw_marks_set (&query->marks, &slip, SW_MARK_SURE);
  }
}

/* One of the pattern's moves, though now and then backwards, or to any dot at all. */
static SwLine
recall_move (GRand *rand, const SwGrid *grid, const SwPattern *pattern)
{
  const guint place = 1 + below (rand, pattern->length - 1);
  const SwLine move = { pattern->dots[place - 1], pattern->dots[place] };

  if (one_in (rand, 12))
    return (SwLine){ move.from, (move.from + 1 + below (rand, grid->n_dots - 1)) % grid->n_dots };
  return one_in (rand, 12) ? (SwLine){ move.to, move.from } : move;
}

void
sw_test_add_clue (GRand *rand, const SwGrid *grid, const SwPattern *pattern, SwClue clue,
                  SwClues *clues)
{
  const SwDotSet dots = sw_pattern_get_dots (pattern);

  g_assert (pattern->length > 0);
  switch (clue) {
  case SW_CLUE_START:
    clues->start = sw_dot_set_of (pattern->dots[0]) | random_dot (rand, grid);
    break;
  case SW_CLUE_END:
    clues->end = sw_dot_set_of (sw_pattern_get_last (pattern)) | random_dot (rand, grid);
    break;
  case SW_CLUE_PREFIX:
    clues->prefix = *pattern;
    clues->prefix.length = 1 + below (rand, pattern->length);
    break;
  case SW_CLUE_USES:
    clues->uses = (dots & g_rand_int (rand)) | random_dot (rand, grid);
    break;
  case SW_CLUE_AVOIDS:
    clues->avoids = ~dots & random_dot (rand, grid);
    break;
  case SW_CLUE_ONLY:
    clues->only = dots;
    break;
  case SW_CLUE_WITHIN:
    clues->within = dots | random_dot (rand, grid);
    break;
  case SW_CLUE_LENGTH:
    clues->min_length = one_in (rand, 3) ? 0 : pattern->length + 1 - below (rand, 4);
    clues->max_length = one_in (rand, 3) ? 0 : pattern->length - 1 + below (rand, 4);
    break;
  case SW_CLUE_HEADING:
    clues->heading = 1U << sw_grid_get_direction (grid, pattern->dots[0], pattern->dots[1]) |
                     1U << below (rand, SW_N_DIRECTIONS);
    break;
  case SW_CLUE_MOVES:
  case SW_CLUE_JOINS:
    for (guint n_moves = 1 + below (rand, 3); n_moves > 0; n_moves--)
      sw_clues_toggle_move (clues, clue, recall_move (rand, grid, pattern));
    break;
  case SW_CLUE_NO_KNIGHT_MOVES:
  case SW_CLUE_NO_JUMPS:
  case SW_CLUE_NO_DIAGONALS:
    sw_clues_set (clues, clue, &(SwClueValue){ .is_on = TRUE });
    break;
  }
}

static void
add_clues (GRand *rand, SwQuery *query, const SwPattern *pattern)
{
  /* A switch seldom fits a random pattern, so it is rarer. */
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (one_in (rand, sw_clue_get_info (clue)->kind == SW_VALUE_SWITCH ? 15 : 7))
      sw_test_add_clue (rand, query->grid, pattern, clue, &query->clues);
  if (one_in (rand, 5))
    sw_query_add_tried (query, pattern);
  if (one_in (rand, 10))
    sw_query_add_tried (query, &SW_PATTERN (0, 1, 2, 3));
}

SwQuery
sw_test_random_query (GRand *rand, const SwGrid *grid, SwRules rules)
{
  const SwPattern pattern = sw_test_random_pattern (
      rand, grid, rules, SW_MIN_PATTERN_LENGTH + below (rand, grid->n_dots - 3));
  SwQuery query = sw_query_on_grid (grid, rules);

  add_marks (rand, &query, &pattern);
  add_clues (rand, &query, &pattern);
  return query;
}

SwQuery
sw_test_random_partial (GRand *rand, const SwGrid *grid, guint n_sure)
{
  SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);

  query.partial = TRUE;
  while (sw_shape_size (&query.marks.sure) < n_sure)
    toggle_any (rand, grid, &query.marks.sure);
  return query;
}

SwShape
sw_test_random_scribble (GRand *rand, const SwGrid *grid, SwRules rules, gboolean real)
{
  SwShape shape = { 0 };

  if (real) {
    const SwPattern pattern =
        sw_test_random_pattern (rand, grid, rules, 20 + below (rand, grid->n_dots - 19));

    shape = sw_pattern_get_shape (&pattern, grid);
    for (guint n_slips = below (rand, 4); n_slips > 0; n_slips--) {
      const SwSegment drawn = sw_shape_find_segment (&shape, below (rand, grid->n_segments));

      if (drawn != SW_NO_SEGMENT && one_in (rand, 2))
        sw_shape_remove (&shape, drawn);
      else
        toggle_any (rand, grid, &shape);
    }
    return shape;
  }

  /* Rows, columns and diagonals are the hard case: they offer the most jumps. */
  const gboolean straight = !one_in (rand, 4);

  for (guint n_lines = 15 + below (rand, 45); n_lines > 0;) {
    const SwDot from = below (rand, grid->n_dots);
    const SwDot to = below (rand, grid->n_dots);

    if (!straight || !sw_grid_is_knight_move (grid, from, to)) {
      sw_shape_add_line (&shape, grid, from, to);
      n_lines--;
    }
  }
  return shape;
}

SwShape
sw_test_lattice (const SwGrid *grid, gboolean with_diagonals)
{
  SwShape shape = { 0 };

  for (guint segment = 0; segment < grid->n_segments; segment++) {
    const SwLine ends = grid->segment_ends[segment];
    const gboolean upright = sw_grid_row (grid, ends.from) == sw_grid_row (grid, ends.to) ||
                             sw_grid_column (grid, ends.from) == sw_grid_column (grid, ends.to);

    if (with_diagonals ? !sw_grid_is_knight_move (grid, ends.from, ends.to) : upright)
      sw_shape_add (&shape, segment);
  }
  return shape;
}

SwQuery
sw_test_query (guint rows, guint columns, const char *chains)
{
  const SwGrid *grid = sw_grid_get (rows, columns);
  const SwShape shape = sw_test_shape (grid, chains);

  return sw_query_for_shape (grid, SW_RULES_STRICT, &shape);
}

void
sw_test_assert_same_patterns (const GArray *actual, const GArray *expected)
{
  g_assert_cmpuint (actual->len, ==, expected->len);
  for (guint i = 0; i < actual->len; i++) {
    const SwPattern *a = &g_array_index (actual, SwPattern, i);
    const SwPattern *b = &g_array_index (expected, SwPattern, i);

    g_assert_cmpmem (a->dots, a->length, b->dots, b->length);
  }
}
