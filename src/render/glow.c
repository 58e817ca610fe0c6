#include "render/glow.h"

#include <math.h>

enum {
  /* Anything less likely would only be clutter. */
  LEAST_PERCENT = 12,
};

/* Of a certain line and a certain dot, in dot spacings. */
static const double FULL_WIDTH = 0.15;
static const double FULL_RADIUS = 0.13;

/* An opaque tint, so that lines do not darken where they overlap. */
static SwColour
get_tint (const SwPalette *palette, guint percent)
{
  const double strength = 0.35 + 0.0065 * percent;
  SwColour tint = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    tint |= (SwColour) (strength * (palette->glow >> shift & 0xff) +
                        (1 - strength) * (palette->paper >> shift & 0xff))
            << shift;
  return tint;
}

SwGlow
sw_glow_of_chances (const SwGrid *grid, const double *dots, const double *segments)
{
  SwGlow glow = { 0 };

  for (guint dot = 0; dot < grid->n_dots; dot++)
    glow.dots[dot] = (guint8) lround (100 * dots[dot]);
  for (guint segment = 0; segment < grid->n_segments; segment++)
    glow.segments[segment] = (guint8) lround (100 * segments[segment]);
  return glow;
}

static void
draw_level (const SwGlow *glow, const SwPainter *painter, guint percent)
{
  const SwGeometry *geometry = &painter->geometry;
  const SwColour tint = get_tint (painter->palette, percent);

  for (guint segment = 0; segment < geometry->grid->n_segments; segment++) {
    const SwLine ends = geometry->grid->segment_ends[segment];

    if (glow->segments[segment] == percent) {
      sw_painter_add_line (painter, sw_geometry_locate (geometry, ends.from),
                           sw_geometry_locate (geometry, ends.to));
      sw_painter_stroke (painter, tint, 1, FULL_WIDTH * percent / 100);
    }
  }
  for (guint dot = 0; dot < geometry->grid->n_dots; dot++) {
    if (glow->dots[dot] == percent) {
      sw_painter_add_circle (painter, sw_geometry_locate (geometry, dot),
                             FULL_RADIUS * sqrt (percent / 100.0));
      sw_painter_fill (painter, tint, 1);
    }
  }
}

/* The likelier parts are drawn later, and so lie on top. */
void
sw_glow_draw (const SwGlow *glow, const SwPainter *painter)
{
  if (memcmp (glow, &(SwGlow){ 0 }, sizeof *glow) == 0)
    return;

  for (guint percent = LEAST_PERCENT; percent <= 100; percent++)
    draw_level (glow, painter, percent);
}
