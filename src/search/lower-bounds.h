/* Lower bounds on what it costs to finish a pattern. */
#pragma once

#include "core/likelihood.h"
#include "search/budget.h"
#include "search/plan.h"

/* Immutable. */
typedef struct SwLowerBounds SwLowerBounds;

/* About what sw_lower_bounds_new() will spend. */
gint64 sw_lower_bounds_foresee_work (const SwPlan *plan);
/* Borrows the plan.
 * Returns: (transfer full) (nullable): NULL if the budget ends. Free with g_free(). */
SwLowerBounds *sw_lower_bounds_new (const SwPlan *plan, SwBudget *budget);
/* Sets `least_to_pay[next]`, for each of `moves`, to a bound on the summed cost that follows that
 * step: SW_COST_INFINITE or more if no solution follows. Where the model is extrapolated `bounds`
 * may be NULL, and they are then all 0. */
void sw_lower_bounds_look_up (const SwLowerBounds *bounds, const SwState *state, SwDotSet moves,
                              SwCost *least_to_pay);
