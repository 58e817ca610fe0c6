#include "rating/guess-pool.h"

SwGuessPool *
sw_guess_pool_new (const SwGrid *grid, SwRules rules, SwDotSet seen)
{
  SwGuessPool *pool = g_new (SwGuessPool, 1);
  SwQuery query = sw_query_on_grid (grid, rules);

  query.partial = TRUE;
  query.clues.only = seen;
  *pool = (SwGuessPool){
    .model = sw_likelihood_get (grid),
    .dots = seen != 0 ? seen : sw_grid_all_dots (grid),
    .min_length = MAX (sw_dot_set_size (seen), SW_MIN_PATTERN_LENGTH),
    .plan = sw_plan_new (&query),
  };

  return pool;
}

void
sw_guess_pool_free (SwGuessPool *pool)
{
  g_free (pool->plan);
  g_free (pool);
}
