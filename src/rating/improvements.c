/* A guess number rises with a pattern's place in likely order, so the best changes can be chosen
 * by cost alone, and only they need numbering. */
#include "rating/improvements.h"

#include "core/likelihood.h"
#include "rating/guesses.h"
#include "search/plan.h"

typedef struct {
  SwScored scored;
  SwDotChange change;
} Candidate;

typedef struct {
  const SwQuery *limits;
  const SwPlan *plan;
  SwScored original;
  /* Least likely first. The spare place takes the one that drops out. */
  Candidate best[SW_MAX_IMPROVEMENTS + 1];
  guint n_best;
} Contest;

static SwScored
score (const SwGrid *grid, const SwPattern *pattern)
{
  return (SwScored){ sw_likelihood_get_cost (sw_likelihood_get (grid), pattern), *pattern };
}

/* `dot` is ignored for a removal. */
static SwPattern
apply_change (const SwPattern *pattern, SwDotChange change, guint position, SwDot dot)
{
  const guint first_kept = change == SW_DOT_ADDED ? position : position + 1;
  SwPattern changed = *pattern;

  changed.length = position;
  if (change != SW_DOT_REMOVED)
    changed.dots[changed.length++] = dot;
  for (guint i = first_kept; i < pattern->length; i++)
    changed.dots[changed.length++] = pattern->dots[i];

  return changed;
}

static void
consider (Contest *contest, SwDotChange change, guint position, SwDot dot)
{
  const SwPattern pattern = apply_change (&contest->original.pattern, change, position, dot);

  if (!sw_plan_accepts (contest->plan, &pattern) || sw_query_was_tried (contest->limits, &pattern))
    return;

  const SwScored scored = score (contest->limits->grid, &pattern);
  guint place = contest->n_best;

  if (sw_scored_compare (&scored, &contest->original) < 0)
    return;

  for (; place > 0 && sw_scored_compare (&scored, &contest->best[place - 1].scored) > 0; place--)
    contest->best[place] = contest->best[place - 1];
  contest->best[place] = (Candidate){ scored, change };
  contest->n_best = MIN (contest->n_best + 1, SW_MAX_IMPROVEMENTS);
}

/* Returns: (transfer full) */
static SwPlan *
plan_changes (const SwQuery *limits, const SwPattern *pattern)
{
  SwQuery query = *limits;

  query.partial = TRUE;
  query.clues.min_length = MIN (query.clues.min_length, pattern->length);
  if (query.clues.max_length != 0)
    query.clues.max_length = MAX (query.clues.max_length, pattern->length);
  return sw_plan_new (&query);
}

GArray *
sw_find_improvements (const SwQuery *limits, const SwPattern *pattern, SwVerdict verdict,
                      const SwMonitor *monitor, GError **error)
{
  g_autoptr (GArray) improvements = g_array_new (FALSE, FALSE, sizeof (SwImprovement));

  if (verdict == SW_VERDICT_HARD_TO_GUESS)
    return g_steal_pointer (&improvements);

  const SwGrid *grid = limits->grid;
  const SwDotSet unused = sw_grid_all_dots (grid) & ~sw_pattern_get_dots (pattern);
  g_autofree SwPlan *plan = plan_changes (limits, pattern);
  Contest contest = { .limits = limits, .plan = plan, .original = score (grid, pattern) };

  for (guint position = 0; position < pattern->length; position++) {
    consider (&contest, SW_DOT_REMOVED, position, SW_NO_DOT);
    SW_FOR_EACH_DOT (dot, unused)
      consider (&contest, SW_DOT_REPLACED, position, dot);
  }
  for (guint position = 0; position <= pattern->length; position++)
    SW_FOR_EACH_DOT (dot, unused)
      consider (&contest, SW_DOT_ADDED, position, dot);

  for (guint i = 0; i < contest.n_best; i++) {
    const SwPattern *changed = &contest.best[i].scored.pattern;
    SwGuess guess;

    if (!sw_find_guess (grid, limits->rules, changed, SW_GUESSER_BLIND, monitor, &guess, error))
      return NULL;

    const SwImprovement improvement = { *changed, contest.best[i].change, guess.number };
    g_array_append_val (improvements, improvement);
  }

  return g_steal_pointer (&improvements);
}
