/* The letters and digits that fit the grid, of which the owner chooses one or several. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_LETTER_PICKER (sw_letter_picker_get_type ())
G_DECLARE_FINAL_TYPE (SwLetterPicker, sw_letter_picker, SW, LETTER_PICKER, SwRecoverView)
