/* What the chains of a record mean: marked segments, dots in order, or a set of dots. */
#pragma once

#include "core/naming.h"
#include "reading/chains.h"

typedef struct {
  const SwGrid *grid;
  SwRules rules;
  SwNaming naming;
} SwDialect;

typedef struct {
  SwPattern pattern;
  /* It has dots that were not typed, since a move picked them up. */
  gboolean was_filled;
} SwTypedPattern;

/* Adds to the marks that `marks` already has. */
gboolean sw_chains_add_to_marks (const SwChains *chains, const SwDialect *dialect, SwMarks *marks,
                                 GError **error);
/* One chain with its gaps filled, of at least `min_length` dots. `position` is the record's. */
gboolean sw_chains_to_pattern (const SwChains *chains, const SwDialect *dialect, guint min_length,
                               SwTextPosition position, SwTypedPattern *typed, GError **error);
/* Adds to `moves` each step of each chain, with no gap filled. With `either_way`, they are kept
 * from the lower dot to the higher. */
gboolean sw_chains_add_to_moves (const SwChains *chains, const SwDialect *dialect,
                                 SwTextPosition position, gboolean either_way, SwMoveSet *moves,
                                 GError **error);
/* Adds to `dots` the one or more that are named. */
gboolean sw_chains_add_to_dots (const SwChains *chains, const SwDialect *dialect,
                                SwTextPosition position, SwDotSet *dots, GError **error);
