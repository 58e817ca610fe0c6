#include "render/overlay.h"
#include "render/scene.h"
#include "support/literals.h"

#include <math.h>

enum {
  SIDE = 320,
};

static double
get_luminance (SwColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++) {
    const double channel = (colour >> (8 * i) & 0xff) / 255.0;

    luminance +=
        weights[i] * (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
  }
  return luminance;
}

/* As WCAG 2 defines it. */
static double
get_contrast (SwColour a, SwColour b)
{
  const double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_numerals_are_legible (void)
{
  for (guint style = 0; style < 4; style++) {
    const gboolean high_contrast = style >= 2;
    const SwPalette *palette = sw_palette_get (style % 2 == 1, high_contrast);

    for (guint place = 0; place < SW_MAX_DOTS; place++)
      g_assert_cmpfloat (get_contrast (palette->paper, sw_palette_get_order_colour (
                                                           palette, place / (SW_MAX_DOTS - 1.0))),
                         >=, high_contrast ? 7 : 4.5);
  }
}

static void
test_nested_jumps_keep_apart (void)
{
  const SwGeometry geometry = sw_geometry_fit (sw_grid_get (6, 6), SIDE, SIDE);
  const SwPattern spiral = SW_PATTERN (2, 3, 1, 4, 0, 5);
  double heights[SW_MAX_SIDE];

  for (guint i = 0; i + 1 < spiral.length; i++) {
    heights[i] =
        sw_overlay_locate_on_move (&geometry, (SwLine){ spiral.dots[i], spiral.dots[i + 1] }, 0.5)
            .y;
    g_assert_cmpfloat (heights[i], >, 0);
    for (guint earlier = 0; earlier < i; earlier++)
      g_assert_cmpfloat (fabs (heights[i] - heights[earlier]), >, 0.09 * geometry.spacing);
  }
}

/* The colour a little way from the middle of the line between two dots, or 0 if it is not solid. */
static SwColour
draw_and_sample (const SwScene *scene, SwLine line, SwPoint offset)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  const SwPainter painter = { cairo_create (surface),
                              sw_geometry_fit (sw_grid_get_default (), SIDE, SIDE),
                              sw_palette_get (FALSE, FALSE) };
  const SwPoint middle = sw_point_between (sw_geometry_locate (&painter.geometry, line.from),
                                           sw_geometry_locate (&painter.geometry, line.to), 0.5);

  sw_scene_draw (scene, &painter);
  g_assert_cmpint (cairo_status (painter.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);
  const guint32 pixel = pixels[(int) (middle.y + offset.y) * SIDE + (int) (middle.x + offset.x)];

  cairo_destroy (painter.cr);
  cairo_surface_destroy (surface);
  return pixel >> 24 == 0xff ? pixel & 0xffffff : 0;
}

static void
test_solution_lies_over_shape (void)
{
  const SwPalette *palette = sw_palette_get (FALSE, FALSE);
  const SwPoint beside_move = { -20, 4 };
  const SwPoint inside_disc = { 13, 0 };
  SwScene scene = { .marks.sure = sw_test_shape (sw_grid_get_default (), "0-2-4-7") };

  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 0, 1 }, beside_move), ==, palette->shape);
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 3, 4 }, beside_move), ==, 0);

  scene.pattern = SW_PATTERN (0, 1, 2, 4, 7);
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 0, 1 }, beside_move), ==,
                   palette->soft_shape);
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 0, 0 }, inside_disc), ==, palette->order[0]);
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 7, 7 }, inside_disc), ==, palette->order[2]);

  scene.replaying = TRUE;
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 7, 7 }, inside_disc), ==, palette->paper);
}

static void
test_mirrored_shape_shows_what_changed (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwMarks original = { .sure = sw_test_shape (grid, "0-2-5") };
  const SwSimilar mirrored = { .marks.sure = sw_test_shape (grid, "2-0-3"),
                               .change.kind = SW_CHANGE_MIRRORED };
  const SwScene scene = sw_scene_of_similar (&original, &mirrored);
  const SwShape added = sw_test_shape (grid, "0-3");
  const SwShape removed = sw_test_shape (grid, "2-5");

  g_assert_true (sw_shape_equal (&scene.added, &added));
  g_assert_true (sw_shape_equal (&scene.removed, &removed));
}

static void
test_allowed_dots_are_marked (void)
{
  const SwScene scene = { .clues.within = sw_dot_set_of (4) };
  const double offset = 0.14 * sw_geometry_fit (sw_grid_get_default (), SIDE, SIDE).spacing;
  const SwPoint corner = { offset, -offset };

  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 4, 4 }, corner), ==,
                   sw_palette_get (FALSE, FALSE)->added);
  g_assert_cmphex (draw_and_sample (&scene, (SwLine){ 3, 3 }, corner), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/numerals-are-legible", test_numerals_are_legible);
  g_test_add_func ("/scene/nested-jumps-keep-apart", test_nested_jumps_keep_apart);
  g_test_add_func ("/scene/solution-lies-over-shape", test_solution_lies_over_shape);
  g_test_add_func ("/scene/mirrored-shape-shows-what-changed",
                   test_mirrored_shape_shows_what_changed);
  g_test_add_func ("/scene/allowed-dots-are-marked", test_allowed_dots_are_marked);
  return g_test_run ();
}
