#include "rating/guess-count.h"

#include "search/ranker.h"

enum {
  BUDGET = 2 * SW_FULL_BUDGET,
};

gboolean
sw_count_guess_number (const SwGuessPool *pool, const SwScored *target, const SwMonitor *monitor,
                       SwCount *number, GError **error)
{
  const gboolean is_small = sw_dot_set_size (pool->dots) <= SW_MAX_DOTS_ALWAYS_COUNTED;
  SwBudget budget = sw_budget_of (is_small ? SW_UNLIMITED : BUDGET, monitor);

  *number = sw_find_place_in_likely_order (pool->plan, target, &budget);
  return sw_monitor_check (monitor, error);
}
