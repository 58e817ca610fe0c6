/* Grids side by side, each dot shaded by its share on one scale for them all. */
#pragma once

#include "render/chart.h"

typedef struct {
  const char *caption;
  /* An index into SwPalette.series. */
  guint colour;
  double shares[SW_MAX_DOTS];
  /* Each goes on its dot. */
  const char *labels[SW_MAX_DOTS];
} SwHeatMap;

typedef struct {
  SwChart chart;
  const SwGrid *grid;
  guint n_maps;
  SwHeatMap maps[SW_N_SERIES_COLOURS];
} SwHeatMaps;

/* Returns: (transfer full): a chart with no map. Free it with sw_chart_unref(). */
SwHeatMaps *sw_heat_maps_new (const SwGrid *grid, const char *title);
