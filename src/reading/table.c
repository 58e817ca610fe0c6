#include "reading/table.h"

#include <glib/gi18n.h>

SwTable *
sw_table_new (SwCharacters text, gunichar separator)
{
  const SwTable table = { .separator = separator,
                          .body = text,
                          .columns = g_array_new (FALSE, FALSE, sizeof (SwColumn)),
                          .read = g_array_new (FALSE, FALSE, sizeof (guint)),
                          .attempts = g_array_new (FALSE, FALSE, sizeof (guint)),
                          .count = SW_NO_COLUMN,
                          .group = SW_NO_COLUMN,
                          .false_count = SW_NO_COLUMN };

  g_array_set_clear_func (table.columns, (GDestroyNotify) sw_column_clear);
  return g_memdup2 (&table, sizeof table);
}

void
sw_table_free (SwTable *table)
{
  g_clear_pointer (&table->text, g_bytes_unref);
  g_array_unref (table->columns);
  g_clear_error (&table->problem);
  g_array_unref (table->read);
  g_array_unref (table->attempts);
  g_free (table);
}

void
sw_table_add_column (SwTable *table, const char *name)
{
  const SwColumn column = sw_column_new (name);

  g_array_append_val (table->columns, column);
}

int
sw_indices_find (const GArray *indices, guint column)
{
  for (guint i = 0; i < indices->len; i++)
    if (SW_INDEX (indices, i) == column)
      return (int) i;
  return -1;
}

char *
sw_table_describe_column (const SwTable *table, guint index)
{
  const glong max_length = 40;
  const char *name = index < table->columns->len ? SW_COLUMN (table, index)->name : "";
  const glong length = g_utf8_strlen (name, -1);
  g_autoptr (GString) start = g_string_new (NULL);

  for (glong i = 0; i < MIN (length, max_length); i++, name = g_utf8_next_char (name)) {
    const gunichar character = g_utf8_get_char (name);

    g_string_append_unichar (start, g_unichar_iscntrl (character) ? ' ' : character);
  }
  if (length == 0)
    return g_strdup_printf ("%u", index + 1);
  return g_strdup_printf (length > max_length ? C_ ("a long heading, cut short", "“%s…”")
                                              : C_ ("the heading of a column", "“%s”"),
                          start->str);
}

void
sw_table_add_notes (const SwTable *table, SwNaming naming, GPtrArray *notes)
{
  /* About two patterns in five start at dot 0, so this many numbers without one are suspect. */
  const guint enough_rows = 10;
  const guint n_read = table->read->len;
  const SwCellTally *cells = &SW_COLUMN (table, SW_INDEX (table->read, 0))->cells;
  g_autofree char *first = sw_table_describe_column (table, SW_INDEX (table->read, 0));
  g_autofree char *last = sw_table_describe_column (table, SW_INDEX (table->read, n_read - 1));
  g_autofree char *count = sw_table_describe_column (
      table, table->count != SW_NO_COLUMN ? table->count : table->false_count);

  if (n_read == 1 && table->columns->len > 1)
    /* Translators: in these notes a column is its heading in quotes, or its number. */
    g_ptr_array_add (notes, g_strdup_printf (_ ("Patterns were read from column %s"), first));
  else if (n_read < table->columns->len)
    g_ptr_array_add (notes,
                     g_strdup_printf (n_read == 2 ? _ ("Dots were read from columns %s and %s")
                                                  : _ ("Dots were read from columns %s to %s"),
                                      first, last));
  if (table->count != table->false_count && !table->is_edge_list)
    g_ptr_array_add (
        notes, g_strdup_printf (table->count != SW_NO_COLUMN
                                    ? _ ("Column %s was taken as counts, not dots")
                                    : _ ("Column %s runs 1, 2, 3…, so it was not taken as counts"),
                                count));
  if (table->layout == SW_LAYOUT_RECORD && naming == SW_NAMING_FROM_0 &&
      cells->n_leading_zeros == 0 && cells->n_numbers == cells->n_filled &&
      (cells->n_short > 0 || cells->n_numbers >= enough_rows))
    g_ptr_array_add (
        notes,
        g_strdup (_ (
            "None of the first patterns starts with 0. A spreadsheet may have dropped each leading zero, making 01258 into 1258")));
}
