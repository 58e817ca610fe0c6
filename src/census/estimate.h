/* The census by sampling, for lengths that an exact count cannot reach. */
#pragma once

#include "census/census.h"

/* Estimates each length from `min_length` to `max_length`, and their total. The samples are seeded.
 * Fails only when cancelled. */
gboolean sw_census_estimate (const SwGrid *grid, SwRules rules, guint min_length, guint max_length,
                             const SwMonitor *monitor, SwCensus *census, GError **error);
