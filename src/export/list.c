#include "export/list.h"

#include "core/search-error.h"
#include "export/findings.h"
#include "phrases/writer.h"
#include "search/similar.h"

#include <glib/gi18n.h>

enum {
  PAGE_SIZE = SW_MAX_LISTED / 200,
};

static void
append_line (GString *text, const SwPattern *pattern, SwNaming naming)
{
  sw_append_pattern (text, pattern, naming);
  g_string_append_c (text, '\n');
}

static GBytes *
refuse_empty (gboolean gave_up, GError **error)
{
  g_set_error_literal (error, SW_SEARCH_ERROR,
                       gave_up ? SW_SEARCH_ERROR_GAVE_UP : SW_SEARCH_ERROR_NO_SOLUTION, "empty");
  return NULL;
}

GBytes *
sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming, const SwMonitor *monitor,
                GError **error)
{
  const SwMonitor silent = { .cancellable = monitor != NULL ? monitor->cancellable : NULL };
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
    for (guint i = 0; i < page->len; i++)
      append_line (text, &g_array_index (page, SwPattern, i), naming);
    sw_monitor_report (monitor, (double) findings.n_listed /
                                    CLAMP (sw_count_to_double (&findings.count), 1, SW_MAX_LISTED));
  }

  if (findings.n_listed == 0)
    return refuse_empty (!sw_findings_has_all (&findings), error);
  if (!sw_findings_has_all (&findings))
    g_string_append_printf (text, "# %s\n", _ ("There may be more ways than these."));
  if (!findings.order_is_proved)
    g_string_append_printf (text, "# %s\n", _ ("The order is approximate"));
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

GBytes *
sw_export_similar_list (const SwQuery *query, SwNaming naming, const SwMonitor *monitor,
                        GError **error)
{
  g_autoptr (GArray) similar = sw_find_similar (query, SW_N_SIMILAR_LISTED, monitor, error);

  if (similar == NULL || similar->len == 0)
    return similar == NULL ? NULL : refuse_empty (FALSE, error);

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < similar->len; i++)
    append_line (text, &g_array_index (similar, SwSimilar, i).pattern, naming);
  g_string_append_printf (text, "# %s\n", _ ("These are ways to draw similar shapes."));
  return g_string_free_to_bytes (text);
}

GBytes *
sw_export_tried_list (const SwQuery *query, SwNaming naming, GError **error)
{
  if (sw_query_get_n_tried (query) == 0)
    return refuse_empty (FALSE, error);

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sw_query_get_n_tried (query); i++)
    append_line (text, sw_query_get_tried (query, i), naming);
  g_string_append_printf (text, "# %s\n", _ ("These patterns have been tried."));
  return g_string_free_to_bytes (text);
}
