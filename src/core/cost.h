/* Chances as whole numbers that add, and the order that they put patterns in. */
#pragma once

#include "core/pattern.h"

#include <math.h>

/* −log₂ of a probability, in fixed point, so that ties are real ties. */
typedef gint32 SwCost;

enum {
  SW_COST_PER_BIT = 1 << 16,
  /* Above any pattern's cost, and small enough that three can be added. */
  SW_COST_INFINITE = 1 << 29,
};

typedef struct {
  SwCost cost;
  SwPattern pattern;
} SwScored;

/* A pattern with a plain probability, for sums of chances. */
typedef struct {
  double chance;
  SwPattern pattern;
} SwPatternChance;

static inline SwCost
sw_cost_from_probability (double probability)
{
  return (SwCost) lround (-log2 (probability) * SW_COST_PER_BIT);
}

static inline double
sw_cost_to_probability (SwCost cost)
{
  return exp2 (-(double) cost / SW_COST_PER_BIT);
}

/* Likely order: by cost, then in dot order. */
static inline int
sw_scored_compare (const SwScored *a, const SwScored *b)
{
  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  return sw_pattern_compare (&a->pattern, &b->pattern);
}
