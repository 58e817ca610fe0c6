/* A board for one pattern, how secure that pattern is, and practice at drawing it. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_RATE_PAGE (sw_rate_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRatePage, sw_rate_page, SW, RATE_PAGE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. Returns: (transfer floating) */
GtkWidget *sw_rate_page_new (SwWorkspace *workspace);

/* Rates `pattern`, which is on the workspace's grid. */
void sw_rate_page_set_pattern (SwRatePage *self, const SwPattern *pattern);
/* The same for a legal pattern, and starts practice with it. Show the page first, or the pattern
 * is not replayed. */
void sw_rate_page_practise (SwRatePage *self, const SwPattern *pattern);
