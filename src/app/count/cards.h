/* Charts and tables of figures as cards on a page. */
#pragma once

#include "app/widgets/adaptive.h"
#include "render/chart-sheet.h"

/* Replaces what `grid` holds with a card for each chart of `sheet` (nullable), up to `at_most`. In
 * the wide form they go two to a row. */
void sw_grid_show_charts (GtkGrid *grid, const SwChartSheet *sheet, guint at_most, SwForm form);
/* Puts the children of `box` side by side in the wide form, and otherwise one above another. */
void sw_box_follow_form (GtkBox *box, SwForm form);
