/* Mirroring, turning and shifting dots, patterns and shapes as a whole. */
#pragma once

#include "core/pattern.h"

/* The symmetry comes first, and then the shift. All zeros changes nothing. */
typedef struct {
  SwSymmetry symmetry;
  int rows_down;
  int columns_right;
} SwTransform;

enum {
  SW_MAX_SINGLE_TRANSFORMS = SW_N_SYMMETRIES - 1 + 4,
};

/* Fills `transforms` with the mirrors of `grid`, then its turns, then the four shifts by one dot.
 * Returns how many there are. */
guint sw_transform_list_single (const SwGrid *grid,
                                SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS]);

/* Returns SW_NO_DOT if the dot would fall off the grid. */
SwDot sw_transform_dot (SwTransform transform, const SwGrid *grid, SwDot dot);
/* Returns FALSE if a dot would fall off the grid; `result` then holds the others, in order. */
gboolean sw_transform_pattern (SwTransform transform, const SwGrid *grid, const SwPattern *pattern,
                               SwPattern *result);
/* Leaves out the segments that would fall off the grid. */
SwShape sw_transform_shape (SwTransform transform, const SwGrid *grid, const SwShape *shape);

/* From the pattern's top left to its bottom right. */
SwOffset sw_measure_pattern (const SwGrid *grid, const SwPattern *pattern);

static inline gboolean
sw_symmetry_is_mirror (SwSymmetry symmetry)
{
  return symmetry >= SW_SYMMETRY_MIRROR_LEFT_RIGHT;
}
