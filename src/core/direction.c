#include "core/direction.h"

SwDirection
sw_grid_get_direction (const SwGrid *grid, SwDot from, SwDot to)
{
  static const SwDirection compass[3][3] = {
    { SW_DIRECTION_UP_LEFT, SW_DIRECTION_UP, SW_DIRECTION_UP_RIGHT },
    { SW_DIRECTION_LEFT, SW_N_DIRECTIONS, SW_DIRECTION_RIGHT },
    { SW_DIRECTION_DOWN_LEFT, SW_DIRECTION_DOWN, SW_DIRECTION_DOWN_RIGHT },
  };
  const int down = sw_grid_row (grid, to) - sw_grid_row (grid, from);
  const int right = sw_grid_column (grid, to) - sw_grid_column (grid, from);

  return compass[1 + CLAMP (down, -1, 1)][1 + CLAMP (right, -1, 1)];
}

const char *
sw_direction_get_name (SwDirection direction)
{
  static const char *const names[SW_N_DIRECTIONS] = {
    "up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right",
  };

  return names[direction];
}
