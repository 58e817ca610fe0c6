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

/* How many of the next `n_wanted` tries the query's phone allows. */
guint sw_count_allowed_tries (const SwQuery *query, guint n_wanted);
/* Returns: (transfer full) (nullable): NULL if the phone allows `n_patterns` more tries. */
char *sw_warn_of_length (const SwQuery *query, guint n_patterns);
