#include "phrases/phrases.h"

#include "core/search-error.h"
#include "phrases/numbers.h"

#include <glib/gi18n.h>

void
sw_append_sentence (GString *paragraph, const char *sentence)
{
  g_autofree char *before = g_strdup (paragraph->str);

  if (*before == '\0')
    g_string_assign (paragraph, sentence);
  else
    /* Translators: two whole sentences. Leave out the space if your language has none there. */
    g_string_printf (paragraph, C_ ("two sentences", "%s %s"), before, sentence);
}

char *
sw_describe_ways (const SwCount *count)
{
  const gulong n = sw_count_get_plural_number (count);
  g_autofree char *number = sw_format_count_number (count);

  if (count->kind == SW_COUNT_ESTIMATE)
    return g_strdup_printf (
        ngettext ("About %s way to draw this shape", "About %s ways to draw this shape", n),
        number);
  if (count->tally == 0)
    return g_strdup (count->kind == SW_COUNT_EXACT ? _ ("No way to draw this shape")
                                                   : _ ("The search gave up"));
  if (count->kind == SW_COUNT_AT_LEAST)
    return g_strdup_printf (
        ngettext ("At least %s way to draw this shape", "At least %s ways to draw this shape", n),
        number);
  return g_strdup_printf (ngettext ("%s way to draw this shape", "%s ways to draw this shape", n),
                          number);
}

char *
sw_describe_way (guint number)
{
  g_autofree char *text = sw_format_grouped (number);

  /* Translators: the first, second… way to draw a shape. %s is its number. */
  /* Translators: %s is a number. A way is one order in which a shape can be drawn. */
  return g_strdup_printf (_ ("Way %s"), text);
}

/* 0, 1 or 2 for the first, very middle or last of a side, and −1 for a place with no name. */
static int
name_place (int index, guint side)
{
  const int last = (int) side - 1;

  return index * 2 % last == 0 ? index * 2 / last : -1;
}

char *
sw_describe_start (const SwGrid *grid, const SwPattern *pattern)
{
  static const char *const places[3][3] = {
    /* Translators: where on the grid a pattern has its first dot. */
    { N_ ("Starts top left"), N_ ("Starts top middle"), N_ ("Starts top right") },
    { N_ ("Starts middle left"), N_ ("Starts in the centre"), N_ ("Starts middle right") },
    { N_ ("Starts bottom left"), N_ ("Starts bottom middle"), N_ ("Starts bottom right") },
  };
  const int row = sw_grid_row (grid, pattern->dots[0]);
  const int column = sw_grid_column (grid, pattern->dots[0]);
  const int row_place = name_place (row, grid->rows);
  const int column_place = name_place (column, grid->columns);

  if (row_place < 0 || column_place < 0)
    return g_strdup_printf (_ ("Starts row %d, column %d"), row + 1, column + 1);
  return g_strdup (_ (places[row_place][column_place]));
}

char *
sw_describe_dot (const SwGrid *grid, SwDot dot)
{
  return g_strdup_printf (_ ("Row %d, column %d"), sw_grid_row (grid, dot) + 1,
                          sw_grid_column (grid, dot) + 1);
}

static const char *
describe_symmetry (SwSymmetry symmetry)
{
  switch (symmetry) {
  case SW_SYMMETRY_QUARTER_TURN:
    /* Translators: a shape, turned a quarter clockwise. */
    return _ ("Turned right");
  case SW_SYMMETRY_HALF_TURN:
    return _ ("Turned upside down");
  case SW_SYMMETRY_THREE_QUARTER_TURN:
    /* Translators: a shape, turned a quarter anticlockwise. */
    return _ ("Turned left");
  case SW_SYMMETRY_MIRROR_LEFT_RIGHT:
    return _ ("Mirrored left to right");
  case SW_SYMMETRY_MIRROR_TOP_BOTTOM:
    return _ ("Mirrored top to bottom");
  default:
    return _ ("Mirrored diagonally");
  }
}

const char *
sw_describe_change (const SwChange *change)
{
  switch (change->kind) {
  case SW_CHANGE_ADDED:
    return change->n_segments == 1 ? _ ("One line added") : _ ("Two lines added");
  case SW_CHANGE_REMOVED:
    return change->n_segments == 1 ? _ ("One line removed") : _ ("Two lines removed");
  case SW_CHANGE_MOVED:
    return _ ("One line moved");
  case SW_CHANGE_SHIFTED:
    if (change->rows_down != 0)
      /* Translators: a whole shape, moved by one row. */
      return change->rows_down > 0 ? _ ("Shifted down") : _ ("Shifted up");
    /* Translators: a whole shape, moved by one column. */
    return change->columns_right > 0 ? _ ("Shifted right") : _ ("Shifted left");
  default:
    return describe_symmetry (change->symmetry);
  }
}

const char *
sw_describe_reason (SwReason reason)
{
  switch (reason) {
  case SW_REASON_ALL_TRIED:
    return _ ("Every way to draw it has been tried.");
  case SW_REASON_CLUES:
    return _ ("It can be drawn, but not in a way that fits the clues.");
  case SW_REASON_EMPTY:
    return _ ("The shape has no lines yet.");
  case SW_REASON_TOO_FEW_DOTS:
    return _ ("A pattern has at least four dots, and this shape touches fewer so far.");
  case SW_REASON_DISCONNECTED:
    return _ ("A pattern is one unbroken stroke, and these lines are not all joined up yet.");
  case SW_REASON_RULES:
    return _ ("It passes over an unused dot, which only LineageOS’s rules allow.");
  case SW_REASON_NO_LOOSE_END:
    return _ (
        "A pattern stops at a loose end, and this shape has none. A finger cannot return to a dot it has used.");
  case SW_REASON_CROWDED_DOT:
    return _ ("Three or more lines stop at one dot, and a finger arrives and leaves only once.");
  default:
    return _ ("No single stroke covers all these lines without stopping at a dot twice.");
  }
}

const char *
sw_describe_error (const GError *error)
{
  if (g_error_matches (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_TOO_LARGE))
    return _ ("An exact answer would need more than 1 GiB of memory");
  if (g_error_matches (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_MEMORY))
    return _ ("Out of memory");
  if (g_error_matches (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION))
    return _ ("No pattern fits");
  if (g_error_matches (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_GAVE_UP))
    return _ ("The search gave up before it found a pattern that fits");
  return error->message;
}
