/* The census by the plain subset count, on one thread: the kernel's oracle and its baseline. */
#pragma once

#include "core/count.h"
#include "core/rules.h"

/* Fills by_length[1] to by_length[grid->n_dots]. 25 dots need over 2 GB. */
void sw_plain_census (const SwGrid *grid, SwRules rules, SwTally *by_length);
