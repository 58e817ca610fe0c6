#include "export/data-set-rows.h"

#include "phrases/numbers.h"

#include <glib/gi18n.h>

enum {
  ROWS_BETWEEN_CHECKS = 2048,
};

/* The rows that have dots which were not written, since a move picked them up. */
typedef struct {
  guint n_rows;
  guint first_line;
} FilledRows;

static gboolean
read_row (SwDataRow *row, FilledRows *filled, GError **error)
{
  SwTypedPattern typed;

  if (!sw_reader_read_pattern (row->reader, &typed, error) ||
      !sw_reader_read_count (row->reader, &row->choice.count, error))
    return FALSE;

  gboolean was_filled = typed.was_filled;

  row->choice.pattern = typed.pattern;
  for (guint i = 0; i < sw_reader_get_n_attempts (row->reader); i++) {
    if (!sw_reader_read_attempt (row->reader, i, &typed, error))
      return FALSE;
    row->attempts[i] = typed.pattern;
    was_filled |= typed.pattern.length > 0 && typed.was_filled;
  }
  if (was_filled && filled->n_rows++ == 0)
    filled->first_line = sw_reader_get_position (row->reader).line;
  return TRUE;
}

static char *
describe_filled_rows (FilledRows filled)
{
  g_autofree char *number = sw_format_grouped (filled.n_rows);

  return g_strdup_printf (
      ngettext (
          "%s pattern, on line %u, passes over unused dots. They were added, as a phone adds them",
          "%s patterns, the first on line %u, pass over unused dots. They were added, as a phone adds them",
          filled.n_rows),
      number, filled.first_line);
}

SwDataSet *
sw_data_set_read (SwReader *reader, const SwReaderSettings *settings, const SwRowListener *listener,
                  char **note, GError **error)
{
  g_autoptr (SwDataSet) set = sw_data_set_new (settings->grid, settings->rules);
  const guint n_attempts = sw_reader_get_n_attempts (reader);
  const gboolean has_groups = settings->columns.group != NULL;
  g_autofree SwPattern *attempts = g_new0 (SwPattern, n_attempts + 1);
  SwDataRow row = { .reader = reader, .settings = settings, .attempts = attempts };
  guint group = has_groups ? 0 : sw_data_set_ensure_group (set, NULL);
  FilledRows filled = { 0 };

  *note = NULL;
  for (guint n_rows = 0; sw_reader_advance (reader); n_rows++) {
    const SwTextPosition position = sw_reader_get_position (reader);
    g_autoptr (GError) cause = NULL;

    /* A listener may take long over each row. */
    if (n_rows % ROWS_BETWEEN_CHECKS == 0 || listener->take_row != NULL) {
      if (!sw_monitor_check (settings->monitor, error))
        return NULL;
      sw_monitor_report (settings->monitor, sw_reader_get_progress (reader));
    }
    if (has_groups)
      group = sw_data_set_ensure_group (set, sw_reader_get_group (reader));

    if (!read_row (&row, &filled, &cause)) {
      const SwTextPosition exact = sw_text_error_get_position (cause);

      sw_data_set_skip (set, group);
      if (listener->take_bad_row != NULL)
        listener->take_bad_row (exact.line > 0 ? exact : position, cause, listener->user_data);
      continue;
    }
    sw_data_set_add (set, group, &row.choice.pattern, row.choice.count);
    if (n_attempts > 0)
      sw_data_set_add_attempts (set, group, &row.choice, attempts, n_attempts);
    if (listener->take_row != NULL && !listener->take_row (&row, listener->user_data, error))
      return NULL;
  }
  if (filled.n_rows > 0)
    *note = describe_filled_rows (filled);
  return g_steal_pointer (&set);
}
