#include "reading/survey.h"

#include "reading/file-kinds.h"
#include "reading/table.h"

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
  g_autoptr (SwTable) table = sw_check_is_text (text, NULL)
                                  ? sw_table_find (sw_characters_of_bytes (text), settings)
                                  : NULL;

  g_array_set_clear_func (summaries, clear_summary);
  for (guint i = 0; table != NULL && i < table->columns->len; i++) {
    const SwColumn *column = sw_columns_get (table->columns, i);
    const SwColumnSummary summary = {
      column->name != NULL ? g_strdup (column->name)
                           : g_strdup_printf (C_ ("of a table", "Column %u"), i + 1),
      column->is_candidate,
    };

    g_array_append_val (summaries, summary);
  }
  return summaries;
}

static gboolean
is_list_of_patterns (SwCharacters text, const SwReaderSettings *settings)
{
  g_auto (SwSample) sample = sw_sample_take (text, SW_NO_DELIMITER, settings);
  guint n_patterns = 0;

  for (guint i = 0; i < sample.rows->len; i++)
    n_patterns += sw_sample_get_row (&sample, i)->reads_as_plain_text;
  return n_patterns >= MIN_PATTERNS_IN_A_LIST && 2 * n_patterns >= sample.rows->len;
}

gboolean
sw_text_is_data_set (GBytes *text, const SwGrid *grid)
{
  const SwReaderSettings settings = { .kind = SW_RECORD_PATTERN, .grid = grid };

  if (!sw_check_is_text (text, NULL))
    return FALSE;

  g_autoptr (SwTable) table = sw_table_find (sw_characters_of_bytes (text), &settings);

  if (table == NULL)
    return is_list_of_patterns (sw_characters_of_bytes (text), &settings);
  if (table->n_sampled_rows < 2)
    return FALSE;
  if (table->problem != NULL)
    return sw_columns_count_convincing (table->columns) > 1;
  return table->layout.is_convincing && (table->layout.kind == SW_LAYOUT_ONE_COLUMN ||
                                         table->layout.kind == SW_LAYOUT_DOT_COLUMNS);
}
