#include "core/transform.h"

guint
sw_transform_list_single (const SwGrid *grid, SwTransform transforms[SW_MAX_SINGLE_TRANSFORMS])
{
  guint n = 0;

  for (SwSymmetry mirror = SW_SYMMETRY_MIRROR_LEFT_RIGHT; mirror < SW_N_SYMMETRIES; mirror++)
    if (sw_grid_has_symmetry (grid, mirror))
      transforms[n++] = (SwTransform){ .symmetry = mirror };
  for (SwSymmetry turn = SW_SYMMETRY_QUARTER_TURN; turn <= SW_SYMMETRY_THREE_QUARTER_TURN; turn++)
    if (sw_grid_has_symmetry (grid, turn))
      transforms[n++] = (SwTransform){ .symmetry = turn };
  for (int way = -1; way <= 1; way += 2) {
    transforms[n++] = (SwTransform){ .rows_down = way };
    transforms[n++] = (SwTransform){ .columns_right = way };
  }
  return n;
}

SwDot
sw_transform_dot (SwTransform transform, const SwGrid *grid, SwDot dot)
{
  const SwDot mapped = sw_grid_map_dot (grid, transform.symmetry, dot);

  return sw_grid_dot_at (grid, sw_grid_row (grid, mapped) + transform.rows_down,
                         sw_grid_column (grid, mapped) + transform.columns_right);
}

gboolean
sw_transform_pattern (SwTransform transform, const SwGrid *grid, const SwPattern *pattern,
                      SwPattern *result)
{
  *result = (SwPattern){ 0 };
  for (guint i = 0; i < pattern->length; i++) {
    const SwDot dot = sw_transform_dot (transform, grid, pattern->dots[i]);

    if (dot != SW_NO_DOT)
      result->dots[result->length++] = dot;
  }
  return result->length == pattern->length;
}

SwShape
sw_transform_shape (SwTransform transform, const SwGrid *grid, const SwShape *shape)
{
  SwShape result = { 0 };

  SW_FOR_EACH_SEGMENT (segment, shape) {
    const SwDot from = sw_transform_dot (transform, grid, grid->segment_ends[segment].from);
    const SwDot to = sw_transform_dot (transform, grid, grid->segment_ends[segment].to);

    if (from != SW_NO_DOT && to != SW_NO_DOT)
      sw_shape_add_line (&result, grid, from, to);
  }
  return result;
}

SwOffset
sw_measure_pattern (const SwGrid *grid, const SwPattern *pattern)
{
  SwOffset least = { SW_MAX_SIDE, SW_MAX_SIDE };
  SwOffset most = { 0, 0 };

  for (guint i = 0; i < pattern->length; i++) {
    const int row = sw_grid_row (grid, pattern->dots[i]);
    const int column = sw_grid_column (grid, pattern->dots[i]);

    least = (SwOffset){ MIN (least.down, row), MIN (least.right, column) };
    most = (SwOffset){ MAX (most.down, row), MAX (most.right, column) };
  }
  return (SwOffset){ most.down - least.down, most.right - least.right };
}
