/* The page for "How many patterns are there, and which do people choose?" It shows the census of
 * the grid, or in its place a data set that the user has opened. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_COUNT_PAGE (sw_count_page_get_type ())
G_DECLARE_FINAL_TYPE (SwCountPage, sw_count_page, SW, COUNT_PAGE, SwPane)

/* `workspace` is borrowed. Returns: (transfer floating) */
GtkWidget *sw_count_page_new (SwWorkspace *workspace);
/* Keeps a reference to `text`. `name` (nullable) is that of its file, for display. */
void sw_count_page_open_data_set (SwCountPage *self, GBytes *text, const char *name);
