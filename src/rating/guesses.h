/* Where a pattern falls for each guesser, by the best means that its grid allows. */
#pragma once

#include "rating/rating.h"

/* Fails only when cancelled. */
gboolean sw_find_guess (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                        SwGuesser guesser, const SwMonitor *monitor, SwGuess *guess,
                        GError **error);
