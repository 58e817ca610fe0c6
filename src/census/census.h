/* Counting all the patterns of a grid. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "core/pattern.h"

enum {
  SW_WAYS_CENSUS_MAX_DOTS = 9,
  SW_WAYS_CENSUS_MAX_WAYS = 32,
};

typedef struct {
  guint min_length;
  guint max_length;
  /* Indexed by length. */
  SwCount by_length[SW_MAX_DOTS + 1];
  SwCount total;
} SwCensus;

typedef struct {
  guint most_ways;
  guint n_shapes;
  /* Both are indexed by the number of ways. An example is a plain one of its kind. */
  guint shapes_with[SW_WAYS_CENSUS_MAX_WAYS + 1];
  SwShape example[SW_WAYS_CENSUS_MAX_WAYS + 1];
} SwWaysCensus;

typedef gboolean (*SwCensusFunc) (const SwGrid *grid, SwRules rules, guint min_length,
                                  guint max_length, const SwMonitor *monitor, SwCensus *census,
                                  GError **error);
typedef void (*SwPatternFunc) (const SwGrid *grid, const SwPattern *pattern, gpointer user_data);

/* Lengths run from 1 to the number of dots. Counts are exact on up to 25 dots; on larger grids the
 * longer lengths are estimates, as all are if memory runs out. Fails only when cancelled. */
gboolean sw_census_take (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                         const SwMonitor *monitor, SwCensus *census, GError **error);
/* With no estimates. May also fail, before it starts to count, with SW_SEARCH_ERROR_TOO_LARGE or
 * SW_SEARCH_ERROR_NO_MEMORY. */
gboolean sw_census_take_exactly (const SwGrid *grid, SwRules rules, guint min_length,
                                 guint max_length, const SwMonitor *monitor, SwCensus *census,
                                 GError **error);

/* These two take grids of up to SW_WAYS_CENSUS_MAX_DOTS, where both sets of rules are the same,
 * and fail only when cancelled. */

/* How many shapes have one way, two ways and so on. */
gboolean sw_census_take_ways (const SwGrid *grid, const SwMonitor *monitor, SwWaysCensus *census,
                              GError **error);
/* Calls `visit` with every pattern, in dot order. */
gboolean sw_census_visit_patterns (const SwGrid *grid, SwPatternFunc visit, gpointer user_data,
                                   const SwMonitor *monitor, GError **error);
