/* What a guess would have been, had the owner not redrawn the pattern, or a large part of it: drawn
 * it backwards, shifted, at another size, from another start, or with a part mirrored. Mirroring
 * and turning the whole are left to the lanes, and single dots to the edit table. */
#pragma once

#include "recall/recall.h"

typedef struct {
  /* Its dots all differ, but its moves need not be legal. */
  SwPattern pattern;
  /* Of the slip, from slips.h. */
  double weight;
  SwDifference difference;
} SwVariant;

/* Returns: (transfer full) (element-type SwVariant): each pattern once, by its heaviest slip.
 * Heaviest first, so `guess` itself leads. */
GArray *sw_list_variants (const SwGrid *grid, SwRules rules, const SwPattern *guess);
/* Puts `variants` (element-type SwVariant) heaviest first. Equal ones keep their order. */
void sw_variants_sort (GArray *variants);

/* The first and last dots of `pattern`, and those where it does not go straight on. */
SwPattern sw_find_corners (const SwGrid *grid, const SwPattern *pattern);
/* What a phone makes of a finger that visits these dots. It picks up those passed on the way, and
 * ignores repeats and SW_NO_DOT. The result is legal unless it is too short. */
SwPattern sw_trace_dots (const SwGrid *grid, SwRules rules, const SwDot *dots, guint n_dots);
/* Whether two different dots are side by side, diagonally too. */
gboolean sw_are_neighbours (const SwGrid *grid, SwDot a, SwDot b);
