/* How likely people are to choose a pattern. docs/likelihood.md describes the model.
 *
 * A pattern's cost is the sum of a step for each dot and an ending, unless it is a common one.
 * On 3×3 the probabilities add up to 1. On other grids only their ratios mean anything. */
#pragma once

#include "core/pattern.h"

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

/* Immutable, and one for each grid. */
typedef struct SwLikelihood SwLikelihood;

/* Returns: (transfer none): lives as long as the process. Safe on any thread. */
const SwLikelihood *sw_likelihood_get (const SwGrid *grid);

/* Of a legal pattern, common or not. */
SwCost sw_likelihood_get_cost (const SwLikelihood *model, const SwPattern *pattern);
/* The costs of the legal next dots, none negative. `used` holds `previous` and `last`, each of
 * which is SW_NO_DOT until there is one.
 * Returns: (transfer none): indexed by dot. */
const SwCost *sw_likelihood_get_steps (const SwLikelihood *model, SwDotSet used, SwDot previous,
                                       SwDot last);
/* The cost, never negative, of stopping on `last` with `length` dots, four or more. */
SwCost sw_likelihood_get_ending (const SwLikelihood *model, guint length, SwDot last);
/* Whether steps ignore `used` and endings ignore `length`, as on every grid but 3×3. */
gboolean sw_likelihood_is_extrapolated (const SwLikelihood *model);

/* The patterns whose cost is counted rather than summed. Only 3×3 has any.
 * Returns: (transfer none) (array length=n_common): commonest first. */
const SwScored *sw_likelihood_list_common (const SwLikelihood *model, guint *n_common);
gboolean sw_likelihood_is_common (const SwLikelihood *model, const SwPattern *pattern);

SwCost sw_cost_from_probability (double probability);
double sw_cost_to_probability (SwCost cost);

/* Likely order: by cost, then in dot order. */
static inline int
sw_scored_compare (const SwScored *a, const SwScored *b)
{
  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  return sw_pattern_compare (&a->pattern, &b->pattern);
}
