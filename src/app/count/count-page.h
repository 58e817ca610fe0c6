/* How many patterns the grid has, by length, and how many ways its shapes have. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_COUNT_PAGE (sw_count_page_get_type ())
G_DECLARE_FINAL_TYPE (SwCountPage, sw_count_page, SW, COUNT_PAGE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. Returns: (transfer floating) */
GtkWidget *sw_count_page_new (SwWorkspace *workspace);
