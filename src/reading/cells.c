#include "reading/cells.h"

#include "reading/missing-values.h"
#include "reading/text-limits.h"

/* The cutting of one row. */
typedef struct {
  SwCharacters *text;
  gunichar delimiter;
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
  return character == splitter->delimiter || ends_row (character) ||
         (splitter->delimiter == ' ' && is_space (character));
}

/* A row without any is blank: it may be a Markdown fence, or the rule under a Markdown header. */
static inline gboolean
is_content (const Splitter *splitter, gunichar character)
{
  if (character == '-' || character == ':')
    return splitter->delimiter != '|';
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

    if (!is_space (character) || (character == '\t' && splitter->delimiter == '\t'))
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
  gboolean has_content = FALSE;

  if (character == '=' && sw_characters_next_unfolded (&text) != '"')
    return FALSE;

  SwCharacters inside = text;

  for (;;) {
    inside.end = text.next;
    character = sw_characters_next_unfolded (&text);
    if (character == SW_CHARACTER_END)
      return FALSE;
    if (character == '"' && (character = sw_characters_next_unfolded (&text)) != '"')
      break;
    has_content |= !is_space (character);
  }

  while (!ends_cell (splitter, character) && is_space (character))
    character = sw_characters_next_unfolded (&text);
  if (!ends_cell (splitter, character))
    return FALSE;

  if (!has_content)
    inside.end = inside.next;
  *cell = (SwCell){ inside, .is_quoted = TRUE };
  *ending = character;
  *splitter->text = text;
  splitter->has_content |= has_content;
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

    if (ends_row (character) || (character == '\t' && splitter->delimiter == '\t')) {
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
take_cell (Splitter *splitter, SwCell *cell, gboolean may_be_quoted)
{
  gunichar character = skip_spaces (splitter, splitter->text);

  if ((character == '"' || character == '=') && may_be_quoted &&
      take_quoted (splitter, cell, &character))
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
split_row (SwTextRow *row, SwCharacters *text, gunichar delimiter)
{
  Splitter splitter = { text, delimiter, .follows_brackets = TRUE };
  SwCharacters start = *text;
  gunichar ending;
  guint n_cells = 0;

  row->text = *text;
  row->width = 0;
  row->is_comment = skip_spaces (&splitter, &start) == '#' && sw_characters_next (&start) == '#' &&
                    !sw_skip_spreadsheet_error (&start);

  do {
    SwCell cell;

    ending = take_cell (&splitter, &cell, !row->is_comment);
    if (n_cells == SW_MAX_COLUMNS)
      continue;
    if (n_cells == row->cells->len)
      g_array_set_size (row->cells, n_cells + 1);
    g_array_index (row->cells, SwCell, n_cells++) = cell;
    if (!sw_cell_is_empty (&cell))
      row->width = n_cells;
  } while (!ends_row (ending));

  g_array_set_size (row->cells, delimiter == ' ' ? MAX (row->width, 1) : n_cells);
  row->text.end = text->next;
  return splitter.has_content;
}

gboolean
sw_text_row_split_next (SwTextRow *row, SwCharacters *text, gunichar delimiter)
{
  while (text->next < text->end)
    if (split_row (row, text, delimiter))
      return TRUE;
  return FALSE;
}

SwCell
sw_text_row_get_cell (const SwTextRow *row, guint column)
{
  SwCell cell = g_array_index (row->cells, SwCell, MIN (column, row->cells->len - 1));

  if (column >= row->cells->len)
    cell.text.end = cell.text.next;
  return cell;
}

static void
copy_text (const SwCell *cell, GString *text, gboolean keeps_ascii_controls)
{
  SwCharacters characters = cell->text;

  g_string_truncate (text, 0);
  while (characters.next < characters.end) {
    const guint8 byte = *characters.next;
    gunichar character = sw_characters_next_unfolded (&characters);

    if (character == '"' && cell->is_quoted)
      sw_characters_next_unfolded (&characters);
    /* As Latin-1, so that Müller and Möller in an old encoding stay two names. */
    if (character == SW_CHARACTER_UNDECODABLE)
      character = characters.encoding == SW_ENCODING_UTF8 ? byte : 0xfffd;

    /* Control characters would reach a terminal. */
    if (character < (keeps_ascii_controls ? 1 : ' ') || (character >= 0x7f && character < 0xa0))
      g_string_append (text, character == '\n' || character == '\t' ? " " : "\ufffd");
    else if (character < 0x80)
      g_string_append_c (text, (char) character);
    else
      g_string_append_unichar (text, character);
  }
}

void
sw_cell_get_text (const SwCell *cell, GString *text)
{
  copy_text (cell, text, FALSE);
}

void
sw_cell_get_exact_text (const SwCell *cell, GString *text)
{
  copy_text (cell, text, TRUE);
}

/* The number of tokens before the e+00 that NumPy puts after a digit, or of all if there is none.
 */
static guint
count_before_zero_exponent (const SwRecord *record)
{
  guint end = record->tokens->len;

  while (end > 0 && sw_token_is_digits (sw_record_get_token (record, end - 1)) &&
         sw_record_get_token (record, end - 1)->value == 0)
    end--;
  return end > 2 && end < record->tokens->len &&
                 sw_record_get_token (record, end - 1)->value == '+' &&
                 (sw_record_get_token (record, end - 2)->value == 'e' ||
                  sw_record_get_token (record, end - 2)->value == 'E')
             ? end - 2
             : record->tokens->len;
}

static gboolean
drop_fraction_of_zeros (SwRecord *record)
{
  const guint end = count_before_zero_exponent (record);
  guint point = 0;

  while (point < record->tokens->len && sw_token_is_digits (sw_record_get_token (record, point)))
    point++;
  if (point == 0 || point + 1 >= end ||
      (sw_record_get_token (record, point)->kind != SW_TOKEN_FULL_STOP &&
       sw_record_get_token (record, point)->kind != SW_TOKEN_COMMA))
    return FALSE;

  for (guint i = point + 1; i < end; i++)
    if (!sw_token_is_digits (sw_record_get_token (record, i)) ||
        sw_record_get_token (record, i)->value != 0)
      return FALSE;
  g_array_set_size (record->tokens, point);
  return TRUE;
}

/* A spreadsheet keeps '0367 as text, and some write the apostrophe out. */
static void
drop_apostrophe (SwRecord *record)
{
  if (record->tokens->len == 0 || sw_record_get_token (record, 0)->value != '\'' ||
      sw_record_get_token (record, 0)->kind != SW_TOKEN_QUOTE)
    return;

  for (guint i = 1; i < record->tokens->len; i++)
    if (sw_record_get_token (record, i)->kind == SW_TOKEN_QUOTE)
      return;
  g_array_remove_index (record->tokens, 0);
}

gboolean
sw_cell_scan (const SwCell *cell, const SwGrid *grid, SwCoordinates coordinates, SwRecord *record)
{
  SwScanner scanner = sw_scanner_new (cell->text, grid, SW_EXTENT_ALL);

  scanner.coordinates = coordinates;
  if (!sw_scanner_next (&scanner, record)) {
    *record = (SwRecord){ g_array_set_size (record->tokens, 0), .position = cell->text.position };
    return FALSE;
  }

  drop_apostrophe (record);
  return drop_fraction_of_zeros (record);
}

gboolean
sw_cell_parse_number (const SwCell *cell, guint64 *number)
{
  enum {
    MAX_DIGITS = 18,
    /* 1.000 and 1,000 may be a thousand. */
    DIGITS_IN_A_GROUP = 3,
  };
  SwCharacters text = cell->text;
  gunichar character;
  guint n_digits = 0;
  guint n_zeros = 0;

  for (*number = 0; (character = sw_characters_next (&text)) >= '0' && character <= '9';) {
    if (++n_digits > MAX_DIGITS)
      return FALSE;
    *number = *number * 10 + (character - '0');
  }
  if (character == '.' || character == ',') {
    while ((character = sw_characters_next (&text)) == '0')
      n_zeros++;
    if (n_zeros == 0 || n_zeros == DIGITS_IN_A_GROUP)
      return FALSE;
  }
  return n_digits > 0 && character == SW_CHARACTER_END;
}

SwTextRow
sw_text_row_new (void)
{
  return (SwTextRow){ .cells = g_array_new (FALSE, FALSE, sizeof (SwCell)) };
}

void
sw_text_row_clear (SwTextRow *row)
{
  g_clear_pointer (&row->cells, g_array_unref);
}
