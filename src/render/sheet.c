#include "render/sheet-pages.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

/* A PNG has this many pixels to the point, unless that would take more than about 160 MB. */
static const double PNG_SCALE = 3;
static const double MAX_PNG_PIXELS = 40e6;

/* Where cairo's bytes go, and the first thing that went wrong with them. */
typedef struct {
  GOutputStream *stream;
  const SwMonitor *monitor;
  GError *error;
} Sink;

static void
clear_cell (gpointer data)
{
  SwSheetCell *cell = data;

  g_free (cell->heading);
  g_free (cell->caption);
  g_free (cell->detail);
}

SwSheet *
sw_sheet_new (const SwGrid *grid, const SwScene *head, const char *title, const char *details)
{
  SwSheet *sheet = g_new (SwSheet, 1);

  *sheet = (SwSheet){
    .grid = grid,
    .head = *head,
    .title = g_strdup (title),
    .details = g_strdup (details != NULL ? details : ""),
    .cells = g_array_new (FALSE, FALSE, sizeof (SwSheetCell)),
  };
  g_array_set_clear_func (sheet->cells, clear_cell);
  return sheet;
}

void
sw_sheet_free (SwSheet *sheet)
{
  g_free (sheet->title);
  g_free (sheet->details);
  g_free (sheet->pending_heading);
  g_array_unref (sheet->cells);
  g_free (sheet);
}

void
sw_sheet_add_heading (SwSheet *sheet, const char *heading)
{
  g_free (sheet->pending_heading);
  sheet->pending_heading = g_strdup (heading);
}

void
sw_sheet_add_cell (SwSheet *sheet, const SwScene *scene, const char *caption, const char *detail)
{
  g_return_if_fail (sheet->title != NULL && sheet->cells->len < SW_MAX_SHEET_CELLS);

  const SwSheetCell cell = { *scene, g_steal_pointer (&sheet->pending_heading), g_strdup (caption),
                             g_strdup (detail) };

  g_array_append_val (sheet->cells, cell);
}

static gboolean
may_go_on (Sink *sink)
{
  return sink->error == NULL && sw_monitor_check (sink->monitor, &sink->error);
}

static cairo_status_t
write_to_sink (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  return may_go_on (sink) &&
                 g_output_stream_write_all (sink->stream, bytes, length, NULL, NULL, &sink->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
new_surface (const SwSheetPages *pages, SwPictureFormat format, Sink *sink)
{
  if (format == SW_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (write_to_sink, sink, pages->width, pages->height);

  if (format == SW_PICTURE_SVG) {
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream (
        write_to_sink, sink, ceil (pages->width), ceil (pages->height));

    cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PT);
    return svg;
  }

  const double scale = MIN (PNG_SCALE, sqrt (MAX_PNG_PIXELS / (pages->width * pages->height)));
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (pages->width * scale), (int) (pages->height * scale));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

static cairo_status_t
draw_pages (const SwSheetPages *pages, cairo_surface_t *surface, Sink *sink)
{
  const guint n_cells = pages->sheet->cells->len;
  cairo_t *cr = cairo_create (surface);

  sw_sheet_pages_begin_page (pages, cr, 0);
  for (guint i = 0; i < n_cells && may_go_on (sink); i++) {
    if (i > 0 && pages->places[i].page != pages->places[i - 1].page) {
      cairo_show_page (cr);
      sw_sheet_pages_begin_page (pages, cr, pages->places[i].page);
    }
    sw_sheet_pages_draw_cell (pages, cr, i);
    /* Encoding, which cannot be followed, takes the rest. */
    sw_monitor_report (sink->monitor, 0.8 * (i + 1) / n_cells);
  }

  const cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

gboolean
sw_sheet_write (const SwSheet *sheet, SwPictureFormat format, GOutputStream *stream,
                const SwMonitor *monitor, GError **error)
{
  g_auto (SwSheetPages) pages = sw_sheet_pages_lay_out (sheet, format == SW_PICTURE_PDF);
  Sink sink = { stream, monitor, NULL };
  cairo_surface_t *surface = new_surface (&pages, format, &sink);
  cairo_status_t status = draw_pages (&pages, surface, &sink);

  if (status == CAIRO_STATUS_SUCCESS && format == SW_PICTURE_PNG && may_go_on (&sink))
    status = cairo_surface_write_to_png_stream (surface, write_to_sink, &sink);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (sink.error == NULL && status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (&sink.error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (status));
  if (sink.error != NULL) {
    g_propagate_error (error, sink.error);
    return FALSE;
  }
  sw_monitor_report (monitor, 1);
  return TRUE;
}
