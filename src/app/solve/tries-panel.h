/* The waits that a phone will ask for before the coming tries. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_TRIES_PANEL (sw_tries_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwTriesPanel, sw_tries_panel, SW, TRIES_PANEL, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_tries_panel_attach (SwTriesPanel *self, SwWorkspace *workspace);
