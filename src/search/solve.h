/* Counting and listing the solutions of a query. Budgets count work, not time, and sampling is
 * seeded, so the same calls give the same answers. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "core/query.h"

enum {
  /* Where likeliest-first order, and the window's list, stop. */
  SW_MAX_LISTED = 1000000,
};

typedef enum {
  SW_ORDER_DOTS,
  SW_ORDER_LIKELY,
} SwOrder;

typedef enum {
  SW_CURSOR_MORE,
  /* Every solution has been given. */
  SW_CURSOR_FINISHED,
  /* There may be more, but the budget did not reach them. */
  SW_CURSOR_GAVE_UP,
} SwCursorState;

/* Exact within the budget, or else an estimate or a lower bound. Fails only when cancelled. */
gboolean sw_count_solutions (const SwQuery *query, const SwMonitor *monitor, SwCount *count,
                             GError **error);
/* With no budget of work. May fail with SW_SEARCH_ERROR_TOO_LARGE or _NO_MEMORY. */
gboolean sw_count_solutions_exactly (const SwQuery *query, const SwMonitor *monitor, SwCount *count,
                                     GError **error);

/* The share, 0 to 1, of the solutions' likelihood that the likeliest `n_first` hold, or a negative
 * number if there are none, or too many to score them all. Fails only when cancelled. */
gboolean sw_share_of_likeliest (const SwQuery *query, guint n_first, const SwMonitor *monitor,
                                double *share, GError **error);

/* Yields solutions a page at a time. One thread may use it at a time. */
typedef struct SwCursor SwCursor;

/* Copies the query, and does no searching yet. Returns: (transfer full) */
SwCursor *sw_cursor_new (const SwQuery *query, SwOrder order);
void sw_cursor_free (SwCursor *cursor);
/* Gives each page `work`, in the unit of SwBudget, in place of SW_FULL_BUDGET. With less, the order
 * on a large grid is approximate sooner. */
void sw_cursor_set_budget (SwCursor *cursor, gint64 work);
/* Each call has a fresh budget. The page is short only if the state is no longer SW_CURSOR_MORE.
 * Returns: (transfer full) (element-type SwPattern): NULL when cancelled, which ends the cursor. */
GArray *sw_cursor_next_page (SwCursor *cursor, guint page_size, const SwMonitor *monitor,
                             GError **error);
SwCursorState sw_cursor_get_state (const SwCursor *cursor);
/* Whether the pages so far are proved to be the first solutions in the order asked for. */
gboolean sw_cursor_order_is_proved (const SwCursor *cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCursor, sw_cursor_free)
