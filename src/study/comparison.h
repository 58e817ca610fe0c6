/* The studies that go side by side in one set of charts, and what they are compared with. */
#pragma once

#include "study/orderings.h"
#include "study/study.h"

enum {
  /* More could not be told apart in a chart. */
  SW_MAX_COMPARED_GROUPS = 6,
};

/* A plain value, but for what its studies borrow. */
typedef struct {
  /* In the whole data set. A group with no pattern does not count. */
  guint n_groups;
  guint64 n_people;
  /* The largest groups, in the order of the data set. */
  guint n_studies;
  SwStudy studies[SW_MAX_COMPARED_GROUPS];
  /* All the patterns of the grid, which is what a choice at random is made from. */
  SwOrderings orderings;
} SwComparison;

/* Both of these fail as sw_census_take() does.
 * Returns: (transfer full): free it with g_free(), and before `analysis`. */
SwComparison *sw_comparison_new (const SwAnalysis *analysis, const SwMonitor *monitor,
                                 GError **error);
/* The built-in counts of 3×3. They hold only the 30 commonest patterns, so the `informed` curve
 * ends there, and there are no features or variety. The `stranger` curve is not counted at all: it
 * is what the model expects. Returns: (transfer full) */
SwComparison *sw_comparison_new_built_in (const SwMonitor *monitor, GError **error);
