/* An orbit is a pattern with all its mirrored and turned images: eight on a square grid, and four
 * on another. They are weighed together, one in each lane. */
#pragma once

#include "core/direction.h"
#include "core/likelihood.h"
#include "core/monitor.h"
#include "recall/lanes.h"
#include "recall/model.h"

#include <stdbool.h>

/* What each symmetry of a grid does. A lane that the grid lacks changes nothing. */
typedef struct {
  const SwGrid *grid;
  SwLaneSet lanes;
  SwDot dots[SW_MAX_DOTS][SW_N_SYMMETRIES];
  SwSegment segments[SW_MAX_SEGMENTS][SW_N_SYMMETRIES];
  guint8 directions[SW_N_DIRECTIONS][SW_N_SYMMETRIES];
} SwSymmetries;

/* A pattern's first eight dots, a byte each from the top, and counted from 1. Where the keys of two
 * patterns differ, they give their dot order. */
typedef guint64 SwSortKey;

typedef struct {
  /* For each image, log₂ of how likely people are to choose it. */
  SwLanes log_likelihood;
  /* The same for owners who wander, times their share. It is one number for all the images. */
  float log_wandering;
  /* 0, but for a random sample: log₂ of how many patterns it stands for. */
  float log_count;
  /* These four are of the image in lane 0. */
  SwSortKey key;
  SwShape shape;
  SwPattern pattern;
  guint8 heading;
  /* The lanes that hold different patterns. A straight line may be its own mirror image. */
  SwLaneSet distinct;
  /* These two are the same for all the images. */
  bool has_diagonal;
  bool has_crossing;
} SwOrbit;

enum {
  /* On up to this many dots, every pattern is weighed. */
  SW_MAX_CATALOGUED_DOTS = 9,
  /* Orbits are weighed this many at a time. */
  SW_BATCH_SIZE = 64,
};

typedef struct {
  guint first;
  guint size;
} SwBatch;

/* Declares `batch` and visits `n` orbits, until `monitor` is cancelled. */
#define SW_FOR_EACH_BATCH(batch, n, monitor)                                                       \
  for (SwBatch (batch) = { 0, MIN (n, SW_BATCH_SIZE) };                                            \
       (batch).size > 0 && sw_monitor_check (monitor, NULL);                                       \
       (batch).first += (batch).size, (batch).size = MIN ((n) - (batch).first, SW_BATCH_SIZE))

void sw_symmetries_init (SwSymmetries *symmetries, const SwGrid *grid);
SwPattern sw_symmetries_map (const SwSymmetries *symmetries, SwSymmetry lane,
                             const SwPattern *pattern);
/* The image of `pattern` that is first in dot order, which stands for the orbit. `lane` (nullable)
 * is set to the first that takes it back to `pattern`. */
SwPattern sw_symmetries_find_first_image (const SwSymmetries *symmetries, const SwPattern *pattern,
                                          SwSymmetry *lane);

/* `pattern` goes in lane 0. In a field, it is a first image. */
SwOrbit sw_orbit_of (const SwSymmetries *symmetries, const SwPattern *pattern);
/* For sorting SwOrbit into dot order. */
int sw_orbit_compare (gconstpointer a, gconstpointer b);
/* Looks for `pattern` among the first `n_sorted` of `orbits`, which are in dot order. */
gboolean sw_orbit_find (const SwSymmetries *symmetries, const GArray *orbits, guint n_sorted,
                        const SwPattern *pattern, guint *index, SwSymmetry *lane);
/* The chance that an owner wanders, and so chooses `pattern`. */
double sw_find_wandering_chance (const SwGrid *grid, const SwPattern *pattern);
/* Whether two different dots are side by side, diagonally too. */
gboolean sw_are_neighbours (const SwGrid *grid, SwDot a, SwDot b);

/* Every orbit of a grid of up to SW_MAX_CATALOGUED_DOTS dots, where the rules make no difference.
 * Returns: (transfer full) (nullable) (element-type SwOrbit): in dot order. It is built once and
 * shared, so it must not be changed. NULL when cancelled. */
GArray *sw_orbit_list_all (const SwSymmetries *symmetries, const SwMonitor *monitor);

static inline SwSymmetry
sw_symmetry_invert (SwSymmetry symmetry)
{
  return symmetry == SW_SYMMETRY_QUARTER_TURN || symmetry == SW_SYMMETRY_THREE_QUARTER_TURN
             ? SW_SYMMETRY_QUARTER_TURN + SW_SYMMETRY_THREE_QUARTER_TURN - symmetry
             : symmetry;
}

/* Sets `log_chances` to the mixture of the likelihood and wandering. */
static inline void
sw_orbit_allow_for_wandering (const SwOrbit *orbit, SwLanes *log_chances)
{
  const SwLanes wandering = SW_LANES_OF (orbit->log_wandering);

  *log_chances = orbit->log_likelihood + (float) log2 (sw_model.habitual_share);
  sw_lanes_add_logs (log_chances, &wandering);
}

/* Writes each segment plus `offset`, and returns how many. Quicker than SW_FOR_EACH_SEGMENT. */
static inline guint
sw_orbit_list_segments (const SwOrbit *orbit, const SwGrid *grid, guint offset, guint16 *segments)
{
  guint n = 0;

  for (guint word = 0; word * 64 < grid->n_segments; word++)
    for (guint64 bits = orbit->shape.words[word]; bits != 0; bits &= bits - 1)
      segments[n++] = offset + word * 64 + __builtin_ctzll (bits);
  return n;
}

static inline SwSortKey
sw_get_sort_key (const SwPattern *pattern)
{
  SwSortKey key = 0;

  for (guint i = 0; i < sizeof key; i++)
    key = key << 8 | (i < pattern->length ? pattern->dots[i] + 1 : 0);
  return key;
}

/* How many opening dots two patterns share. */
static inline guint
sw_count_shared_opening (const SwPattern *a, const SwPattern *b)
{
  guint n = 0;

  while (n < a->length && n < b->length && a->dots[n] == b->dots[n])
    n++;
  return n;
}
