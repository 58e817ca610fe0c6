/* The chips of a query, as the user sees and removes them, and clues that are set dot by dot. */
#pragma once

#include "core/query.h"

/* Each SwClue is a chip too. */
typedef enum {
  SW_CHIP_PARTIAL = SW_N_CLUES,
  /* Stands for no knight moves and no jumps together. */
  SW_CHIP_NEIGHBOURS,
  SW_CHIP_RULES,
  SW_N_CHIPS,
} SwChip;

/* Returns: (transfer full) (nullable): a few words, or NULL if the query has no such chip. */
char *sw_chip_describe (SwChip chip, const SwQuery *query);
void sw_chip_remove (SwChip chip, SwQuery *query);
/* Adds a dot to a clue about dots, or takes it out. */
void sw_clue_toggle_dot (SwClue clue, SwQuery *query, SwDot dot);
