/* Which way a move goes. Only the signs count, so a knight move has a diagonal's direction. */
#pragma once

#include "core/grid.h"

typedef enum {
  SW_DIRECTION_UP,
  SW_DIRECTION_DOWN,
  SW_DIRECTION_LEFT,
  SW_DIRECTION_RIGHT,
  SW_DIRECTION_UP_LEFT,
  SW_DIRECTION_UP_RIGHT,
  SW_DIRECTION_DOWN_LEFT,
  SW_DIRECTION_DOWN_RIGHT,
  SW_N_DIRECTIONS,
} SwDirection;

/* One bit for each SwDirection. */
typedef guint SwDirections;

/* `from` and `to` differ. */
SwDirection sw_grid_get_direction (const SwGrid *grid, SwDot from, SwDot to);
/* "down-right", as in options and saved files. */
const char *sw_direction_get_name (SwDirection direction);

static inline gboolean
sw_directions_has (SwDirections set, SwDirection direction)
{
  return (set >> direction & 1) != 0;
}

static inline gboolean
sw_direction_is_diagonal (SwDirection direction)
{
  return direction >= SW_DIRECTION_UP_LEFT;
}
