/* Patterns to offer someone who wants a new one. */
#pragma once

#include "core/count.h"
#include "core/query.h"
#include "rating/verdict.h"

enum {
  SW_MAX_SUGGESTIONS = 3,
};

/* A plain value. */
typedef struct {
  guint n_patterns;
  SwPattern patterns[SW_MAX_SUGGESTIONS];
  /* They all have this verdict, and were drawn from the solutions that have it. */
  SwVerdict verdict;
  SwCount n_drawn_from;
} SwSuggestions;

/* Draws different patterns, evenly and securely, among the solutions of `query` that are hard to
 * guess, or if there is none, among those that are fair. Where they are scarce it gives fewer than
 * SW_MAX_SUGGESTIONS, or none. Fails only with a G_IO_ERROR, as when cancelled. */
gboolean sw_suggest_patterns (const SwQuery *query, const SwMonitor *monitor,
                              SwSuggestions *suggestions, GError **error);
