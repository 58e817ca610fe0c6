/* Which dots a move may pass over. */
#pragma once

#include "core/grid.h"

typedef enum {
  /* Android's: every dot that a move passes over is already in the pattern. */
  SW_RULES_STRICT,
  /* LineageOS's: the same, but only along rows, columns and 45° diagonals. */
  SW_RULES_LINEAGE,
} SwRules;

/* The dots that must already be in the pattern for this move to be legal. */
SwDotSet sw_rules_required_dots (SwRules rules, const SwGrid *grid, SwDot from, SwDot to);
/* The dots that may follow `last` under Android's rules, and so under both. */
SwDotSet sw_rules_find_legal_moves (const SwGrid *grid, SwDotSet used, SwDot last);
/* Whether the two sets of rules allow different moves on this grid. */
gboolean sw_rules_differ_on (const SwGrid *grid);
