#include "recall/wander.h"

#include "recall/orbit.h"
#include "recall/slips.h"

/* Any unused dot each time, and from the fourth on a one in four chance of stopping. */
double
sw_find_random_chance (const SwGrid *grid, guint length)
{
  double chance = sw_doubts.random_choice / 4;

  for (guint n = 1; n <= length; n++)
    chance *= (n > SW_MIN_PATTERN_LENGTH ? 0.75 : 1) / (grid->n_dots - n + 1);
  return chance;
}

double
sw_find_wandering_chance (const SwGrid *grid, const SwPattern *pattern)
{
  if (grid->n_dots <= SW_MAX_CATALOGUED_DOTS)
    return 0;

  SwDotSet unused = sw_grid_all_dots (grid);
  /* Dividing by a full row leaves one bit in each row. */
  const SwDotSet first_column = unused / (sw_dot_set_of (grid->columns) - 1);
  double chance = sw_wandering.share * sw_wandering.stop / grid->n_dots;

  for (guint i = 1; i < pattern->length; i++) {
    const SwDotSet last = sw_dot_set_of (pattern->dots[i - 1]);
    const SwDotSet beside = last | (last << 1 & ~first_column) | (last & ~first_column) >> 1;

    unused &= ~last;

    const SwDotSet near = (beside | beside << grid->columns | beside >> grid->columns) & unused;
    const SwDotSet far = unused & ~near;

    if (sw_dot_set_has (near, pattern->dots[i]))
      chance *= (far != 0 ? 1 - sw_wandering.leap : 1) / __builtin_popcountll (near);
    else
      chance *= (near != 0 ? sw_wandering.leap : 1) / __builtin_popcountll (far);
    if (i >= SW_MIN_PATTERN_LENGTH)
      chance *= 1 - sw_wandering.stop;
  }
  return chance;
}
