/* Three methods, tried in turn until one gives a pattern.
 *
 * 1. Guessing (rejection sampling) needs no set-up, and works where most random walks fit.
 * 2. Choosing by rank needs an exact count: it takes the solution at a random place in dot order.
 * 3. The swarm, in swarm.c, works where the walks nearly all fail and the count is out of reach.
 *
 * The first two are exactly even, so any mixture of them is even too. The third is nearly so. */
#include "search/suggest.h"

#include "core/search-error.h"
#include "search/backwards.h"
#include "search/counter.h"
#include "search/foresight.h"
#include "search/swarm.h"

enum {
  /* Guessing gives way sooner on a grid where the count is sure to succeed. */
  SMALL_GRID_GUESSING_BUDGET = 50000,
  GUESSING_BUDGET = 1000000,
  /* The rest of SW_FULL_BUDGET is for when the swarm has found nothing. */
  COUNTING_BUDGET = SW_FULL_BUDGET / 6,
};

typedef enum {
  METHOD_GUESSING,
  METHOD_RANK,
  METHOD_SWARM,
} Method;

struct SwSuggester {
  SwPlan *plan;
  SwPatternSet *tried;
  SwRandom random;
  Method method;
  /* (nullable) */
  SwSwarm *swarm;
  SwMemo memo;
  SwTally n_solutions;
  /* No state of a length has more moves than this. */
  guint most_moves[SW_MAX_DOTS];
  /* By length − 1: the number of guesses that could be made. */
  double n_guesses[SW_MAX_DOTS];
  SwDotSet lengths;
  double all_guesses;
};

static void
measure_guesses (SwSuggester *suggester)
{
  const SwPlan *plan = suggester->plan;
  double n_guesses = 1;

  for (guint place = 0; place < plan->max_length; place++) {
    guint most = place == 0 ? sw_dot_set_size (plan->at_place[0]) : 0;

    /* The dot before the last is among its moves, and is used. */
    if (place > 0)
      SW_FOR_EACH_DOT (last, plan->at_place[place - 1])
        most = MAX (most, MIN (sw_dot_set_size (plan->moves[last] & plan->at_place[place]),
                               sw_dot_set_size (plan->moves[last]) - (place > 1)));
    suggester->most_moves[place] = MIN (most, sw_dot_set_size (plan->reachable) - place);
    n_guesses *= suggester->most_moves[place];

    if (place + 1 >= plan->min_length && n_guesses > 0) {
      suggester->lengths |= sw_dot_set_of (place);
      suggester->n_guesses[place] = n_guesses;
      suggester->all_guesses += n_guesses;
    }
  }
}

SwSuggester *
sw_suggester_new (const SwQuery *query, SwRandomFunc random, gpointer random_data)
{
  SwSuggester *suggester = g_new0 (SwSuggester, 1);

  suggester->plan = sw_plan_new (query);
  suggester->tried = sw_pattern_set_of_tried (query, suggester->plan);
  suggester->random = (SwRandom){ .stand_in = random, .stand_in_data = random_data };
  suggester->memo.max_slots =
      query->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS ? SW_MEMO_LARGEST : SW_MEMO_BUDGETED;
  measure_guesses (suggester);
  return suggester;
}

void
sw_suggester_free (SwSuggester *suggester)
{
  g_clear_pointer (&suggester->swarm, sw_swarm_free);
  sw_memo_clear (&suggester->memo);
  g_clear_pointer (&suggester->tried, g_hash_table_unref);
  g_free (suggester->plan);
  g_free (suggester);
}

/* At each place it picks one of `most_moves` slots, and fails if the state has no move there. So
 * every guess of a length is as likely as any other, and lengths are picked by their guesses. */
static gboolean
guess_once (SwSuggester *suggester, SwBudget *budget, SwPattern *pattern)
{
  const SwPlan *plan = suggester->plan;
  const double fraction = sw_random_fraction (&suggester->random);
  SwState state = plan->root;

  pattern->length = 1 + sw_pick_weighted_dot (suggester->lengths, suggester->n_guesses,
                                              fraction * suggester->all_guesses);
  for (guint place = 0; place < pattern->length && sw_budget_spend (budget, 2); place++) {
    SwDotSet moves = sw_plan_get_moves (plan, &state);

    for (guint slot = sw_random_below (&suggester->random, suggester->most_moves[place]); slot > 0;
         slot--)
      moves &= moves - 1;
    if (moves == 0)
      return FALSE;

    pattern->dots[place] = sw_dot_set_first (moves);
    if (!sw_plan_step (plan, &state, pattern->dots[place], &state))
      return FALSE;
  }

  return !budget->ended && sw_plan_is_solution (plan, &state) &&
         !sw_pattern_set_has (suggester->tried, pattern);
}

static gboolean
guess (SwSuggester *suggester, gint64 limit, const SwMonitor *monitor, SwPattern *pattern)
{
  SwBudget budget = sw_budget_of (limit, monitor);

  while (suggester->lengths != 0 && !budget.ended && suggester->random.failure == 0)
    if (guess_once (suggester, &budget, pattern))
      return TRUE;
  return FALSE;
}

/* On success, the method becomes that of ranks. */
static void
try_counting (SwSuggester *suggester, gint64 limit, const SwMonitor *monitor)
{
  const SwPlan *plan = suggester->plan;
  SwBudget budget = sw_budget_of (limit, monitor);

  suggester->n_solutions = 0;
  if (sw_refute_backwards (plan, &budget) ||
      (!sw_count_is_hopeless (plan, limit, suggester->memo.max_slots, monitor) &&
       sw_count_from (plan, &plan->root, &suggester->memo, &budget, &suggester->n_solutions)))
    suggester->method = METHOD_RANK;
  else
    sw_memo_clear (&suggester->memo);
}

/* The solution at `rank` in dot order. All the counts on the way are in the memo, or tiny. */
static void
find_by_rank (SwSuggester *suggester, SwTally rank, SwPattern *pattern)
{
  const SwPlan *plan = suggester->plan;
  SwBudget budget = sw_budget_of (SW_UNLIMITED, NULL);
  SwState state = plan->root;

  for (pattern->length = 0; !sw_plan_is_solution (plan, &state) || rank-- > 0;)
    SW_FOR_EACH_DOT (next, sw_plan_get_moves (plan, &state)) {
      SwTally n_through = 0;
      SwState after;

      if (sw_plan_step (plan, &state, next, &after))
        sw_count_from (plan, &after, &suggester->memo, &budget, &n_through);
      if (rank < n_through) {
        pattern->dots[pattern->length++] = next;
        state = after;
        break;
      }
      rank -= n_through;
    }
}

static gboolean
choose_by_rank (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern)
{
  while (suggester->n_solutions > sw_pattern_set_size (suggester->tried) &&
         suggester->random.failure == 0 && sw_monitor_check (monitor, NULL)) {
    find_by_rank (suggester, sw_random_below (&suggester->random, suggester->n_solutions), pattern);
    if (!sw_pattern_set_has (suggester->tried, pattern))
      return TRUE;
  }
  return FALSE;
}

static gboolean
draw (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern)
{
  const gboolean is_small = suggester->plan->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS;

  if (suggester->method == METHOD_GUESSING) {
    if (guess (suggester, is_small ? SMALL_GRID_GUESSING_BUDGET : GUESSING_BUDGET, monitor,
               pattern))
      return TRUE;
    try_counting (suggester, is_small ? SW_UNLIMITED : COUNTING_BUDGET, monitor);
  }

  if (suggester->method == METHOD_GUESSING && sw_monitor_check (monitor, NULL)) {
    suggester->swarm = sw_swarm_new (suggester->plan, suggester->tried, &suggester->random);
    suggester->method = sw_swarm_is_hopeless (suggester->swarm) ? METHOD_RANK : METHOD_SWARM;
    suggester->n_solutions = 0;
  }

  if (suggester->method == METHOD_SWARM) {
    if (sw_swarm_draw (suggester->swarm, monitor, pattern))
      return TRUE;
    try_counting (suggester, SW_FULL_BUDGET, monitor);
  }

  return suggester->method == METHOD_RANK && choose_by_rank (suggester, monitor, pattern);
}

gboolean
sw_suggester_draw (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern,
                   GError **error)
{
  const gboolean drawn = draw (suggester, monitor, pattern);

  if (!sw_monitor_check (monitor, error) || !sw_random_check (&suggester->random, error))
    return FALSE;
  if (drawn)
    return TRUE;

  if (suggester->method == METHOD_RANK)
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION, "no-solution");
  else
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_GAVE_UP, "gave-up");
  return FALSE;
}
