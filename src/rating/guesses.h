/* Where a pattern falls for each guesser, by the best means that its grid allows. */
#pragma once

#include "rating/rating.h"

/* Both fail only when cancelled. */
gboolean sw_find_guess (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                        SwGuesser guesser, const SwMonitor *monitor, SwGuess *guess,
                        GError **error);
gboolean sw_find_guesses (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                          const SwMonitor *monitor, SwGuess guesses[SW_N_GUESSERS], GError **error);
