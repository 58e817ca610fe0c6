#include "export/list.h"

#include "phrases/writer.h"

#include <glib/gi18n.h>

enum {
  PAGE_SIZE = SW_MAX_LISTED / 200,
};

GBytes *
sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming, const SwMonitor *monitor,
                GError **error)
{
  const SwMonitor silent = { .cancellable = monitor != NULL ? monitor->cancellable : NULL };
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, order);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_listed = 0;
  SwCount count;

  if (!sw_count_solutions (query, &silent, &count, error))
    return NULL;

  while (n_listed < SW_MAX_LISTED && sw_cursor_get_state (cursor) == SW_CURSOR_MORE) {
    g_autoptr (GArray) page = sw_cursor_next_page (cursor, PAGE_SIZE, &silent, error);

    if (page == NULL)
      return NULL;
    for (guint i = 0; i < page->len; i++) {
      sw_append_pattern (text, &g_array_index (page, SwPattern, i), naming);
      g_string_append_c (text, '\n');
    }
    n_listed += page->len;
    sw_monitor_report (monitor,
                       MIN (1, n_listed / CLAMP (sw_count_to_double (&count), 1, SW_MAX_LISTED)));
  }

  if (sw_cursor_get_state (cursor) != SW_CURSOR_FINISHED &&
      (count.kind != SW_COUNT_EXACT || count.tally > n_listed))
    g_string_append_printf (text, "# %s\n", _ ("There may be more ways than these."));
  if (!sw_cursor_order_is_proved (cursor))
    g_string_append_printf (text, "# %s\n", _ ("The order is approximate"));
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
