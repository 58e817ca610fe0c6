/* Drawing solutions almost evenly, where they can be neither guessed nor counted. */
#pragma once

#include "core/monitor.h"
#include "search/pattern-set.h"
#include "search/random.h"

/* One thread may use it at a time. */
typedef struct SwSwarm SwSwarm;

/* It never draws one of `tried` (nullable). All three are borrowed, and must outlive it.
 * Returns: (transfer full) */
SwSwarm *sw_swarm_new (const SwPlan *plan, SwPatternSet *tried, SwRandom *random);
void sw_swarm_free (SwSwarm *swarm);
/* Whether it is plain, with no search, that there is no solution. */
gboolean sw_swarm_is_hopeless (const SwSwarm *swarm);
/* Returns FALSE if it met no solution within its budget, or was cancelled. */
gboolean sw_swarm_draw (SwSwarm *swarm, const SwMonitor *monitor, SwPattern *pattern);
/* Estimated from the draws so far: the most by which the chance of drawing one of any given set of
 * patterns can differ from the even chance. From 0 to 1. */
double sw_swarm_get_unevenness (const SwSwarm *swarm);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSwarm, sw_swarm_free)
