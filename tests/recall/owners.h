/* Simulated owners who misremember their patterns. A slip here is a thing done to a pattern, picked
 * at random: nothing is taken from the weights or the variants of `recall`. */
#pragma once

#include "core/query.h"

typedef enum {
  /* Mirrored, turned, shifted or backwards; a dot forgotten, added, replaced or swapped; or a new
   * ending. On a grid above 3×3, also the wrong size. */
  SW_SLIPS_COMMON,
  /* Another start of the loop, a stretch, a part mirrored, turned or backwards, a new beginning or
   * middle, a corner moved, the same dots in a new order, or a wobble of several dots. */
  SW_SLIPS_RARE,
  /* One in ten is rare. */
  SW_SLIPS_MIXED,
} SwSlips;

typedef struct SwOwners SwOwners;

/* Returns: (transfer full) */
SwOwners *sw_owners_new (const SwGrid *grid, guint32 seed);
void sw_owners_free (SwOwners *owners);

/* On 3×3, half are patterns that people were counted choosing, a quarter are those reshaped by a
 * rare slip, a fifth are by the likelihood model and the rest are random. Elsewhere they are the
 * model's common patterns, of which a quarter are reshaped. */
SwPattern sw_owners_choose_pattern (SwOwners *owners);
/* Of four to nine dots, each length and each legal move as likely as another. */
SwPattern sw_owners_choose_at_random (SwOwners *owners);
/* A walk of five to twenty dots, or as many as the grid has. */
SwPattern sw_owners_choose_walk (SwOwners *owners);
/* One of the patterns that were counted most often, each as likely as another. */
SwPattern sw_owners_choose_common (SwOwners *owners);
/* A legal pattern one slip from `real`, and never equal to it. */
SwPattern sw_owners_slip (SwOwners *owners, SwSlips slips, const SwPattern *real);
/* Never `real`. One guess in twelve is unrelated, and one in four has a second, common slip. */
SwPattern sw_owners_guess (SwOwners *owners, SwSlips slips, const SwPattern *real);
/* Never `real`: from `fewest` slips to one more, which happens with `chance_of_more`. */
SwPattern sw_owners_slip_often (SwOwners *owners, guint fewest, double chance_of_more,
                                const SwPattern *real);
/* They skip 17 in 20 of the suggestions that look nothing like `real`, since under a third of the
 * two shapes' segments are in both; and 1 in 20 of the others, even of those that are right. */
gboolean sw_owners_skip (SwOwners *owners, const SwPattern *real, const SwPattern *suggestion);
/* The shape of `real`, mirrored or with one segment added, removed or moved. */
SwShape sw_owners_misdraw (SwOwners *owners, const SwPattern *real);
/* A quarter of the answers are "don't know", and a tenth of the rest are wrong. */
SwResponse sw_owners_answer (SwOwners *owners, const SwPattern *real, SwQuestion question);

/* From any dot, each time to any unused neighbour. A walk that gets stuck starts again. */
SwPattern sw_wander_at_random (const SwGrid *grid, GRand *rand, guint length);
SwResponse sw_owner_tell_truth (const SwGrid *grid, const SwPattern *real, SwQuestion question);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwOwners, sw_owners_free)
