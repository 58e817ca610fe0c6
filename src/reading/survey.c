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
  g_autoptr (SwTable) table = sw_table_open (text, settings);

  g_array_set_clear_func (summaries, clear_summary);
  for (guint i = 0; i < table->columns->len; i++) {
    const SwColumn *column = SW_COLUMN (table, i);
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
  g_autoptr (SwTable) table = sw_table_open (text, &settings);
  guint n_of_dots = 0;
  gboolean has_people = FALSE;

  if (table->separator == SW_SEPARATOR_RECORDS)
    return table->problem == NULL &&
           sw_count_plain_records (table->body, &settings) >= MIN_PATTERNS_IN_A_LIST;
  /* A few arrays in an array are also the chains of a shape. */
  if (table->n_sampled_rows <
      (table->separator == SW_SEPARATOR_JSON && !table->has_header ? MIN_PATTERNS_IN_A_LIST : 2))
    return FALSE;
  if (table->problem == NULL || table->problem->code != SW_TEXT_ERROR_WHICH_COLUMN)
    return table->problem == NULL && !table->joins_rows;

  for (guint i = 0; i < table->columns->len; i++) {
    if (sw_column_holds_records (SW_COLUMN (table, i)))
      return TRUE;
    n_of_dots += sw_column_holds_dots (SW_COLUMN (table, i));
    has_people |= sw_column_groups_rows (SW_COLUMN (table, i));
  }
  return n_of_dots >= SW_MIN_PATTERN_LENGTH || (n_of_dots > 0 && has_people);
}
