#include "search/solve.h"

#include "census/census.h"
#include "core/search-error.h"
#include "search/backwards.h"
#include "search/beam.h"
#include "search/counter.h"
#include "search/estimator.h"
#include "search/foresight.h"
#include "search/lister.h"
#include "search/pattern-set.h"

enum {
  /* Most queries end within this, before anything cleverer has been set up. */
  QUICK_BUDGET = 20000,
  /* The same where layers can take over, which cost about this much to set up. */
  QUICK_BUDGET_BEFORE_LAYERS = 2000,
  BEAM_WIDTH = 2000,
};

/* Of the progress bar. The rest is for sampling. */
static const double counting_share = 0.6;

/* Tries the exact methods, cheapest first. Returns FALSE, with a lower bound, if none finishes. */
static gboolean
count_exactly (const SwPlan *plan, SwMemoSize memo_size, SwBudget *budget, SwTally *tally)
{
  g_auto (SwMemo) memo = { .max_slots = memo_size };
  const gboolean has_layers = plan->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS;
  SwBudget quick =
      sw_budget_of (has_layers ? QUICK_BUDGET_BEFORE_LAYERS : QUICK_BUDGET, budget->monitor);

  if (sw_count_from (plan, &plan->root, &memo, &quick, tally))
    return TRUE;
  if (sw_refute_backwards (plan, budget)) {
    *tally = 0;
    return TRUE;
  }
  if (has_layers)
    return sw_count_by_layers (plan, budget->monitor, tally);

  /* The count ends, one way or the other, by the time the budget is spent or the memo is full. */
  if (budget->limit == SW_UNLIMITED)
    memo.reports_progress = TRUE;
  else
    budget->progress_to = counting_share;
  return !sw_count_is_hopeless (plan, budget->limit, memo_size, budget->monitor) &&
         sw_count_from (plan, &plan->root, &memo, budget, tally);
}

static SwCost
count_offer (const SwScored *solution, gpointer user_data)
{
  SwTally *n_found = user_data;

  (*n_found)++;
  return SW_COST_INFINITE;
}

/* `n_known` solutions are certain, and `n_tried` are to be left out. */
static SwCount
count_roughly (const SwPlan *plan, SwTally n_known, guint n_tried, const SwMonitor *monitor)
{
  SwBudget budget = { SW_FULL_BUDGET, monitor, .progress_from = counting_share, .progress_to = 1 };
  const SwCount sampled = sw_estimate_solutions (plan, &budget);

  if (sampled.kind != SW_COUNT_ESTIMATE) {
    SwTally n_found = 0;

    sw_beam_search (plan, BEAM_WIDTH, count_offer, &n_found, monitor);
    n_known = MAX (n_known, n_found);
  }

  const SwTally n_left = n_known - MIN (n_known, n_tried);
  const double low = MAX ((double) n_left, 1);

  /* An estimate below what is certain has missed most of the solutions. */
  if (sampled.kind != SW_COUNT_ESTIMATE || sampled.estimate - n_tried < low)
    return sw_count_at_least (n_left);
  return sw_count_estimate (sampled.estimate - n_tried, MAX (sampled.low - n_tried, low),
                            sampled.high - n_tried);
}

gboolean
sw_count_solutions (const SwQuery *query, const SwMonitor *monitor, SwCount *count, GError **error)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, plan);
  SwBudget budget = sw_budget_of (SW_FULL_BUDGET, monitor);
  SwTally tally = 0;

  if (count_exactly (plan, SW_MEMO_BUDGETED, &budget, &tally))
    *count = sw_count_exact (tally - sw_pattern_set_size (tried));
  else if (sw_monitor_check (monitor, NULL))
    *count = count_roughly (plan, tally, sw_pattern_set_size (tried), monitor);

  return sw_monitor_check (monitor, error);
}

/* Whether nothing but length narrows the patterns of the grid. */
static gboolean
asks_for_census (const SwQuery *query, const SwPlan *plan)
{
  const SwShape allowed = sw_find_allowed_segments (query);
  SwClues clues = query->clues;

  clues.min_length = clues.max_length = 0;
  return sw_shape_size (&allowed) == query->grid->n_segments &&
         sw_shape_is_empty (&query->marks.sure) && sw_clues_is_empty (&clues) &&
         plan->min_length <= plan->max_length;
}

static gboolean
count_without_budget (const SwQuery *query, const SwPlan *plan, const SwMonitor *monitor,
                      SwTally *tally, GError **error)
{
  SwBudget budget = sw_budget_of (SW_UNLIMITED, monitor);
  SwCensus census;

  if (asks_for_census (query, plan)) {
    if (!sw_census_take_exactly (query->grid, query->rules, plan->min_length, plan->max_length,
                                 monitor, &census, error))
      return FALSE;
    *tally = census.total.tally;
  } else if (!count_exactly (plan, SW_MEMO_LARGEST, &budget, tally) &&
             sw_monitor_check (monitor, NULL)) {
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_TOO_LARGE, "too-large");
    return FALSE;
  }

  return sw_monitor_check (monitor, error);
}

gboolean
sw_count_solutions_exactly (const SwQuery *query, const SwMonitor *monitor, SwCount *count,
                            GError **error)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, plan);
  SwTally tally = 0;

  if (!count_without_budget (query, plan, monitor, &tally, error))
    return FALSE;

  *count = sw_count_exact (tally - sw_pattern_set_size (tried));
  return TRUE;
}

gboolean
sw_share_of_likeliest (const SwQuery *query, guint n_first, const SwMonitor *monitor, double *share,
                       GError **error)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, plan);
  g_autoptr (SwLister) lister = sw_lister_new (plan);
  g_auto (SwShortlist) likeliest = sw_shortlist_of (MAX (n_first, 1));
  const SwLikelihood *model = sw_likelihood_get (query->grid);
  SwBudget budget = sw_budget_of (2 * (gint64) SW_FULL_BUDGET, monitor);
  const SwPattern *pattern = NULL;
  guint n_scored = 0;
  double total = 0;
  double held = 0;

  while (n_scored <= SW_MAX_LISTED && (pattern = sw_lister_next (lister, &budget)) != NULL)
    if (!sw_pattern_set_has (tried, pattern)) {
      const SwScored solution = { sw_likelihood_get_cost (model, pattern), *pattern };

      n_scored++;
      total += sw_cost_to_probability (solution.cost);
      sw_shortlist_offer (&likeliest, &solution);
    }

  for (guint i = 0; i < MIN (likeliest.items->len, n_first); i++)
    held += sw_cost_to_probability (sw_shortlist_get (&likeliest, i)->cost);

  if (n_scored == 0 || n_scored > SW_MAX_LISTED || budget.ended)
    *share = -1;
  else
    *share = n_scored <= n_first ? 1 : MIN (held / total, 1);
  return sw_monitor_check (monitor, error);
}
