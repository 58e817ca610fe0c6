/* Suggested patterns as thumbnails, one set at a time, with arrows to the earlier and later sets.
 * Emits "pattern-activated" (const SwPattern *). */
#pragma once

#include "rating/suggestions.h"

#include <adwaita.h>

enum {
  SW_SUGGESTIONS_IN_A_SET = 3,
};

#define SW_TYPE_SUGGESTION_STRIP (sw_suggestion_strip_get_type ())
G_DECLARE_FINAL_TYPE (SwSuggestionStrip, sw_suggestion_strip, SW, SUGGESTION_STRIP, AdwBin)

/* Keeps a reference to `sets` (element-type GArray), which are on `grid`, in place of those it had.
 * Later sets are added to that array, which must unref its elements. */
void sw_suggestion_strip_use (SwSuggestionStrip *self, const SwGrid *grid, GPtrArray *sets);
/* Keeps a reference to `set` (element-type SwSuggestion), and turns to it. */
void sw_suggestion_strip_add (SwSuggestionStrip *self, GArray *set);
/* Takes the pattern on the board. If that was suggested, the strip turns to it and marks it.
 * Otherwise the strip hides, to leave the room to the report. */
void sw_suggestion_strip_follow (SwSuggestionStrip *self, const SwPattern *pattern);
