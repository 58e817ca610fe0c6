/* The column beside the board: the welcome at first, and then the cards of the search.
 * Emits "moved-on" when a choice far down it has changed what is at its top. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_ADVICE_PANE (sw_advice_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwAdvicePane, sw_advice_pane, SW, ADVICE_PANE, SwPane)

void sw_advice_pane_scroll_to_top (SwAdvicePane *self);
