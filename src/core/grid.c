#include "core/grid.h"

#include "core/lazy.h"

#include <stdlib.h>

static int
greatest_common_divisor (int a, int b)
{
  while (b != 0) {
    const int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/* A line of (rows, columns) meets a dot at each gcd-th part of its length, and nowhere else. */
static void
describe_line (SwGrid *grid, SwDot from, SwDot to)
{
  const int rows = sw_grid_row (grid, to) - sw_grid_row (grid, from);
  const int columns = sw_grid_column (grid, to) - sw_grid_column (grid, from);
  const int parts = greatest_common_divisor (abs (rows), abs (columns));

  if (parts == 0)
    return;

  const int step = (to - from) / parts;

  grid->towards[from][to] = from + step;
  for (int part = 1; part < parts; part++)
    grid->between[from][to] |= sw_dot_set_of (from + part * step);

  if (parts == 1 && from < to) {
    grid->segment[from][to] = grid->segment[to][from] = grid->n_segments;
    grid->segment_ends[grid->n_segments++] = (SwLine){ from, to };
  }
}

static SwGrid *
build_grid (guint rows, guint columns)
{
  SwGrid *grid = g_new0 (SwGrid, 1);

  grid->rows = rows;
  grid->columns = columns;
  grid->n_dots = rows * columns;
  for (guint from = 0; from < SW_MAX_DOTS; from++)
    for (guint to = 0; to < SW_MAX_DOTS; to++)
      grid->segment[from][to] = SW_NO_SEGMENT;
  for (guint from = 0; from < grid->n_dots; from++)
    for (guint to = 0; to < grid->n_dots; to++)
      describe_line (grid, from, to);

  return grid;
}

const SwGrid *
sw_grid_get (guint rows, guint columns)
{
  static SwGrid *grids[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];

  g_assert (rows >= SW_MIN_SIDE && rows <= SW_MAX_SIDE);
  g_assert (columns >= SW_MIN_SIDE && columns <= SW_MAX_SIDE);

  SwGrid **slot = &grids[rows][columns];
  if (g_atomic_pointer_get (slot) == NULL)
    sw_publish_once (slot, build_grid (rows, columns), g_free);

  return g_atomic_pointer_get (slot);
}

const SwGrid *
sw_grid_get_default (void)
{
  return sw_grid_get (3, 3);
}

SwDot
sw_grid_dot_at (const SwGrid *grid, int row, int column)
{
  if (row < 0 || column < 0 || row >= (int) grid->rows || column >= (int) grid->columns)
    return SW_NO_DOT;

  return row * grid->columns + column;
}

gboolean
sw_grid_is_knight_move (const SwGrid *grid, SwDot from, SwDot to)
{
  const int rows = abs (sw_grid_row (grid, to) - sw_grid_row (grid, from));
  const int columns = abs (sw_grid_column (grid, to) - sw_grid_column (grid, from));

  return rows != 0 && columns != 0 && rows != columns;
}

typedef struct {
  gboolean transposes;
  gboolean flips_rows;
  gboolean flips_columns;
} SymmetryRecipe;

/* Transposing comes first. */
static const SymmetryRecipe recipes[SW_N_SYMMETRIES] = {
  [SW_SYMMETRY_IDENTITY] = { FALSE, FALSE, FALSE },
  [SW_SYMMETRY_QUARTER_TURN] = { TRUE, FALSE, TRUE },
  [SW_SYMMETRY_HALF_TURN] = { FALSE, TRUE, TRUE },
  [SW_SYMMETRY_THREE_QUARTER_TURN] = { TRUE, TRUE, FALSE },
  [SW_SYMMETRY_MIRROR_LEFT_RIGHT] = { FALSE, FALSE, TRUE },
  [SW_SYMMETRY_MIRROR_TOP_BOTTOM] = { FALSE, TRUE, FALSE },
  [SW_SYMMETRY_MIRROR_DIAGONAL] = { TRUE, FALSE, FALSE },
  [SW_SYMMETRY_MIRROR_ANTIDIAGONAL] = { TRUE, TRUE, TRUE },
};

gboolean
sw_grid_has_symmetry (const SwGrid *grid, SwSymmetry symmetry)
{
  return grid->rows == grid->columns || !recipes[symmetry].transposes;
}

SwDot
sw_grid_map_dot (const SwGrid *grid, SwSymmetry symmetry, SwDot dot)
{
  const SymmetryRecipe *recipe = &recipes[symmetry];
  const int row = recipe->transposes ? sw_grid_column (grid, dot) : sw_grid_row (grid, dot);
  const int column = recipe->transposes ? sw_grid_row (grid, dot) : sw_grid_column (grid, dot);

  return sw_grid_dot_at (grid, recipe->flips_rows ? (int) grid->rows - 1 - row : row,
                         recipe->flips_columns ? (int) grid->columns - 1 - column : column);
}

SwDot
sw_pick_weighted_dot (SwDotSet dots, const double *weights, double position)
{
  SwDot picked = sw_dot_set_first (dots);

  SW_FOR_EACH_DOT (dot, dots) {
    picked = dot;
    position -= weights[dot];
    if (position < 0)
      break;
  }
  return picked;
}
