/* A board for one pattern, and how secure that pattern is. */
#pragma once

#include "app/model/workspace.h"
#include "app/rate/pattern-history.h"

#include <adwaita.h>

#define SW_TYPE_RATE_PAGE (sw_rate_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRatePage, sw_rate_page, SW, RATE_PAGE, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. Returns: (transfer floating) */
GtkWidget *sw_rate_page_new (SwWorkspace *workspace);
void sw_rate_page_set_pattern (SwRatePage *self, const SwPattern *pattern);

/* Returns: (transfer none): its current pattern is the one on the board. */
const SwPatternHistory *sw_rate_page_get_history (SwRatePage *self);
void sw_rate_page_undo (SwRatePage *self);
void sw_rate_page_redo (SwRatePage *self);
/* The query for the shape that the pattern leaves. It needs no clearing. */
SwQuery sw_rate_page_get_shape_query (SwRatePage *self);
