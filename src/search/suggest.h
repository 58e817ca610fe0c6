/* Drawing solutions evenly at random: exactly so on up to 16 dots, and at least nearly beyond. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"
#include "search/random.h"

/* One thread may use it at a time. */
typedef struct SwSuggester SwSuggester;

/* Copies the query. With a NULL `random` it uses the system's secure source.
 * Returns: (transfer full) */
SwSuggester *sw_suggester_new (const SwQuery *query, SwRandomFunc random, gpointer random_data);
void sw_suggester_free (SwSuggester *suggester);
/* Draws are independent. May fail with SW_SEARCH_ERROR_NO_SOLUTION or SW_SEARCH_ERROR_GAVE_UP. */
gboolean sw_suggester_draw (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSuggester, sw_suggester_free)
