#include "app/model/picking.h"

static void
toggle_dot (SwClues *clues, SwClue clue, SwDot dot)
{
  SwClueValue value = sw_clues_get (clues, clue);

  value.dots ^= sw_dot_set_of (dot);
  sw_clues_set (clues, clue, &value);
  /* Nobody means a dot to be both: the later press is a correction. */
  if (clue == SW_CLUE_USES)
    clues->avoids &= ~sw_dot_set_of (dot);
  else if (clue == SW_CLUE_AVOIDS)
    clues->uses &= ~sw_dot_set_of (dot);
}

/* Taking a dot out of the opening takes those after it too. */
static void
toggle_opening_dot (SwQuery *query, SwDot dot)
{
  SwPattern *prefix = &query->clues.prefix;

  if (sw_pattern_extend (prefix, query->grid, query->rules, dot))
    return;

  while (prefix->dots[--prefix->length] != dot)
    continue;
}

static void
toggle_move (SwClues *clues, SwClue clue, const SwEdit *pick, SwDotSet *waiting)
{
  const gboolean dragged = pick->dot != pick->lifted_at;
  const SwLine move = { dragged || *waiting == 0 ? pick->dot : sw_dot_set_first (*waiting),
                        pick->lifted_at };

  *waiting = dragged || *waiting != 0 ? 0 : sw_dot_set_of (pick->dot);
  if (move.from == move.to)
    return;

  /* No pattern goes both ways between two dots, so the later move is a correction. */
  if (clue == SW_CLUE_MOVES)
    clues->moves.to[move.to] &= ~sw_dot_set_of (move.from);
  sw_clues_toggle_move (clues, clue, move);
}

void
sw_pick_for_clue (SwQuery *query, SwClue clue, const SwEdit *pick, SwDotSet *waiting)
{
  const SwValueKind kind = sw_clue_get_info (clue)->kind;

  g_return_if_fail (pick->kind == SW_EDIT_PICK);
  g_return_if_fail (kind == SW_VALUE_DOTS || kind == SW_VALUE_OPENING || kind == SW_VALUE_MOVES);

  if (kind == SW_VALUE_MOVES)
    toggle_move (&query->clues, clue, pick, waiting);
  else if (kind == SW_VALUE_OPENING)
    toggle_opening_dot (query, pick->dot);
  else
    toggle_dot (&query->clues, clue, pick->dot);
}

SwDotSet
sw_get_picked_dots (const SwClues *clues, SwClue clue)
{
  const SwValueKind kind = sw_clue_get_info (clue)->kind;
  const SwClueValue value = sw_clues_get (clues, clue);

  if (kind == SW_VALUE_OPENING)
    return sw_pattern_get_dots (&value.opening);
  return kind == SW_VALUE_DOTS ? value.dots : 0;
}
