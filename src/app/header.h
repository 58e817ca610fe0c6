/* The window's header bar, with the tabs, the grid, Back, Undo and the menus. */
#pragma once

#include "app/model/document.h"
#include "app/page.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_HEADER (sw_header_get_type ())
G_DECLARE_FINAL_TYPE (SwHeader, sw_header, SW, HEADER, AdwBin)

void sw_header_set_pages (SwHeader *self, AdwViewStack *pages);
void sw_header_set_form (SwHeader *self, SwForm form);
/* `page` is the one in view, and is on the grid of `document`, which is borrowed. */
void sw_header_set_page (SwHeader *self, SwPage *page, SwDocument *document,
                         gboolean shows_document);
