/* The controls for every clue but the Maybe pen. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_CLUES_PANEL (sw_clues_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW, CLUES_PANEL, SwPane)
