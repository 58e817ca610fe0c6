/* Names, steps and replays the chosen way. Emits "stepped" when the finger has moved. */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"

#define SW_TYPE_WAY_BAR (sw_way_bar_get_type ())
G_DECLARE_FINAL_TYPE (SwWayBar, sw_way_bar, SW, WAY_BAR, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_way_bar_attach (SwWayBar *self, SwWorkspace *workspace);
void sw_way_bar_set_form (SwWayBar *self, SwForm form);
/* Sets the fields of `scene` that say where the finger is. */
void sw_way_bar_place_finger (SwWayBar *self, SwScene *scene);
