/* Suggested patterns as thumbnails, one set at a time, with arrows to the earlier and later sets.
 * Emits "pattern-activated" (const SwPattern *). */
#pragma once

#include "rating/suggestions.h"

#include <adwaita.h>

#define SW_TYPE_SUGGESTION_STRIP (sw_suggestion_strip_get_type ())
G_DECLARE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, SW, SUGGESTION_STRIP, AdwBin)

/* Borrows `sets` (element-type SwSuggestions), which are on `grid`, until the next call. */
void sw_suggestion_strip_use (SwSuggestionStrip *self, const SwGrid *grid, GArray *sets);
/* Appends a copy of `set` to those, and turns to it. */
void sw_suggestion_strip_add (SwSuggestionStrip *self, const SwSuggestions *set);
/* Takes the pattern on the board. If that was suggested, the strip turns to it and marks it.
 * Otherwise the strip hides, to leave the room to the report. */
void sw_suggestion_strip_follow (SwSuggestionStrip *self, const SwPattern *pattern);
