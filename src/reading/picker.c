#include "reading/picker.h"

#include <glib/gi18n.h>
#include <string.h>

/* A row may stop early, as some programs leave off empty cells. But among spaces there is no
 * telling which cell is missing. */
static gboolean
check_row (SwPicker *picker, GError **error)
{
  const SwTable *table = picker->table;
  const guint width = table->separator == ' ' ? picker->rows.cells->len : picker->rows.width;
  const guint n_columns = table->is_list_with_counts ? 2 : table->columns->len;

  if (picker->rows.fault != NULL) {
    g_propagate_error (error, g_steal_pointer (&picker->rows.fault));
    return FALSE;
  }
  if (!(table->has_header || table->is_list_with_counts) || table->separator == SW_SEPARATOR_JSON)
    return TRUE;
  if (width == n_columns || (width < n_columns && (table->separator != ' ' || !table->has_header ||
                                                   table->layout != SW_LAYOUT_RECORD)))
    return TRUE;
  return sw_text_fail (
      error, SW_TEXT_ERROR_INVALID, sw_rows_get_cell (&picker->rows, n_columns).text.position,
      ngettext (
          "This row has %u cell, where the table has %u. Put quotes round a cell that has separators in it",
          "This row has %u cells, where the table has %u. Put quotes round a cell that has separators in it",
          width),
      width, n_columns);
}

static gboolean
check_filled (const SwPicker *picker, guint column, GError **error)
{
  const SwCell cell = sw_rows_get_cell (&picker->rows, column);

  if (!sw_cell_is_empty (cell))
    return TRUE;

  g_autofree char *name = sw_table_describe_column (picker->table, column);

  return sw_text_fail (error, SW_TEXT_ERROR_INVALID, cell.text.position,
                       /* Translators: %s is a heading in quotes, or a number. */
                       _ ("This row has nothing in column %s"), name);
}

/* One number or one letter, which may be marked. */
static gboolean
append_dot (SwPicker *picker, guint column, GError **error)
{
  const SwCell cell = sw_rows_get_cell (&picker->rows, column);
  const SwCharacters value = sw_cell_get_value (cell);
  SwCharacters rest = value;
  const gunichar first = sw_characters_next (&rest);

  while (g_unichar_isdigit (first) && g_unichar_isdigit (sw_characters_peek (rest)))
    sw_characters_next (&rest);
  if (rest.next < rest.end && (*rest.next == '?' || *rest.next == '!'))
    rest.next++;

  if (rest.next == rest.end && first < 0x80 && g_ascii_isalnum (first)) {
    const gboolean has_spare_zero =
        *value.next == '0' && value.end - value.next > 1 && g_ascii_isdigit (value.next[1]);

    g_string_append_len (picker->joined, value.next + has_spare_zero,
                         value.end - value.next - has_spare_zero);
    return TRUE;
  }
  return check_filled (picker, column, error) && sw_check_nothing_is_missing (value, error) &&
         sw_text_reject (error, cell.text.position, _ ("This cell should hold one dot"));
}

static gboolean
append_row (SwPicker *picker, GError **error)
{
  const SwTable *table = picker->table;
  const gboolean is_coordinates = table->layout == SW_LAYOUT_COORDINATES;
  guint n_dots = table->read->len;

  while (table->layout == SW_LAYOUT_DOTS && n_dots > 1 &&
         sw_cell_is_padding (sw_rows_get_cell (&picker->rows, SW_INDEX (table->read, n_dots - 1))))
    n_dots--;

  for (guint i = 0; i < n_dots; i++) {
    if (is_coordinates)
      g_string_append (picker->joined, i == 0 ? "(y=" : ",x=");
    else if (i > 0)
      g_string_append (picker->joined, picker->joiner);
    if (!append_dot (picker, SW_INDEX (table->read, i), error))
      return FALSE;
  }
  if (is_coordinates)
    g_string_append_c (picker->joined, ')');
  return TRUE;
}

/* Adds each further row of the record, and then goes back to its first. A row that repeats the one
 * before adds nothing. Line breaks are kept, so that an error names the right line. */
static void
append_further_rows (SwPicker *picker)
{
  const SwTable *table = picker->table;
  SwRows *rows = &picker->rows;
  GString *joined = picker->joined;
  g_autoptr (GString) key = g_string_new (NULL);
  g_autoptr (GString) other_key = g_string_new (NULL);
  g_autofree char *previous = g_strdup (joined->str);
  const SwCharacters first = rows->start;
  SwCharacters end = rows->rest;
  guint line = first.position.line;

  sw_cell_get_text (sw_rows_get_cell (rows, table->per), key);
  /* A row that cannot be cut into cells may be of this record. */
  for (;
       sw_rows_next (rows) &&
       (rows->fault != NULL ||
        g_str_equal (key->str, sw_cell_get_text (sw_rows_get_cell (rows, table->per), other_key)));
       end = rows->rest) {
    const gsize length = joined->len;

    if (picker->fault != NULL || length > SW_MAX_RECORD_BYTES ||
        !check_row (picker, &picker->fault) || !append_row (picker, &picker->fault))
      continue;
    if (g_str_equal (joined->str + length, previous)) {
      g_string_truncate (joined, length);
      continue;
    }

    g_free (previous);
    previous = g_strdup (joined->str + length);
    g_string_append (g_string_truncate (joined, length),
                     table->layout == SW_LAYOUT_LINE ? " " : picker->joiner);
    for (; line < rows->start.position.line && joined->len < SW_MAX_RECORD_BYTES / 2; line++)
      g_string_append_c (joined, '\n');
    g_string_append (joined, previous);
  }

  rows->rest = first;
  sw_rows_next (rows);
  rows->rest = end;
}

gboolean
sw_picker_next (SwPicker *picker)
{
  const SwTable *table = picker->table;
  const guint first = table->read->len > 0 ? SW_INDEX (table->read, 0) : 0;

  g_clear_error (&picker->fault);
  if (!sw_rows_next (&picker->rows))
    return FALSE;

  picker->text = sw_rows_get_cell (&picker->rows, first).text;
  if (table->read->len == 0)
    return TRUE;

  picker->text = sw_cell_get_value (sw_rows_get_cell (&picker->rows, first));
  g_string_truncate (picker->joined, 0);
  if (check_row (picker, &picker->fault) && check_filled (picker, first, &picker->fault) &&
      table->layout != SW_LAYOUT_RECORD)
    append_row (picker, &picker->fault);
  if (table->joins_rows)
    append_further_rows (picker);
  if (table->layout != SW_LAYOUT_RECORD)
    picker->text = (SwCharacters){ picker->joined->str, picker->joined->str + picker->joined->len,
                                   picker->text.position };
  return TRUE;
}

gboolean
sw_picker_read_count (const SwPicker *picker, guint64 *count, GError **error)
{
  const guint column = picker->table->count;
  const SwCell cell = sw_rows_get_cell (&picker->rows, column);
  /* 1.000 and 1,000 may be a thousand. */
  const gboolean may_be_grouped =
      cell.text.end - sw_cell_get_value (cell).end == (gssize) strlen (".000");

  if (!check_filled (picker, column, error))
    return FALSE;
  if (!sw_cell_parse_number (cell, count) || may_be_grouped)
    return sw_text_reject (error, cell.text.position,
                           _ ("A count is a whole number in digits alone, such as 1250"));
  return *count <= SW_MAX_ROW_COUNT ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, cell.text.position, "%s",
                       _ ("This count is larger than the limit of 1,000,000,000"));
}

SwPicker
sw_picker_new (const SwTable *table, SwCoordinates coordinates)
{
  /* Dashes keep a cell of 12 from being two dots, and commas let numbers pair up. */
  return (SwPicker){ table, sw_rows_new (table->body, table->separator),
                     .joined = g_string_new (NULL),
                     .joiner = coordinates == SW_COORDINATES_IF_JOINED ? "-" : "," };
}

void
sw_picker_clear (SwPicker *picker)
{
  sw_rows_clear (&picker->rows);
  g_string_free (picker->joined, TRUE);
  g_clear_error (&picker->fault);
}
