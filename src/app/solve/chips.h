/* The active clues, each as a button that removes it. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_CHIPS (sw_chips_get_type ())
G_DECLARE_FINAL_TYPE (SwChips, sw_chips, SW, CHIPS, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_chips_attach (SwChips *self, SwWorkspace *workspace);
void sw_chips_set_form (SwChips *self, SwForm form);
