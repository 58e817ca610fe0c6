/* What a chart is drawn on, and its text. A chart takes the canvas's width, starts at (0, 0) and is
 * as tall as it needs to be. Its sizes follow the type, so that it grows with large text. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

#include <pango/pangocairo.h>

/* It owns nothing. */
typedef struct {
  cairo_t *cr;
  PangoContext *type;
  const SwPalette *palette;
  double width;
} SwCanvas;

typedef enum {
  SW_TEXT_BODY,
  SW_TEXT_STRONG,
  SW_TEXT_TITLE,
  SW_TEXT_SMALL,
  /* Small and faint, for axes and notes. */
  SW_TEXT_QUIET,
} SwTextStyle;

typedef struct {
  double width;
  double height;
} SwSize;

/* Plain text. A wider one wraps, unless it is to be cut short with an ellipsis. */
typedef struct {
  const char *text;
  SwTextStyle style;
  /* 0 for no limit. */
  double max_width;
  gboolean is_cut_short;
  /* Which part lies at the given x: 0 is the left edge, 0.5 the middle and 1 the right edge. */
  double align;
} SwLabel;

/* A canvas that shows nothing. Drawing on it gives the same sizes as on any other, at little cost.
 * Returns: (transfer full): destroy its `cr`. */
SwCanvas sw_canvas_new_for_measuring (PangoContext *type, double width);

/* The height of a line of body text. */
double sw_canvas_get_line_height (const SwCanvas *canvas);
SwSize sw_canvas_measure_label (const SwCanvas *canvas, const SwLabel *label);
/* `y` is its top. */
SwSize sw_canvas_put_label (const SwCanvas *canvas, const SwLabel *label, double x, double y);
/* In a colour of its own, and centred both ways. */
void sw_canvas_put_centred (const SwCanvas *canvas, const SwLabel *label, SwColour colour,
                            SwPoint centre);
/* A faint horizontal line. */
void sw_canvas_put_rule (const SwCanvas *canvas, double left, double right, double y, double alpha);

/* How many cells of `least_width` or more go in a row, so that the rows are evenly filled. */
guint sw_canvas_count_columns (const SwCanvas *canvas, guint n_cells, double least_width);
