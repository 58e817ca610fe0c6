/* The measures of studies in words and figures, for the report, the window and the sheet alike. */
#pragma once

#include "core/naming.h"
#include "render/figure-table.h"
#include "study/study.h"

typedef enum {
  SW_TABLE_FEATURES,
  SW_TABLE_GUESSING,
  SW_TABLE_TESTS,
  SW_TABLE_VARIETY,
  SW_TABLE_RECALL,
  /* Where there are charts, they show what these hold. */
  SW_TABLE_LENGTHS_AND_DOTS,
  SW_TABLE_COMMONEST,
  SW_N_TABLES,
} SwTable;

/* One column for each of 1 to SW_MAX_FIGURE_COLUMNS studies of one analysis.
 * Returns: (transfer full) (nullable): NULL if they have nothing to put in such a table. */
SwFigureTable *sw_tabulate (SwTable which, const SwStudy *studies, guint n_studies,
                            SwNaming naming);
