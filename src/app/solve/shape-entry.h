/* The shape as text: it follows the board, and can be typed over. Emits "previewed". */
#pragma once

#include "app/model/workspace.h"
#include "app/widgets/adaptive.h"
#include "reading/shape-text.h"

#include <adwaita.h>

#define SW_TYPE_SHAPE_ENTRY (sw_shape_entry_get_type ())
G_DECLARE_FINAL_TYPE (SwShapeEntry, sw_shape_entry, SW, SHAPE_ENTRY, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_shape_entry_attach (SwShapeEntry *self, SwWorkspace *workspace);
void sw_shape_entry_set_form (SwShapeEntry *self, SwForm form);
/* Returns: (transfer none) (nullable): what has been typed, until it is applied. */
const SwShapeReading *sw_shape_entry_get_preview (SwShapeEntry *self);
