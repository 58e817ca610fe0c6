/* A guess number by counting every likelier pattern, which is quick while there are few. The
 * search is the one that lists solutions in likely order, so the two always agree. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "rating/guess-pool.h"

enum {
  /* A pool of this many dots is counted with no budget. */
  SW_MAX_DOTS_ALWAYS_COUNTED = 9,
};

/* Exact within a fixed budget of work, or else a lower bound. Fails only when cancelled. */
gboolean sw_count_guess_number (const SwGuessPool *pool, const SwScored *target,
                                const SwMonitor *monitor, SwCount *number, GError **error);
