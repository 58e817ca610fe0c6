/* What is known of the phone, the patterns that have failed on it, and the waits to come. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_TRIES_PANEL (sw_tries_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwTriesPanel, sw_tries_panel, SW, TRIES_PANEL, SwPane)
