/* Holds the clues, as a sidebar if the window's form is wide, or else as a drawer. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_SIDE_PANEL (sw_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwSidePanel, sw_side_panel, SW, SIDE_PANEL, SwPane)
