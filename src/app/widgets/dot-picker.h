/* A small board on which the user gives clues about dots. Each press changes one clue, and emits
 * "changed". Its owner gives it an accessible label. */
#pragma once

#include "core/query.h"

#include <adwaita.h>

#define SW_TYPE_DOT_PICKER (sw_dot_picker_get_type ())
G_DECLARE_FINAL_TYPE (SwDotPicker, sw_dot_picker, SW, DOT_PICKER, AdwBin)

/* Copies the grid, rules, marks and clues of `query`. */
void sw_dot_picker_show (SwDotPicker *self, const SwQuery *query);
/* The clue that presses change, whose value is dots, an opening or moves. At first, the start. */
void sw_dot_picker_set_clue (SwDotPicker *self, SwClue clue);
/* Returns: (transfer none): the clues last shown, with the presses made since. */
const SwClues *sw_dot_picker_get_clues (SwDotPicker *self);
