/* Names, steps and replays the chosen way. Emits "stepped" when the finger has moved. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_WAY_BAR (sw_way_bar_get_type ())
G_DECLARE_FINAL_TYPE (SwWayBar, sw_way_bar, SW, WAY_BAR, SwPane)

/* Sets the fields of `scene` that say where the finger is. */
void sw_way_bar_place_finger (SwWayBar *self, SwScene *scene);
