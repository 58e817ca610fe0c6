/* What Count shows until a data set is opened: how many patterns the grid has and why, which of
 * them people choose, and how many ways its shapes have.
 *
 * Emits "sheets-changed" when sw_census_view_get_sheet() has new results. */
#pragma once

#include "app/widgets/pane.h"
#include "render/chart-sheet.h"

typedef enum {
  SW_CENSUS_SHEET_ORDERINGS,
  SW_CENSUS_SHEET_PEOPLE,
  SW_N_CENSUS_SHEETS,
} SwCensusSheet;

#define SW_TYPE_CENSUS_VIEW (sw_census_view_get_type ())
G_DECLARE_FINAL_TYPE (SwCensusView, sw_census_view, SW, CENSUS_VIEW, SwPane)

/* Returns: (transfer none): the charts on show, or NULL while there are none. */
SwChartSheet *sw_census_view_get_sheet (SwCensusView *self, SwCensusSheet which);
