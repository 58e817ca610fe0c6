/* What every layer of a picture draws with. It owns nothing. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

typedef struct {
  cairo_t *cr;
  SwGeometry geometry;
  const SwPalette *palette;
} SwPainter;

/* Radii and widths here are in dot spacings. */
static inline void
sw_painter_add_circle (const SwPainter *painter, SwPoint centre, double radius)
{
  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, centre.x, centre.y, radius * painter->geometry.spacing, 0, 2 * G_PI);
}

static inline void
sw_painter_add_line (const SwPainter *painter, SwPoint from, SwPoint to)
{
  cairo_move_to (painter->cr, from.x, from.y);
  cairo_line_to (painter->cr, to.x, to.y);
}

static inline void
sw_painter_add_cross (const SwPainter *painter, SwPoint centre, double radius)
{
  const double arm = radius * painter->geometry.spacing;

  sw_painter_add_line (painter, (SwPoint){ centre.x - arm, centre.y - arm },
                       (SwPoint){ centre.x + arm, centre.y + arm });
  sw_painter_add_line (painter, (SwPoint){ centre.x - arm, centre.y + arm },
                       (SwPoint){ centre.x + arm, centre.y - arm });
}

static inline void
sw_painter_fill (const SwPainter *painter, SwColour colour, double alpha)
{
  sw_set_colour (painter->cr, colour, alpha);
  cairo_fill (painter->cr);
}

static inline void
sw_painter_stroke (const SwPainter *painter, SwColour colour, double alpha, double width)
{
  sw_set_colour (painter->cr, colour, alpha);
  cairo_set_line_width (painter->cr, MAX (width * painter->geometry.spacing, 1));
  cairo_stroke (painter->cr);
}

/* Unlike the rest, in the units of `cr`. */
static inline void
sw_add_rounded_rectangle (cairo_t *cr, SwPoint corner, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, corner.x + radius, corner.y + radius, radius, G_PI, 1.5 * G_PI);
  cairo_arc (cr, corner.x + width - radius, corner.y + radius, radius, 1.5 * G_PI, 0);
  cairo_arc (cr, corner.x + width - radius, corner.y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, corner.x + radius, corner.y + height - radius, radius, G_PI_2, G_PI);
  cairo_close_path (cr);
}
