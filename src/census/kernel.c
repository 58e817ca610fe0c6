/* Counts patterns by dynamic programming over subsets of dots. Why it counts each once:
 *
 * Let cell(S, w) be the number of ways to visit exactly the dots S and then move to w. Whether a
 * move is legal depends only on its two ends and on the set visited, so
 *
 *   cell(∅, w) = 1,   cell(S, w) = Σ cell(S − v, v) over the v in S that may move to w,
 *
 * and the cells with k dots in S, layer k, add up to the number of patterns of k + 1 dots. Five
 * things make that quick, and none changes a sum.
 *
 * 1. A layer needs only the one before it, so two are held, and the last is never stored.
 * 2. A symmetry σ keeps moves legal, so cell(σS, σw) = cell(S, w). Of the rim sets that map to one
 *    another only one is kept, with every middle set. σ only permutes the middle sets of one size,
 *    so a rim's cells have the same sum as each of its images' and are counted that many times.
 * 3. The cells of one rim form a block, with a row for each w and a lane for each middle set. All
 *    the lanes do the same arithmetic, which the compiler turns into vector instructions, and a
 *    block reads only whole rows of the layer before.
 * 4. Most moves require no dot, so a cell is the sum over all v, less the few that are blocked.
 * 5. Cells are 64 bits wide. One in layer k is at most k!, which fits up to k = 20. The recurrence
 *    is linear, so from there the high and low 32 bits go on as two separate counts; on 25 dots
 *    each grows by at most 21 × 22 × 23 × 24 < 2^18. No larger grid has the memory to get so far.
 *
 * This file fills a block. exact.c goes through the layers: its threads take blocks from an
 * atomic counter, write only their own, and are joined after each layer.
 */
#include "census/kernel.h"

#include <string.h>

enum {
  N_LANES = 8,
  /* Of 128 bits. Unrolling this far keeps a sum in registers. */
  N_VECTORS = N_LANES / 2,
  CELLS_IN_A_CACHE_LINE = 64 / sizeof (SwCell),
};

typedef struct {
  SwCell of[N_LANES];
} Lanes;

/* Where the ways that end on one place are, in the layer before. */
typedef struct {
  const SwCell *row;
  const SwMiddleRank *lane_of_middle;
} Source;

typedef struct {
  const SwCensusLayout *layout;
  const SwRim *rim;
  /* The places that may be in a set of this block. */
  SwDotSet visited;
  Source sources[SW_MAX_DOTS];
} Block;

/* Up to N_LANES sets of a block. Spare lanes hold zeros. */
typedef struct {
  Lanes unused;
  /* How many ways to visit the set end on each place, and on any. */
  Lanes ending_on[SW_MAX_DOTS];
  Lanes total;
} Strip;

gsize
sw_census_lay_out_blocks (const SwCensusLayout *layout, guint size, gsize *block_starts)
{
  gsize n_cells = 0;

  for (guint i = 0; i < layout->n_rims; i++) {
    const SwRim *rim = &layout->rims[i];
    const gsize n_rows = layout->n_places - rim->size;

    if (block_starts != NULL)
      block_starts[i] = n_cells;
    n_cells += n_rows * sw_census_layout_count_middles (layout, rim, size);
  }

  return n_cells;
}

/* A block has a row for each place that is not in its rim. */
static Source
find_source (const SwCensusLayout *layout, const SwLayer *before, SwRimLink link, SwDot place)
{
  const SwRim *rim = &layout->rims[link.index];
  const SwDot image = layout->image[link.symmetry][place];
  const gsize row = image - sw_dot_set_size (rim->places & (sw_dot_set_of (image) - 1));
  const gsize n_lanes = sw_census_layout_count_middles (layout, rim, before->size);
  const SwCell *cells = before->cells + before->block_starts[link.index] + row * n_lanes;

  /* Its lanes are read out of order, which the processor would not foresee. */
  for (gsize lane = 0; lane < n_lanes; lane += CELLS_IN_A_CACHE_LINE)
    __builtin_prefetch (cells + lane);

  return (Source){ cells, layout->middle_rank[link.symmetry] };
}

static void
open_block (Block *block, const SwCensusLayout *layout, const SwLayer *before, guint rim_index,
            guint size)
{
  const SwRim *rim = &layout->rims[rim_index];
  const SwDotSet whole_middle =
      sw_dot_set_of (layout->n_places) - sw_dot_set_of (layout->n_rim_places);
  const SwDotSet middle = size > rim->size ? whole_middle : 0;

  block->layout = layout;
  block->rim = rim;
  block->visited = rim->places | middle;
  SW_FOR_EACH_DOT (place, rim->places)
    block->sources[place] =
        find_source (layout, before, layout->rim_links[rim->places ^ sw_dot_set_of (place)], place);
  SW_FOR_EACH_DOT (place, middle)
    block->sources[place] =
        find_source (layout, before, (SwRimLink){ rim_index, SW_SYMMETRY_IDENTITY }, place);
}

static void
gather_strip (Strip *strip, const Block *block, const SwMiddleSet *middles, guint n_lanes)
{
  const guint shift = block->layout->n_rim_places;

  strip->unused = strip->total = (Lanes){ 0 };
  SW_FOR_EACH_DOT (place, block->visited)
    strip->ending_on[place] = (Lanes){ 0 };

  for (guint lane = 0; lane < n_lanes; lane++) {
    const SwMiddleSet middle = middles[lane];
    const SwDotSet set = block->rim->places | (SwDotSet) middle << shift;
    /* The empty set is visited in one way, which ends nowhere. */
    SwCell total = set == 0;

    SW_FOR_EACH_DOT (place, set) {
      const Source *source = &block->sources[place];
      const SwMiddleSet middle_before = middle & ~(sw_dot_set_of (place) >> shift);
      const SwCell ways = source->row[source->lane_of_middle[middle_before]];

      strip->ending_on[place].of[lane] = ways;
      total += ways;
    }
    strip->unused.of[lane] = ~set;
    strip->total.of[lane] = total;
  }
}

/* All ones, unless `set` is empty. Every processor's vectors can shift and subtract 64 bits, but
 * not all can compare them. */
static inline SwCell
mask_unless_empty (SwDotSet set)
{
  return ((set - 1) >> 63) - 1;
}

static inline Lanes
count_moves_to (const Strip *strip, const Block *block, SwDot to)
{
  Lanes ways = strip->total;

  SW_FOR_EACH_DOT (from, block->layout->jumps_from[to] & block->visited) {
    const SwDotSet required = block->layout->required[to][from];

#pragma GCC unroll N_VECTORS
    for (guint lane = 0; lane < N_LANES; lane++)
      ways.of[lane] -=
          strip->ending_on[from].of[lane] & mask_unless_empty (required & strip->unused.of[lane]);
  }
#pragma GCC unroll N_VECTORS
  for (guint lane = 0; lane < N_LANES; lane++)
    ways.of[lane] &= -(strip->unused.of[lane] >> to & 1);

  return ways;
}

/* `cells` may be NULL. The sum of a lane is at most 5 × 20!, which still fits. */
static SwTally
fill_strip (const Strip *strip, const Block *block, SwCell *cells, guint n_lanes, gsize row_length)
{
  const SwDotSet targets = (sw_dot_set_of (block->layout->n_places) - 1) ^ block->rim->places;
  Lanes sums = { 0 };
  SwTally sum = 0;

  SW_FOR_EACH_DOT (to, targets) {
    const Lanes ways = count_moves_to (strip, block, to);

#pragma GCC unroll N_VECTORS
    for (guint lane = 0; lane < N_LANES; lane++)
      sums.of[lane] += ways.of[lane];
    if (cells != NULL) {
      memcpy (cells, ways.of, n_lanes * sizeof (SwCell));
      cells += row_length;
    }
  }
  for (guint lane = 0; lane < N_LANES; lane++)
    sum += sums.of[lane];

  return sum;
}

SwTally
sw_census_fill_block (const SwCensusLayout *layout, const SwLayer *before, const SwLayer *layer,
                      guint rim_index)
{
  const SwRim *rim = &layout->rims[rim_index];
  const guint n_sets = sw_census_layout_count_middles (layout, rim, layer->size);
  SwTally sum = 0;
  Block block;
  Strip strip;

  if (n_sets == 0)
    return 0;

  const SwMiddleSet *middles = layout->middles + layout->first_middle[layer->size - rim->size];

  open_block (&block, layout, before, rim_index, layer->size);
  for (guint first = 0; first < n_sets; first += N_LANES) {
    const guint n_lanes = MIN (N_LANES, n_sets - first);
    SwCell *cells =
        layer->cells != NULL ? layer->cells + layer->block_starts[rim_index] + first : NULL;

    gather_strip (&strip, &block, middles + first, n_lanes);
    sum += fill_strip (&strip, &block, cells, n_lanes, n_sets);
  }

  return sum * rim->n_images;
}
