/* The geometry of a pattern, of which strength meters and studies are made. */
#pragma once

#include "core/pattern.h"

/* Neighbouring dots are 1 apart. */
typedef struct {
  double euclidean_length;
  /* In the moves of a chess king. */
  guint chessboard_length;
  /* One bit for each (|dx|, |dy|). */
  guint64 kinds_of_move;
  guint n_changes_of_vector;
  guint n_knight_moves;
  guint n_jumps;
  /* These three count pairs of moves: those that touch or cross but are not consecutive, those
   * that cross away from the ends of both, and those that share a segment. */
  guint n_meetings;
  guint n_crossings;
  guint n_overlaps;
} SwTraits;

SwTraits sw_traits_find (const SwGrid *grid, const SwPattern *pattern);
/* The two ends, and between them the dots at which the finger changes direction. */
SwPattern sw_traits_find_corners (const SwGrid *grid, const SwPattern *pattern);
