/* A shape is a set of segments. It is a plain value; all zeros is the empty shape. */
#pragma once

#include "core/grid.h"

enum {
  SW_SHAPE_WORDS = (SW_MAX_SEGMENTS + 63) / 64,
};

typedef struct {
  guint64 words[SW_SHAPE_WORDS];
} SwShape;

/* The segments along the line between two dots. */
SwShape sw_shape_of_line (const SwGrid *grid, SwDot from, SwDot to);
SwShape sw_shape_of_all_segments (const SwGrid *grid);
SwShape sw_shape_union (const SwShape *a, const SwShape *b);
SwShape sw_shape_intersection (const SwShape *a, const SwShape *b);
SwShape sw_shape_difference (const SwShape *shape, const SwShape *removed);

void sw_shape_add_line (SwShape *shape, const SwGrid *grid, SwDot from, SwDot to);

gboolean sw_shape_is_empty (const SwShape *shape);
gboolean sw_shape_equal (const SwShape *a, const SwShape *b);
guint sw_shape_size (const SwShape *shape);
/* The dots that its segments touch. */
SwDotSet sw_shape_get_dots (const SwShape *shape, const SwGrid *grid);
/* The dots that one of its segments joins to `dot`. */
SwDotSet sw_shape_get_neighbours (const SwShape *shape, const SwGrid *grid, SwDot dot);
/* Its lowest segment from `first` on, or SW_NO_SEGMENT. */
SwSegment sw_shape_find_segment (const SwShape *shape, guint first);

static inline gboolean
sw_shape_has (const SwShape *shape, SwSegment segment)
{
  return (shape->words[segment / 64] >> (segment % 64) & 1) != 0;
}

static inline void
sw_shape_add (SwShape *shape, SwSegment segment)
{
  shape->words[segment / 64] |= (guint64) 1 << (segment % 64);
}

static inline void
sw_shape_remove (SwShape *shape, SwSegment segment)
{
  shape->words[segment / 64] &= ~((guint64) 1 << (segment % 64));
}

/* Declares `segment` and visits the shape in rising order. */
#define SW_FOR_EACH_SEGMENT(segment, shape)                                                        \
  for (SwSegment (segment) = sw_shape_find_segment (shape, 0); (segment) != SW_NO_SEGMENT;         \
       (segment) = sw_shape_find_segment (shape, (segment) + 1))
