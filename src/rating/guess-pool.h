/* The patterns that a guesser has to choose among. */
#pragma once

#include "core/likelihood.h"

typedef struct {
  const SwLikelihood *model;
  /* A pattern of the pool has at least `min_length` dots, all of them in `dots`. */
  SwDotSet dots;
  guint min_length;
  SwDotSet required[SW_MAX_DOTS][SW_MAX_DOTS];
} SwGuessPool;

/* For a blind guesser. */
void sw_guess_pool_init_all (SwGuessPool *pool, const SwGrid *grid, SwRules rules);
/* The patterns that use exactly these dots. */
void sw_guess_pool_init_dots (SwGuessPool *pool, const SwGrid *grid, SwRules rules, SwDotSet dots);

/* `last` is SW_NO_DOT before the first. */
static inline gboolean
sw_guess_pool_allows (const SwGuessPool *pool, SwDotSet used, SwDot last, SwDot next)
{
  return last == SW_NO_DOT || (pool->required[last][next] & ~used) == 0;
}
