/* Exact guess numbers for every pattern of a small grid, from putting them all in order. */
#pragma once

#include "rating/rating.h"

gboolean sw_guess_table_covers (const SwGrid *grid);
/* The first call for a grid builds its table. Safe on any thread. Fails only when cancelled. */
gboolean sw_guess_table_look_up (const SwGrid *grid, const SwPattern *pattern,
                                 const SwMonitor *monitor, SwGuess guesses[SW_N_GUESSERS],
                                 GError **error);
