/* A sheet to take to a locked phone: the patterns to try next, each with a box to tick, its rough
 * chance and the wait before it. */
#pragma once

#include "render/sheet.h"

/* Lists the `limit` likeliest patterns that sw_recall() finds, on any thread. Dots are named unless
 * `naming` is NULL. Fails when cancelled, and with an SW_SEARCH_ERROR if there is nothing to try.
 * Returns: (transfer full) */
SwSheet *sw_tries_sheet_compose (const SwQuery *query, guint limit, const SwNaming *naming,
                                 const SwMonitor *monitor, GError **error);
