/* Patterns to offer someone who wants a new one. */
#pragma once

#include "rating/rating.h"

typedef struct {
  SwPattern pattern;
  /* A stranger's. */
  SwCount guess_number;
} SwSuggestion;

/* Draws `n_wanted` different patterns, evenly and securely, among the solutions of `query` that
 * rate better than weak; fewer if those are scarce. With none, it fails as sw_suggester_draw()
 * does, or with SW_SEARCH_ERROR_GAVE_UP if it kept drawing weak ones.
 * Returns: (transfer full) (element-type SwSuggestion) */
GArray *sw_suggest_not_weak (const SwQuery *query, guint n_wanted, const SwMonitor *monitor,
                             GError **error);
