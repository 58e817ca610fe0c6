#include "recall/sieve.h"

#include "search/plan.h"

struct SwSieve {
  const SwSymmetries *symmetries;
  /* (nullable): NULL if everything fits. */
  SwPlan *plan;
  /* For each length of opening of the last pattern: the images that can still fit, and their
   * states in the plan. */
  SwPattern previous;
  SwLaneSet alive[SW_MAX_DOTS + 1];
  SwState states[SW_MAX_DOTS + 1][SW_N_SYMMETRIES];
};

SwQuery
sw_keep_certainties (const SwQuery *query)
{
  SwQuery certain = sw_query_on_grid (query->grid, query->rules);

  certain.marks.absent = query->marks.absent;
  certain.partial = TRUE;
  certain.clues = query->clues;
  return certain;
}

SwSieve *
sw_sieve_new (const SwSymmetries *symmetries, const SwQuery *certain)
{
  SwSieve *sieve = g_new0 (SwSieve, 1);

  sieve->symmetries = symmetries;
  if (sw_clues_is_empty (&certain->clues) && sw_marks_is_empty (&certain->marks))
    return sieve;

  sieve->plan = sw_plan_new (certain);
  sieve->alive[0] = symmetries->lanes;
  SW_FOR_EACH_LANE (lane)
    sieve->states[0][lane] = sieve->plan->root;
  return sieve;
}

void
sw_sieve_free (SwSieve *sieve)
{
  g_free (sieve->plan);
  g_free (sieve);
}

/* Takes the images that are alive after `place` dots one dot further. */
static void
advance (SwSieve *sieve, guint place, SwDot dot)
{
  SwLaneSet alive = 0;

  SW_FOR_EACH_LANE (lane) {
    const SwState *state = &sieve->states[place][lane];
    const SwDot next = sieve->symmetries->dots[dot][lane];

    if (sw_lane_set_has (sieve->alive[place], lane) &&
        sw_dot_set_has (sw_plan_get_moves (sieve->plan, state), next) &&
        sw_plan_step (sieve->plan, state, next, &sieve->states[place + 1][lane]))
      alive |= 1 << lane;
  }
  sieve->alive[place + 1] = alive;
}

SwLaneSet
sw_sieve_find_fitting (SwSieve *sieve, const SwOrbit *orbit)
{
  const SwPattern *pattern = &orbit->pattern;
  SwLaneSet fitting = 0;

  if (sieve->plan == NULL)
    return orbit->distinct;

  for (guint i = sw_count_shared_opening (&sieve->previous, pattern); i < pattern->length; i++)
    advance (sieve, i, pattern->dots[i]);
  sieve->previous = *pattern;

  SW_FOR_EACH_LANE (lane)
    if (sw_lane_set_has (sieve->alive[pattern->length], lane) &&
        sw_plan_is_solution (sieve->plan, &sieve->states[pattern->length][lane]))
      fitting |= 1 << lane;
  return fitting & orbit->distinct;
}
