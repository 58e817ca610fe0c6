/* What both programs say about clues, translated. */
#pragma once

#include "core/query.h"

/* A few words for a chip, such as "First dot: one of 3".
 * Returns: (transfer full) (nullable): NULL if the clue is not given. */
char *sw_describe_clue (const SwClues *clues, SwClue clue);
