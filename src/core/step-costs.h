/* The part of the likelihood model that a search can add up as it goes. */
#pragma once

#include "core/weights.h"

/* A pattern's summed cost is its start, a step for each move, and its ending. */
typedef struct {
  SwCost starts[SW_MAX_DOTS];
  /* [previous][last][next]. For the first move, `previous` repeats `last`. */
  SwCost steps[SW_MAX_DOTS][SW_MAX_DOTS][SW_MAX_DOTS];
  /* [length][last] */
  SwCost endings[SW_MAX_DOTS + 1][SW_MAX_DOTS];
} SwStepCosts;

/* Both of these fill in zeroed `costs`, so that the chances of all patterns add up to `share`. */

/* For 3×3. Single steps and endings may be negative. */
void sw_step_costs_from_odds (SwStepCosts *costs, const SwOdds *odds, double share);
/* For any other grid, where the sum is right to within a few per cent. No step or ending is
 * negative, and endings are the same for every length. */
void sw_step_costs_extrapolate (SwStepCosts *costs, const SwGrid *grid, double share);

static inline SwCost
sw_step_costs_add_up (const SwStepCosts *costs, const SwPattern *pattern)
{
  SwDot previous = pattern->dots[0];
  SwDot last = previous;
  SwCost cost = costs->starts[last];

  for (guint i = 1; i < pattern->length; i++) {
    cost += costs->steps[previous][last][pattern->dots[i]];
    previous = last;
    last = pattern->dots[i];
  }
  return cost + costs->endings[pattern->length][last];
}
