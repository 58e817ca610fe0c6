#include "render/palette.h"

/* Numerals are `paper` on an `order` colour, at a contrast of 4.5 or more (7 in high contrast). */
static const SwPalette light = {
  .paper = 0xffffff,
  .ink = 0x3d3846,
  .dot = 0x77767b,
  .shape = 0x62a0ea,
  .soft_shape = 0xc3daf6,
  .added = 0x1b8553,
  .soft_added = 0x7fe3a6,
  .attention = 0xc06800,
  .order = { 0xdc1a26, 0xad1f7c, 0x5b2f8a },
  .series = { 0x1c71d8, 0xe66100, 0x1b8553, 0xc061cb, 0x865e3c, 0xc89600 },
};

static const SwPalette dark = {
  .paper = 0x2b2b2e,
  .ink = 0xf6f5f4,
  .dot = 0xc0bfbc,
  .shape = 0x3a82dc,
  .soft_shape = 0x33527a,
  .added = 0x57e389,
  .soft_added = 0x27754f,
  .attention = 0xf8c440,
  .order = { 0xff8578, 0xf58ccb, 0xbfa0ff },
  .series = { 0x62a0ea, 0xffa348, 0x2ec27e, 0xe5a5e8, 0xb5835a, 0xf8e45c },
};

static const SwPalette light_high_contrast = {
  .paper = 0xffffff,
  .ink = 0x000000,
  .dot = 0x000000,
  .shape = 0x3584e4,
  .soft_shape = 0x99c1f1,
  .added = 0x0d6239,
  .soft_added = 0x6fdc9b,
  .attention = 0x8f4700,
  .order = { 0xa8101a, 0x85105e, 0x421a6e },
  .series = { 0x1a5fb4, 0xc64600, 0x0d6239, 0xa347ba, 0x63452c, 0x9c6e03 },
};

static const SwPalette dark_high_contrast = {
  .paper = 0x1e1e1e,
  .ink = 0xffffff,
  .dot = 0xffffff,
  .shape = 0x4a94ee,
  .soft_shape = 0x3565a3,
  .added = 0x8ff0a4,
  .soft_added = 0x218350,
  .attention = 0xf9f06b,
  .order = { 0xffa79c, 0xffb0e0, 0xd5c0ff },
  .series = { 0x78aeed, 0xffbe6f, 0x33d17a, 0xf0bff2, 0xcdab8f, 0xf9f06b },
};

const SwPalette *
sw_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return is_dark ? &dark : &light;
}

SwColour
sw_palette_get_order_colour (const SwPalette *palette, double fraction)
{
  const guint half = fraction < 0.5 ? 0 : 1;
  const double mix = fraction * 2 - half;
  SwColour colour = 0;

  for (guint shift = 0; shift < 24; shift += 8) {
    const double from = palette->order[half] >> shift & 0xff;
    const double to = palette->order[half + 1] >> shift & 0xff;

    colour |= (SwColour) (from + (to - from) * mix) << shift;
  }

  return colour;
}

void
sw_set_colour (cairo_t *cr, SwColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}
