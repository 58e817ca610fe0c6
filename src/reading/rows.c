#include "reading/rows.h"

#include "reading/notation.h"

#include <string.h>

static inline gboolean
is_space (gunichar character)
{
  if (character < 0x80)
    return character == ' ' || character == '\t';
  return character == 0xfeff || (character < SW_CHARACTER_END && g_unichar_isspace (character));
}

static inline gboolean
ends_cell (gunichar character, gunichar separator)
{
  return character == separator || character == '\n' || character == SW_CHARACTER_END ||
         (separator == ' ' && is_space (character));
}

/* A row without any is blank, as one of empty cells or a Markdown fence is. */
static inline gboolean
is_content (gunichar character)
{
  return character != ',' && character != ';' && character != '"' && character != '\'' &&
         character != '`' && character != '\n' && !is_space (character);
}

/* Moves past spaces, and returns the character after them without passing it. */
static inline gunichar
skip_spaces (SwCharacters *text, gunichar separator)
{
  for (SwCharacters after = *text;; *text = after) {
    const gunichar character = sw_characters_next_unfolded (&after);

    if (!is_space (character) || (character == '\t' && separator == '\t'))
      return character;
  }
}

/* Takes a cell in quotes, or Excel's ="…", and what ends it. Quotes that are not closed at the end
 * of a cell are ordinary characters, so that a stray one cannot swallow the rows after it. */
static gboolean
take_quoted (SwRows *rows, SwCell *cell, gunichar *ending)
{
  SwCharacters text = rows->rest;

  if (*text.next == '=')
    sw_characters_next_unfolded (&text);
  if (sw_characters_next_unfolded (&text) != '"')
    return FALSE;
  skip_spaces (&text, ' ');
  *cell = (SwCell){ { text.next, text.next, text.position }, .is_quoted = TRUE };

  for (gboolean is_closed = FALSE; !is_closed;) {
    *ending = sw_characters_next_unfolded (&text);
    if (*ending == SW_CHARACTER_END)
      return FALSE;
    /* Two quotes stand for one. */
    if (*ending == '"') {
      *ending = sw_characters_next_unfolded (&text);
      is_closed = *ending != '"';
    }
    if (!is_closed && !is_space (*ending))
      cell->text.end = text.next;
  }
  while (!ends_cell (*ending, rows->separator) && is_space (*ending))
    *ending = sw_characters_next_unfolded (&text);
  if (ends_cell (*ending, rows->separator))
    rows->rest = text;
  return ends_cell (*ending, rows->separator);
}

/* What closes this quote or bracket, if that follows soon on its line. Else 0. */
static gunichar
find_closing (gunichar opening, SwCharacters text)
{
  const gsize reach = MIN (text.end - text.next, 1024);
  const int closing = opening == '"' ? '"' : opening == '[' ? ']' : opening == '{' ? '}' : 0;
  const char *found = closing != 0 ? memchr (text.next, closing, reach) : NULL;

  return found != NULL && memchr (text.next, '\n', found - text.next) == NULL ? closing : 0;
}

/* Takes any other cell, and returns what ends it. A quote or a bracket that starts a word hides the
 * separators up to its end, as in [0,3,6,7], or among spaces "a, b". */
static gunichar
take_bare (SwRows *rows, SwCell *cell, gboolean *has_content)
{
  gunichar closing = 0;
  gunichar c;

  *cell = (SwCell){ { rows->rest.next, rows->rest.next, rows->rest.position }, FALSE };
  for (gunichar previous = ' ';
       !ends_cell (c = sw_characters_next_unfolded (&rows->rest), rows->separator) || closing != 0;
       previous = c) {
    if (closing != 0 ? c == closing : previous == ' ')
      closing = closing != 0 ? 0 : find_closing (c, rows->rest);
    if (!is_space (c))
      cell->text.end = rows->rest.next;
    /* Not the rule under a Markdown header. */
    *has_content =
        *has_content || (is_content (c) && (rows->separator != '|' || (c != '-' && c != ':')));
  }
  return c;
}

/* Returns FALSE if it is blank. */
static gboolean
split_row (SwRows *rows)
{
  gboolean has_content = FALSE;

  for (gunichar ending = 0; ending != '\n' && ending != SW_CHARACTER_END;) {
    const gunichar first = skip_spaces (&rows->rest, rows->separator);
    SwCell cell;

    if ((first == '"' || first == '=') && take_quoted (rows, &cell, &ending))
      has_content |= !sw_cell_is_empty (cell);
    else
      ending = take_bare (rows, &cell, &has_content);
    if (rows->cells->len < SW_MAX_COLUMNS &&
        (rows->separator != ' ' || cell.is_quoted || !sw_cell_is_empty (cell)))
      g_array_append_val (rows->cells, cell);
    rows->width = sw_cell_is_empty (cell) ? rows->width : rows->cells->len;
  }
  return has_content;
}

/* A record ends with its line unless a bracket is open, and with an empty line in any case.
 * Returns FALSE if it is blank, or only a comment. */
static gboolean
split_record (SwRows *rows)
{
  SwCell cell = { rows->rest, FALSE };
  gboolean has_content = FALSE;
  gboolean line_is_empty = TRUE;
  gboolean is_in_comment = FALSE;
  guint depth = 0;
  gunichar c;

  while ((c = sw_characters_next (&rows->rest)) != SW_CHARACTER_END &&
         (c != '\n' || (depth > 0 && !line_is_empty))) {
    line_is_empty = c == '\n' || (line_is_empty && !is_content (c));
    is_in_comment = is_in_comment ? c != '\n' : c == '#' && sw_is_comment (rows->rest);
    if (is_in_comment)
      continue;
    has_content |= !line_is_empty;
    depth += c == '(' || c == '[' || c == '{';
    depth -= depth > 0 && (c == ')' || c == ']' || c == '}');
    /* A line that is too long is refused whatever else it holds. */
    if (rows->rest.position.column > SW_MAX_RECORD_BYTES + 1 && has_content) {
      const char *newline = memchr (rows->rest.next, '\n', rows->rest.end - rows->rest.next);

      rows->rest.next = newline != NULL ? newline : rows->rest.end;
    }
    cell.text.end = rows->rest.next;
  }

  g_array_append_val (rows->cells, cell);
  rows->is_unfinished = depth > 0 && !line_is_empty;
  return has_content;
}

gboolean
sw_rows_next (SwRows *rows)
{
  g_clear_error (&rows->fault);
  if (rows->json != NULL && sw_json_rows_find_value (&rows->rest)) {
    rows->start = rows->rest;
    sw_json_rows_take (rows->json, &rows->rest, rows->cells, &rows->fault);
    rows->width = rows->cells->len;
    return TRUE;
  }

  if (rows->separator == SW_SEPARATOR_ARGUMENT && rows->cells->len == 0) {
    g_array_append_vals (rows->cells, &(SwCell){ rows->rest, FALSE }, 1);
    return TRUE;
  }

  while (rows->separator != SW_SEPARATOR_ARGUMENT && rows->rest.next < rows->rest.end) {
    rows->start = rows->rest;
    rows->width = 0;
    g_array_set_size (rows->cells, 0);
    if (rows->separator == SW_SEPARATOR_RECORDS ? split_record (rows) : split_row (rows))
      return TRUE;
  }
  return FALSE;
}

SwCell
sw_rows_get_cell (const SwRows *rows, guint column)
{
  if (column < rows->cells->len)
    return g_array_index (rows->cells, SwCell, column);
  return (SwCell){ { rows->start.next, rows->start.next, rows->start.position }, FALSE };
}

SwRows
sw_rows_new (SwCharacters text, gunichar separator)
{
  return (SwRows){ separator, text, text, g_array_new (FALSE, FALSE, sizeof (SwCell)),
                   .json = separator == SW_SEPARATOR_JSON ? sw_json_rows_new () : NULL };
}

void
sw_rows_clear (SwRows *rows)
{
  g_clear_pointer (&rows->cells, g_array_unref);
  g_clear_error (&rows->fault);
  g_clear_pointer (&rows->json, sw_json_rows_free);
}

guint
sw_measure_steadiness (SwCharacters text, gunichar separator, guint *usual)
{
  g_auto (SwRows) rows = sw_rows_new (text, separator);
  guint steadiness = 0;

  *usual = 0;
  for (guint i = 0, above = 0; i < SW_SAMPLED_ROWS && sw_rows_next (&rows);
       i++, above = rows.cells->len) {
    const gboolean is_steady = above > 1 && rows.cells->len == above;

    *usual = is_steady || steadiness == 0 ? rows.cells->len : *usual;
    steadiness += is_steady;
  }
  return steadiness;
}
