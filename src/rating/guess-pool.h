/* The patterns that a guesser has to choose among. */
#pragma once

#include "core/likelihood.h"
#include "search/plan.h"

typedef struct {
  const SwLikelihood *model;
  /* A pattern of the pool has at least `min_length` dots, all of them in `dots`. */
  SwDotSet dots;
  guint min_length;
  SwPlan *plan;
} SwGuessPool;

/* The patterns that use exactly the dots `seen`, or all patterns if that is empty.
 * Returns: (transfer full) */
SwGuessPool *sw_guess_pool_new (const SwGrid *grid, SwRules rules, SwDotSet seen);
void sw_guess_pool_free (SwGuessPool *pool);

/* `last` is SW_NO_DOT before the first. */
static inline SwDotSet
sw_guess_pool_get_moves (const SwGuessPool *pool, SwDotSet used, SwDot last, guint length)
{
  return sw_plan_get_moves (pool->plan, &(SwState){ .used = used, .last = last, .length = length });
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwGuessPool, sw_guess_pool_free)
