/* What both programs say about clues, translated. */
#pragma once

#include "core/query.h"
#include "core/reason.h"

/* A few words for a chip, such as "First dot: one of 3".
 * Returns: (transfer full) (nullable): NULL if the clue is not given. */
char *sw_describe_clue (const SwClues *clues, SwClue clue);
/* "Down and left". */
const char *sw_describe_direction (SwDirection direction);
/* A sentence that names the clues at fault, as their chips do. Returns: (transfer full) */
char *sw_blame_clues (const SwClues *clues, SwClueSet at_fault);
/* Why no pattern fits, in whole sentences that mention neither a board nor an option.
 * Returns: (transfer full) (nullable): NULL unless sw_clues_find_conflict() finds one. */
char *sw_explain_conflict (const SwClues *clues);
