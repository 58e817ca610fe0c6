/* A set of suggested patterns, as thumbnails. Emits "pattern-activated" (const SwPattern *). */
#pragma once

#include "rating/suggestions.h"

#include <adwaita.h>

#define SW_TYPE_SUGGESTION_STRIP (sw_suggestion_strip_get_type ())
G_DECLARE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, SW, SUGGESTION_STRIP, AdwBin)

/* Shows the one of `sets` (element-type SwSuggestions) that has `on_board`, so Undo brings an
 * earlier set back with its pattern. With no such set the strip hides, to leave the room to the
 * report. */
void sw_suggestion_strip_show (SwSuggestionStrip *self, const SwGrid *grid, const GArray *sets,
                               const SwPattern *on_board);
