/* Finding every solution up to a cost, with proof, tried ones included. */
#pragma once

#include "core/count.h"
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

/* The place, from 1, that `target` has in the likely order of the plan's solutions. It is exact, or
 * a lower bound if the budget ends. */
SwCount sw_find_place_in_likely_order (const SwPlan *plan, const SwScored *target,
                                       SwBudget *budget);

/* Offers just the common solutions, which a walk that adds up steps would cost too high.
 * Returns the ceiling as the offers leave it. */
SwCost sw_offer_common_solutions (const SwPlan *plan, SwCost floor, SwCost ceiling,
                                  SwOfferFunc offer, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRanker, sw_ranker_free)
