/* The words on a sheet. Results are new (transfer full). */
#pragma once

#include "core/naming.h"
#include "core/query.h"

/* A line of sentences: the grid, and the clues that the picture cannot show. */
char *sw_caption_query (const SwQuery *query);
/* `naming` (nullable) names its dots; without one it says where the pattern starts. */
char *sw_caption_pattern (const SwGrid *grid, const SwPattern *pattern, const SwNaming *naming);
/* How to read a picture of a pattern. */
const char *sw_caption_notation (void);
