/* Exact guess numbers for every pattern of a small grid, from putting them all in order. */
#pragma once

#include "rating/rating.h"

typedef struct SwGuessTable SwGuessTable;

gboolean sw_guess_table_covers (const SwGrid *grid);
/* The first call for a grid builds its table. Safe on any thread.
 * Returns: (transfer none): lives as long as the process. NULL when cancelled. */
const SwGuessTable *sw_guess_table_get (const SwGrid *grid, const SwMonitor *monitor,
                                        GError **error);
SwGuess sw_guess_table_look_up (const SwGuessTable *table, const SwPattern *pattern,
                                SwGuesser guesser);
