/* The charts of what people chose, whether from the built-in counts or from a data set. `naming` is
 * for their text alternatives. Results are new (transfer full). */
#pragma once

#include "core/naming.h"
#include "render/chart-sheet.h"
#include "study/comparison.h"

/* With the credit for the counts. */
SwChartSheet *sw_chart_sheet_of_built_in (const SwComparison *built_in, SwNaming naming);
/* With the tables of measures too. `title` is nullable, and `comparison` has at least one study. */
SwChartSheet *sw_chart_sheet_of_data_set (const char *title, const SwComparison *comparison,
                                          SwNaming naming);

/* The names by which a chart or a table can be had alone. It ends with NULL. */
extern const char *const sw_chart_names[];
/* The same, with only the chart of that name. NULL if `comparison` has nothing for it. */
SwChartSheet *sw_chart_sheet_of_one (const char *name, const char *title,
                                     const SwComparison *comparison, SwNaming naming);
