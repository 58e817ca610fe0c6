#include "core/shape.h"

#include <string.h>

SwShape
sw_shape_of_line (const SwGrid *grid, SwDot from, SwDot to)
{
  SwShape shape = { 0 };

  sw_shape_add_line (&shape, grid, from, to);
  return shape;
}

SwShape
sw_shape_of_all_segments (const SwGrid *grid)
{
  SwShape shape = { 0 };

  for (guint segment = 0; segment < grid->n_segments; segment++)
    sw_shape_add (&shape, segment);
  return shape;
}

SwShape
sw_shape_union (const SwShape *a, const SwShape *b)
{
  SwShape result;

  for (guint i = 0; i < SW_SHAPE_WORDS; i++)
    result.words[i] = a->words[i] | b->words[i];
  return result;
}

SwShape
sw_shape_intersection (const SwShape *a, const SwShape *b)
{
  SwShape result;

  for (guint i = 0; i < SW_SHAPE_WORDS; i++)
    result.words[i] = a->words[i] & b->words[i];
  return result;
}

SwShape
sw_shape_difference (const SwShape *shape, const SwShape *removed)
{
  SwShape result;

  for (guint i = 0; i < SW_SHAPE_WORDS; i++)
    result.words[i] = shape->words[i] & ~removed->words[i];
  return result;
}

void
sw_shape_add_line (SwShape *shape, const SwGrid *grid, SwDot from, SwDot to)
{
  while (from != to) {
    const SwDot next = grid->towards[from][to];

    sw_shape_add (shape, grid->segment[from][next]);
    from = next;
  }
}

gboolean
sw_shape_is_empty (const SwShape *shape)
{
  return sw_shape_find_segment (shape, 0) == SW_NO_SEGMENT;
}

gboolean
sw_shape_equal (const SwShape *a, const SwShape *b)
{
  return memcmp (a->words, b->words, sizeof a->words) == 0;
}

guint
sw_shape_size (const SwShape *shape)
{
  guint size = 0;

  for (guint i = 0; i < SW_SHAPE_WORDS; i++)
    size += __builtin_popcountll (shape->words[i]);
  return size;
}

SwDotSet
sw_shape_get_dots (const SwShape *shape, const SwGrid *grid)
{
  SwDotSet dots = 0;

  SW_FOR_EACH_SEGMENT (segment, shape) {
    const SwLine ends = grid->segment_ends[segment];

    dots |= sw_dot_set_of (ends.from) | sw_dot_set_of (ends.to);
  }
  return dots;
}

SwDotSet
sw_shape_get_neighbours (const SwShape *shape, const SwGrid *grid, SwDot dot)
{
  SwDotSet neighbours = 0;

  for (guint other = 0; other < grid->n_dots; other++) {
    const SwSegment segment = grid->segment[dot][other];

    if (segment != SW_NO_SEGMENT && sw_shape_has (shape, segment))
      neighbours |= sw_dot_set_of (other);
  }
  return neighbours;
}

SwSegment
sw_shape_find_segment (const SwShape *shape, guint first)
{
  guint64 mask = G_MAXUINT64 << (first % 64);

  for (guint i = first / 64; i < SW_SHAPE_WORDS; i++, mask = G_MAXUINT64)
    if ((shape->words[i] & mask) != 0)
      return i * 64 + __builtin_ctzll (shape->words[i] & mask);

  return SW_NO_SEGMENT;
}
