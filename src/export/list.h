/* A query's solutions as text. */
#pragma once

#include "core/naming.h"
#include "search/solve.h"

/* One solution a line, SW_MAX_LISTED at most, as `solve --lines` prints them. A comment at the end
 * says so if the list may be incomplete or its order approximate. Searches, on any thread, and
 * fails only when cancelled. Returns: (transfer full): the contents of the file. */
GBytes *sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming,
                        const SwMonitor *monitor, GError **error);
