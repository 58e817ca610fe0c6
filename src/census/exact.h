/* The exact count of a grid's patterns by length, on every core. */
#pragma once

#include "census/layout.h"
#include "core/count.h"
#include "core/monitor.h"

/* The greatest length, up to `max_length`, whose tables fit in `max_bytes`. */
guint sw_census_get_reach (const SwCensusLayout *layout, guint max_length, gsize max_bytes);
/* Adds to by_length[1] to by_length[max_length]. Fails as sw_census_take() does. */
gboolean sw_census_count_exactly (const SwCensusLayout *layout, guint max_length,
                                  const SwMonitor *monitor, SwTally *by_length, GError **error);
