#include "render/scale.h"

enum {
  WIDTH = 300,
  HEIGHT = 200,
};

static SwScale
make_scale (void)
{
  return (
      SwScale){ WIDTH,
                { 20, 139, 1800 },
                { "first", "second", "a third <caption> that is long enough to need two lines" },
                sw_palette_get (FALSE, FALSE) };
}

static guint32
get_pixel (cairo_surface_t *surface, double x, double y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);

  cairo_surface_flush (surface);
  return pixels[(int) y * WIDTH + (int) x];
}

/* The colour in the middle of the bar for `n_tries`, at the place of `probed` tries. */
static SwColour
probe_bar (SwCount n_tries, double probed)
{
  const SwScale scale = make_scale ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  sw_scale_draw_bar (&scale, cr, &n_tries);
  const SwColour colour =
      get_pixel (surface, sw_scale_locate (&scale, probed), SW_SCALE_BAR_HEIGHT / 2.0) & 0xffffff;

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return colour;
}

static void
test_places (void)
{
  const SwScale scale = make_scale ();

  g_assert_cmpfloat (sw_scale_locate (&scale, 1), >, 0);
  g_assert_cmpfloat_with_epsilon (sw_scale_locate (&scale, 1000), WIDTH / 2.0, 1e-9);
  g_assert_cmpfloat (sw_scale_locate (&scale, 1e6), <, WIDTH);
  g_assert_cmpfloat (sw_scale_locate (&scale, 1e38), ==, sw_scale_locate (&scale, 1e6));
}

static void
test_bars (void)
{
  const SwPalette *palette = make_scale ().palette;

  g_assert_cmphex (probe_bar (sw_count_exact (139), 139), ==, palette->order[0]);
  g_assert_cmphex (probe_bar (sw_count_exact (139), 600), !=, palette->order[0]);
  g_assert_cmphex (probe_bar (sw_count_exact (140), 5), ==, palette->attention);
  g_assert_cmphex (probe_bar (sw_count_exact (1801), 1801), ==, palette->added);
  g_assert_cmphex (probe_bar (sw_count_estimate (5e4, 4e4, 6e4), 5e4), ==, palette->paper);
  g_assert_cmphex (probe_bar (sw_count_estimate (1e20, 1e19, 1e21), 1e6), ==, palette->added);
}

static void
test_key_keeps_to_its_height (void)
{
  SwScale scale = make_scale ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  const double height = sw_scale_measure_key (&scale, layout);

  sw_scale_draw_key (&scale, cr, layout);
  for (guint i = 0; i < SW_SCALE_N_LIMITS; i++)
    g_assert_cmphex (get_pixel (surface, sw_scale_locate (&scale, scale.limits[i]), 0), !=, 0);
  g_assert_cmphex (get_pixel (surface, sw_scale_locate (&scale, 20), height - 1), !=, 0);
  for (guint x = 0; x < WIDTH; x++)
    g_assert_cmphex (get_pixel (surface, x, height + 1), ==, 0);

  scale.width *= 10;
  g_assert_cmpfloat (sw_scale_measure_key (&scale, layout), <, height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scale/places", test_places);
  g_test_add_func ("/scale/bars", test_bars);
  g_test_add_func ("/scale/key-keeps-to-its-height", test_key_keeps_to_its_height);
  return g_test_run ();
}
