/* The charts and measures of a user's own data set, read for the workspace's grid and rules, with
 * the choices of how to read it and the rows that could not be read.
 *
 * Emits "sheet-changed" when sw_data_set_view_get_sheet() has a new result. */
#pragma once

#include "app/count/data-source.h"
#include "app/widgets/pane.h"
#include "render/chart-sheet.h"

#define SW_TYPE_DATA_SET_VIEW (sw_data_set_view_get_type ())
G_DECLARE_FINAL_TYPE (SwDataSetView, sw_data_set_view, SW, DATA_SET_VIEW, SwPane)

/* These replace what is open, and keep references to their arguments. `name` (nullable) is that of
 * the text's file, for display. */
void sw_data_set_view_open_file (SwDataSetView *self, GFile *file);
void sw_data_set_view_open_text (SwDataSetView *self, GBytes *text, const char *name);
/* Stops any work, and forgets the data. */
void sw_data_set_view_close (SwDataSetView *self);

/* Returns: (transfer none): the charts on show, or NULL while there are none. */
SwChartSheet *sw_data_set_view_get_sheet (SwDataSetView *self);
/* Returns: (transfer none): what those charts were made of. */
const SwDataSource *sw_data_set_view_get_source (SwDataSetView *self);
