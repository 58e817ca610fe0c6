#include "core/counted-habits.h"

const SwCountedHabits sw_counted_habits = {
#include "data/habits.inc"
};

SwPattern
sw_counted_habits_get_common (guint index)
{
  SwPattern pattern = { 0 };

  for (const char *digit = sw_counted_habits.common[index].dots; *digit != '\0'; digit++)
    pattern.dots[pattern.length++] = *digit - '0';
  return pattern;
}

double
sw_counted_habits_get_share (guint count)
{
  return (double) count / sw_counted_habits.n_patterns;
}

SwDot
sw_find_counted_dot (const SwGrid *grid, SwDot dot)
{
  const guint row = sw_grid_row (grid, dot);
  const guint column = sw_grid_column (grid, dot);

  return SW_COUNTED_SIDE * ((row > 0) + (row == grid->rows - 1)) + (column > 0) +
         (column == grid->columns - 1);
}

guint
sw_measure_turn (const SwGrid *grid, SwDot previous, SwDot last, SwDot next)
{
  const SwOffset came = sw_grid_get_offset (grid, previous, last);
  const SwOffset goes = sw_grid_get_offset (grid, last, next);
  const int ahead = came.down * goes.down + came.right * goes.right;
  const int aside = ABS (came.down * goes.right - came.right * goes.down);
  const double tan_22_5 = G_SQRT2 - 1;
  const guint from_straight = (aside > tan_22_5 * ABS (ahead)) + (tan_22_5 * aside > ABS (ahead));

  return ahead >= 0 ? from_straight : SW_N_TURNS - 1 - from_straight;
}
