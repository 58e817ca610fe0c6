/* The candidates are all the solutions where those are few enough to list, and otherwise a random
 * sample of them. The suggestions are drawn from the candidates with the best verdict, and the
 * share of those among the candidates says how many such solutions there are. */
#include "rating/suggestions.h"

#include "core/search-error.h"
#include "search/solve.h"
#include "search/suggest.h"

#include <math.h>

enum {
  /* Enough for the whole of 3×3. */
  MAX_LISTED = 400000,
  N_SAMPLED = 400,
  /* Longer patterns can be slow to draw, and too few of them are plain to show in an estimate. */
  MAX_SAMPLED_LENGTH = 12,
};

typedef struct {
  const SwQuery *query;
  const SwMonitor *monitor;
  guint n_judged;
  /* The best verdict so far, from Fair up, and (element-type SwPattern) those that have it. */
  SwVerdict verdict;
  GArray *best;
} Candidates;

static gboolean
consider (Candidates *candidates, const SwPattern *pattern, GError **error)
{
  const SwQuery *query = candidates->query;
  SwJudgement judgement;

  if (!sw_monitor_check (candidates->monitor, error) ||
      !sw_judge_pattern (query->grid, query->rules, pattern, candidates->monitor, &judgement,
                         error))
    return FALSE;

  candidates->n_judged++;
  if (judgement.verdict > candidates->verdict) {
    candidates->verdict = judgement.verdict;
    g_array_set_size (candidates->best, 0);
  }
  if (judgement.verdict == candidates->verdict)
    g_array_append_vals (candidates->best, pattern, 1);
  return TRUE;
}

static gboolean
consider_all (Candidates *candidates, GError **error)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (candidates->query, SW_ORDER_DOTS);
  g_autoptr (GArray) all = sw_cursor_next_page (cursor, MAX_LISTED, candidates->monitor, error);

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (!consider (candidates, &g_array_index (all, SwPattern, i), error))
      return FALSE;
  return all != NULL;
}

/* Draws at least `n_wanted`, and goes on while too few of them are hard to guess. */
static gboolean
consider_sample (Candidates *candidates, guint n_wanted, GError **error)
{
  g_autoptr (SwSuggester) suggester = sw_suggester_new (candidates->query, NULL, NULL);
  g_autoptr (GError) failure = NULL;
  SwPattern pattern;

  candidates->n_judged = 0;
  candidates->verdict = SW_VERDICT_FAIR;
  g_array_set_size (candidates->best, 0);
  while (candidates->n_judged < N_SAMPLED &&
         (candidates->n_judged < n_wanted || candidates->best->len < SW_MAX_SUGGESTIONS ||
          candidates->verdict != SW_VERDICT_HARD_TO_GUESS))
    if (!sw_suggester_draw (suggester, candidates->monitor, &pattern, &failure) ||
        !consider (candidates, &pattern, &failure))
      break;

  if (failure == NULL || failure->domain == SW_SEARCH_ERROR)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* The part of `whole` that `share` of N_SAMPLED draws stands for. Its margin is the widest that a
 * 95% interval has with so many. */
static SwCount
take_share (const SwCount *whole, double share)
{
  const double margin = 1 / sqrt (N_SAMPLED);
  const double number = sw_count_to_double (whole);
  const gboolean is_exact = whole->kind == SW_COUNT_EXACT;

  if (whole->kind == SW_COUNT_AT_LEAST)
    return sw_count_at_least ((SwTally) MAX (number * (share - margin), 1));
  return sw_count_estimate (number * share,
                            (is_exact ? number : whole->low) * MAX (share - margin, 0),
                            (is_exact ? number : whole->high) * MIN (share + margin, 1));
}

/* Uses up `pool`, in which a pattern may stand twice. */
static gboolean
pick (GArray *pool, SwSuggestions *suggestions, GError **error)
{
  SwRandom random = { 0 };

  while (suggestions->n_patterns < SW_MAX_SUGGESTIONS && pool->len > 0) {
    const SwPattern picked = g_array_index (pool, SwPattern, sw_random_below (&random, pool->len));

    suggestions->patterns[suggestions->n_patterns++] = picked;
    for (guint i = pool->len; i-- > 0;)
      if (sw_pattern_equal (&g_array_index (pool, SwPattern, i), &picked))
        g_array_remove_index_fast (pool, i);
  }
  return sw_random_check (&random, error);
}

gboolean
sw_suggest_patterns (const SwQuery *query, const SwMonitor *monitor, SwSuggestions *suggestions,
                     GError **error)
{
  const guint longest =
      query->clues.max_length != 0 ? query->clues.max_length : query->grid->n_dots;
  const guint n_sampled = longest <= MAX_SAMPLED_LENGTH ? N_SAMPLED : 0;
  /* Each step would report its own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = sw_monitor_get_quiet (monitor);
  g_autoptr (GArray) best = sw_pattern_list_new ();
  Candidates candidates = { query, &quiet, .verdict = SW_VERDICT_FAIR, .best = best };
  SwCount n_solutions;

  if (!sw_count_solutions (query, monitor, &n_solutions, error))
    return FALSE;

  const gboolean are_few = n_solutions.kind == SW_COUNT_EXACT && n_solutions.tally <= MAX_LISTED;

  if (are_few && !consider_all (&candidates, error))
    return FALSE;

  /* Listing has a budget of its own, and may have stopped short. */
  const gboolean are_listed = are_few && candidates.n_judged == n_solutions.tally;

  if (!are_listed && !consider_sample (&candidates, n_sampled, error))
    return FALSE;

  const double share = n_sampled > 0 ? (double) best->len / MAX (candidates.n_judged, 1) : 1;

  *suggestions = (SwSuggestions){
    .verdict = candidates.verdict,
    .n_drawn_from = are_listed ? sw_count_exact (best->len) : take_share (&n_solutions, share),
  };
  return pick (best, suggestions, error);
}
