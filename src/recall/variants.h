/* What a guess would have been, had the owner not redrawn the pattern, or a large part of it: drawn
 * it backwards, shifted, at another size, from another start, or with a part mirrored. Mirroring
 * and turning the whole are left to the lanes, and single dots to the edit table. */
#pragma once

#include "recall/recall.h"

typedef struct {
  /* Legal, unless it is a guess from before the rules were changed. */
  SwPattern pattern;
  /* Of the slip, from model.h. */
  double weight;
  SwDifference difference;
} SwVariant;

/* Returns: (transfer full) (element-type SwVariant): each pattern once, by its heaviest slip.
 * Heaviest first, so `guess` itself leads. */
GArray *sw_list_variants (const SwGrid *grid, SwRules rules, const SwPattern *guess);
/* Of those, only the guess at each size and place. Some may be repeated. */
GArray *sw_list_respacings (const SwGrid *grid, SwRules rules, const SwPattern *guess);
/* Puts `variants` (element-type SwVariant) heaviest first. Equal ones keep their order. */
void sw_variants_sort (GArray *variants);
/* For the search of large grids: a dot or a corner of `pattern` is removed, added, moved or
 * swapped; or it is cut short, reversed, or given one more straight run. Returns: (transfer full)
 * (element-type SwPattern): legal patterns, some of them repeated. */
GArray *sw_list_edits (const SwGrid *grid, SwRules rules, const SwPattern *pattern);

/* What a phone makes of a finger that visits these dots. It picks up those passed on the way, and
 * ignores repeats. The result is legal unless it is too short. */
SwPattern sw_trace_dots (const SwGrid *grid, SwRules rules, const SwDot *dots, guint n_dots);
