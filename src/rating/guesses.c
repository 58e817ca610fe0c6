#include "rating/guesses.h"

#include "census/estimate.h"
#include "core/lazy.h"
#include "rating/guess-curve.h"
#include "rating/guess-table.h"
#include "search/ranker.h"
#include "search/solve.h"

enum {
  /* Counting has this budget, or none in a pool of so few dots. */
  COUNTING_BUDGET = 2 * SW_FULL_BUDGET,
  MAX_DOTS_ALWAYS_COUNTED = 9,
  /* Counting is not tried for a guess number that is estimated to be higher. */
  MAX_WORTH_COUNTING = 400000,
  MAX_DOTS_FOR_EXACT_TOTAL = 25,
  /* How many patterns share a set of dots is quick to count within either of these. */
  MAX_QUICK_LENGTH = 14,
  MAX_QUICK_GRID_DOTS = 16,
  WAYS_IN_A_PAGE = 1024,
  MAX_WAYS_LISTED = 256 * WAYS_IN_A_PAGE,
};

/* What all the blind guesses on one grid share. */
typedef struct {
  SwPlan *pool;
  SwGuessCurve *curve;
  SwCount n_patterns;
} Survey;

/* The query for a guesser's pool: the patterns with exactly the dots `seen`, or all if that is 0.
 */
static SwQuery
ask_for_pool (const SwGrid *grid, SwRules rules, SwDotSet seen)
{
  SwQuery query = sw_query_on_grid (grid, rules);

  query.partial = TRUE;
  query.clues.only = seen;
  return query;
}

static void
free_survey (Survey *survey)
{
  g_free (survey->pool);
  g_clear_pointer (&survey->curve, sw_guess_curve_free);
  g_free (survey);
}

static gboolean
fill_survey (Survey *survey, const SwGrid *grid, SwRules rules, const SwMonitor *monitor,
             GError **error)
{
  /* On a larger grid the exact lengths take time, and vanish beside the estimated ones. */
  const SwCensusFunc take =
      grid->n_dots <= MAX_DOTS_FOR_EXACT_TOTAL ? sw_census_take : sw_census_estimate;
  const SwQuery everything = ask_for_pool (grid, rules, 0);
  SwCensus census;

  if (!take (grid, rules, SW_MIN_PATTERN_LENGTH, grid->n_dots, monitor, &census, error))
    return FALSE;

  survey->pool = sw_plan_new (&everything);
  survey->n_patterns = census.total;
  survey->curve = sw_guess_curve_new (survey->pool, monitor, error);

  return survey->curve != NULL;
}

/* Returns: (transfer none): NULL when cancelled. */
static const Survey *
get_survey (const SwGrid *grid, SwRules rules, const SwMonitor *monitor, GError **error)
{
  static Survey *surveys[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1][SW_RULES_LINEAGE + 1];
  Survey **slot = &surveys[grid->rows][grid->columns][rules];

  if (g_atomic_pointer_get (slot) == NULL) {
    Survey *survey = g_new0 (Survey, 1);

    if (!fill_survey (survey, grid, rules, monitor, error)) {
      free_survey (survey);
      return NULL;
    }
    sw_publish_once (slot, survey, free_survey);
  }

  return g_atomic_pointer_get (slot);
}

static SwCount
confine (const SwCount *estimate, double least, double most)
{
  return sw_count_estimate (CLAMP (estimate->estimate, least, most),
                            CLAMP (estimate->low, least, most),
                            CLAMP (estimate->high, least, most));
}

/* Counts every likelier pattern, by the search that lists solutions in likely order, so the two
 * always agree. The number is a lower bound if the budget ends. */
static gboolean
count_number (const SwPlan *pool, const SwScored *target, const SwMonitor *monitor, SwCount *number,
              GError **error)
{
  const gboolean is_small = sw_dot_set_size (pool->reachable) <= MAX_DOTS_ALWAYS_COUNTED;
  SwBudget budget = sw_budget_of (is_small ? SW_UNLIMITED : COUNTING_BUDGET, monitor);

  *number = sw_find_place_in_likely_order (pool, target, &budget);
  return sw_monitor_check (monitor, error);
}

/* Fills in guess->number, given guess->out_of. */
static gboolean
find_number (const SwPlan *pool, const SwGuessCurve *curve, const SwScored *target,
             const SwMonitor *monitor, SwGuess *guess, GError **error)
{
  const SwCount estimate = sw_guess_curve_get_number (curve, target->cost);

  guess->number = sw_count_at_least (1);
  if (sw_count_to_double (&estimate) <= MAX_WORTH_COUNTING &&
      !count_number (pool, target, monitor, &guess->number, error))
    return FALSE;

  const double least = (double) guess->number.tally;

  /* A lower bound that passes the whole interval shows that the samples missed too much. */
  if (guess->number.kind != SW_COUNT_EXACT && estimate.kind == SW_COUNT_ESTIMATE &&
      estimate.high > least)
    guess->number = confine (&estimate, least, sw_count_to_double (&guess->out_of));

  return TRUE;
}

static gboolean
guess_blindly (const SwGrid *grid, SwRules rules, const SwScored *target, const SwMonitor *monitor,
               SwGuess *guess, GError **error)
{
  const Survey *survey = get_survey (grid, rules, monitor, error);

  if (survey == NULL)
    return FALSE;

  guess->out_of = survey->n_patterns;
  return find_number (survey->pool, survey->curve, target, monitor, guess, error);
}

static gboolean
guess_from_dots (const SwGrid *grid, SwRules rules, const SwScored *target,
                 const SwMonitor *monitor, SwGuess *guess, GError **error)
{
  const guint length = target->pattern.length;
  const gboolean counts_pool = length <= MAX_QUICK_LENGTH || grid->n_dots <= MAX_QUICK_GRID_DOTS;
  const SwQuery query = ask_for_pool (grid, rules, sw_pattern_get_dots (&target->pattern));
  g_autofree SwPlan *pool = sw_plan_new (&query);

  if (counts_pool && !sw_count_solutions (&query, monitor, &guess->out_of, error))
    return FALSE;
  if (length <= MAX_DOTS_ALWAYS_COUNTED)
    return count_number (pool, target, monitor, &guess->number, error);

  g_autoptr (SwGuessCurve) curve = sw_guess_curve_new (pool, monitor, error);
  if (curve == NULL)
    return FALSE;

  if (!counts_pool)
    guess->out_of = sw_guess_curve_get_pool_size (curve);
  return find_number (pool, curve, target, monitor, guess, error);
}

static guint
count_likelier (const SwLikelihood *model, const GArray *patterns, const SwScored *target)
{
  guint n_likelier = 0;

  for (guint i = 0; i < patterns->len; i++) {
    const SwPattern *pattern = &g_array_index (patterns, SwPattern, i);
    const SwScored other = { sw_likelihood_get_cost (model, pattern), *pattern };

    n_likelier += sw_scored_compare (&other, target) < 0;
  }

  return n_likelier;
}

static gboolean
guess_from_shape (const SwGrid *grid, SwRules rules, const SwScored *target,
                  const SwMonitor *monitor, SwGuess *guess, GError **error)
{
  const SwShape shape = sw_pattern_get_shape (&target->pattern, grid);
  const SwQuery query = sw_query_for_shape (grid, rules, &shape);
  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
  guint n_ways = 0;
  guint number = 1;

  while (sw_cursor_get_state (cursor) == SW_CURSOR_MORE && n_ways < MAX_WAYS_LISTED) {
    g_autoptr (GArray) page = sw_cursor_next_page (cursor, WAYS_IN_A_PAGE, monitor, error);

    if (page == NULL)
      return FALSE;
    n_ways += page->len;
    number += count_likelier (sw_likelihood_get (grid), page, target);
  }

  if (sw_cursor_get_state (cursor) == SW_CURSOR_FINISHED) {
    *guess = (SwGuess){ sw_count_exact (number), sw_count_exact (n_ways) };
    return TRUE;
  }

  guess->number = sw_count_at_least (number);
  return sw_count_solutions (&query, monitor, &guess->out_of, error);
}

gboolean
sw_find_guess (const SwGrid *grid, SwRules rules, const SwPattern *pattern, SwGuesser guesser,
               const SwMonitor *monitor, SwGuess *guess, GError **error)
{
  if (!sw_monitor_check (monitor, error))
    return FALSE;

  if (sw_guess_table_covers (grid)) {
    SwGuess all[SW_N_GUESSERS];

    if (!sw_guess_table_look_up (grid, pattern, monitor, all, error))
      return FALSE;
    *guess = all[guesser];
    return TRUE;
  }

  const SwScored target = { sw_likelihood_get_cost (sw_likelihood_get (grid), pattern), *pattern };

  switch (guesser) {
  case SW_GUESSER_SAW_DOTS:
    return guess_from_dots (grid, rules, &target, monitor, guess, error);
  case SW_GUESSER_SAW_SHAPE:
    return guess_from_shape (grid, rules, &target, monitor, guess, error);
  default:
    return guess_blindly (grid, rules, &target, monitor, guess, error);
  }
}

gboolean
sw_find_guesses (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                 const SwMonitor *monitor, SwGuess guesses[SW_N_GUESSERS], GError **error)
{
  /* The steps each report their own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = sw_monitor_get_quiet (monitor);

  if (sw_guess_table_covers (grid))
    return sw_guess_table_look_up (grid, pattern, monitor, guesses, error);

  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    if (!sw_find_guess (grid, rules, pattern, guesser, &quiet, &guesses[guesser], error))
      return FALSE;
    sw_monitor_report (monitor, (guesser + 1.0) / SW_N_GUESSERS);
  }
  return TRUE;
}
