#include "reading/rows.h"

#include "reading/text-limits.h"

/* The cutting of one row. */
typedef struct {
  SwCharacters *text;
  gunichar separator;
  /* Once a bracket is found unclosed no other is followed, or a row of them would take quadratic
   * time. */
  gboolean follows_brackets;
  gboolean has_content;
} Splitter;

static inline gboolean
is_space (gunichar character)
{
  if (character < 0x80)
    return character == ' ' || character == '\t';
  return character == 0xfeff || (character < SW_CHARACTER_END && g_unichar_isspace (character));
}

static inline gboolean
ends_row (gunichar character)
{
  return character == '\n' || character == SW_CHARACTER_END;
}

static inline gboolean
ends_cell (const Splitter *splitter, gunichar character)
{
  return character == splitter->separator || ends_row (character) ||
         (splitter->separator == ' ' && is_space (character));
}

/* A row without any is blank: it may be a Markdown fence, or the rule under a Markdown header. */
static inline gboolean
is_content (const Splitter *splitter, gunichar character)
{
  if (character == '-' || character == ':')
    return splitter->separator != '|';
  return character != ',' && character != ';' && character != '"' && character != '\'' &&
         character != '`';
}

/* Moves past spaces, and returns the character after them without passing it. */
static inline gunichar
skip_spaces (const Splitter *splitter, SwCharacters *text)
{
  for (;;) {
    SwCharacters after = *text;
    const gunichar character = sw_characters_next_unfolded (&after);

    if (!is_space (character) || (character == '\t' && splitter->separator == '\t'))
      return character;
    *text = after;
  }
}

/* Takes a cell in quotes, or Excel's ="…", and what ends it. Quotes that are not closed at the end
 * of a cell are ordinary characters, so that a stray one cannot swallow the rows after it. */
static gboolean
take_quoted (Splitter *splitter, SwCell *cell, gunichar *ending)
{
  SwCharacters text = *splitter->text;
  gunichar character = sw_characters_next_unfolded (&text);

  if (character == '=' && sw_characters_next_unfolded (&text) != '"')
    return FALSE;
  skip_spaces (splitter, &text);

  SwCharacters inside = { text.next, text.next, text.position };

  while ((character = sw_characters_next_unfolded (&text)) != '"' ||
         (character = sw_characters_next_unfolded (&text)) == '"') {
    if (character == SW_CHARACTER_END)
      return FALSE;
    if (!is_space (character))
      inside.end = text.next;
  }
  while (!ends_cell (splitter, character) && is_space (character))
    character = sw_characters_next_unfolded (&text);
  if (!ends_cell (splitter, character))
    return FALSE;

  *cell = (SwCell){ inside, .is_quoted = TRUE };
  *ending = character;
  *splitter->text = text;
  splitter->has_content |= !sw_cell_is_empty (*cell);
  return TRUE;
}

/* Moves past the bracket that opens a cell and all that it holds, if it is closed on its line. */
static void
skip_brackets (Splitter *splitter, SwCell *cell)
{
  SwCharacters text = *splitter->text;
  guint depth = 0;

  do {
    const gunichar character = sw_characters_next_unfolded (&text);

    if (ends_row (character) || (character == '\t' && splitter->separator == '\t')) {
      splitter->follows_brackets = FALSE;
      return;
    }
    depth += character == '(' || character == '[' || character == '{';
    depth -= character == ')' || character == ']' || character == '}';
  } while (depth > 0);

  *splitter->text = text;
  cell->text.end = text.next;
  splitter->has_content = TRUE;
}

/* Returns the character that ended the cell. */
static gunichar
take_cell (Splitter *splitter, SwCell *cell)
{
  gunichar character = skip_spaces (splitter, splitter->text);

  if ((character == '"' || character == '=') && take_quoted (splitter, cell, &character))
    return character;

  *cell = (SwCell){ .text = *splitter->text };
  cell->text.end = cell->text.next;
  if ((character == '(' || character == '[' || character == '{') && splitter->follows_brackets)
    skip_brackets (splitter, cell);

  while (!ends_cell (splitter, character = sw_characters_next_unfolded (splitter->text)))
    if (!is_space (character)) {
      cell->text.end = splitter->text->next;
      splitter->has_content = splitter->has_content || is_content (splitter, character);
    }
  return character;
}

/* Returns FALSE if it is blank. */
static gboolean
split_row (SwRows *rows)
{
  Splitter splitter = { &rows->rest, rows->separator, .follows_brackets = TRUE };
  gunichar ending;

  rows->start = rows->rest;
  rows->width = 0;
  g_array_set_size (rows->cells, 0);
  do {
    SwCell cell;

    ending = take_cell (&splitter, &cell);
    if (rows->cells->len < SW_MAX_COLUMNS)
      g_array_append_val (rows->cells, cell);
    if (!sw_cell_is_empty (cell))
      rows->width = rows->cells->len;
  } while (!ends_row (ending));

  if (rows->separator == ' ')
    g_array_set_size (rows->cells, rows->width);
  return splitter.has_content;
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

  while (rows->rest.next < rows->rest.end)
    if (split_row (rows))
      return TRUE;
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
