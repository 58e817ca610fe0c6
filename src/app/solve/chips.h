/* The active clues, each as a button that removes it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_CHIPS (sw_chips_get_type ())
G_DECLARE_FINAL_TYPE (SwChips, sw_chips, SW, CHIPS, SwPane)
