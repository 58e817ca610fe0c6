/* A form is written as the places where the finger starts, turns and stops, on a frame of three
 * rows and three columns:
 *
 *   0 1 2
 *   3 4 5      Z is "0268"
 *   6 7 8
 *
 * The frame is stretched over the grid, and the finger picks up the dots that it passes. */
#include "recall/letters.h"

#include "rating/traits.h"
#include "recall/variants.h"

enum {
  FRAME_SIDE = 3,
  MAX_FORMS = 5,
};

/* Capital or small, and the commonest first. No one stroke makes a K. */
static const struct {
  char character;
  const char *forms[MAX_FORMS + 1];
} outlines[] = {
  { 'A', { "63158", "618", "631584" } },
  { 'B', { "06854", "6024587" } },
  { 'C', { "2068", "21378" } },
  { 'D', { "06751", "60157", "28634" } },
  { 'E', { "203468", "20468", "452068" } },
  { 'F', { "43602", "2064" } },
  { 'G', { "206854", "20685" } },
  { 'H', { "06458", "0648" } },
  { 'I', { "17", "1768", "01768" } },
  { 'J', { "2863", "286", "0176" } },
  { 'L', { "068" } },
  { 'M', { "60428", "60728" } },
  { 'N', { "6082", "0628", "6028", "601782" } },
  { 'O', { "10682", "02863", "06821", "20685", "1375" } },
  { 'P', { "60254", "6024" } },
  { 'Q', { "43028", "106824" } },
  { 'R', { "602548", "60248", "602" } },
  { 'S', { "203586", "2086", "2176", "213576" } },
  { 'T', { "7102", "7120", "0247" } },
  { 'U', { "0682", "03752" } },
  { 'V', { "03752", "072", "042" } },
  { 'W', { "06482", "06182" } },
  { 'X', { "0826", "0862", "2608", "2680" } },
  { 'Y', { "0426", "035286", "0427" } },
  { 'Z', { "0268", "0178" } },
  { '0', { "10682", "02863", "06821", "20685", "1375" } },
  { '1', { "317", "17", "31768" } },
  { '2', { "025368", "0268", "30268" } },
  { '3', { "024586", "02486" } },
  { '4', { "03528", "0358", "7135" } },
  { '5', { "203586", "2086" } },
  { '6', { "2136854", "206854", "06854" } },
  { '7', { "026", "028", "0247" } },
  { '8', { "10862", "02687" } },
  { '9', { "430286", "43028" } },
};

/* The frame's first, middle or last row or column, on a side of `n_dots`. */
static int
stretch (int place, guint n_dots)
{
  return place * ((int) n_dots - 1) / (FRAME_SIDE - 1);
}

/* Returns FALSE if the grid flattens a turn, or the finger would turn on a dot that it has used. */
static gboolean
trace (const SwGrid *grid, const char *places, SwPattern *pattern)
{
  *pattern = (SwPattern){ 0 };
  for (const char *digit = places; *digit != '\0'; digit++) {
    const int place = g_ascii_digit_value (*digit);
    const SwDot dot = sw_grid_dot_at (grid, stretch (place / FRAME_SIDE, grid->rows),
                                      stretch (place % FRAME_SIDE, grid->columns));

    if (!sw_pattern_extend (pattern, grid, SW_RULES_STRICT, dot))
      return FALSE;
  }
  return pattern->length >= SW_MIN_PATTERN_LENGTH &&
         sw_traits_find_corners (grid, pattern).length == strlen (places);
}

GArray *
sw_list_letters (const SwGrid *grid)
{
  GArray *letters = g_array_new (FALSE, FALSE, sizeof (SwLetter));

  for (guint i = 0; i < G_N_ELEMENTS (outlines); i++) {
    SwLetter letter = { .character = outlines[i].character };
    const char *const *form = outlines[i].forms;

    while (*form != NULL && !trace (grid, *form, &letter.pattern))
      form++;
    if (*form != NULL)
      g_array_append_val (letters, letter);
  }
  return letters;
}

static void
add_placings (const SwGrid *grid, SwRules rules, const SwPattern *form, GArray *forms)
{
  g_autoptr (GArray) variants = sw_list_respacings (grid, rules, form);

  for (guint i = 0; i < variants->len; i++) {
    const SwPattern *placed = &g_array_index (variants, SwVariant, i).pattern;
    const SwPattern backwards = sw_pattern_reverse (placed);
    const SwPattern traced = sw_trace_dots (grid, rules, backwards.dots, backwards.length);

    g_array_append_vals (forms, placed, 1);
    g_array_append_val (forms, traced);
  }
}

GArray *
sw_list_letter_forms (const SwGrid *grid, SwRules rules, char letter)
{
  GArray *forms = sw_pattern_list_new ();
  SwPattern pattern;

  for (guint i = 0; i < G_N_ELEMENTS (outlines); i++)
    for (const char *const *form = outlines[i].forms; *form != NULL; form++)
      if (outlines[i].character == letter && trace (grid, *form, &pattern))
        add_placings (grid, rules, &pattern, forms);
  return forms;
}
