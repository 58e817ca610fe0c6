/* A study's measures in words and figures, for the report, the window and the sheet alike. */
#pragma once

#include "render/figure-table.h"
#include "study/study.h"

/* One column for each of at most SW_MAX_FIGURE_COLUMNS studies. With more than one, the first row
 * names their groups. Its note explains the figures that are marked. Returns: (transfer full) */
SwFigureTable *sw_tabulate_measures (const SwStudy *studies, guint n_studies);
