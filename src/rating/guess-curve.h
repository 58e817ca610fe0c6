/* Estimated guess numbers: how many patterns of a pool cost less than any given cost. A pool is the
 * solutions of a plan that has no marks, and no clue but the set of dots. */
#pragma once

#include "core/cost.h"
#include "core/count.h"
#include "core/monitor.h"
#include "search/plan.h"

/* Immutable. */
typedef struct SwGuessCurve SwGuessCurve;

/* The samples are seeded. Returns: (transfer full): NULL when cancelled. */
SwGuessCurve *sw_guess_curve_new (const SwPlan *pool, const SwMonitor *monitor, GError **error);
void sw_guess_curve_free (SwGuessCurve *curve);

/* It never falls as the cost rises. With no cheaper sample, it is "at least 1". */
SwCount sw_guess_curve_get_number (const SwGuessCurve *curve, SwCost cost);
SwCount sw_guess_curve_get_pool_size (const SwGuessCurve *curve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuessCurve, sw_guess_curve_free)
