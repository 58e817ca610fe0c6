#include "reading/survey.h"

#include "reading/source.h"

#include <glib/gi18n.h>

enum {
  /* Fewer may be someone's attempts at one pattern. */
  MIN_PATTERNS_IN_A_LIST = 5,
};

static void
clear_summary (gpointer summary)
{
  g_free (((SwColumnSummary *) summary)->name);
}

GArray *
sw_text_list_columns (GBytes *text, const SwReaderSettings *settings)
{
  GArray *summaries = g_array_new (FALSE, FALSE, sizeof (SwColumnSummary));
  g_auto (SwSource) source = { 0 };

  sw_source_open (&source, text, settings, NULL);
  g_array_set_clear_func (summaries, clear_summary);
  for (guint i = 0; source.table != NULL && i < source.table->columns->len; i++) {
    const SwColumn *column = sw_columns_get (source.table->columns, i);
    const SwColumnSummary summary = {
      *column->name != '\0' ? g_strdup (column->name)
                            : g_strdup_printf (C_ ("of a table", "Column %u"), i + 1),
      sw_column_holds_records (column),
      sw_column_holds_dots (column),
      sw_column_groups_rows (column),
    };

    g_array_append_val (summaries, summary);
  }
  return summaries;
}

gboolean
sw_text_is_data_set (GBytes *text, const SwGrid *grid)
{
  const SwReaderSettings settings = { .kind = SW_RECORD_PATTERN, .grid = grid };
  g_auto (SwDots) dots = sw_dots_new (&settings);
  g_auto (SwSource) source = { 0 };
  const gboolean is_read = sw_source_open (&source, text, &settings, NULL);
  const SwTable *table = source.table;
  guint n_of_dots = 0;
  gboolean has_people = FALSE;

  if (table == NULL)
    return is_read && sw_count_plain_records (source.text, &dots) >= MIN_PATTERNS_IN_A_LIST;
  /* A few arrays in an array are also the chains of a shape. */
  if (table->n_sampled_rows < (table->separator == SW_SEPARATOR_JSON && !table->start.has_header
                                   ? MIN_PATTERNS_IN_A_LIST
                                   : 2))
    return FALSE;
  if (is_read || table->problem->code != SW_TEXT_ERROR_WHICH_COLUMN)
    return is_read && !table->layout.joins_rows;

  for (guint i = 0; i < table->columns->len; i++) {
    const SwColumn *column = sw_columns_get (table->columns, i);

    if (sw_column_holds_records (column))
      return TRUE;
    n_of_dots += sw_column_holds_dots (column);
    has_people |= sw_column_groups_rows (column) && column->n_repeats + 1 < column->n_filled;
  }
  return n_of_dots >= SW_MIN_PATTERN_LENGTH || (n_of_dots > 0 && has_people);
}
