/* The controls that limit a pattern's length and kinds of move. Emits "changed" when the user does.
 */
#pragma once

#include "core/query.h"

#include <adwaita.h>

#define SW_TYPE_MOVE_LIMITS (sw_move_limits_get_type ())
G_DECLARE_FINAL_TYPE (SwMoveLimits, sw_move_limits, SW, MOVE_LIMITS, AdwBin)

void sw_move_limits_show (SwMoveLimits *self, const SwGrid *grid, const SwClues *clues);
/* Overwrites the fields of `clues` that it stands for. */
void sw_move_limits_read (SwMoveLimits *self, SwClues *clues);
