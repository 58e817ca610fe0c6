/* The patterns that are one small change from another, for the search of large grids. */
#pragma once

#include "core/query.h"

/* A dot or a corner of `pattern` is removed, added, moved or swapped; or it is cut short, reversed,
 * or spliced with one of the query's guesses.
 * Returns: (transfer full) (element-type SwPattern): legal patterns, some of them repeated. */
GArray *sw_list_edits (const SwQuery *query, const SwPattern *pattern);
