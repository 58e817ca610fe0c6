/* A board for one pattern, how secure that pattern is, and practice at drawing it. */
#pragma once

#include "app/model/workspace.h"
#include "app/rate/pattern-history.h"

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
gboolean sw_rate_page_is_practising (SwRatePage *self);

/* Returns: (transfer none): its current pattern is the one on the board. */
const SwPatternHistory *sw_rate_page_get_history (SwRatePage *self);
void sw_rate_page_undo (SwRatePage *self);
void sw_rate_page_redo (SwRatePage *self);
/* The query for the shape that the pattern leaves. It needs no clearing. */
SwQuery sw_rate_page_get_shape_query (SwRatePage *self);
