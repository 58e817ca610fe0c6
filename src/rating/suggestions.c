#include "rating/suggestions.h"

#include "core/search-error.h"
#include "rating/guesses.h"
#include "search/pattern-set.h"
#include "search/suggest.h"

enum {
  MAX_DRAWS = 1000,
};

GArray *
sw_suggest_not_weak (const SwQuery *query, guint n_wanted, const SwMonitor *monitor, GError **error)
{
  g_autoptr (SwSuggester) suggester = sw_suggester_new (query, NULL, NULL);
  g_autoptr (GArray) suggestions = g_array_new (FALSE, FALSE, sizeof (SwSuggestion));
  g_autoptr (SwPatternSet) seen = NULL;
  /* Each rating reports its own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = { .cancellable = monitor != NULL ? monitor->cancellable : NULL };

  for (guint n_draws = 0; n_draws < MAX_DRAWS && suggestions->len < n_wanted; n_draws++) {
    SwPattern pattern;
    SwGuess guess;

    if (!sw_suggester_draw (suggester, &quiet, &pattern, error))
      return NULL;
    if (sw_pattern_set_has (seen, &pattern))
      continue;

    sw_pattern_set_add (&seen, &pattern);
    if (!sw_find_guess (query->grid, query->rules, &pattern, SW_GUESSER_BLIND, &quiet, &guess,
                        error))
      return NULL;
    if (sw_verdict_for (&guess.number) > SW_VERDICT_WEAK)
      g_array_append_vals (suggestions, &(SwSuggestion){ pattern, guess.number }, 1);
    sw_monitor_report (monitor, (double) suggestions->len / n_wanted);
  }

  if (suggestions->len > 0)
    return g_steal_pointer (&suggestions);

  g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_GAVE_UP, "gave-up");
  return NULL;
}
