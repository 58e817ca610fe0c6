#include "export/list.h"

#include "core/search-error.h"
#include "export/findings.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

enum {
  PAGE_SIZE = SW_MAX_LISTED / 200,
};

GBytes *
sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming, const SwMonitor *monitor,
                GError **error)
{
  const SwMonitor silent = sw_monitor_get_quiet (monitor);
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, order);
  g_autoptr (GString) text = g_string_new (NULL);
  SwFindings findings = SW_NO_FINDINGS;

  /* First, since the progress is a share of the count. */
  if (!sw_findings_complete (&findings, query, FALSE, &silent, error))
    return NULL;

  while (findings.n_listed < SW_MAX_LISTED && findings.listing == SW_CURSOR_MORE) {
    g_autoptr (GArray) page = sw_findings_list (&findings, cursor, PAGE_SIZE, &silent, error);

    if (page == NULL)
      return NULL;
    for (guint i = 0; i < page->len; i++) {
      sw_append_pattern (text, &g_array_index (page, SwPattern, i), naming);
      g_string_append_c (text, '\n');
    }
    sw_monitor_report (monitor, (double) findings.n_listed /
                                    CLAMP (sw_count_to_double (&findings.count), 1, SW_MAX_LISTED));
  }

  if (findings.n_listed == 0) {
    g_set_error_literal (error, SW_SEARCH_ERROR,
                         sw_findings_has_all (&findings) ? SW_SEARCH_ERROR_NO_SOLUTION
                                                         : SW_SEARCH_ERROR_GAVE_UP,
                         "empty");
    return NULL;
  }
  if (!sw_findings_has_all (&findings))
    g_string_append_printf (text, "# %s\n", _ ("There may be more ways than these."));
  if (!findings.order_is_proved)
    g_string_append_printf (text, "# %s\n", _ ("The order is approximate"));
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
