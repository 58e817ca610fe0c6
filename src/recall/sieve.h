/* Which images of an orbit keep to what is certain: the clues, and the absent lines. */
#pragma once

#include "core/query.h"
#include "recall/orbit.h"

/* `query` with only its grid, rules and certainties, so that its solutions are all the patterns
 * that may be the owner's, tried or not. It needs no clearing. */
SwQuery sw_keep_certainties (const SwQuery *query);

/* One thread may use it at a time. */
typedef struct SwSieve SwSieve;

/* Borrows `symmetries`. Returns: (transfer full) */
SwSieve *sw_sieve_new (const SwSymmetries *symmetries, const SwQuery *query);
void sw_sieve_free (SwSieve *sieve);
/* `pattern` is legal. It is quickest when each pattern opens like the one before. */
SwLaneSet sw_sieve_find_fitting (SwSieve *sieve, const SwPattern *pattern);
