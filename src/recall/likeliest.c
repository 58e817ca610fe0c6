#include "recall/likeliest.h"

#include "search/solve.h"

GArray *
sw_list_likeliest (const SwQuery *query, guint limit, const SwMonitor *monitor)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, SW_ORDER_LIKELY);

  sw_cursor_set_budget (cursor, SW_SEEDING_BUDGET);

  GArray *patterns = sw_cursor_next_page (cursor, limit, monitor, NULL);

  return patterns != NULL ? patterns : sw_pattern_list_new ();
}
