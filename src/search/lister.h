/* Solutions in dot order, one at a time, tried ones included. */
#pragma once

#include "search/budget.h"
#include "search/plan.h"

typedef struct SwLister SwLister;

/* Borrows the plan. Returns: (transfer full) */
SwLister *sw_lister_new (const SwPlan *plan);
void sw_lister_free (SwLister *lister);
/* Returns: (transfer none) (nullable): valid until the next call. NULL after the last solution, or
 * if the budget has ended, in which case a new one carries on from there. */
const SwPattern *sw_lister_next (SwLister *lister, SwBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwLister, sw_lister_free)
