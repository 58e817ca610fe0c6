/* Finding the patterns that are worth weighing, on a grid with too many to weigh them all. */
#pragma once

#include "recall/evidence.h"

/* Its budget counts work, not time, and its samples are seeded, so it always finds the same ones.
 * Returns: (transfer full): incomplete when cancelled. */
SwField sw_explore (SwEvidence *evidence, const SwMonitor *monitor);
