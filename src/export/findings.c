#include "export/findings.h"

#include "search/diagnosis.h"

/* What has been listed is a fact, whatever the counter managed. */
static void
reconcile (SwFindings *findings)
{
  if (findings->listing == SW_CURSOR_FINISHED) {
    findings->count = sw_count_exact (findings->n_listed);
    findings->counted = TRUE;
  } else if (sw_count_to_double (&findings->count) < (double) findings->n_listed) {
    findings->count = sw_count_at_least (findings->n_listed);
  }
}

void
sw_findings_add_page (SwFindings *findings, const SwCursor *cursor, const GArray *page)
{
  findings->n_listed += page->len;
  findings->listing = sw_cursor_get_state (cursor);
  findings->order_is_proved = sw_cursor_order_is_proved (cursor);
  reconcile (findings);
}

void
sw_findings_set_count (SwFindings *findings, SwCount count)
{
  findings->count = count;
  findings->counted = TRUE;
  reconcile (findings);
}

GArray *
sw_findings_list (SwFindings *findings, SwCursor *cursor, guint page_size, const SwMonitor *monitor,
                  GError **error)
{
  GArray *page = sw_cursor_next_page (cursor, page_size, monitor, error);

  if (page != NULL)
    sw_findings_add_page (findings, cursor, page);
  return page;
}

gboolean
sw_findings_complete (SwFindings *findings, const SwQuery *query, gboolean exactly,
                      const SwMonitor *monitor, GError **error)
{
  SwCount count = findings->count;

  if (!findings->counted &&
      !(exactly ? sw_count_solutions_exactly : sw_count_solutions) (query, monitor, &count, error))
    return FALSE;

  sw_findings_set_count (findings, count);
  findings->diagnosed = sw_count_is_proved_zero (&findings->count);
  return !findings->diagnosed || sw_diagnose (query, monitor, &findings->diagnosis, error);
}

gboolean
sw_findings_has_all (const SwFindings *findings)
{
  return findings->count.kind == SW_COUNT_EXACT && findings->count.tally == findings->n_listed;
}

gboolean
sw_findings_can_score (const SwFindings *findings)
{
  return findings->count.kind == SW_COUNT_EXACT && findings->count.tally > 0 &&
         findings->count.tally <= SW_MAX_LISTED;
}
