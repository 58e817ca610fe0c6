/* Lower bounds on the cost of finishing a pattern, for grids whose model is extrapolated. */
#pragma once

#include "core/likelihood.h"
#include "search/budget.h"
#include "search/plan.h"

/* Immutable. */
typedef struct SwGuide SwGuide;

/* About what sw_guide_new() will spend. */
gint64 sw_guide_foresee_work (const SwPlan *plan);
/* Borrows the plan.
 * Returns: (transfer full) (nullable): NULL if the budget ends. Free with g_free(). */
SwGuide *sw_guide_new (const SwPlan *plan, SwBudget *budget);
/* Sets `rests[next]`, for each of `moves`, to a bound on the cost that follows that step: 0 if
 * `guide` is NULL, and SW_COST_INFINITE if no solution follows. */
void sw_guide_bound_moves (const SwGuide *guide, const SwState *state, SwDotSet moves,
                           SwCost *rests);
