#include "rating/guess-pool.h"

void
sw_guess_pool_init_all (SwGuessPool *pool, const SwGrid *grid, SwRules rules)
{
  sw_guess_pool_init_dots (pool, grid, rules, sw_grid_all_dots (grid));
  pool->min_length = SW_MIN_PATTERN_LENGTH;
}

void
sw_guess_pool_init_dots (SwGuessPool *pool, const SwGrid *grid, SwRules rules, SwDotSet dots)
{
  pool->model = sw_likelihood_get (grid);
  pool->dots = dots;
  pool->min_length = sw_dot_set_size (dots);
  SW_FOR_EACH_DOT (from, dots)
    SW_FOR_EACH_DOT (to, dots)
      pool->required[from][to] = sw_rules_required_dots (rules, grid, from, to);
}
