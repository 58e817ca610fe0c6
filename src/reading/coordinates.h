/* Dots that are named by their row and column. */
#pragma once

#include "reading/tokens.h"

/* Replaces the tokens of each such dot with one token: a number that `is_coordinate`, or else
 * SW_TOKEN_OFF_GRID. If `coordinates` says that pairs are dots, a number that is in no pair becomes
 * SW_TOKEN_UNPAIRED. */
void sw_record_resolve_coordinates (SwRecord *record, const SwGrid *grid,
                                    SwCoordinates coordinates);
