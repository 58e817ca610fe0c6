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

/* Lengths run from 1 to the number of dots. Those beyond the reach of an exact count are
 * estimates. Fails only when cancelled. */
gboolean sw_census_take (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                         const SwMonitor *monitor, SwCensus *census, GError **error);
/* How many shapes have one way, two ways and so on. Fails only when cancelled. */
gboolean sw_census_take_ways (const SwGrid *grid, const SwMonitor *monitor, SwWaysCensus *census,
                              GError **error);
