/* The big board, and the tools and bars round it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_BOARD_PANE (sw_board_pane_get_type ())
G_DECLARE_FINAL_TYPE (SwBoardPane, sw_board_pane, SW, BOARD_PANE, SwPane)

void sw_board_pane_focus_board (SwBoardPane *self);
/* Drops a stroke, chain or half-picked move in progress. Returns whether there was one. */
gboolean sw_board_pane_cancel_stroke (SwBoardPane *self);
