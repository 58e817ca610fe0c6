#include "core/rules.h"

SwDotSet
sw_rules_required_dots (SwRules rules, const SwGrid *grid, SwDot from, SwDot to)
{
  if (rules == SW_RULES_LINEAGE && sw_grid_is_knight_move (grid, from, to))
    return 0;

  return grid->between[from][to];
}

SwDotSet
sw_rules_find_legal_moves (const SwGrid *grid, SwDotSet used, SwDot last)
{
  SwDotSet moves = 0;

  SW_FOR_EACH_DOT (next, sw_grid_all_dots (grid) & ~used)
    moves |= (SwDotSet) ((grid->between[last][next] & ~used) == 0) << next;
  return moves;
}

gboolean
sw_rules_differ_on (const SwGrid *grid)
{
  /* The shortest knight move that passes a dot is two by four. */
  return MIN (grid->rows, grid->columns) >= 3 && MAX (grid->rows, grid->columns) >= 5;
}
