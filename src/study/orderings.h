/* Why a grid has as many patterns as it does: they are the orderings of its dots, less those with a
 * move that passes over an unused dot. */
#pragma once

#include "census/census.h"

/* `all` is `illegal` plus `legal`. It is an estimate only where it passes 128 bits. */
typedef struct {
  SwCount all;
  SwCount illegal;
  SwCount legal;
} SwOrderingCounts;

/* A plain value. */
typedef struct {
  const SwGrid *grid;
  SwRules rules;
  /* Indexed by length, from SW_MIN_PATTERN_LENGTH to the number of dots. */
  SwOrderingCounts by_length[SW_MAX_DOTS + 1];
  SwOrderingCounts total;
  /* A move over one dot, and that dot. It is SW_NO_DOT on 2×2, which has no such move. */
  SwLine jump;
  SwDot passed;
} SwOrderings;

/* Fails as sw_census_take() does. */
gboolean sw_orderings_count (const SwGrid *grid, SwRules rules, const SwMonitor *monitor,
                             SwOrderings *orderings, GError **error);
