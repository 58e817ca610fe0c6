#include "rating/guess-count.h"

enum {
  /* In moves looked at. */
  BUDGET = 1 << 22,
  CHECKS_IN_BUDGET = 16,
};

typedef struct {
  const SwGuessPool *pool;
  const SwScored *target;
  const SwMonitor *monitor;
  SwScored current;
  guint n_likelier;
  guint work;
  guint next_check;
  /* The least that can be added to the cost, by how many more dots are needed and by the last two.
   * It lets dots be used again, so it is never too high. */
  SwCost floors[SW_MAX_DOTS][SW_MAX_DOTS][SW_MAX_DOTS];
} Walk;

/* A pattern of one dot has it as its previous dot too. */
static const SwCost *
get_steps (const SwGuessPool *pool, SwDot previous, SwDot last)
{
  return sw_likelihood_get_steps (pool->model, 0, previous == last ? SW_NO_DOT : previous, last);
}

static SwCost
get_ending (const SwGuessPool *pool, SwDot last)
{
  return sw_likelihood_get_ending (pool->model, pool->min_length, last);
}

static SwCost
find_floor (const Walk *walk, guint n_needed, SwDot previous, SwDot last, SwCost least_ending)
{
  const SwGuessPool *pool = walk->pool;
  const SwCost *steps = get_steps (pool, previous, last);
  SwCost least = n_needed == 0 ? get_ending (pool, last) : SW_COST_INFINITE;

  SW_FOR_EACH_DOT (next, pool->dots & ~sw_dot_set_of (previous) & ~sw_dot_set_of (last)) {
    const SwCost rest = n_needed == 0 ? least_ending : walk->floors[n_needed - 1][last][next];

    least = MIN (least, steps[next] + rest);
  }

  return least;
}

static void
find_floors (Walk *walk)
{
  const SwGuessPool *pool = walk->pool;
  SwCost least_ending = SW_COST_INFINITE;

  SW_FOR_EACH_DOT (last, pool->dots)
    least_ending = MIN (least_ending, get_ending (pool, last));
  for (guint n_needed = 0; n_needed < pool->min_length; n_needed++)
    SW_FOR_EACH_DOT (previous, pool->dots)
      SW_FOR_EACH_DOT (last, pool->dots)
        walk->floors[n_needed][previous][last] =
            find_floor (walk, n_needed, previous, last, least_ending);
}

static gboolean
may_go_on (Walk *walk)
{
  if (walk->work < walk->next_check)
    return TRUE;

  walk->next_check += BUDGET / CHECKS_IN_BUDGET;
  return walk->work < BUDGET && sw_monitor_check (walk->monitor, NULL);
}

/* Returns FALSE if it had to stop early. */
static gboolean
count_extensions (Walk *walk, SwDotSet used, SwDot previous, SwDot last, SwCost cost)
{
  const SwGuessPool *pool = walk->pool;
  SwPattern *pattern = &walk->current.pattern;
  const guint n_needed = pool->min_length - MIN (pool->min_length, pattern->length + 1U);
  const SwCost *steps = get_steps (pool, previous, last);

  if (pattern->length >= pool->min_length) {
    walk->current.cost = cost + get_ending (pool, last);
    walk->n_likelier += sw_scored_compare (&walk->current, walk->target) < 0;
  }

  SW_FOR_EACH_DOT (next, sw_guess_pool_get_moves (pool, used, last, pattern->length)) {
    const SwDot before_next = last != SW_NO_DOT ? last : next;

    walk->work++;
    if (cost + steps[next] + walk->floors[n_needed][before_next][next] > walk->target->cost)
      continue;

    pattern->dots[pattern->length++] = next;
    if (!count_extensions (walk, used | sw_dot_set_of (next), last, next, cost + steps[next]) ||
        !may_go_on (walk))
      return FALSE;
    pattern->length--;
  }

  return TRUE;
}

gboolean
sw_count_guess_number (const SwGuessPool *pool, const SwScored *target, const SwMonitor *monitor,
                       SwCount *number, GError **error)
{
  g_autofree Walk *walk = g_new0 (Walk, 1);

  g_assert (sw_likelihood_is_extrapolated (pool->model));

  walk->pool = pool;
  walk->target = target;
  walk->monitor = monitor;
  find_floors (walk);
  if (count_extensions (walk, 0, SW_NO_DOT, SW_NO_DOT, 0))
    *number = sw_count_exact (walk->n_likelier + 1);
  else
    *number = sw_count_at_least (walk->n_likelier + 1);

  return sw_monitor_check (monitor, error);
}
