/* A scale of tries, from one to a million, with the limits of phones marked on it. It is drawn as
 * strips of one width, which line up: a bar for each guesser, and under them the key. */
#pragma once

#include "core/count.h"
#include "render/palette.h"

#include <pango/pangocairo.h>

enum {
  SW_SCALE_N_LIMITS = 3,
  SW_SCALE_BAR_HEIGHT = 20,
};

/* A plain value that owns nothing. */
typedef struct {
  double width;
  /* Numbers of tries, rising. */
  guint limits[SW_SCALE_N_LIMITS];
  /* What the key says of each, as plain text. */
  const char *captions[SW_SCALE_N_LIMITS];
  const SwPalette *palette;
} SwScale;

/* How far from the left a number of tries lies. Each tenfold step is as long as any other, and
 * whatever is past the end lies at the end. */
double sw_scale_locate (const SwScale *scale, double n_tries);

/* A bar as far as `n_tries`. It ends in a disc if that is exact, in a ring if it is not, and in an
 * arrow if it is off the scale. */
void sw_scale_draw_bar (const SwScale *scale, cairo_t *cr, const SwCount *n_tries);

/* Both change the text and width of `layout`, which gives the font. */
double sw_scale_measure_key (const SwScale *scale, PangoLayout *layout);
void sw_scale_draw_key (const SwScale *scale, cairo_t *cr, PangoLayout *layout);
