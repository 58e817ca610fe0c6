#include "render/picture-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

/* A PNG has this many pixels to the point, unless that would take more than about 160 MB. */
static const double PNG_SCALE = 3;
static const double MAX_PNG_PIXELS = 40e6;

typedef struct {
  GString *bytes;
  const SwMonitor *monitor;
} Sink;

static cairo_status_t
write_to_sink (void *data, const unsigned char *bytes, unsigned int length)
{
  const Sink *sink = data;

  g_string_append_len (sink->bytes, (const char *) bytes, length);
  return sw_monitor_check (sink->monitor, NULL) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
new_surface (const SwPictureFile *file, Sink *sink)
{
  if (file->format == SW_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (write_to_sink, sink, file->width, file->height);

  if (file->format == SW_PICTURE_SVG) {
    cairo_surface_t *svg = cairo_svg_surface_create_for_stream (
        write_to_sink, sink, ceil (file->width), ceil (file->height));

    cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PT);
    return svg;
  }

  const double scale = MIN (PNG_SCALE, sqrt (MAX_PNG_PIXELS / (file->width * file->height)));
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (file->width * scale), (int) (file->height * scale));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

GBytes *
sw_picture_file_make (const SwPictureFile *file, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  Sink sink = { bytes, monitor };
  cairo_surface_t *surface = new_surface (file, &sink);
  cairo_t *cr = cairo_create (surface);

  file->draw (cr, file->data, monitor);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (sw_monitor_check (monitor, NULL) && status == CAIRO_STATUS_SUCCESS &&
      file->format == SW_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, write_to_sink, &sink);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (!sw_monitor_check (monitor, error))
    return NULL;
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
    return NULL;
  }
  sw_monitor_report (monitor, 1);
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

PangoContext *
sw_picture_file_new_type (double size, PangoWeight weight)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoFontDescription *font = pango_font_description_from_string ("Adwaita Sans,Cantarell,Sans");

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_context_set_font_description (context, font);
  pango_font_description_free (font);
  cairo_font_options_destroy (options);

  return context;
}
