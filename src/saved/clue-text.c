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
  case SW_VALUE_SWITCH:
    return g_strdup ("true");
  case SW_VALUE_LENGTHS:
    break;
  }
  return NULL;
}
