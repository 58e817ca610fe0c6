/* A chart of render/ in the window, in the desktop's colours and type. Its accessible name is the
 * chart's text alternative.
 *
 * One made for bars emits "slot-activated" (guint) when they are pressed. Whoever uses that must
 * give the keyboard another way to do the same. */
#pragma once

#include "render/plot.h"

#include <gtk/gtk.h>

#define SW_TYPE_CHART_VIEW (sw_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (SwChartView, sw_chart_view, SW, CHART_VIEW, GtkWidget)

/* These take a reference to the chart. Returns: (transfer floating) */
GtkWidget *sw_chart_view_new (SwChart *chart);
GtkWidget *sw_chart_view_new_for_bars (SwPlot *bars);
