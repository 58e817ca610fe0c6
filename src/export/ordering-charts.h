/* The charts that explain how many patterns a grid has. */
#pragma once

#include "render/chart-sheet.h"
#include "study/orderings.h"

/* The explanation, its charts, and last a table of the figures. Returns: (transfer full) */
SwChartSheet *sw_chart_sheet_of_orderings (const SwOrderings *orderings);
