#include "reading/columns.h"

#include <glib/gi18n.h>

enum {
  MAX_QUOTED_CHARACTERS = 40,
};

static void
add_cell (SwColumn *column, SwLooks looks)
{
  if (looks & SW_LOOKS_MISSING)
    return;

  column->n_filled += (looks & SW_LOOKS_FILLED) != 0;
  column->n_numbers += (looks & SW_LOOKS_NUMBER) != 0;
  column->n_decimals += (looks & SW_LOOKS_DECIMAL) != 0;
  column->n_lettered += (looks & SW_LOOKS_LETTERED) != 0;
  column->n_dots += (looks & SW_LOOKS_DOT) != 0;
  column->n_patterns += (looks & SW_LOOKS_PATTERN) != 0;
  column->n_readable += (looks & (SW_LOOKS_READABLE | SW_LOOKS_LOST_ZERO)) != 0;
  column->n_joined += (looks & SW_LOOKS_JOINED) != 0;
  column->n_lost_zeros += (looks & SW_LOOKS_LOST_ZERO) != 0;
  column->n_leading_zeros += (looks & SW_LOOKS_LEADING_ZERO) != 0;
}

static void
examine_cells (SwColumn *column, guint index, const SwSample *sample, guint first_row)
{
  gboolean counts_up = TRUE;
  guint64 next = 0;
  guint n_rows = 0;

  for (guint i = first_row; i < sample->rows->len; i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, i);
    const SwSampleCell cell = sw_sample_row_get_cell (row, index);

    if (row->row.is_comment)
      continue;
    add_cell (column, cell.looks);
    if (cell.looks & SW_LOOKS_NUMBER)
      column->largest_number = MAX (column->largest_number, cell.value);
    counts_up &= cell.looks & SW_LOOKS_NUMBER && (n_rows == 0 || cell.value == next);
    next = cell.value + 1;
    n_rows++;
  }
  column->rises_by_one = counts_up && n_rows >= 3;
  column->numbers_the_rows = column->rises_by_one && next - n_rows <= 1;
}

static void
clear_column (gpointer column)
{
  g_free (((SwColumn *) column)->name);
}

GArray *
sw_columns_examine (const SwSample *sample, const SwTableStart *start)
{
  GArray *columns = g_array_new (FALSE, TRUE, sizeof (SwColumn));
  g_autoptr (GString) text = g_string_new (NULL);

  g_array_set_clear_func (columns, clear_column);
  g_array_set_size (columns, start->n_columns);
  for (guint i = 0; i < columns->len; i++) {
    SwColumn *column = sw_columns_get (columns, i);

    examine_cells (column, i, sample, start->first_row);
    if (start->header == NULL)
      continue;
    if (start->has_row_names && i == 0) {
      column->heading.kind = SW_HEADING_ID;
      continue;
    }

    const SwCell cell = sw_text_row_get_cell (&start->header->row, i - start->has_row_names);

    sw_cell_get_text (&cell, text);
    column->heading = sw_heading_parse (text->str);
    column->name = text->len > 0 ? g_strdup (text->str) : NULL;
  }
  return columns;
}

guint
sw_columns_count_convincing (const GArray *columns)
{
  guint n_convincing = 0;

  for (guint i = 0; i < columns->len; i++)
    n_convincing += sw_columns_get (columns, i)->is_convincing;
  return n_convincing;
}

char *
sw_columns_describe (const GArray *columns, guint index)
{
  const char *name = sw_columns_get (columns, index)->name;

  if (name == NULL)
    return g_strdup_printf ("%u", index + 1);

  const glong length = g_utf8_strlen (name, -1);
  g_autofree char *start = g_utf8_substring (name, 0, MIN (length, MAX_QUOTED_CHARACTERS));

  return g_strdup_printf (length > MAX_QUOTED_CHARACTERS ? C_ ("a long heading, cut short", "“%s…”")
                                                         : C_ ("the heading of a column", "“%s”"),
                          start);
}
