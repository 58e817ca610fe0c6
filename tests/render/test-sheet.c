#include "render/sheet-pages.h"
#include "support/literals.h"

#include <string.h>

static SwSheet *
new_sheet (const SwGrid *grid, guint n_cells, const char *detail)
{
  const SwScene scene = { .marks.sure = sw_test_shape (grid, "0-1") };
  SwSheet *sheet = sw_sheet_new (grid, &scene, "<Title> & “more”", "Details");

  for (guint i = 0; i < n_cells; i++) {
    if (i == 6)
      sw_sheet_add_heading (sheet, "Heading");
    sw_sheet_add_cell (sheet, &scene, "Caption", detail);
  }
  return sheet;
}

static void
check_cells_fit (const SwSheetPages *pages)
{
  for (guint i = 0; i < pages->sheet->cells->len; i++) {
    const SwCellPlace *place = &pages->places[i];

    g_assert_cmpuint (place->page, <, pages->n_pages);
    g_assert_cmpfloat (place->corner.x + pages->cell_width, <, pages->width);
    g_assert_cmpfloat (place->corner.y + pages->cell_heights[SW_TICK_BOX_ON_PAPER], <,
                       pages->height);
    if (i > 0 && place->page == place[-1].page)
      g_assert_true (place->corner.x > place[-1].corner.x + pages->cell_width ||
                     place->corner.y >
                         place[-1].corner.y + pages->cell_heights[SW_TICK_BOX_ON_PAPER]);
  }
}

static void
test_cells_fit_their_pages (void)
{
  g_autoptr (SwSheet) few = new_sheet (sw_grid_get (2, 6), 40, "Short");
  g_autoptr (SwSheet) most =
      new_sheet (sw_grid_get (6, 6), SW_MAX_SHEET_CELLS, "One\nTwo\nThree\nFour");
  g_auto (SwSheetPages) on_paper = sw_sheet_pages_lay_out (few, TRUE);
  g_auto (SwSheetPages) in_one = sw_sheet_pages_lay_out (most, FALSE);

  check_cells_fit (&on_paper);
  g_assert_cmpuint (on_paper.n_pages, >, 1);
  g_assert_cmpfloat (on_paper.places[6].corner.x, ==, on_paper.places[0].corner.x);

  check_cells_fit (&in_one);
  g_assert_cmpuint (in_one.n_pages, ==, 1);
  g_assert_cmpfloat (MAX (in_one.width, in_one.height) * 3, <, G_MAXINT16);
}

static cairo_status_t
read_from (void *stream, unsigned char *bytes, unsigned int length)
{
  return g_input_stream_read (stream, bytes, length, NULL, NULL) == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

static SwColour
colour_at (cairo_surface_t *image, SwPoint point)
{
  const gsize offset = (gsize) point.y * cairo_image_surface_get_stride (image) +
                       (gsize) point.x * sizeof (SwColour);
  SwColour pixel;

  memcpy (&pixel, cairo_image_surface_get_data (image) + offset, sizeof pixel);
  return pixel & 0xffffff;
}

static void
test_shape_lies_on_white (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  const SwScene scene = { .marks.sure = sw_test_shape (grid, "0-1") };
  g_autoptr (SwSheet) sheet = sw_sheet_new (grid, &scene, NULL, NULL);
  g_autoptr (GBytes) png = sw_sheet_to_bytes (sheet, SW_PICTURE_PNG, NULL, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_from, stream);
  const SwGeometry geometry = sw_geometry_fit (grid, cairo_image_surface_get_width (image),
                                               cairo_image_surface_get_height (image));
  const SwPoint first = sw_geometry_locate (&geometry, 0);

  g_assert_cmpint (cairo_image_surface_get_format (image), ==, CAIRO_FORMAT_RGB24);
  g_assert_cmphex (
      colour_at (image, sw_point_between (first, sw_geometry_locate (&geometry, 1), 0.5)), ==,
      sw_palette_get (FALSE, FALSE)->shape);
  g_assert_cmphex (
      colour_at (image, sw_point_between (first, sw_geometry_locate (&geometry, 3), 0.5)), ==,
      0xffffff);
  cairo_surface_destroy (image);
}

typedef struct {
  GCancellable *cancellable;
  guint n_reports;
} Watcher;

static void
cancel_at_third_report (double fraction, gpointer user_data)
{
  Watcher *watcher = user_data;

  if (++watcher->n_reports == 3)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_cancelling_stops_it (void)
{
  g_autoptr (SwSheet) sheet = new_sheet (sw_grid_get_default (), 8, "Detail");

  for (SwPictureFormat format = SW_PICTURE_SVG; format <= SW_PICTURE_PDF; format++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GError) cancelled = NULL;
    Watcher watcher = { .cancellable = cancellable };

    g_assert_null (sw_sheet_to_bytes (
        sheet, format, &(SwMonitor){ cancellable, cancel_at_third_report, &watcher }, &cancelled));
    g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint (watcher.n_reports, ==, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/cells-fit-their-pages", test_cells_fit_their_pages);
  g_test_add_func ("/sheet/shape-lies-on-white", test_shape_lies_on_white);
  g_test_add_func ("/sheet/cancelling-stops-it", test_cancelling_stops_it);
  return g_test_run ();
}
