/* The clues of a query, one by one, as the user sees and removes them. */
#pragma once

#include "core/query.h"

typedef enum {
  SW_CLUE_PARTIAL,
  SW_CLUE_FIRST,
  SW_CLUE_LAST,
  SW_CLUE_OPENING,
  SW_CLUE_USED,
  SW_CLUE_UNUSED,
  SW_CLUE_ONLY,
  SW_CLUE_LENGTH,
  SW_CLUE_NEIGHBOURS,
  SW_CLUE_NO_KNIGHT_MOVES,
  SW_CLUE_NO_JUMPS,
  SW_CLUE_RULES,
  SW_N_CLUES,
} SwClue;

/* Returns: (transfer full) (nullable): a few words, or NULL if the clue is not given. */
char *sw_clue_describe (SwClue clue, const SwQuery *query);
void sw_clue_remove (SwClue clue, SwQuery *query);
/* Adds a dot to a clue about dots, or takes it out. */
void sw_clue_toggle_dot (SwClue clue, SwQuery *query, SwDot dot);
