/* Numerals and dot names, centred on a point. */
#pragma once

#include "render/geometry.h"

#include <pango/pangocairo.h>

typedef enum {
  /* Bold and upright: a dot's place in a pattern. */
  SW_LETTERING_ORDER,
  /* Light and slanted, so that a name is never taken for a place. */
  SW_LETTERING_NAME,
} SwLettering;

/* `size` is in the units of `cr`. Returns: (transfer full) */
PangoLayout *sw_lettering_new (cairo_t *cr, SwLettering lettering, double size);
void sw_lettering_show (cairo_t *cr, PangoLayout *layout, const char *text, SwPoint centre);
