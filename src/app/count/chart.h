/* A bar for each length of a census. Emits "length-activated" (guint). The table beside it gives
 * the same to the keyboard. */
#pragma once

#include "census/census.h"

#include <adwaita.h>

#define SW_TYPE_CHART (sw_chart_get_type ())
G_DECLARE_FINAL_TYPE (SwChart, sw_chart, SW, CHART, GtkWidget)

/* Copies `census`. */
void sw_chart_show (SwChart *self, const SwCensus *census);
/* What the reader must know of its scale and hatching. Returns: (transfer none) */
const char *sw_chart_get_legend (SwChart *self);
