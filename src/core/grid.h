/* The dots of a grid, the segments between them, and its symmetries. */
#pragma once

#include <glib.h>

enum {
  SW_MIN_SIDE = 2,
  SW_MAX_SIDE = 6,
  SW_MAX_DOTS = SW_MAX_SIDE * SW_MAX_SIDE,
  SW_MAX_SEGMENTS = 418,
  SW_NO_DOT = G_MAXUINT8,
  SW_NO_SEGMENT = G_MAXUINT16,
};

/* Numbered from 0, row by row from the top left. */
typedef guint8 SwDot;
/* One bit for each dot. */
typedef guint64 SwDotSet;
/* An index into SwGrid.segment_ends. */
typedef guint16 SwSegment;

typedef struct {
  SwDot from;
  SwDot to;
} SwLine;

/* From one dot to another, in rows and columns. */
typedef struct {
  int down;
  int right;
} SwOffset;

/* Turns are clockwise. */
typedef enum {
  SW_SYMMETRY_IDENTITY,
  SW_SYMMETRY_QUARTER_TURN,
  SW_SYMMETRY_HALF_TURN,
  SW_SYMMETRY_THREE_QUARTER_TURN,
  SW_SYMMETRY_MIRROR_LEFT_RIGHT,
  SW_SYMMETRY_MIRROR_TOP_BOTTOM,
  SW_SYMMETRY_MIRROR_DIAGONAL,
  SW_SYMMETRY_MIRROR_ANTIDIAGONAL,
  SW_N_SYMMETRIES,
} SwSymmetry;

/* Immutable, and one for each size, so grids compare by address. */
typedef struct {
  guint rows;
  guint columns;
  guint n_dots;
  guint n_segments;
  /* The dots strictly between the two ends of a line. */
  SwDotSet between[SW_MAX_DOTS][SW_MAX_DOTS];
  /* SW_NO_SEGMENT where a dot lies between the two, or they are the same. */
  SwSegment segment[SW_MAX_DOTS][SW_MAX_DOTS];
  /* The first dot met on the way from one dot to another. */
  SwDot towards[SW_MAX_DOTS][SW_MAX_DOTS];
  /* Sorted, with from < to. */
  SwLine segment_ends[SW_MAX_SEGMENTS];
} SwGrid;

/* Returns: (transfer none): lives as long as the process. Safe on any thread. */
const SwGrid *sw_grid_get (guint rows, guint columns);
/* Returns: (transfer none): 3×3. */
const SwGrid *sw_grid_get_default (void);

/* Returns SW_NO_DOT off the grid. */
SwDot sw_grid_dot_at (const SwGrid *grid, int row, int column);
gboolean sw_grid_is_knight_move (const SwGrid *grid, SwDot from, SwDot to);
/* Quarter turns and diagonal mirrors need a square grid. */
gboolean sw_grid_has_symmetry (const SwGrid *grid, SwSymmetry symmetry);
SwDot sw_grid_map_dot (const SwGrid *grid, SwSymmetry symmetry, SwDot dot);

/* The dot at `position` when the weights of `dots`, which is not empty, are laid end to end. */
SwDot sw_pick_weighted_dot (SwDotSet dots, const double *weights, double position);

static inline int
sw_grid_row (const SwGrid *grid, SwDot dot)
{
  return (int) (dot / grid->columns);
}

static inline int
sw_grid_column (const SwGrid *grid, SwDot dot)
{
  return (int) (dot % grid->columns);
}

static inline SwOffset
sw_grid_get_offset (const SwGrid *grid, SwDot from, SwDot to)
{
  return (SwOffset){ sw_grid_row (grid, to) - sw_grid_row (grid, from),
                     sw_grid_column (grid, to) - sw_grid_column (grid, from) };
}

static inline SwDotSet
sw_grid_all_dots (const SwGrid *grid)
{
  return ((SwDotSet) 1 << grid->n_dots) - 1;
}

static inline SwDotSet
sw_dot_set_of (SwDot dot)
{
  return (SwDotSet) 1 << dot;
}

static inline gboolean
sw_dot_set_has (SwDotSet set, SwDot dot)
{
  return (set >> dot & 1) != 0;
}

static inline guint
sw_dot_set_size (SwDotSet set)
{
  return (guint) __builtin_popcountll (set);
}

/* The lowest dot of a set that is not empty. */
static inline SwDot
sw_dot_set_first (SwDotSet set)
{
  return (SwDot) __builtin_ctzll (set);
}

/* Declares `dot` and visits the set in rising order. */
#define SW_FOR_EACH_DOT(dot, set)                                                                  \
  for (SwDotSet dot##_rest = (set), (dot) = 0;                                                     \
       dot##_rest != 0 && ((dot) = sw_dot_set_first (dot##_rest), TRUE);                           \
       dot##_rest &= dot##_rest - 1)
