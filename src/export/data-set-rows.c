#include "export/data-set-rows.h"

#include "phrases/numbers.h"

#include <glib/gi18n.h>

enum {
  ROWS_BETWEEN_CHECKS = 2048,
};

SwDataSet *
sw_data_set_read (SwReader *reader, const SwReaderSettings *settings, SwBadRowFunc report,
                  gpointer user_data, SwFilledRows *filled, GError **error)
{
  g_autoptr (SwDataSet) set = sw_data_set_new (settings->grid, settings->rules);
  const gboolean has_groups = settings->columns.group != NULL;
  guint group = has_groups ? 0 : sw_data_set_ensure_group (set, NULL);

  *filled = (SwFilledRows){ 0 };
  for (guint n_rows = 0; sw_reader_advance (reader); n_rows++) {
    const SwTextPosition position = sw_reader_get_position (reader);
    g_autoptr (GError) cause = NULL;
    SwTypedPattern typed;
    guint64 count = 0;

    if (n_rows % ROWS_BETWEEN_CHECKS == 0) {
      if (!sw_monitor_check (settings->monitor, error))
        return NULL;
      sw_monitor_report (settings->monitor, sw_reader_get_progress (reader));
    }
    if (has_groups)
      group = sw_data_set_ensure_group (set, sw_reader_get_group (reader));

    if (sw_reader_read_pattern (reader, &typed, &cause) &&
        sw_reader_read_count (reader, &count, &cause)) {
      sw_data_set_add (set, group, &typed.pattern, count);
      if (typed.was_filled && filled->n_rows++ == 0)
        filled->position = position;
    } else {
      const SwTextPosition exact = sw_text_error_get_position (cause);

      sw_data_set_skip (set, group);
      report (exact.line > 0 ? exact : position, cause, user_data);
    }
  }
  return g_steal_pointer (&set);
}

char *
sw_describe_filled_rows (const SwFilledRows *filled)
{
  if (filled->n_rows == 0)
    return NULL;

  g_autofree char *number = sw_format_grouped (filled->n_rows);

  return g_strdup_printf (
      ngettext (
          "%s pattern, on line %u, passes over unused dots. They were added, as a phone adds them",
          "%s patterns, the first on line %u, pass over unused dots. They were added, as a phone adds them",
          filled->n_rows),
      number, filled->position.line);
}
