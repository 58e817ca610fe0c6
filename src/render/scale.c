#include "render/scale.h"

#include <math.h>

enum {
  MAX_TRIES = 1000000,
  /* In pixels. */
  KNOB_RADIUS = 7,
  TRACK_WIDTH = 6,
  CAPTION_GAP = 5,
  ROW_GAP = 3,
};

static const double MIDDLE = SW_SCALE_BAR_HEIGHT / 2.0;

double
sw_scale_locate (const SwScale *scale, double n_tries)
{
  return KNOB_RADIUS +
         (scale->width - 2 * KNOB_RADIUS) * log (CLAMP (n_tries, 1, MAX_TRIES)) / log (MAX_TRIES);
}

/* On whole pixels, so that it stays sharp. */
static void
draw_limit (const SwScale *scale, cairo_t *cr, guint index, double height)
{
  sw_set_colour (cr, scale->palette->ink, 0.6);
  cairo_rectangle (cr, floor (sw_scale_locate (scale, scale->limits[index])), 0, 1, height);
  cairo_fill (cr);
}

static void
draw_track (const SwScale *scale, cairo_t *cr, double n_tries)
{
  cairo_set_line_width (cr, TRACK_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, sw_scale_locate (scale, 1), MIDDLE);
  cairo_line_to (cr, sw_scale_locate (scale, n_tries), MIDDLE);
  cairo_stroke (cr);
}

static SwColour
get_colour (const SwScale *scale, double n_tries)
{
  if (n_tries <= scale->limits[1])
    return scale->palette->order[0];
  return n_tries <= scale->limits[2] ? scale->palette->attention : scale->palette->added;
}

void
sw_scale_draw_bar (const SwScale *scale, cairo_t *cr, const SwCount *n_tries)
{
  const double number = sw_count_to_double (n_tries);
  const double end = sw_scale_locate (scale, number);

  cairo_save (cr);
  sw_set_colour (cr, scale->palette->ink, 0.12);
  draw_track (scale, cr, MAX_TRIES);
  for (guint i = 0; i < SW_SCALE_N_LIMITS; i++)
    draw_limit (scale, cr, i, SW_SCALE_BAR_HEIGHT);

  sw_set_colour (cr, get_colour (scale, number), 1);
  draw_track (scale, cr, number);
  if (number > MAX_TRIES) {
    cairo_move_to (cr, end + KNOB_RADIUS, MIDDLE);
    cairo_line_to (cr, end - KNOB_RADIUS, MIDDLE - KNOB_RADIUS - 1);
    cairo_line_to (cr, end - KNOB_RADIUS, MIDDLE + KNOB_RADIUS + 1);
  } else {
    cairo_arc (cr, end, MIDDLE, KNOB_RADIUS, 0, 2 * G_PI);
  }
  cairo_fill (cr);

  if (number <= MAX_TRIES && n_tries->kind != SW_COUNT_EXACT) {
    sw_set_colour (cr, scale->palette->paper, 1);
    cairo_arc (cr, end, MIDDLE, KNOB_RADIUS - 3, 0, 2 * G_PI);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

static double
locate_caption (const SwScale *scale, guint index)
{
  return sw_scale_locate (scale, scale->limits[index]) + CAPTION_GAP;
}

/* Returns its height. */
static double
lay_out_caption (const SwScale *scale, guint index, PangoLayout *layout)
{
  int height = 0;

  pango_layout_set_text (layout, scale->captions[index], -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  /* A caption stays beside its line in a right-to-left language too. */
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_width (
      layout, pango_units_from_double (MAX (scale->width - locate_caption (scale, index), 1)));
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

double
sw_scale_measure_key (const SwScale *scale, PangoLayout *layout)
{
  double height = 0;

  for (guint i = 0; i < SW_SCALE_N_LIMITS; i++)
    height += ROW_GAP + lay_out_caption (scale, i, layout);
  return height;
}

/* The captions form a staircase, the highest limit's on top, so that no line crosses one. */
void
sw_scale_draw_key (const SwScale *scale, cairo_t *cr, PangoLayout *layout)
{
  double bottom = 0;

  cairo_save (cr);
  for (guint i = SW_SCALE_N_LIMITS; i-- > 0;) {
    const double top = bottom + ROW_GAP;

    bottom = top + lay_out_caption (scale, i, layout);
    draw_limit (scale, cr, i, bottom);
    sw_set_colour (cr, scale->palette->ink, 1);
    cairo_move_to (cr, locate_caption (scale, i), top);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }
  cairo_restore (cr);
}
