/* A bin whose width never depends on the height on offer. Put wrapped text in one if it lies in a
 * horizontal box and changes often.
 *
 * Such a box asks how narrow each child could be at the box's height, and a label finds that out by
 * laying its text out some fifty times. The answer is of no use here, where text runs downwards. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_WIDTH_FIRST_BIN (sw_width_first_bin_get_type ())
G_DECLARE_DERIVABLE_TYPE (SwWidthFirstBin, sw_width_first_bin, SW, WIDTH_FIRST_BIN, AdwBin)

struct _SwWidthFirstBinClass {
  AdwBinClass parent_class;
};
