/* Finding the reason why a query has no solution. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "core/reason.h"

/* `query` must have a proved count of 0. Fails only when cancelled. */
gboolean sw_diagnose (const SwQuery *query, const SwMonitor *monitor, SwDiagnosis *diagnosis,
                      GError **error);
/* For a query whose reason is SW_REASON_CLUES: clues that rule out every solution between them,
 * with none to spare as far as the budget can tell. Fails only when cancelled. */
gboolean sw_find_clues_at_fault (const SwQuery *query, const SwMonitor *monitor,
                                 SwClueSet *at_fault, GError **error);
