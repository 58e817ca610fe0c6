#include "support/literals.h"

static void
test_line_is_its_segments (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwShape line = sw_shape_of_line (grid, 2, 0);
  const SwShape segments = sw_test_shape (grid, "0-1 1-2");

  g_assert_true (sw_shape_equal (&line, &segments));
  g_assert_cmphex (sw_shape_get_dots (&line, grid), ==, SW_DOTS (0, 1, 2));
  g_assert_cmphex (sw_shape_get_neighbours (&line, grid, 1), ==, SW_DOTS (0, 2));
}

static void
test_set_operations (void)
{
  const SwGrid *grid = sw_grid_get (6, 6);
  const SwShape a = sw_test_shape (grid, "0-2 33-35");
  const SwShape b = sw_test_shape (grid, "34-35-29");
  const SwShape either = sw_shape_union (&a, &b);
  const SwShape both = sw_shape_intersection (&a, &b);
  const SwShape only_a = sw_shape_difference (&a, &b);

  g_assert_cmpuint (sw_shape_size (&either), ==, 5);
  g_assert_cmphex (sw_shape_get_dots (&both, grid), ==, SW_DOTS (34, 35));
  g_assert_cmphex (sw_shape_get_dots (&only_a, grid), ==, SW_DOTS (0, 1, 2, 33, 34));
}

static void
test_visits_every_segment (void)
{
  const SwShape all = sw_shape_of_all_segments (sw_grid_get (6, 6));
  guint expected = 0;

  SW_FOR_EACH_SEGMENT (segment, &all)
    g_assert_cmpuint (segment, ==, expected++);
  g_assert_cmpuint (expected, ==, SW_MAX_SEGMENTS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape/line-is-its-segments", test_line_is_its_segments);
  g_test_add_func ("/shape/set-operations", test_set_operations);
  g_test_add_func ("/shape/visits-every-segment", test_visits_every_segment);
  return g_test_run ();
}
