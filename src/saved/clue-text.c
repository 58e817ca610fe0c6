#include "saved/clue-text.h"

#include "phrases/writer.h"
#include "reading/values.h"

#include <glib/gi18n.h>

gboolean
sw_parse_switch (const char *text, gboolean *is_on, GError **error)
{
  *is_on = g_ascii_strcasecmp (text, "true") == 0;
  return *is_on || g_ascii_strcasecmp (text, "false") == 0 ||
         sw_text_reject (error, SW_NOWHERE, _ ("It is “true” or “false”"));
}

gboolean
sw_parse_directions (const char *text, SwDirections *directions, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (text, ", \t", -1);
  SwDirections named = 0;

  for (guint i = 0; names[i] != NULL; i++) {
    SwDirection direction = 0;

    while (direction < SW_N_DIRECTIONS &&
           g_ascii_strcasecmp (names[i], sw_direction_get_name (direction)) != 0)
      direction++;
    if (*names[i] != '\0')
      named |= 1U << direction;
  }
  /* An unknown name has set the bit past the last direction. */
  if (named == 0 || sw_directions_has (named, SW_N_DIRECTIONS))
    return sw_text_reject (
        error, SW_NOWHERE,
        /* Translators: the directions are typed in English, so leave them as they are. */
        _ ("A direction is up, down, left, right, up-left, up-right, down-left or down-right"));

  *directions |= named;
  return TRUE;
}

char *
sw_write_directions (SwDirections directions)
{
  GString *text = g_string_new (NULL);

  for (SwDirection direction = 0; direction < SW_N_DIRECTIONS; direction++)
    if (sw_directions_has (directions, direction))
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "",
                              sw_direction_get_name (direction));
  return g_string_free (text, FALSE);
}

static char *
write_moves (const SwMoveSet *moves)
{
  GString *text = g_string_new (NULL);

  for (guint from = 0; from < SW_MAX_DOTS; from++)
    SW_FOR_EACH_DOT (to, moves->to[from])
      g_string_append_printf (text, "%s%u-%u", text->len > 0 ? "," : "", from, (guint) to);
  return g_string_free (text, FALSE);
}

gboolean
sw_parse_clue (const char *text, SwClue clue, const SwDialect *dialect, SwClues *clues,
               gboolean *was_filled, GError **error)
{
  SwClueValue value = sw_clues_get (clues, clue);
  SwTypedPattern typed = { 0 };
  gboolean parsed = FALSE;

  switch (sw_clue_get_info (clue)->kind) {
  case SW_VALUE_DOTS:
    parsed = sw_parse_dots (text, dialect, &value.dots, error);
    break;
  case SW_VALUE_OPENING:
    parsed = sw_parse_pattern (text, dialect, 1, &typed, error);
    value.opening = typed.pattern;
    break;
  case SW_VALUE_LENGTHS:
    return sw_parse_length_range (text, clues, error);
  case SW_VALUE_DIRECTIONS:
    parsed = sw_parse_directions (text, &value.directions, error);
    break;
  case SW_VALUE_MOVES:
    parsed = sw_parse_moves (text, dialect, clue == SW_CLUE_JOINS, &value.moves, error);
    break;
  case SW_VALUE_SWITCH:
    parsed = sw_parse_switch (text, &value.is_on, error);
    break;
  }

  if (was_filled != NULL)
    *was_filled = typed.was_filled;
  sw_clues_set (clues, clue, &value);
  return parsed;
}

char *
sw_write_clue (const SwClues *clues, SwClue clue)
{
  const SwClueValue value = sw_clues_get (clues, clue);

  if (!sw_clues_has (clues, clue))
    return NULL;

  switch (sw_clue_get_info (clue)->kind) {
  case SW_VALUE_DOTS:
    return sw_write_dots (value.dots, SW_NAMING_FROM_0);
  case SW_VALUE_OPENING:
    return sw_write_pattern (&value.opening, SW_NAMING_FROM_0);
  case SW_VALUE_DIRECTIONS:
    return sw_write_directions (value.directions);
  case SW_VALUE_MOVES:
    return write_moves (&value.moves);
  case SW_VALUE_SWITCH:
    return g_strdup ("true");
  case SW_VALUE_LENGTHS:
    break;
  }
  return NULL;
}
