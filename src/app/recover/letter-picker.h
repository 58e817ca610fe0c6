/* The letters and digits that fit the grid. Pressing one makes it a guess. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_LETTER_PICKER (sw_letter_picker_get_type ())
G_DECLARE_FINAL_TYPE (SwLetterPicker, sw_letter_picker, SW, LETTER_PICKER, SwPane)
