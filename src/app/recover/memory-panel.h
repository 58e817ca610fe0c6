/* All that the search goes by: guesses and the shape as pictures, answers and clues as chips. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_MEMORY_PANEL (sw_memory_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwMemoryPanel, sw_memory_panel, SW, MEMORY_PANEL, SwPane)
