/* The window's actions on the page in view: "undo", "redo", "back", "copy", "copy-shape",
 * "copy-image", "export" and "print". */
#pragma once

#include "app/files/exporter.h"

#define SW_TYPE_PAGE_ACTIONS (sw_page_actions_get_type ())
G_DECLARE_FINAL_TYPE (SwPageActions, sw_page_actions, SW, PAGE_ACTIONS, GObject)

/* The arguments are borrowed, and must outlive it. Returns: (transfer full) */
SwPageActions *sw_page_actions_new (GtkApplicationWindow *window, SwExporter *exporter);
/* `page` is borrowed. */
void sw_page_actions_set_page (SwPageActions *self, SwPage *page);
