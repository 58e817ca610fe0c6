/* Which images of an orbit keep to what is certain: the clues, and the absent lines. */
#pragma once

#include "core/query.h"
#include "recall/orbit.h"

/* `query` with only its grid, rules and certainties, so that its solutions are all the patterns
 * that may be the owner's, tried or not. It needs no clearing. */
SwQuery sw_keep_certainties (const SwQuery *query);

/* One thread may use it at a time. */
typedef struct SwSieve SwSieve;

/* Borrows `symmetries`. `certain` is from sw_keep_certainties(). Returns: (transfer full) */
SwSieve *sw_sieve_new (const SwSymmetries *symmetries, const SwQuery *certain);
void sw_sieve_free (SwSieve *sieve);
/* It is quickest when each orbit opens like the one before. */
SwLaneSet sw_sieve_find_fitting (SwSieve *sieve, const SwOrbit *orbit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSieve, sw_sieve_free)
