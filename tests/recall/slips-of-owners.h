/* The single slips of the simulated owners. */
#pragma once

#include "recall/owners.h"

/* The dots that an owner means to visit after one random slip. They may repeat, skip over others,
 * be SW_NO_DOT or too few, or be those of `real`. */
SwPattern sw_slip_at_random (const SwGrid *grid, GRand *rand, SwSlips slips, const SwPattern *real);
