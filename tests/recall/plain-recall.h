/* The model of docs/recover.md, worked out for one pattern at a time in double precision. It shares
 * only the weights and the lists of variants with `recall`. */
#pragma once

#include "core/query.h"

/* Returns: (transfer full) (element-type double): the chance of each pattern of
 * sw_oracle_list_all(), which is 0 if it breaks a clue or has been tried. */
GArray *sw_plain_recall (const SwQuery *query);
