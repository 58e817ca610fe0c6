/* An orbit is a pattern with all its mirrored and turned images: eight on a square grid, and four
 * on another. They are weighed together, one in each lane. */
#pragma once

#include "core/likelihood.h"
#include "core/monitor.h"
#include "recall/lanes.h"

#include <stdbool.h>

/* What each symmetry of a grid does. A lane that the grid lacks changes nothing. */
typedef struct {
  const SwGrid *grid;
  SwLaneSet lanes;
  SwDot dots[SW_MAX_DOTS][SW_N_SYMMETRIES];
  SwSegment segments[SW_MAX_SEGMENTS][SW_N_SYMMETRIES];
  /* [a][b] does b and then a. */
  SwSymmetry products[SW_N_SYMMETRIES][SW_N_SYMMETRIES];
} SwSymmetries;

/* A pattern's first eight dots, a byte each from the top, and counted from 1. Where the keys of two
 * patterns differ, they give their dot order. */
typedef guint64 SwSortKey;

typedef struct {
  /* For each image, log₂ of how likely people are to choose it. */
  SwLanes log_likelihood;
  /* These three are of the image in lane 0, which is the first in dot order. */
  SwShape shape;
  SwPattern pattern;
  SwSortKey key;
  /* The lanes that hold different patterns. A straight line may be its own mirror image. */
  SwLaneSet distinct;
  /* These two are the same for all the images. */
  bool has_diagonal;
  bool has_crossing;
} SwOrbit;

enum {
  /* On up to this many dots, every pattern is weighed. */
  SW_MAX_CATALOGUED_DOTS = 9,
};

void sw_symmetries_init (SwSymmetries *symmetries, const SwGrid *grid);
SwPattern sw_symmetries_map (const SwSymmetries *symmetries, SwSymmetry lane,
                             const SwPattern *pattern);
/* The image of `pattern` that is first in dot order. It stands for the orbit. */
SwPattern sw_symmetries_find_first_image (const SwSymmetries *symmetries, const SwPattern *pattern);
/* The first lane that takes `pattern` to `image`, which is one of its images. */
SwSymmetry sw_symmetries_find_lane (const SwSymmetries *symmetries, const SwPattern *pattern,
                                    const SwPattern *image);

/* `pattern` is legal, and the first image of its orbit. */
SwOrbit sw_orbit_of (const SwSymmetries *symmetries, const SwPattern *pattern);

/* Every orbit of a grid of up to SW_MAX_CATALOGUED_DOTS dots, where the rules make no difference.
 * Returns: (transfer full) (nullable) (element-type SwOrbit): in dot order. It is built once and
 * shared, so it must not be changed. NULL when cancelled. */
GArray *sw_orbit_list_all (const SwSymmetries *symmetries, const SwMonitor *monitor);

/* Returns how many segments it wrote to `segments`. Quicker than SW_FOR_EACH_SEGMENT. */
static inline guint
sw_orbit_list_segments (const SwOrbit *orbit, const SwGrid *grid,
                        SwSegment segments[SW_MAX_SEGMENTS])
{
  guint n = 0;

  for (guint word = 0; word * 64 < grid->n_segments; word++)
    for (guint64 bits = orbit->shape.words[word]; bits != 0; bits &= bits - 1)
      segments[n++] = word * 64 + __builtin_ctzll (bits);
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
