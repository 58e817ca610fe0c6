#include "reading/survey.h"

#include "reading/table.h"

#include <glib/gi18n.h>

enum {
  /* Fewer may be someone's attempts at one pattern. */
  MIN_PATTERNS_IN_A_LIST = 5,
};

GArray *
sw_text_list_columns (GBytes *text, const SwReaderSettings *settings)
{
  g_autoptr (SwTable) table = sw_table_open (text, settings);

  for (guint i = 0; i < table->columns->len; i++)
    if (*SW_COLUMN (table, i)->name == '\0') {
      g_free (SW_COLUMN (table, i)->name);
      SW_COLUMN (table, i)->name = g_strdup_printf (C_ ("of a table", "Column %u"), i + 1);
    }
  return g_array_ref (table->columns);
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
    n_of_dots += SW_COLUMN (table, i)->holds_dots;
    has_people |= SW_COLUMN (table, i)->groups_rows;
  }
  return table->n_columns_of_patterns > 0 || n_of_dots >= SW_MIN_PATTERN_LENGTH ||
         (n_of_dots > 0 && has_people);
}

gboolean
sw_read_first_shape (GBytes *text, const SwReaderSettings *settings, SwShapeReading *reading,
                     GError **error)
{
  g_autoptr (SwReader) reader = sw_reader_new_for_text (text, settings, error);

  if (reader == NULL)
    return FALSE;

  *reading = (SwShapeReading){ .choice = sw_reader_get_naming (reader),
                               .titles = sw_reader_get_titles (reader),
                               .may_have_header = sw_reader_may_have_header (reader) };
  sw_reader_advance (reader);
  if (!sw_reader_read_shape (reader, &reading->marks, error))
    return FALSE;

  while (sw_reader_advance (reader)) {
    if (sw_reader_get_n_columns (reader) > 1)
      return sw_text_reject (
          error, sw_reader_get_position (reader),
          _ ("This table holds several patterns or shapes. Copy the one that you want to solve"));
    reading->n_further_records++;
  }
  return TRUE;
}
