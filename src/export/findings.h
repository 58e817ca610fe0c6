/* What is known so far of a query's answer. The window, the command line, sheets and lists all
 * build theirs here, so they agree. Listing and counting are separate searches, each with a budget,
 * and either may get further than the other: the findings keep the best of both. */
#pragma once

#include "core/reason.h"
#include "search/solve.h"

/* A plain value, which starts as SW_NO_FINDINGS. The caller keeps the patterns themselves. */
typedef struct {
  guint64 n_listed;
  SwCursorState listing;
  gboolean order_is_proved;
  /* Until it is counted, `count` only says that there are at least `n_listed`. */
  gboolean counted;
  SwCount count;
  /* Why there is no solution. */
  gboolean diagnosed;
  SwDiagnosis diagnosis;
} SwFindings;

#define SW_NO_FINDINGS ((SwFindings){ .order_is_proved = TRUE, .count.kind = SW_COUNT_AT_LEAST })

/* These two take the results of searches that ran elsewhere, such as on another thread. `page`
 * (element-type SwPattern) is the last that `cursor` gave. */
void sw_findings_add_page (SwFindings *findings, const SwCursor *cursor, const GArray *page);
void sw_findings_set_count (SwFindings *findings, SwCount count);

/* sw_cursor_next_page(), which adds the page too. Returns: (transfer full): NULL when cancelled. */
GArray *sw_findings_list (SwFindings *findings, SwCursor *cursor, guint page_size,
                          const SwMonitor *monitor, GError **error);
/* Counts, unless the list has settled that, and finds the reason for a count of 0. `exactly` lifts
 * the budget of the count, which may then fail as sw_count_solutions_exactly() does. */
gboolean sw_findings_complete (SwFindings *findings, const SwQuery *query, gboolean exactly,
                               const SwMonitor *monitor, GError **error);

/* Whether every solution is known to have been listed. */
gboolean sw_findings_has_all (const SwFindings *findings);
/* Whether sw_share_of_likeliest() can give a share. It finds that out only the slow way. */
gboolean sw_findings_can_score (const SwFindings *findings);
