/* The field is the patterns that are weighed, with their costs: −log₂ of their chances, up to a
 * constant. Scoring the drawings is slow, and is done once. All else only reweighs. */
#pragma once

#include "recall/evidence.h"

/* For the images of one orbit. */
typedef struct {
  SwLaneIntegers costs;
  /* Those that keep to the clues, and those of them that have not been struck off. */
  SwLaneSet fitting;
  SwLaneSet open;
} SwScore;

typedef struct {
  const SwSymmetries *symmetries;
  /* (element-type SwOrbit): `n_listable` in dot order, and then any random samples. */
  GArray *orbits;
  guint n_listable;
  /* One for each orbit. */
  SwScore *scores;
  /* What the scores allow for so far: the clues, if there is a grid; and the answers, skips and
   * liked patterns. */
  SwQuery certain;
  SwMemory weighed;
} SwField;

/* Takes over `orbits`, and borrows the evidence's symmetries.
 * Returns: (transfer full): fit only for freeing if cancelled. */
SwField *sw_field_new (SwEvidence *evidence, GArray *orbits, guint n_listable,
                       const SwMonitor *monitor);
void sw_field_free (SwField *field);

/* Brings the scores up to the clues, answers, skips and liked patterns of `query`, and opens all
 * the patterns that fit. If cancelled, a later call finishes the work. */
void sw_field_reweigh (SwField *field, const SwQuery *query, const SwMonitor *monitor);
/* Returns: (transfer none) (nullable): the orbit that has `pattern` in `lane`, if it was open. */
const SwOrbit *sw_field_strike_off (SwField *field, const SwPattern *pattern, SwSymmetry *lane,
                                    SwCost *cost);

/* 1 less the share of the two patterns' segments that both have. */
double sw_find_distance (const SwGrid *grid, const SwPattern *a, const SwPattern *b);

static inline const SwOrbit *
sw_field_get_orbit (const SwField *field, guint index)
{
  return &g_array_index (field->orbits, SwOrbit, index);
}
