#include "support/oracle.h"

#include "core/likelihood.h"

#include <string.h>

typedef struct {
  const SwGrid *grid;
  SwOracleVisit visit;
  gpointer user_data;
  SwPattern pattern;
} Enumeration;

static void
enumerate (Enumeration *all, SwDotSet used, const SwShape *shape)
{
  const SwDot last = sw_pattern_get_last (&all->pattern);

  if (all->pattern.length >= SW_MIN_PATTERN_LENGTH)
    all->visit (&all->pattern, shape, all->user_data);

  for (guint next = 0; next < all->grid->n_dots; next++) {
    if (sw_dot_set_has (used, next) || (used != 0 && (all->grid->between[last][next] & ~used) != 0))
      continue;

    SwShape longer = *shape;

    if (used != 0)
      sw_shape_add_line (&longer, all->grid, last, next);
    all->pattern.dots[all->pattern.length++] = next;
    enumerate (all, used | sw_dot_set_of (next), &longer);
    all->pattern.length--;
  }
}

void
sw_oracle_visit_all (const SwGrid *grid, SwOracleVisit visit, gpointer user_data)
{
  enumerate (&(Enumeration){ grid, visit, user_data, { 0 } }, 0, &(SwShape){ 0 });
}

static void
append_pattern (const SwPattern *pattern, const SwShape *shape, gpointer list)
{
  g_array_append_vals (list, pattern, 1);
}

const GArray *
sw_oracle_list_all (const SwGrid *grid)
{
  static GArray *lists[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  GArray **list = &lists[grid->rows][grid->columns];

  if (*list == NULL) {
    *list = sw_pattern_list_new ();
    sw_oracle_visit_all (grid, append_pattern, *list);
  }
  return *list;
}

static guint
hash_shape (gconstpointer shape)
{
  return (guint) ((const SwShape *) shape)->words[0];
}

static gboolean
shapes_equal (gconstpointer a, gconstpointer b)
{
  return sw_shape_equal (a, b);
}

static void
file_under_shape (const SwPattern *pattern, const SwShape *shape, gpointer groups)
{
  if (!g_hash_table_contains (groups, shape))
    g_hash_table_insert (groups, g_memdup2 (shape, sizeof *shape), sw_pattern_list_new ());
  g_array_append_vals (g_hash_table_lookup (groups, shape), pattern, 1);
}

GHashTable *
sw_oracle_group_by_shape (void)
{
  GHashTable *groups =
      g_hash_table_new_full (hash_shape, shapes_equal, g_free, (GDestroyNotify) g_array_unref);

  sw_oracle_visit_all (sw_grid_get_default (), file_under_shape, groups);
  return groups;
}

static gboolean
has_move (const SwPattern *pattern, guint from, guint to)
{
  for (guint i = 1; i < pattern->length; i++)
    if (pattern->dots[i - 1] == from && pattern->dots[i] == to)
      return TRUE;
  return FALSE;
}

static gboolean
has_moves (const SwGrid *grid, const SwPattern *pattern, const SwMoveSet *moves,
           gboolean either_way)
{
  for (guint from = 0; from < grid->n_dots; from++)
    SW_FOR_EACH_DOT (to, moves->to[from])
      if (!has_move (pattern, from, to) && !(either_way && has_move (pattern, to, from)))
        return FALSE;
  return TRUE;
}

static gboolean
is_jump (const SwGrid *grid, SwDot from, SwDot to)
{
  return grid->between[from][to] != 0;
}

static gboolean
is_slanted (const SwGrid *grid, SwDot from, SwDot to)
{
  return sw_grid_row (grid, from) != sw_grid_row (grid, to) &&
         sw_grid_column (grid, from) != sw_grid_column (grid, to);
}

static gboolean
has_any (const SwGrid *grid, const SwPattern *pattern,
         gboolean (*is_such_a_move) (const SwGrid *, SwDot, SwDot))
{
  for (guint i = 1; i < pattern->length; i++)
    if (is_such_a_move (grid, pattern->dots[i - 1], pattern->dots[i]))
      return TRUE;
  return FALSE;
}

/* Without a default, so that a new clue does not compile until it has a meaning here. The seeded
 * queries then fail until it has the same one in the plan. */
static gboolean
fits_clue (const SwClues *clues, SwClue clue, const SwGrid *grid, const SwPattern *pattern,
           SwDotSet dots)
{
  switch (clue) {
  case SW_CLUE_START:
    return clues->start == 0 || sw_dot_set_has (clues->start, pattern->dots[0]);
  case SW_CLUE_END:
    return clues->end == 0 || sw_dot_set_has (clues->end, sw_pattern_get_last (pattern));
  case SW_CLUE_PREFIX:
    return pattern->length >= clues->prefix.length &&
           memcmp (pattern->dots, clues->prefix.dots, clues->prefix.length) == 0;
  case SW_CLUE_USES:
    return (clues->uses & ~dots) == 0;
  case SW_CLUE_AVOIDS:
    return (clues->avoids & dots) == 0;
  case SW_CLUE_ONLY:
    return clues->only == 0 || clues->only == dots;
  case SW_CLUE_WITHIN:
    return clues->within == 0 || (dots & ~clues->within) == 0;
  case SW_CLUE_LENGTH:
    return pattern->length >= clues->min_length &&
           (clues->max_length == 0 || pattern->length <= clues->max_length);
  case SW_CLUE_HEADING:
    return clues->heading == 0 ||
           sw_directions_has (clues->heading,
                              sw_grid_get_direction (grid, pattern->dots[0], pattern->dots[1]));
  case SW_CLUE_MOVES:
    return has_moves (grid, pattern, &clues->moves, FALSE);
  case SW_CLUE_JOINS:
    return has_moves (grid, pattern, &clues->joins, TRUE);
  case SW_CLUE_NO_KNIGHT_MOVES:
    return !clues->no_knight_moves || !has_any (grid, pattern, sw_grid_is_knight_move);
  case SW_CLUE_NO_JUMPS:
    return !clues->no_jumps || !has_any (grid, pattern, is_jump);
  case SW_CLUE_NO_DIAGONALS:
    return !clues->no_diagonals || !has_any (grid, pattern, is_slanted);
  }
  g_assert_not_reached ();
}

static gboolean
fits_clues (const SwClues *clues, const SwGrid *grid, const SwPattern *pattern)
{
  const SwDotSet dots = sw_pattern_get_dots (pattern);

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (!fits_clue (clues, clue, grid, pattern, dots))
      return FALSE;
  return TRUE;
}

gboolean
sw_oracle_fits (const SwQuery *query, const SwPattern *pattern, const SwShape *shape)
{
  const SwMarks *marks = &query->marks;
  guint64 unmarked = 0;

  for (guint i = 0; i < SW_SHAPE_WORDS; i++) {
    if ((marks->sure.words[i] & ~shape->words[i]) != 0 ||
        (marks->absent.words[i] & shape->words[i]) != 0)
      return FALSE;
    unmarked |= shape->words[i] & ~marks->sure.words[i] & ~marks->maybe.words[i];
  }

  return (unmarked == 0 || sw_query_is_partial (query)) &&
         fits_clues (&query->clues, query->grid, pattern) && !sw_query_was_tried (query, pattern);
}

static void
search (const SwQuery *query, const SwShape *forbidden, const SwPattern *opening, GArray *solutions)
{
  const SwShape shape = sw_pattern_get_shape (opening, query->grid);
  const SwShape wrong = sw_shape_intersection (&shape, forbidden);

  if (!sw_shape_is_empty (&wrong))
    return;
  if (opening->length >= SW_MIN_PATTERN_LENGTH && sw_oracle_fits (query, opening, &shape))
    g_array_append_vals (solutions, opening, 1);

  for (guint next = 0; next < query->grid->n_dots; next++) {
    SwPattern longer = *opening;

    sw_pattern_extend (&longer, query->grid, query->rules, next);
    if (longer.length == opening->length + 1)
      search (query, forbidden, &longer, solutions);
  }
}

typedef struct {
  const SwQuery *query;
  GArray *solutions;
} Filter;

static void
keep_if_it_fits (const SwPattern *pattern, const SwShape *shape, gpointer user_data)
{
  const Filter *filter = user_data;

  if (sw_oracle_fits (filter->query, pattern, shape))
    g_array_append_vals (filter->solutions, pattern, 1);
}

GArray *
sw_oracle_solve (const SwQuery *query)
{
  const SwShape all = sw_shape_of_all_segments (query->grid);
  const SwShape drawn = sw_marks_get_drawn (&query->marks);
  const SwShape undrawn = sw_shape_difference (&all, &drawn);
  Filter filter = { query, sw_pattern_list_new () };

  if (sw_query_is_partial (query))
    sw_oracle_visit_all (query->grid, keep_if_it_fits, &filter);
  else
    search (query, &undrawn, &(SwPattern){ 0 }, filter.solutions);
  return filter.solutions;
}

int
sw_oracle_compare_scored (gconstpointer a, gconstpointer b)
{
  return sw_scored_compare (a, b);
}

void
sw_oracle_sort_by_likelihood (GArray *patterns, const SwGrid *grid)
{
  g_autoptr (GArray) scored = g_array_new (FALSE, FALSE, sizeof (SwScored));

  for (guint i = 0; i < patterns->len; i++) {
    const SwPattern *pattern = &g_array_index (patterns, SwPattern, i);
    const SwScored item = { sw_likelihood_get_cost (sw_likelihood_get (grid), pattern), *pattern };

    g_array_append_val (scored, item);
  }
  g_array_sort (scored, sw_oracle_compare_scored);
  for (guint i = 0; i < patterns->len; i++)
    g_array_index (patterns, SwPattern, i) = g_array_index (scored, SwScored, i).pattern;
}

typedef struct {
  const SwGrid *grid;
  /* One bit for each sure segment. */
  guint64 covers[16][16];
  /* (element-type SwLine): the moves that cover any. */
  GArray *covering;
  /* Keys and counts are packed into its pointers. */
  GHashTable *counts;
} Memo;

static gboolean
can_cover (const Memo *memo, SwDotSet free_ends, guint64 uncovered)
{
  for (guint i = 0; i < memo->covering->len && uncovered != 0; i++) {
    const SwLine line = g_array_index (memo->covering, SwLine, i);

    if (sw_dot_set_has (free_ends, line.from) && sw_dot_set_has (free_ends, line.to))
      uncovered &= ~memo->covers[line.from][line.to];
  }
  return uncovered == 0;
}

static guint64
count_from (Memo *memo, SwDotSet used, SwDot last, guint64 uncovered)
{
  gpointer key = GSIZE_TO_POINTER (uncovered << 20 | used << 4 | last);
  gpointer known = NULL;
  guint64 count = uncovered == 0 && sw_dot_set_size (used) >= SW_MIN_PATTERN_LENGTH;

  if (g_hash_table_lookup_extended (memo->counts, key, NULL, &known))
    return GPOINTER_TO_SIZE (known);

  if (can_cover (memo, ~used | sw_dot_set_of (last), uncovered))
    SW_FOR_EACH_DOT (next, sw_grid_all_dots (memo->grid) & ~used)
      if ((memo->grid->between[last][next] & ~used) == 0)
        count += count_from (memo, used | sw_dot_set_of (next), next,
                             uncovered & ~memo->covers[last][next]);

  g_hash_table_insert (memo->counts, key, GSIZE_TO_POINTER (count));
  return count;
}

guint64
sw_oracle_count_partial (const SwGrid *grid, const SwShape *sure)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) covering = g_array_new (FALSE, FALSE, sizeof (SwLine));
  Memo memo = { .grid = grid, .covering = covering, .counts = counts };
  guint64 total = 0;

  for (guint from = 0; from < grid->n_dots; from++)
    for (guint to = 0; to < grid->n_dots; to++) {
      const SwShape line = sw_shape_of_line (grid, from, to);
      guint bit = 0;

      SW_FOR_EACH_SEGMENT (segment, sure)
        memo.covers[from][to] |= (guint64) sw_shape_has (&line, segment) << bit++;
      if (from < to && memo.covers[from][to] != 0)
        g_array_append_vals (covering, &(SwLine){ from, to }, 1);
    }

  for (guint first = 0; first < grid->n_dots; first++)
    total +=
        count_from (&memo, sw_dot_set_of (first), first, ((guint64) 1 << sw_shape_size (sure)) - 1);
  return total;
}
