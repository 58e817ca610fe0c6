/* Finding every solution up to a cost, with proof, tried ones included. */
#pragma once

#include "search/budget.h"
#include "search/plan.h"
#include "search/shortlist.h"

typedef struct SwRanker SwRanker;

/* Borrows the plan. Returns: (transfer full) */
SwRanker *sw_ranker_new (const SwPlan *plan);
void sw_ranker_free (SwRanker *ranker);
/* Offers, once each and in no order, the solutions that cost from `floor` up to `ceiling`, which
 * each offer may lower. Returns SW_COST_INFINITE if it offered them all; or, if the budget ended,
 * a cost up to which it did. */
SwCost sw_ranker_run (SwRanker *ranker, SwCost floor, SwCost ceiling, SwOfferFunc offer,
                      gpointer user_data, SwBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRanker, sw_ranker_free)
