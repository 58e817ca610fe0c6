/* A guess number by counting every likelier pattern, which is quick while there are few. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "rating/guess-pool.h"

enum {
  /* A pool of this many dots is always within the budget. */
  SW_MAX_DOTS_ALWAYS_COUNTED = 9,
};

/* Exact within a fixed budget of work, or else a lower bound. The pool's model must be an
 * extrapolated one. Fails only when cancelled. */
gboolean sw_count_guess_number (const SwGuessPool *pool, const SwScored *target,
                                const SwMonitor *monitor, SwCount *number, GError **error);
