#include "rating/traits.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  int x;
  int y;
} Vector;

typedef struct {
  Vector from;
  Vector by;
} Move;

static Vector
locate (const SwGrid *grid, SwDot dot)
{
  return (Vector){ sw_grid_column (grid, dot), sw_grid_row (grid, dot) };
}

static int
cross (Vector a, Vector b)
{
  return a.x * b.y - a.y * b.x;
}

static int
project (Vector a, Vector b)
{
  return a.x * b.x + a.y * b.y;
}

/* For parallel moves. Both end on dots, so sharing more than a point means sharing a segment. */
static gboolean
moves_overlap (const Move *a, const Move *b, Vector gap)
{
  const int start = project (gap, a->by);
  const int end = start + project (b->by, a->by);

  return cross (gap, a->by) == 0 && MAX (start, end) > 0 &&
         MIN (start, end) < project (a->by, a->by);
}

/* The two lines meet at the fractions along_a ÷ whole of `a` and along_b ÷ whole of `b`, which
 * integers compare with 0 and 1 exactly. */
static void
add_pair (SwTraits *traits, const Move *a, const Move *b, gboolean consecutive)
{
  const Vector gap = { b->from.x - a->from.x, b->from.y - a->from.y };
  const int area = cross (a->by, b->by);

  if (area == 0) {
    traits->n_overlaps += moves_overlap (a, b, gap);
  } else if (!consecutive) {
    const int sign = area > 0 ? 1 : -1;
    const int whole = sign * area;
    const int along_a = sign * cross (gap, b->by);
    const int along_b = sign * cross (gap, a->by);
    const int margin = MIN (MIN (along_a, along_b), whole - MAX (along_a, along_b));

    traits->n_meetings += margin >= 0;
    traits->n_crossings += margin > 0;
  }
}

SwTraits
sw_traits_find (const SwGrid *grid, const SwPattern *pattern)
{
  SwTraits traits = { 0 };
  Move moves[SW_MAX_DOTS];
  Vector end = locate (grid, pattern->dots[0]);

  for (guint i = 0; i + 1 < pattern->length; i++) {
    const Vector start = end;

    end = locate (grid, pattern->dots[i + 1]);

    const Vector by = { end.x - start.x, end.y - start.y };

    moves[i] = (Move){ start, by };
    traits.euclidean_length += sqrt (project (by, by));
    traits.chessboard_length += MAX (abs (by.x), abs (by.y));
    traits.kinds_of_move |= (guint64) 1 << (abs (by.x) * SW_MAX_SIDE + abs (by.y));
    traits.n_changes_of_vector += i > 0 && (by.x != moves[i - 1].by.x || by.y != moves[i - 1].by.y);
    traits.n_knight_moves += by.x * by.y * (abs (by.x) - abs (by.y)) != 0;
    traits.n_jumps += grid->between[pattern->dots[i]][pattern->dots[i + 1]] != 0;
    for (guint earlier = 0; earlier < i; earlier++)
      add_pair (&traits, &moves[earlier], &moves[i], earlier + 1 == i);
  }

  return traits;
}

SwPattern
sw_traits_find_corners (const SwGrid *grid, const SwPattern *pattern)
{
  const SwDot *dots = pattern->dots;
  SwPattern corners = { 0 };

  for (guint i = 0; i < pattern->length; i++)
    if (i == 0 || i + 1 == pattern->length ||
        !sw_dot_set_has (grid->between[dots[i - 1]][dots[i + 1]], dots[i]))
      corners.dots[corners.length++] = dots[i];
  return corners;
}
