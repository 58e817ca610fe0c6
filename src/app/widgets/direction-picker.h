/* A compass of eight arrows, of which any number can be on. Emits "changed" when the user presses
 * one. Its owner gives it an accessible label. */
#pragma once

#include "core/direction.h"

#include <adwaita.h>

#define SW_TYPE_DIRECTION_PICKER (sw_direction_picker_get_type ())
G_DECLARE_FINAL_TYPE (SwDirectionPicker, sw_direction_picker, SW, DIRECTION_PICKER, AdwBin)

SwDirections sw_direction_picker_get_directions (SwDirectionPicker *self);
void sw_direction_picker_set_directions (SwDirectionPicker *self, SwDirections directions);
