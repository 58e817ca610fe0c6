/* Holds the clues and the tries, as a sidebar or a sheet. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_SIDE_PANEL (sw_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwSidePanel, sw_side_panel, SW, SIDE_PANEL, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. Returns: (transfer floating) */
SwSidePanel *sw_side_panel_new (SwWorkspace *workspace);
/* A sheet hides the answer, so it repeats the heading. */
void sw_side_panel_set_is_sheet (SwSidePanel *self, gboolean is_sheet);
void sw_side_panel_show_tries (SwSidePanel *self);
