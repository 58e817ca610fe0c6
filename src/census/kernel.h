/* One step of the exact census: a block of a layer from the layer before. */
#pragma once

#include "census/layout.h"
#include "core/count.h"

typedef guint64 SwCell;

typedef struct {
  /* The number of dots in each of its sets. */
  guint size;
  /* Indexed by rim. */
  gsize *block_starts;
  /* NULL if the layer is only to be added up. */
  SwCell *cells;
} SwLayer;

/* Returns the number of cells in the layer of this size. `block_starts` may be NULL. */
gsize sw_census_lay_out_blocks (const SwCensusLayout *layout, guint size, gsize *block_starts);
/* Returns how many patterns the block stands for. `before` is not read for layer 0. */
SwTally sw_census_fill_block (const SwCensusLayout *layout, const SwLayer *before,
                              const SwLayer *layer, guint rim_index);
