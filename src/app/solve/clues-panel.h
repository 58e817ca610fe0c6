/* The controls for what else the user knows. Dots and moves are picked on Solve's board. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_CLUES_PANEL (sw_clues_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwCluesPanel, sw_clues_panel, SW, CLUES_PANEL, SwPane)

/* Whether the panel is open, and lies over the answer for want of room beside it. `pane` has the
 * form of the whole window. */
static inline gboolean
sw_clues_panel_covers_answer (SwPane *pane)
{
  return sw_pane_get_view (pane)->panel_open && sw_pane_get_form (pane) != SW_FORM_WIDE;
}
