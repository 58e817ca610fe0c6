/* The searches that one recovery makes for patterns to start from. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "search/budget.h"

enum {
  /* A recovery makes several searches, so each gets a part of the usual budget. Their results need
   * not be complete, since edits reach the patterns near them. */
  SW_SEEDING_BUDGET = SW_FULL_BUDGET / 4,
};

/* The first `limit` solutions of `query`, in an order that may be approximate on a large grid.
 * Returns: (transfer full) (element-type SwPattern): likeliest first, or none when cancelled. */
GArray *sw_list_likeliest (const SwQuery *query, guint limit, const SwMonitor *monitor);
