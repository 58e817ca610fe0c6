/* Bars or lines on two axes, under a legend. Its maker chooses the scales: every place on an axis
 * is given from 0 to 1. */
#pragma once

#include "render/chart.h"

enum {
  /* One for each colour, and one to compare them with. */
  SW_MAX_SERIES = SW_N_SERIES_COLOURS + 1,
  SW_MAX_PLOT_POINTS = 40,
};

typedef enum {
  /* A slot for each tick of the x axis, in which the series stand side by side. Where they would be
   * too thin to see, they are drawn as lines. */
  SW_PLOT_BARS,
  /* The same, with each series in front of the one before, as a part of it. */
  SW_PLOT_NESTED_BARS,
  SW_PLOT_LINES,
} SwPlotKind;

typedef struct {
  /* Bars have no use for it. */
  double x;
  double y;
  /* The uncertainty of `y`: a whisker on a bar, or a band round a line. Equal if there is none. */
  double low;
  double high;
  /* Its bar is hatched. */
  gboolean is_estimate;
  /* (nullable): goes above its bar, if all the labels fit. */
  const char *label;
} SwPlotPoint;

typedef struct {
  const char *name;
  /* An index into SwPalette.series. A line also takes its dashes and its marks from it. */
  guint colour;
  /* Grey instead: it is there for comparison. */
  gboolean is_reference;
  guint n_points;
  SwPlotPoint points[SW_MAX_PLOT_POINTS];
} SwSeries;

typedef struct {
  double place;
  const char *label;
} SwTick;

typedef struct {
  guint n_ticks;
  SwTick ticks[SW_MAX_PLOT_POINTS];
} SwAxis;

typedef struct {
  SwChart chart;
  SwPlotKind kind;
  SwAxis x_axis;
  SwAxis y_axis;
  const char *x_title;
  /* An upright line across the plot, unless its label is NULL. */
  SwTick marker;
  guint n_series;
  SwSeries series[SW_MAX_SERIES];
} SwPlot;

/* Returns: (transfer full): free it with sw_chart_unref(). */
SwPlot *sw_plot_new (SwPlotKind kind, const char *title);
/* `name` is copied. Returns: (transfer none): a series with no points, to fill in. */
SwSeries *sw_plot_add_series (SwPlot *plot, const char *name);
/* Takes `label` (transfer full). `axis` is one of the plot's two. */
void sw_plot_add_tick (SwPlot *plot, SwAxis *axis, double place, char *label);
