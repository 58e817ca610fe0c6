/* How likely people are to choose a pattern. docs/likelihood.md describes the model.
 *
 * A pattern's summed cost is that of a step for each dot and an ending. That is its cost, unless it
 * is a common pattern: a member of one of the grid's families, which costs less than its sum. The
 * chances of a grid's patterns add up to 1: exactly on 3×3, and roughly elsewhere. */
#pragma once

#include "core/families.h"

/* Immutable, and one for each grid. */
typedef struct SwLikelihood SwLikelihood;

/* The first call for a grid takes some milliseconds. Safe on any thread.
 * Returns: (transfer none): lives as long as the process. */
const SwLikelihood *sw_likelihood_get (const SwGrid *grid);

/* Of a legal pattern, common or not. */
SwCost sw_likelihood_get_cost (const SwLikelihood *model, const SwPattern *pattern);
/* The costs of the next dots after `previous` and `last`, each of which is SW_NO_DOT until there is
 * one. Only those of legal moves mean anything.
 * Returns: (transfer none): indexed by dot. */
const SwCost *sw_likelihood_get_steps (const SwLikelihood *model, SwDot previous, SwDot last);
/* The cost of stopping on `last` with `length` dots, four or more. */
SwCost sw_likelihood_get_ending (const SwLikelihood *model, guint length, SwDot last);
/* TRUE on every grid but 3×3. Then nothing after the first dot has a negative cost, and endings
 * ignore `length`. Neither holds on 3×3. */
gboolean sw_likelihood_is_extrapolated (const SwLikelihood *model);

/* The common patterns, which are legal under both sets of rules: up to some thousands.
 * Returns: (transfer none) (array length=n_common): in likely order. */
const SwScored *sw_likelihood_list_common (const SwLikelihood *model, guint *n_common);
/* Returns: (transfer none): the dots of each common pattern, in the same order. */
const SwDotSet *sw_likelihood_list_common_dots (const SwLikelihood *model);
gboolean sw_likelihood_is_common (const SwLikelihood *model, const SwPattern *pattern);
/* The family that does most to make the pattern likely, or SW_FAMILY_NONE. */
SwFamily sw_likelihood_get_family (const SwLikelihood *model, const SwPattern *pattern);
