/* Two methods, each exactly even, so that any mixture of them is even too. Guessing needs no
 * set-up, and works where solutions are plentiful. Choosing by rank needs an exact count. */
#include "search/suggest.h"

#include "core/search-error.h"
#include "search/backwards.h"
#include "search/counter.h"
#include "search/estimator.h"
#include "search/pattern-set.h"

#include <errno.h>
#include <math.h>
#include <sys/random.h>

enum {
  QUICK_BUDGET = 50000,
  GUESSING_BUDGET = 4 * SW_FULL_BUDGET,
  /* getrandom() never cuts short a request of up to 256 bytes. */
  POOL_WORDS = 256 / sizeof (guint64),
};

typedef enum {
  COUNT_NOT_TRIED,
  COUNT_KNOWN,
  COUNT_OUT_OF_REACH,
} Counting;

struct SwSuggester {
  SwPlan *plan;
  SwPatternSet *tried;
  SwRandomFunc random;
  gpointer random_data;
  guint64 pool[POOL_WORDS];
  guint n_pooled;
  /* The errno with which the secure source failed, or 0. */
  int failure;
  Counting counting;
  SwMemo memo;
  SwTally n_solutions;
  /* No state of a length has more moves than this. */
  guint most_moves[SW_MAX_DOTS];
  /* By length − 1: the number of guesses that could be made. */
  double n_guesses[SW_MAX_DOTS];
  SwDotSet lengths;
  double all_guesses;
};

static guint64
read_secure_source (gpointer user_data)
{
  SwSuggester *suggester = user_data;

  if (suggester->n_pooled == 0) {
    while (getrandom (suggester->pool, sizeof suggester->pool, 0) < 0)
      if (errno != EINTR) {
        suggester->failure = errno;
        return 0;
      }
    suggester->n_pooled = POOL_WORDS;
  }
  return suggester->pool[--suggester->n_pooled];
}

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
  suggester->random = random != NULL ? random : read_secure_source;
  suggester->random_data = random != NULL ? random_data : suggester;
  suggester->memo.max_slots =
      query->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS ? SW_MEMO_LARGEST : SW_MEMO_BUDGETED;
  measure_guesses (suggester);
  return suggester;
}

void
sw_suggester_free (SwSuggester *suggester)
{
  sw_memo_clear (&suggester->memo);
  g_clear_pointer (&suggester->tried, g_hash_table_unref);
  g_free (suggester->plan);
  g_free (suggester);
}

/* Draws just enough bits, and again if they come to `bound` or more. */
static SwTally
draw_below (SwSuggester *suggester, SwTally bound)
{
  SwTally mask = bound - 1;
  SwTally value = 0;

  for (guint shift = 1; shift < 128; shift *= 2)
    mask |= mask >> shift;
  do {
    value = suggester->random (suggester->random_data);
    if (mask >> 64 != 0)
      value = value << 64 | suggester->random (suggester->random_data);
  } while ((value & mask) >= bound);
  return value & mask;
}

/* At each place it picks one of `most_moves` slots, and fails if the state has no move there. So
 * every guess of a length is as likely as any other, and lengths are picked by their guesses. */
static gboolean
guess_once (SwSuggester *suggester, SwBudget *budget, SwPattern *pattern)
{
  const SwPlan *plan = suggester->plan;
  const double fraction = ldexp ((double) (suggester->random (suggester->random_data) >> 11), -53);
  SwState state = plan->root;

  pattern->length = 1 + sw_pick_weighted_dot (suggester->lengths, suggester->n_guesses,
                                              fraction * suggester->all_guesses);
  for (guint place = 0; place < pattern->length && sw_budget_spend (budget, 2); place++) {
    SwDotSet moves = sw_plan_get_moves (plan, &state);

    for (guint slot = draw_below (suggester, suggester->most_moves[place]); slot > 0; slot--)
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

  while (suggester->lengths != 0 && !budget.ended && suggester->failure == 0)
    if (guess_once (suggester, &budget, pattern))
      return TRUE;
  return FALSE;
}

static void
try_counting (SwSuggester *suggester, const SwMonitor *monitor)
{
  const SwPlan *plan = suggester->plan;
  SwBudget budget = sw_budget_of (
      plan->grid->n_dots <= SW_ALWAYS_COUNTED_DOTS ? SW_UNLIMITED : SW_FULL_BUDGET, monitor);

  suggester->n_solutions = 0;
  if (sw_refute_backwards (plan, &budget) ||
      (sw_foresee_states (plan, monitor) < suggester->memo.max_slots &&
       sw_count_from (plan, &plan->root, &suggester->memo, &budget, &suggester->n_solutions))) {
    suggester->counting = COUNT_KNOWN;
  } else if (sw_monitor_check (monitor, NULL)) {
    suggester->counting = COUNT_OUT_OF_REACH;
    sw_memo_clear (&suggester->memo);
  }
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
         suggester->failure == 0 && sw_monitor_check (monitor, NULL)) {
    find_by_rank (suggester, draw_below (suggester, suggester->n_solutions), pattern);
    if (!sw_pattern_set_has (suggester->tried, pattern))
      return TRUE;
  }
  return FALSE;
}

static gboolean
draw (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern)
{
  if (suggester->counting == COUNT_NOT_TRIED) {
    if (guess (suggester, QUICK_BUDGET, monitor, pattern))
      return TRUE;
    try_counting (suggester, monitor);
  }

  return suggester->counting == COUNT_KNOWN ? choose_by_rank (suggester, monitor, pattern)
                                            : guess (suggester, GUESSING_BUDGET, monitor, pattern);
}

gboolean
sw_suggester_draw (SwSuggester *suggester, const SwMonitor *monitor, SwPattern *pattern,
                   GError **error)
{
  const gboolean drawn = draw (suggester, monitor, pattern);

  if (!sw_monitor_check (monitor, error))
    return FALSE;

  if (suggester->failure != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (suggester->failure), "getrandom: %s",
                 g_strerror (suggester->failure));
  else if (drawn)
    return TRUE;
  else if (suggester->counting == COUNT_KNOWN)
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION, "no-solution");
  else
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_GAVE_UP, "gave-up");
  return FALSE;
}
