/* Finding the reason why a query has no solution. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "core/reason.h"

/* `query` must have a proved count of 0. Fails only when cancelled. */
gboolean sw_diagnose (const SwQuery *query, const SwMonitor *monitor, SwDiagnosis *diagnosis,
                      GError **error);
