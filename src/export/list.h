/* A list of solutions as text, one a line, as `solve --lines` prints them. */
#pragma once

#include "core/naming.h"
#include "search/solve.h"

/* SW_MAX_LISTED at most. A comment at the end says so if the list may be incomplete or its order
 * approximate. Searches, on any thread. Fails when cancelled, and with an SW_SEARCH_ERROR rather
 * than give a file with no pattern in it. Returns: (transfer full): the contents of the file. */
GBytes *sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming,
                        const SwMonitor *monitor, GError **error);
