#include "reading/table-rows.h"

#include "reading/coordinates.h"
#include "reading/missing-values.h"
#include "reading/text-limits.h"

#include <glib/gi18n.h>

/* An id such as #12 does not make its row a comment. */
static gboolean
is_comment (const SwTableRows *rows)
{
  if (!rows->row.is_comment)
    return FALSE;

  SwCharacters text = sw_text_row_get_cell (&rows->row, 0).text;

  sw_characters_next (&text);

  const gunichar second = sw_characters_next (&text);

  if (sw_layout_reads (&rows->table->layout, 0) || second == ' ')
    return TRUE;
  return !g_unichar_isdigit (second) &&
         (rows->table->delimiter == ' ' || rows->row.cells->len != rows->table->columns->len);
}

gboolean
sw_table_rows_advance (SwTableRows *rows)
{
  while (sw_text_row_split_next (&rows->row, &rows->rest, rows->table->delimiter))
    if (!is_comment (rows))
      return TRUE;
  return FALSE;
}

/* Whether the cells past the table's last column are the rest of a comment. */
static gboolean
ends_in_comment (const SwTableRows *rows)
{
  for (guint i = rows->table->columns->len - 1; i <= rows->table->columns->len; i++) {
    SwCharacters text = sw_text_row_get_cell (&rows->row, i).text;
    gboolean follows_space = i == rows->table->columns->len;

    for (gunichar c; (c = sw_characters_next (&text)) != SW_CHARACTER_END; follows_space = c == ' ')
      if (c == '#' && follows_space)
        return !sw_skip_spreadsheet_error (&text);
  }
  return FALSE;
}

/* A row may stop early, as some programs leave off empty cells. But among spaces there is no
 * telling which cell is missing. */
static gboolean
check_width (const SwTableRows *rows, GError **error)
{
  const SwTable *table = rows->table;
  const guint width = rows->row.width;
  const gboolean is_short = width < table->columns->len && table->delimiter == ' ' &&
                            table->layout.kind == SW_LAYOUT_ONE_COLUMN;

  if (is_short)
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, rows->row.text.position,
                         ngettext ("This row has only %u cell, where the table has %u",
                                   "This row has only %u cells, where the table has %u", width),
                         width, table->columns->len);
  return width <= table->columns->len || ends_in_comment (rows) ||
         sw_text_fail (
             error, SW_TEXT_ERROR_INVALID,
             sw_text_row_get_cell (&rows->row, table->columns->len).text.position,
             ngettext (
                 "This row has %u cell, where the table has %u. Put quotes round a cell that has separators in it",
                 "This row has %u cells, where the table has %u. Put quotes round a cell that has separators in it",
                 width),
             width, table->columns->len);
}

static gboolean
reject_empty_cell (const SwTableRows *rows, guint column, GError **error)
{
  g_autofree char *name = sw_columns_describe (rows->table->columns, column);

  return sw_text_fail (error, SW_TEXT_ERROR_INVALID,
                       sw_text_row_get_cell (&rows->row, column).text.position,
                       /* Translators: %s is a heading in quotes, or a number. */
                       _ ("This row has nothing in column %s"), name);
}

/* Adds the one dot of the cell that was last scanned, which may be marked. */
static gboolean
append_dot (const SwTableRows *rows, SwRecord *record, GError **error)
{
  const SwRecord *cell = &rows->cell;
  const SwToken *missing = sw_record_find_missing_value (cell, rows->grid);
  const SwToken comma = { SW_TOKEN_COMMA, ',', .position = cell->position };
  guint n_names = 0;
  gboolean has_dash = FALSE;

  if (missing != NULL)
    return sw_reject_missing_value (missing, error);
  for (guint i = 0; i < cell->tokens->len; i++) {
    n_names += sw_token_is_name (sw_record_get_token (cell, i));
    has_dash |= sw_record_get_token (cell, i)->kind == SW_TOKEN_DASH;
  }
  if (n_names > 1 || has_dash || cell->is_too_long ||
      (n_names == 0 && sw_record_get_token (cell, 0)->kind != SW_TOKEN_OFF_GRID))
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, cell->position,
                         _ ("This cell should hold one dot of the %u×%u grid"), rows->grid->rows,
                         rows->grid->columns);

  if (record->tokens->len > 0)
    g_array_append_val (record->tokens, comma);
  g_array_append_vals (record->tokens, cell->tokens->data, cell->tokens->len);
  return TRUE;
}

/* Returns FALSE if it is empty. */
static gboolean
scan_dot_cell (SwTableRows *rows, guint column)
{
  const SwCell cell = sw_text_row_get_cell (&rows->row, column);

  sw_cell_scan (&cell, rows->grid, SW_COORDINATES_IF_JOINED, &rows->cell);
  return rows->cell.tokens->len > 0;
}

static gboolean
append_two_columns (SwTableRows *rows, SwRecord *record, GError **error)
{
  const guint columns[] = { rows->table->layout.first, rows->table->layout.last };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    if (!(scan_dot_cell (rows, columns[i]) ? append_dot (rows, record, error)
                                           : reject_empty_cell (rows, columns[i], error)))
      return FALSE;
  return TRUE;
}

/* A short cut for nearly every cell of a table of dots. Returns FALSE for any other. */
static gboolean
append_lone_digit (const SwTableRows *rows, guint column, SwRecord *record)
{
  const SwCharacters text = sw_text_row_get_cell (&rows->row, column).text;

  if (text.encoding != SW_ENCODING_UTF8 || text.end - text.next != 1 ||
      !g_ascii_isdigit (*text.next))
    return FALSE;

  const SwToken tokens[] = {
    { SW_TOKEN_COMMA, ',', .position = text.position },
    { SW_TOKEN_NUMBER, *text.next - '0', .position = text.position },
  };
  const guint first = record->tokens->len == 0;

  g_array_append_vals (record->tokens, tokens + first, G_N_ELEMENTS (tokens) - first);
  return TRUE;
}

/* NA is how R writes an empty cell, so it fills the row after a short pattern. */
static gboolean
is_padding (const SwTableRows *rows, guint column)
{
  SwCharacters text = sw_text_row_get_cell (&rows->row, column).text;
  const gunichar first = sw_characters_next (&text);

  return first == SW_CHARACTER_END || (first == 'N' && sw_characters_next (&text) == 'A' &&
                                       sw_characters_next (&text) == SW_CHARACTER_END);
}

static gboolean
append_dot_columns (SwTableRows *rows, SwRecord *record, GError **error)
{
  const SwLayout *layout = &rows->table->layout;
  guint next = layout->first;
  guint end = MIN (layout->last + 1, rows->row.width);

  while (end > layout->first + 1 && is_padding (rows, end - 1))
    end--;
  for (guint i = layout->first; i < end; i++) {
    if (i == next && append_lone_digit (rows, i, record)) {
      next++;
      continue;
    }
    if (!scan_dot_cell (rows, i))
      continue;
    if (i != next)
      return reject_empty_cell (rows, next, error);
    if (!append_dot (rows, record, error))
      return FALSE;
    next++;
  }
  if (next == layout->first)
    return reject_empty_cell (rows, next, error);

  sw_record_resolve_coordinates (record, rows->grid, rows->coordinates);
  return TRUE;
}

static gboolean
append_coordinates (SwTableRows *rows, SwRecord *record, GError **error)
{
  do {
    if (!check_width (rows, error) || !append_two_columns (rows, record, error))
      return FALSE;
    record->is_too_long = record->tokens->len > SW_MAX_RECORD_BYTES;
  } while (!record->is_too_long && sw_table_rows_advance (rows));

  sw_record_resolve_coordinates (record, rows->grid, SW_COORDINATES_ROW_COLUMN);
  return TRUE;
}

/* In a table of nothing but dots, a row may be written another way, such as 0-1. */
static gboolean
is_plain_text (const SwTableRows *rows)
{
  const SwTable *table = rows->table;

  return !table->has_other_columns && table->layout.first == 0 &&
         table->layout.last + 1 == table->columns->len &&
         (rows->row.cells->len == 1 || rows->row.width > table->columns->len);
}

gboolean
sw_table_rows_scan (SwTableRows *rows, SwRecord *record, GError **error)
{
  const SwLayout *layout = &rows->table->layout;
  const SwCell first = sw_text_row_get_cell (&rows->row, layout->first);

  if (layout->kind == SW_LAYOUT_ONE_COLUMN) {
    sw_cell_scan (&first, rows->grid, rows->coordinates, record);
    return check_width (rows, error) &&
           (record->tokens->len > 0 || reject_empty_cell (rows, layout->first, error));
  }

  *record = (SwRecord){ g_array_set_size (record->tokens, 0), .position = first.text.position };
  if (layout->kind == SW_LAYOUT_COORDINATES)
    return append_coordinates (rows, record, error);
  if (is_plain_text (rows)) {
    sw_cell_scan (&(SwCell){ .text = rows->row.text }, rows->grid, rows->coordinates, record);
    return TRUE;
  }
  return check_width (rows, error) &&
         (layout->kind == SW_LAYOUT_EDGE_LIST ? append_two_columns (rows, record, error)
                                              : append_dot_columns (rows, record, error));
}

gboolean
sw_table_rows_read_count (const SwTableRows *rows, guint64 *count, GError **error)
{
  const guint column = rows->table->layout.count;
  const SwCell cell = sw_text_row_get_cell (&rows->row, column);

  *count = 1;
  if (column == SW_NO_COLUMN)
    return TRUE;
  if (sw_cell_is_empty (&cell))
    return reject_empty_cell (rows, column, error);
  if (!sw_cell_parse_number (&cell, count))
    return sw_text_reject (error, cell.text.position,
                           _ ("A count is a whole number in digits alone, such as 1250"));
  return *count <= SW_MAX_ROW_COUNT ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, cell.text.position, "%s",
                       _ ("This count is larger than the limit of 1,000,000,000"));
}

SwTableRows
sw_table_rows_new (const SwTable *table, const SwReaderSettings *settings)
{
  return (SwTableRows){ table,       settings->grid,     settings->coordinates,
                        table->body, sw_text_row_new (), sw_record_new () };
}

void
sw_table_rows_clear (SwTableRows *rows)
{
  sw_text_row_clear (&rows->row);
  sw_record_clear (&rows->cell);
}
