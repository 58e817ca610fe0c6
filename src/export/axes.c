#include "export/axes.h"

#include "phrases/numbers.h"
#include "phrases/study-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_STEPS = 5,
};

static double
find_greatest (const SwPlot *plot)
{
  double greatest = 0;

  for (guint i = 0; i < plot->n_series; i++)
    for (guint point = 0; point < plot->series[i].n_points; point++)
      greatest = fmax (greatest,
                       fmax (plot->series[i].points[point].y, plot->series[i].points[point].high));
  return greatest;
}

/* 1, 2 or 5 times a power of ten, and at least 1. */
static double
choose_step (double greatest)
{
  const double least = MAX (greatest / MAX_STEPS, 1);
  const double power = pow (10, floor (log10 (least)));

  if (least <= 2 * power)
    return least <= power ? power : 2 * power;
  return least <= 5 * power ? 5 * power : 10 * power;
}

/* An axis counts in units: patterns, percentage points or powers of ten. */
static double
to_units (SwScale scale, double value)
{
  if (scale == SW_SCALE_LOGARITHMIC)
    return log10 (MAX (value, 1));
  return scale == SW_SCALE_SHARES ? 100 * MIN (value, 1) : value;
}

static char *
format_tick (SwScale scale, double units)
{
  if (scale == SW_SCALE_SHARES)
    return sw_format_share (units / 100, 0);
  return scale == SW_SCALE_LOGARITHMIC ? sw_format_approximate (pow (10, units), 1)
                                       : sw_format_grouped ((SwTally) units);
}

void
sw_plot_fit_y_axis (SwPlot *plot, SwScale scale)
{
  const double greatest = to_units (scale, find_greatest (plot));
  const double step = choose_step (greatest);
  const guint n_steps = (guint) MAX (ceil (greatest / step), 1);

  for (guint i = 0; i <= n_steps; i++)
    sw_plot_add_tick (plot, &plot->y_axis, (double) i / n_steps, format_tick (scale, i * step));
  for (guint i = 0; i < plot->n_series; i++)
    for (guint point = 0; point < plot->series[i].n_points; point++) {
      SwPlotPoint *values = &plot->series[i].points[point];

      values->y = to_units (scale, values->y) / (n_steps * step);
      values->low = to_units (scale, values->low) / (n_steps * step);
      values->high = to_units (scale, values->high) / (n_steps * step);
    }
}

void
sw_plot_add_length_axis (SwPlot *plot, const SwGrid *grid)
{
  plot->x_title = _ ("Dots in the pattern");
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= grid->n_dots; length++)
    sw_plot_add_tick (plot, &plot->x_axis, 0, sw_format_grouped (length));
}
