/* Small changes that make a pattern harder to guess. */
#pragma once

#include "rating/rating.h"

enum {
  SW_MAX_IMPROVEMENTS = 3,
};

typedef enum {
  SW_DOT_ADDED,
  SW_DOT_REMOVED,
  SW_DOT_REPLACED,
} SwDotChange;

typedef struct {
  SwPattern pattern;
  SwDotChange change;
  /* A stranger's. */
  SwCount guess_number;
} SwImprovement;

/* The changes of one dot that raise a stranger's guess number most, best first. There are none if
 * `verdict`, which is that of `pattern`, is already the best.
 *
 * Each is a solution of `limits`, a query with clues and no marks. If the pattern is shorter or
 * longer than they allow, a change may leave it so, but never makes that worse.
 *
 * Returns: (transfer full) (element-type SwImprovement): NULL only when cancelled. */
GArray *sw_find_improvements (const SwQuery *limits, const SwPattern *pattern, SwVerdict verdict,
                              const SwMonitor *monitor, GError **error);
