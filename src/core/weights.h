/* The log-linear model of patterns on 3×3.
 *
 * A pattern has features: its first dot, last dot, length and first move; each move's vector; and
 * each three dots in a row, with their turn. Each feature has a weight. A pattern's odds are e to
 * the sum of its features' weights, and its chance is its odds over those of all patterns.
 *
 * An opening is the first few dots of a pattern. Here its `previous` dot repeats its `last` one
 * while it has only one. */
#pragma once

#include "core/cost.h"
#include "core/counted-habits.h"

/* A number for each feature, indexed as in SwCountedHabits: its weight, or how often it occurs. */
typedef struct {
  double first_dot[SW_COUNTED_DOTS];
  double last_dot[SW_COUNTED_DOTS];
  double length[SW_COUNTED_DOTS + 1];
  double moves[SW_COUNTED_MOVE_SIZES][SW_COUNTED_MOVE_SIZES];
  double turns[SW_N_TURNS];
  double first_move[SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  double triples[SW_COUNTED_DOTS][SW_COUNTED_DOTS][SW_COUNTED_DOTS];
} SwFeatures;

/* From data/weights.inc, which src/fitting writes. */
extern const SwFeatures sw_fitted_weights;

/* Some weights as factors. A pattern's odds are the product of its start, steps and ending. */
typedef struct {
  double starts[SW_COUNTED_DOTS];
  /* [previous][last][next] */
  double steps[SW_COUNTED_DOTS][SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  /* [length][last]. 0 where the length is too short for a pattern. */
  double endings[SW_COUNTED_DOTS + 1][SW_COUNTED_DOTS];
  /* [used][last]: the dots that may legally come next. */
  guint16 moves[1 << SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  /* [used][previous][last]: the factors that follow an opening, summed over every way to finish. */
  double completions[1 << SW_COUNTED_DOTS][SW_COUNTED_DOTS][SW_COUNTED_DOTS];
  /* The odds of all patterns together. */
  double total;
} SwOdds;

/* Returns: (transfer full): free with g_free(). */
SwOdds *sw_odds_new (const SwFeatures *weights);
/* How often each feature occurs in one pattern drawn by these odds, on average. */
SwFeatures sw_odds_expect_features (const SwOdds *odds);
