/* Lists of patterns as text, one a line, as `solve --lines` prints them.
 *
 * These search, on any thread, and return the contents of the file (transfer full). They fail when
 * cancelled, and with an SW_SEARCH_ERROR rather than give a file with no pattern in it. */
#pragma once

#include "core/naming.h"
#include "search/solve.h"

/* The solutions, SW_MAX_LISTED at most. A comment at the end says so if the list may be incomplete
 * or its order approximate. */
GBytes *sw_export_list (const SwQuery *query, SwOrder order, SwNaming naming,
                        const SwMonitor *monitor, GError **error);
/* The ways to draw similar shapes, as the window lists them. */
GBytes *sw_export_similar_list (const SwQuery *query, SwNaming naming, const SwMonitor *monitor,
                                GError **error);
/* The tried patterns, oldest first. */
GBytes *sw_export_tried_list (const SwQuery *query, SwNaming naming, GError **error);
