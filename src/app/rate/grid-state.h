/* What the page has on one grid under one set of rules, kept so that going back to that grid brings
 * it back. It lives in memory only. */
#pragma once

#include "app/model/practice.h"
#include "app/rate/pattern-history.h"
#include "rating/suggestions.h"

typedef struct {
  const SwGrid *grid;
  SwRules rules;
  SwPatternHistory history;
  /* (element-type SwSuggestions): oldest first. */
  GArray *suggestions;

  /* As they were when the grid was left. */
  SwClues limits;
  gboolean is_practising;
  SwPractice practice;
} SwGridState;

/* Returns: (transfer full) (element-type SwGridState): an empty array that owns its states. */
GPtrArray *sw_grid_states_new (void);
/* Adds a fresh state if there is none yet. Returns: (transfer none) */
SwGridState *sw_grid_states_get (GPtrArray *states, const SwGrid *grid, SwRules rules);
