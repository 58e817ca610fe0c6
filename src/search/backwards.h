/* Refuting a dense shape from its last dot. */
#pragma once

#include "search/budget.h"
#include "search/plan.h"

/* Returns TRUE only on proof that the plan has no solution. It adds its work to `budget`, and
 * stops sooner by itself. */
gboolean sw_refute_backwards (const SwPlan *plan, SwBudget *budget);
