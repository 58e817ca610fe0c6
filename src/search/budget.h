/* How much work a walk may still do. A unit is about one step of a plan. */
#pragma once

#include "core/monitor.h"

#define SW_UNLIMITED G_MAXINT64

enum {
  /* What one count, or one page, may spend on a grid too large for a promise. */
  SW_FULL_BUDGET = 6000000,
  /* Counts and dot order are always exact on up to this many dots, likely order on up to 9. */
  SW_ALWAYS_COUNTED_DOTS = 16,
  SW_ALWAYS_RANKED_DOTS = 9,
};

/* Cancelling ends it too; the monitor tells the two apart. */
typedef struct {
  gint64 limit;
  const SwMonitor *monitor;
  /* If they differ, the progress to report as it is spent. */
  double progress_from;
  double progress_to;
  gboolean ended;
  gint64 spent;
  gint64 next_poll;
} SwBudget;

SwBudget sw_budget_of (gint64 limit, const SwMonitor *monitor);
gboolean sw_budget_poll (SwBudget *budget);

/* Returns FALSE once the walk must stop, and from then on. */
static inline gboolean
sw_budget_spend (SwBudget *budget, gint64 work)
{
  budget->spent += work;
  return G_LIKELY (budget->spent < budget->next_poll) || sw_budget_poll (budget);
}
