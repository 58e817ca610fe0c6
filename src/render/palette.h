/* The colours of boards, thumbnails and sheets. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 SwColour;

enum {
  SW_N_SERIES_COLOURS = 6,
};

typedef struct {
  /* What the picture lies on. It is never painted whole, only as numerals and outlines. */
  SwColour paper;
  SwColour ink;
  SwColour dot;
  SwColour shape;
  /* The shape when a solution lies over it. */
  SwColour soft_shape;
  SwColour added;
  SwColour soft_added;
  SwColour attention;
  /* From a solution's first dot to its last. */
  SwColour order[3];
  /* For the groups that a chart compares. Neighbours differ in lightness as well as in hue. */
  SwColour series[SW_N_SERIES_COLOURS];
} SwPalette;

/* Returns: (transfer none) */
const SwPalette *sw_palette_get (gboolean is_dark, gboolean high_contrast);
/* `fraction` runs from 0 at the first dot to 1 at the last. */
SwColour sw_palette_get_order_colour (const SwPalette *palette, double fraction);

void sw_set_colour (cairo_t *cr, SwColour colour, double alpha);
