/* Drawing a pattern of 3×3 on another grid. */
#pragma once

#include "core/cost.h"

/* Lists the ways to place `small`, a pattern of 3×3, on three rows and three columns of `grid`,
 * with the dots between picked up. Each is legal under both sets of rules, and comes with the
 * chance that someone who set out to draw `small` would place it so. The chances add up to about 1,
 * or more if it can go from corner to corner in several ways. Those below `least_chance` are left
 * out, and a pattern may be listed more than once. Returns: (transfer full) (element-type
 * SwPatternChance): those from corner to corner first. */
GArray *sw_enlarge_pattern (const SwPattern *small, const SwGrid *grid, double least_chance);
