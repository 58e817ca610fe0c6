#include "render/geometry.h"
#include "support/literals.h"

static SwGeometry
make_geometry (guint side)
{
  return (SwGeometry){ sw_grid_get (side, side), { 0, 0 }, 100 };
}

static void
test_fit_is_centred (void)
{
  const SwGeometry geometry = sw_geometry_fit (sw_grid_get_default (), 800, 320);
  const SwPoint centre = sw_geometry_locate (&geometry, 4);

  g_assert_cmpfloat_with_epsilon (centre.x, 400, 1e-9);
  g_assert_cmpfloat_with_epsilon (centre.y, 160, 1e-9);
  g_assert_cmpfloat_with_epsilon (geometry.spacing, 100, 1e-9);
}

static void
test_press_takes_nearest_dot (void)
{
  const SwGeometry geometry = make_geometry (3);

  g_assert_cmpuint (sw_geometry_find_nearest_dot (&geometry, (SwPoint){ 149, 51 }), ==, 4);
  g_assert_cmpuint (sw_geometry_find_nearest_dot (&geometry, (SwPoint){ -90, 900 }), ==, 6);
}

static void
test_swipe_catches_dots_in_order (void)
{
  const SwGeometry geometry = make_geometry (3);
  const SwPattern diagonal =
      sw_geometry_catch_dots (&geometry, (SwPoint){ 210, 190 }, (SwPoint){ 0, 0 });
  const SwPattern knight =
      sw_geometry_catch_dots (&geometry, (SwPoint){ 0, 0 }, (SwPoint){ 200, 100 });
  const SwPattern miss =
      sw_geometry_catch_dots (&geometry, (SwPoint){ 0, 31 }, (SwPoint){ 200, 31 });

  g_assert_true (sw_pattern_equal (&diagonal, &SW_PATTERN (8, 4, 0)));
  g_assert_true (sw_pattern_equal (&knight, &SW_PATTERN (0, 5)));
  g_assert_cmpuint (miss.length, ==, 0);
}

static void
test_eraser_takes_only_what_it_rubs (void)
{
  const SwGeometry geometry = make_geometry (3);
  const SwShape cross = sw_test_shape (geometry.grid, "1-7 3-5");
  const SwShape row = sw_test_shape (geometry.grid, "3-5");
  const SwShape arm = sw_test_shape (geometry.grid, "1-4");
  const SwShape along =
      sw_geometry_rub_segments (&geometry, &cross, (SwPoint){ 0, 105 }, (SwPoint){ 200, 95 });
  const SwShape across =
      sw_geometry_rub_segments (&geometry, &cross, (SwPoint){ -500, 50 }, (SwPoint){ 700, 50 });

  g_assert_true (sw_shape_equal (&along, &row));
  g_assert_true (sw_shape_equal (&across, &arm));
  g_assert_cmpuint (sw_geometry_find_segment (&geometry, &cross, (SwPoint){ 120, 50 }), ==,
                    geometry.grid->segment[1][4]);
  g_assert_cmpuint (sw_geometry_find_segment (&geometry, &cross, (SwPoint){ 10, 10 }), ==,
                    SW_NO_SEGMENT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/fit-is-centred", test_fit_is_centred);
  g_test_add_func ("/geometry/press-takes-nearest-dot", test_press_takes_nearest_dot);
  g_test_add_func ("/geometry/swipe-catches-dots-in-order", test_swipe_catches_dots_in_order);
  g_test_add_func ("/geometry/eraser-takes-only-what-it-rubs", test_eraser_takes_only_what_it_rubs);
  return g_test_run ();
}
