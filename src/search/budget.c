#include "search/budget.h"

enum {
  /* Well under a millisecond. */
  POLL_INTERVAL = 4096,
};

SwBudget
sw_budget_of (gint64 limit, const SwMonitor *monitor)
{
  return (SwBudget){ .limit = limit, .monitor = monitor };
}

gboolean
sw_budget_poll (SwBudget *budget)
{
  if (budget->ended || budget->spent > budget->limit || !sw_monitor_check (budget->monitor, NULL)) {
    budget->ended = TRUE;
    return FALSE;
  }

  if (budget->progress_to > budget->progress_from)
    sw_monitor_report (budget->monitor,
                       budget->progress_from + (budget->progress_to - budget->progress_from) *
                                                   (double) budget->spent / (double) budget->limit);
  budget->next_poll = MIN (budget->spent + POLL_INTERVAL, budget->limit);
  return TRUE;
}
