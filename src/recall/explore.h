/* Finding the patterns that are worth weighing, on a grid with too many to weigh them all. */
#pragma once

#include "recall/evidence.h"

/* Its budget counts work, not time, and its samples are seeded, so it always finds the same ones.
 * They include the `n_likeliest` likeliest that fit the clues.
 * Returns: (transfer full) (element-type SwOrbit): in dot order, and then `n_samples` that stand
 * for the rest. Incomplete when cancelled. */
GArray *sw_explore (SwEvidence *evidence, guint n_likeliest, const SwMonitor *monitor,
                    guint *n_samples);
