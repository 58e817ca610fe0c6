/* Scales for plots, with round numbers at their ticks. */
#pragma once

#include "render/plot.h"

typedef enum {
  SW_SCALE_COUNTS,
  /* From 0 to 1, shown as percentages. */
  SW_SCALE_SHARES,
  /* Counts from 1, with each power of ten the same step up. */
  SW_SCALE_LOGARITHMIC,
} SwScale;

/* The points of `plot` hold their values in `y`, `low` and `high`. Gives it a y axis that takes
 * them all in, and turns each value into its place on that axis. */
void sw_plot_fit_y_axis (SwPlot *plot, SwScale scale);
/* Gives it a slot of bars for each length of pattern on `grid`. */
void sw_plot_add_length_axis (SwPlot *plot, const SwGrid *grid);
