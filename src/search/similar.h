/* The solutions of shapes that differ from a query's by one change. */
#pragma once

#include "core/monitor.h"
#include "core/query.h"

typedef enum {
  SW_CHANGE_ADDED,
  SW_CHANGE_REMOVED,
  /* One segment added and one removed. */
  SW_CHANGE_MOVED,
  SW_CHANGE_TURNED,
  SW_CHANGE_MIRRORED,
  SW_CHANGE_SHIFTED,
} SwChangeKind;

typedef struct {
  SwChangeKind kind;
  /* For added and removed: 1 or 2. */
  guint n_segments;
  /* For turned and mirrored. */
  SwSymmetry symmetry;
  /* For shifted: one of them is 1 or −1. */
  int rows_down;
  int columns_right;
} SwChange;

typedef struct {
  SwPattern pattern;
  /* The weightiest change that reaches it. */
  SwChange change;
  /* The query's marks after that change. */
  SwMarks marks;
} SwSimilar;

/* The first `limit` of the pool, by likelihood × weight. It holds none of the query's own
 * solutions, and is empty for a partial query.
 * Returns: (transfer full) (element-type SwSimilar): NULL when cancelled. */
GArray *sw_find_similar (const SwQuery *query, guint limit, const SwMonitor *monitor,
                         GError **error);
/* The same for at most `work`, in the unit of SwBudget, so it may miss more on a large grid. */
GArray *sw_find_similar_within (const SwQuery *query, guint limit, gint64 work,
                                const SwMonitor *monitor, GError **error);
