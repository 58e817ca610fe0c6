/* The controls for every clue but the Maybe pen. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_CLUES_PANEL (sw_clues_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW, CLUES_PANEL, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_clues_panel_attach (SwCluesPanel *self, SwWorkspace *workspace);
