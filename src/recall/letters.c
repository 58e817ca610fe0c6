/* Each character is written as the places where the finger starts, turns and stops, on a frame of
 * three rows and three columns:
 *
 *   0 1 2
 *   3 4 5      Z is "0268"
 *   6 7 8
 *
 * The frame is stretched over the grid, and the finger picks up the dots that it passes. */
#include "recall/letters.h"

enum {
  FRAME_SIDE = 3,
};

static const struct {
  char character;
  const char *places;
} outlines[] = {
  { 'A', "63158" },   { 'b', "06854" },  { 'C', "2068" },   { 'D', "06751" },  { 'E', "203468" },
  { 'F', "43602" },   { 'G', "206854" }, { 'h', "06458" },  { 'J', "2863" },   { 'L', "068" },
  { 'M', "60428" },   { 'N', "6082" },   { 'O', "10682" },  { 'P', "60254" },  { 'q', "43028" },
  { 'R', "602548" },  { 'S', "203586" }, { 'T', "7102" },   { 'U', "0682" },   { 'V', "03752" },
  { 'W', "06482" },   { 'X', "0826" },   { 'y', "0426" },   { 'Z', "0268" },   { '0', "10682" },
  { '1', "317" },     { '2', "025368" }, { '3', "024586" }, { '4', "03528" },  { '5', "203586" },
  { '6', "2136854" }, { '7', "026" },    { '8', "10862" },  { '9', "430286" },
};

/* The frame's first, middle or last row or column, on a side of `n_dots`. */
static int
stretch (int place, guint n_dots)
{
  return place * ((int) n_dots - 1) / (FRAME_SIDE - 1);
}

/* Returns FALSE if the finger would have to turn on a dot that it has used. */
static gboolean
trace (const SwGrid *grid, const char *places, SwPattern *pattern)
{
  for (; *places != '\0'; places++) {
    const int place = g_ascii_digit_value (*places);
    const SwDot dot = sw_grid_dot_at (grid, stretch (place / FRAME_SIDE, grid->rows),
                                      stretch (place % FRAME_SIDE, grid->columns));

    if (!sw_pattern_extend (pattern, grid, SW_RULES_STRICT, dot))
      return FALSE;
  }
  return pattern->length >= SW_MIN_PATTERN_LENGTH;
}

GArray *
sw_list_letters (const SwGrid *grid)
{
  GArray *letters = g_array_new (FALSE, FALSE, sizeof (SwLetter));

  for (guint i = 0; i < G_N_ELEMENTS (outlines); i++) {
    SwLetter letter = { .character = g_ascii_toupper (outlines[i].character) };

    if (trace (grid, outlines[i].places, &letter.pattern))
      g_array_append_val (letters, letter);
  }
  return letters;
}
