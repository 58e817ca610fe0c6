#include "app/rate/grid-state.h"

/* What people can really draw. */
static const SwClues usual_limits = {
  .min_length = 6, .max_length = 7, .no_knight_moves = TRUE, .no_jumps = TRUE
};

static void
free_state (SwGridState *state)
{
  g_array_unref (state->suggestions);
  g_free (state);
}

GPtrArray *
sw_grid_states_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) free_state);
}

SwGridState *
sw_grid_states_get (GPtrArray *states, const SwGrid *grid, SwRules rules)
{
  for (guint i = 0; i < states->len; i++) {
    SwGridState *state = g_ptr_array_index (states, i);

    if (state->grid == grid && state->rules == rules)
      return state;
  }

  SwGridState *fresh = g_new0 (SwGridState, 1);

  fresh->grid = grid;
  fresh->rules = rules;
  fresh->suggestions = g_array_new (FALSE, FALSE, sizeof (SwSuggestions));
  fresh->limits = usual_limits;
  g_ptr_array_add (states, fresh);
  return fresh;
}
