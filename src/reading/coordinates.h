/* Dots that are named by their row and column. */
#pragma once

#include "reading/scanner.h"

/* Replaces the tokens of each such dot with one token: a number that `is_coordinate`, or else
 * SW_TOKEN_OFF_GRID. If `coordinates` says that pairs are dots, a number that is in no pair becomes
 * SW_TOKEN_UNPAIRED. */
void sw_record_resolve_coordinates (SwRecord *record, const SwGrid *grid,
                                    SwCoordinates coordinates);
/* Whether it is only a list of three or more pairs in brackets, each a row and column of `grid`. */
gboolean sw_record_may_be_coordinates (const SwRecord *record, const SwGrid *grid);
