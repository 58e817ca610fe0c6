/* The charts that explain how many patterns a grid has. Results are new (transfer full). */
#pragma once

#include "render/chart-sheet.h"
#include "render/plot.h"
#include "study/orderings.h"

/* The same move, once illegal and once legal. NULL on a grid where every move is legal. */
SwChart *sw_chart_moves (const SwOrderings *orderings);
/* For each length, the patterns as a part of all the orderings. */
SwPlot *sw_plot_orderings (const SwOrderings *orderings);
/* Those two, the explanation, and a table of the figures. */
SwChartSheet *sw_chart_sheet_of_orderings (const SwOrderings *orderings);
