/* The shape as text: it follows the board, and can be typed over. Emits "previewed". */
#pragma once

#include "app/widgets/pane.h"
#include "reading/survey.h"

#define SW_TYPE_SHAPE_ENTRY (sw_shape_entry_get_type ())
G_DECLARE_FINAL_TYPE (SwShapeEntry, sw_shape_entry, SW, SHAPE_ENTRY, SwPane)

/* Returns: (transfer none) (nullable): what has been typed, until it is applied. */
const SwShapeReading *sw_shape_entry_get_preview (SwShapeEntry *self);
