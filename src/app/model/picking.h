/* Turns presses on a board's dots into clues. */
#pragma once

#include "app/model/stroke.h"

/* Changes `clue` of `query`, whose value is dots, an opening or moves, as `pick` asks. A move takes
 * a drag or two presses: between those, `waiting` holds its first dot, and is otherwise empty. */
void sw_pick_for_clue (SwQuery *query, SwClue clue, const SwEdit *pick, SwDotSet *waiting);
/* The dots that were picked for `clue`. A move has an arrow instead. */
SwDotSet sw_get_picked_dots (const SwClues *clues, SwClue clue);
