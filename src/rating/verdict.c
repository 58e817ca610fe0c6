/* A guess number is a place in one stranger's list, and a real stranger has other cheap lists. A
 * pattern is `plain` if it is on one of those, and is then never called hard to guess.
 *
 * One such list holds the copies of the early guesses: the same, but mirrored, turned, reversed or
 * shifted. They are found by their `form`. A shift leaves a pattern's moves as they are, and the
 * other changes swap or negate the two parts of every move, or reverse the order of the moves. Of
 * the 16 sequences that this gives, the form is the least. All copies give the same 16, so two
 * patterns are copies of each other exactly when they have the same form. */
#include "rating/verdict.h"

#include "core/lazy.h"
#include "core/likelihood.h"
#include "core/transform.h"
#include "rating/traits.h"
#include "search/solve.h"

#include <string.h>

enum {
  MAX_FEW_LINES = 4,
  MAX_SHORT_PERIOD = 3,
  /* From five dots back to five dots on. */
  N_MOVE_SIZES = 2 * SW_MAX_SIDE - 1,
};

typedef enum {
  CHANGE_SWAP = 1 << 0,
  CHANGE_NEGATE_DOWN = 1 << 1,
  CHANGE_NEGATE_RIGHT = 1 << 2,
  CHANGE_REVERSE = 1 << 3,
  N_CHANGES = 1 << 4,
} Changes;

typedef struct {
  guint length;
  SwOffset all[SW_MAX_DOTS];
} Moves;

/* A character for each move. */
typedef struct {
  char text[SW_MAX_DOTS];
} Form;

/* A stranger's first SW_MAX_FAIR guesses on one grid. */
typedef struct {
  GArray *patterns;
  /* From a pattern in that array to its guess number. */
  GHashTable *numbers;
  /* A set of strings. */
  GHashTable *forms;
} EarlyGuesses;

static Moves
list_moves (const SwGrid *grid, const SwPattern *pattern)
{
  Moves moves = { .length = pattern->length - 1 };

  for (guint i = 0; i < moves.length; i++)
    moves.all[i] = sw_grid_get_offset (grid, pattern->dots[i], pattern->dots[i + 1]);
  return moves;
}

static char
spell_move (const Moves *moves, guint index, Changes changes)
{
  const SwOffset move = moves->all[changes & CHANGE_REVERSE ? moves->length - 1 - index : index];
  const int down = changes & CHANGE_NEGATE_DOWN ? -move.down : move.down;
  const int right = changes & CHANGE_NEGATE_RIGHT ? -move.right : move.right;

  return (char) (G_MAXINT8 / 2 + (changes & CHANGE_SWAP ? right * N_MOVE_SIZES + down
                                                        : down * N_MOVE_SIZES + right));
}

static Form
find_form (const SwGrid *grid, const SwPattern *pattern)
{
  const Moves moves = list_moves (grid, pattern);
  Form least = { { G_MAXINT8 } };

  for (Changes changes = 0; changes < N_CHANGES; changes++) {
    guint i = 0;

    while (i < moves.length && spell_move (&moves, i, changes) == least.text[i])
      i++;
    if (i < moves.length && spell_move (&moves, i, changes) < least.text[i])
      for (; i < moves.length; i++)
        least.text[i] = spell_move (&moves, i, changes);
  }
  return least;
}

/* A snake or a spiral is as plain wherever it stops. */
static void
add_forms (GHashTable *forms, const SwGrid *grid, SwPattern pattern)
{
  const SwFamily family = sw_likelihood_get_family (sw_likelihood_get (grid), &pattern);
  const gboolean may_stop_early = family == SW_FAMILY_SNAKE || family == SW_FAMILY_SPIRAL;

  do {
    const Form form = find_form (grid, &pattern);

    g_hash_table_add (forms, g_strdup (form.text));
  } while (may_stop_early && --pattern.length > SW_MAX_SHORT_LENGTH);
}

/* Returns: (transfer full): NULL when cancelled. */
static EarlyGuesses *
list_early_guesses (const SwGrid *grid, SwRules rules, const SwMonitor *monitor, GError **error)
{
  SwQuery anything = sw_query_on_grid (grid, rules);

  anything.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&anything, SW_ORDER_LIKELY);
  GArray *patterns = sw_cursor_next_page (cursor, SW_MAX_FAIR, monitor, error);

  if (patterns == NULL)
    return NULL;

  EarlyGuesses *early = g_new (EarlyGuesses, 1);

  *early = (EarlyGuesses){ patterns, sw_pattern_table_new (NULL, NULL),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < patterns->len; i++) {
    SwPattern *pattern = &g_array_index (patterns, SwPattern, i);

    g_hash_table_insert (early->numbers, pattern, GUINT_TO_POINTER (i + 1));
    add_forms (early->forms, grid, *pattern);
  }
  return early;
}

static void
free_early_guesses (EarlyGuesses *early)
{
  g_hash_table_unref (early->forms);
  g_hash_table_unref (early->numbers);
  g_array_unref (early->patterns);
  g_free (early);
}

/* Returns: (transfer none): NULL when cancelled. */
static const EarlyGuesses *
get_early_guesses (const SwGrid *grid, SwRules rules, const SwMonitor *monitor, GError **error)
{
  static EarlyGuesses *lists[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1][SW_RULES_LINEAGE + 1];
  EarlyGuesses **slot = &lists[grid->rows][grid->columns][rules];

  if (g_atomic_pointer_get (slot) == NULL) {
    EarlyGuesses *early = list_early_guesses (grid, rules, monitor, error);

    if (early == NULL)
      return NULL;
    sw_publish_once (slot, early, free_early_guesses);
  }
  return g_atomic_pointer_get (slot);
}

/* A longer period counts only if it comes twice in full. */
static gboolean
repeats (const Moves *moves)
{
  for (guint period = 2; period <= MAX (MAX_SHORT_PERIOD, moves->length / 2); period++)
    if (memcmp (moves->all, moves->all + period, (moves->length - period) * sizeof (SwOffset)) == 0)
      return TRUE;
  return FALSE;
}

static SwPlainness
find_plain_look (const SwGrid *grid, const SwPattern *pattern)
{
  if (pattern->length <= SW_MAX_SHORT_LENGTH)
    return SW_PLAIN_SHORT;

  const SwPattern corners = sw_traits_find_corners (grid, pattern);
  const Moves moves = list_moves (grid, pattern);

  if (corners.length <= MAX_FEW_LINES + 1 && sw_traits_find (grid, pattern).n_knight_moves == 0)
    return SW_PLAIN_FEW_LINES;
  return repeats (&moves) ? SW_PLAIN_REPEATING : SW_PLAIN_NOT;
}

/* Of the rows or columns in the bit set `lines`, 0 for the first, 2 for the last, and otherwise 1.
 */
static int
shrink_line (guint lines, int line)
{
  return (lines % (1U << line) != 0) + (lines >> line == 1);
}

/* The pattern of 3×3 that this one is a stretched copy of. It is empty if there is none. */
static SwPattern
shrink (const SwGrid *grid, const SwPattern *pattern)
{
  const SwGrid *small_grid = sw_grid_get_default ();
  const SwPattern corners = sw_traits_find_corners (grid, pattern);
  SwPattern small = { 0 };
  guint rows = 0;
  guint columns = 0;

  for (guint i = 0; i < corners.length; i++) {
    rows |= 1U << sw_grid_row (grid, corners.dots[i]);
    columns |= 1U << sw_grid_column (grid, corners.dots[i]);
  }
  if (MAX (__builtin_popcount (rows), __builtin_popcount (columns)) > SW_COUNTED_SIDE)
    return small;

  for (guint i = 0; i < corners.length; i++) {
    const int row = shrink_line (rows, sw_grid_row (grid, corners.dots[i]));
    const int column = shrink_line (columns, sw_grid_column (grid, corners.dots[i]));

    if (!sw_pattern_extend (&small, small_grid, SW_RULES_STRICT,
                            sw_grid_dot_at (small_grid, row, column)))
      return (SwPattern){ 0 };
  }
  return small;
}

/* The smallest grid, from 3×3 up, that holds the pattern one way round or the other. */
static const SwGrid *
find_snug_grid (const SwGrid *grid, const SwPattern *pattern)
{
  const SwOffset size = sw_measure_pattern (grid, pattern);

  return sw_grid_get (MAX (MIN (size.down, size.right) + 1, SW_COUNTED_SIDE),
                      MAX (MAX (size.down, size.right) + 1, SW_COUNTED_SIDE));
}

/* People keep their shapes when the grid grows, so the early guesses of smaller grids count too. */
static gboolean
find_if_copy (const SwGrid *grid, const EarlyGuesses *early, const SwPattern *pattern,
              const SwMonitor *monitor, gboolean *is_copy, GError **error)
{
  const SwGrid *small_grid = sw_grid_get_default ();
  const Form form = find_form (grid, pattern);

  *is_copy = g_hash_table_contains (early->forms, form.text);
  if (*is_copy || grid == small_grid)
    return TRUE;

  const EarlyGuesses *on_small = get_early_guesses (small_grid, SW_RULES_STRICT, monitor, error);
  const EarlyGuesses *on_snug =
      on_small != NULL
          ? get_early_guesses (find_snug_grid (grid, pattern), SW_RULES_STRICT, monitor, error)
          : NULL;

  if (on_snug == NULL)
    return FALSE;

  const SwPattern small = shrink (grid, pattern);
  const Form small_form = small.length > 0 ? find_form (small_grid, &small) : form;

  *is_copy = g_hash_table_contains (on_snug->forms, form.text) ||
             g_hash_table_contains (on_small->forms, small_form.text);
  return TRUE;
}

gboolean
sw_judge_pattern (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                  const SwMonitor *monitor, SwJudgement *judgement, GError **error)
{
  g_return_val_if_fail (pattern->length >= SW_MIN_PATTERN_LENGTH, FALSE);

  /* Each list would report its own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = sw_monitor_get_quiet (monitor);
  const EarlyGuesses *early = get_early_guesses (grid, rules, &quiet, error);

  if (early == NULL)
    return FALSE;

  const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (early->numbers, pattern));
  gboolean is_copy = FALSE;

  *judgement = (SwJudgement){ SW_VERDICT_FAIR, find_plain_look (grid, pattern) };
  if (number != 0 && number <= SW_MAX_WEAK)
    judgement->verdict = number <= SW_MAX_VERY_WEAK ? SW_VERDICT_VERY_WEAK : SW_VERDICT_WEAK;
  if (number != 0 || judgement->plainness != SW_PLAIN_NOT)
    return TRUE;

  if (!find_if_copy (grid, early, pattern, &quiet, &is_copy, error))
    return FALSE;
  if (is_copy)
    judgement->plainness = SW_PLAIN_COPY;
  else
    judgement->verdict = SW_VERDICT_HARD_TO_GUESS;
  return TRUE;
}

const char *
sw_verdict_get_id (SwVerdict verdict)
{
  static const char *const ids[] = { "very-weak", "weak", "fair", "hard" };

  g_return_val_if_fail (verdict < G_N_ELEMENTS (ids), NULL);

  return ids[verdict];
}
