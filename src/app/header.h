/* The window's header bar: the grid, Undo and Redo, the switcher of pages, the file's name and the
 * main menu. It also keeps the window's title. */
#pragma once

#include "app/page.h"
#include "app/widgets/pane.h"

#define SW_TYPE_HEADER (sw_header_get_type ())
G_DECLARE_FINAL_TYPE (SwHeader, sw_header, SW, HEADER, SwPane)

void sw_header_set_pages (SwHeader *self, AdwViewStack *pages);
/* Fits the bar to the page in view. It keeps no reference to it. */
void sw_header_set_page (SwHeader *self, SwPage *page);
