#include "reading/cells.h"

#include <string.h>

const char *
sw_cell_get_text (SwCell cell, GString *text)
{
  g_string_truncate (text, 0);
  for (const char *byte = cell.text.next; byte < cell.text.end; byte++) {
    g_string_append_c (text, *byte);
    byte += cell.is_quoted && *byte == '"';
  }
  return text->str;
}

/* Moves past any run of these ASCII characters, and returns its length. */
static guint
skip_any (SwCharacters *text, const char *characters)
{
  const char *start = text->next;

  while (text->next < text->end && strchr (characters, *text->next) != NULL)
    sw_characters_next (text);
  return text->next - start;
}

SwCharacters
sw_cell_get_value (SwCell cell)
{
  SwCharacters value = cell.text;

  if (value.end - value.next > 1 && *value.next == '\'' && value.end[-1] != '\'')
    sw_characters_next (&value);

  SwCharacters rest = value;
  const guint n_digits = skip_any (&rest, "0123456789");

  if (skip_any (&rest, ".,") > 0 && skip_any (&rest, "0") == 0)
    return value;
  if (skip_any (&rest, "eE") > 0 && skip_any (&rest, "+0") < 2)
    return value;
  if (n_digits > 0 && rest.next == rest.end)
    value.end = value.next + n_digits;
  return value;
}

gboolean
sw_cell_parse_number (SwCell cell, guint64 *number)
{
  enum {
    MAX_DIGITS = 18,
  };
  SwCharacters text = sw_cell_get_value (cell);
  guint n_digits = 0;

  *number = 0;
  for (gunichar c; (c = sw_characters_next (&text)) != SW_CHARACTER_END;) {
    if (c < '0' || c > '9' || ++n_digits > MAX_DIGITS)
      return FALSE;
    *number = *number * 10 + (c - '0');
  }
  return n_digits > 0;
}

gboolean
sw_cell_is_padding (SwCell cell)
{
  const gunichar first = sw_characters_next (&cell.text);
  guint64 number = 0;

  if (first == 'N')
    return sw_characters_next (&cell.text) == 'A' && sw_cell_is_empty (cell);
  return first == SW_CHARACTER_END ||
         (first == '-' && sw_cell_parse_number (cell, &number) && number == 1);
}
