#include "app/count/data-source.h"

#include "export/data-set-csv.h"

/* The reader takes numbers as text: "2", "2..6" or "3,4". The list ends at the first 0. */
static const char *
name_columns (GStringChunk *names, const guint *numbers, guint n_numbers, const char *joiner)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_numbers && numbers[i] > 0; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? joiner : "", numbers[i]);
  return text->len > 0 ? g_string_chunk_insert (names, text->str) : NULL;
}

SwReaderSettings
sw_data_source_get_settings (const SwDataSource *source, GStringChunk *names,
                             const SwMonitor *monitor)
{
  static const SwNaming from_1 = SW_NAMING_FROM_1;
  const SwDataChoices *choices = &source->choices;

  return (SwReaderSettings){
    .kind = SW_RECORD_PATTERN,
    .grid = source->grid,
    .rules = source->rules,
    .naming = choices->dots_are_from_1 ? &from_1 : NULL,
    .has_header = choices->has_header,
    .coordinates = choices->coordinates,
    .monitor = monitor,
    .columns = {
      .records = name_columns (names, (guint[]){ choices->patterns, choices->last_dot }, 2, ".."),
      .per = name_columns (names, &choices->per, 1, ""),
      .count = choices->has_no_counts ? "none" : name_columns (names, &choices->count, 1, ""),
      .group = name_columns (names, &choices->group, 1, ""),
      .attempts = name_columns (names, choices->attempts, choices->n_attempts, ","),
    },
  };
}

static gboolean
append_row (const SwDataRow *row, gpointer csv, GError **error)
{
  if (!sw_csv_append_row (csv, row, error))
    return FALSE;
  g_string_append_c (csv, '\n');
  return TRUE;
}

GBytes *
sw_data_source_write_csv (const SwDataSource *source, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GStringChunk) names = g_string_chunk_new (64);
  const SwReaderSettings settings = sw_data_source_get_settings (source, names, monitor);
  g_autoptr (SwReader) reader = sw_reader_new_for_text (source->text, &settings, error);
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autofree char *note = NULL;

  if (reader == NULL)
    return NULL;
  sw_csv_append_header (csv, reader, &settings);
  g_string_append_c (csv, '\n');

  g_autoptr (SwDataSet) set =
      sw_data_set_read (reader, &settings,
                        &(SwRowListener){ .take_row = append_row, .user_data = csv }, &note, error);

  return set != NULL ? g_string_free_to_bytes (g_steal_pointer (&csv)) : NULL;
}
