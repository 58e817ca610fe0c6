/* The charts of what people chose, whether from the built-in counts or from a data set. */
#pragma once

#include "core/naming.h"
#include "render/chart-sheet.h"
#include "study/comparison.h"

/* Both sheets have heat maps of the first and last dots, the lengths, the commonest patterns, and
 * the share guessed against tries. `naming` is for the text alternatives. Returns: (transfer full)
 */

/* With the credit for the counts. */
SwChartSheet *sw_chart_sheet_of_built_in (const SwComparison *built_in, SwNaming naming);
/* With a table of the measures at its end. `name` (nullable) is that of the data's file, and
 * `comparison` has at least one study. */
SwChartSheet *sw_chart_sheet_of_data_set (const char *name, const SwComparison *comparison,
                                          SwNaming naming);
