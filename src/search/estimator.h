/* Estimating a count by seeded sampling. */
#pragma once

#include "core/count.h"
#include "search/budget.h"
#include "search/plan.h"

/* An estimate of the solutions, tried ones included, or at least 0 if no sample met one. */
SwCount sw_estimate_solutions (const SwPlan *plan, SwBudget *budget);
