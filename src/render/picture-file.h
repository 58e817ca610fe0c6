/* Turning a cairo drawing into an SVG, PNG or PDF file. Lengths are in points. */
#pragma once

#include "core/monitor.h"

#include <pango/pangocairo.h>

#define SW_A4_WIDTH 595.28
#define SW_A4_HEIGHT 841.89
#define SW_PAGE_MARGIN 40.0

typedef enum {
  SW_PICTURE_SVG,
  SW_PICTURE_PNG,
  /* The only one with more than one page. */
  SW_PICTURE_PDF,
} SwPictureFormat;

/* It may stop early if `monitor` is cancelled. */
typedef void (*SwPictureDrawFunc) (cairo_t *cr, gconstpointer data, const SwMonitor *monitor);

/* It owns nothing. */
typedef struct {
  SwPictureFormat format;
  /* Of a page. */
  double width;
  double height;
  SwPictureDrawFunc draw;
  gconstpointer data;
} SwPictureFile;

/* Blocks, on any thread. Returns: (transfer full): the contents of the file, or NULL when
 * cancelled or out of memory. */
GBytes *sw_picture_file_make (const SwPictureFile *file, const SwMonitor *monitor, GError **error);

/* Type that is unhinted, and so measures the same on every kind of surface and at every scale.
 * Returns: (transfer full) */
PangoContext *sw_picture_file_new_type (double size, PangoWeight weight);
