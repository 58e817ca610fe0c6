/* Estimated guess numbers: how many patterns of a pool cost less than any given cost. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "rating/guess-pool.h"

/* Immutable. */
typedef struct SwGuessCurve SwGuessCurve;

/* The samples are seeded. Returns: (transfer full): NULL when cancelled. */
SwGuessCurve *sw_guess_curve_new (const SwGuessPool *pool, const SwMonitor *monitor,
                                  GError **error);
void sw_guess_curve_free (SwGuessCurve *curve);

/* It never falls as the cost rises. With no cheaper sample, it is "at least 1". */
SwCount sw_guess_curve_get_number (const SwGuessCurve *curve, SwCost cost);
SwCount sw_guess_curve_get_pool_size (const SwGuessCurve *curve);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuessCurve, sw_guess_curve_free)
