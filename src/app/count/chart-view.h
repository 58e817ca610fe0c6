/* A chart of render/ in the window, in the desktop's colours and type. Its accessible name is the
 * chart's text alternative. */
#pragma once

#include "render/chart.h"

#include <gtk/gtk.h>

#define SW_TYPE_CHART_VIEW (sw_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (SwChartView, sw_chart_view, SW, CHART_VIEW, GtkWidget)

/* Takes a reference to the chart. Returns: (transfer floating) */
GtkWidget *sw_chart_view_new (SwChart *chart);
