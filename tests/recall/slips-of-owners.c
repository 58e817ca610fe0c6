#include "recall/slips-of-owners.h"

#include <math.h>
#include <string.h>

typedef struct {
  const SwGrid *grid;
  GRand *rand;
  SwPattern dots;
} Hand;

static int
pick (const Hand *hand, int first, int last)
{
  return g_rand_int_range (hand->rand, first, last + 1);
}

static SwDot
offset_dot (const Hand *hand, SwDot dot, int down, int right)
{
  return sw_grid_dot_at (hand->grid, sw_grid_row (hand->grid, dot) + down,
                         sw_grid_column (hand->grid, dot) + right);
}

/* An unused dot, mostly next to `near`. SW_NO_DOT if it finds none. */
static SwDot
pick_unused (const Hand *hand, SwDot near)
{
  const int reach = pick (hand, 0, 9) == 0 ? 2 : 1;

  for (guint attempt = 0; attempt < 30 && near != SW_NO_DOT; attempt++) {
    const int down = pick (hand, -reach, reach);
    const SwDot dot = offset_dot (hand, near, down, pick (hand, -reach, reach));

    if (memchr (hand->dots.dots, dot, hand->dots.length) == NULL && dot != SW_NO_DOT)
      return dot;
  }
  return SW_NO_DOT;
}

static void
cut (Hand *hand, int place, int n_dots)
{
  hand->dots.length -= n_dots;
  memmove (hand->dots.dots + place, hand->dots.dots + place + n_dots, hand->dots.length - place);
}

/* Inserts dots that wander on from the one before `place`. */
static void
wander (Hand *hand, int place, int n_dots)
{
  SwDot *dots = hand->dots.dots;

  for (; n_dots > 0 && hand->dots.length < SW_MAX_DOTS; n_dots--, place++) {
    const SwDot dot = pick_unused (hand, dots[MAX (place - 1, 0)]);

    memmove (dots + place + 1, dots + place, hand->dots.length++ - place);
    dots[place] = dot;
  }
}

static void
reverse (Hand *hand, int first, int last)
{
  for (; first < last; first++, last--) {
    const SwDot dot = hand->dots.dots[first];

    hand->dots.dots[first] = hand->dots.dots[last];
    hand->dots.dots[last] = dot;
  }
}

static void
map_from (Hand *hand, int first, SwSymmetry symmetry)
{
  for (int i = first; i < hand->dots.length && sw_grid_has_symmetry (hand->grid, symmetry); i++)
    hand->dots.dots[i] = sw_grid_map_dot (hand->grid, symmetry, hand->dots.dots[i]);
}

static void
mirror (Hand *hand)
{
  map_from (hand, 0,
            pick (hand, 0, 2) > 0 ? SW_SYMMETRY_MIRROR_LEFT_RIGHT : SW_SYMMETRY_MIRROR_TOP_BOTTOM);
}

static void
turn (Hand *hand)
{
  map_from (hand, 0, pick (hand, SW_SYMMETRY_QUARTER_TURN, SW_SYMMETRY_THREE_QUARTER_TURN));
}

static void
shift (Hand *hand)
{
  const int way = 2 * pick (hand, 0, 1) - 1;
  const int is_down = pick (hand, 0, 1);
  SwPattern shifted = hand->dots;

  for (guint i = 0; i < shifted.length; i++)
    shifted.dots[i] = offset_dot (hand, shifted.dots[i], way * is_down, way * !is_down);
  if (memchr (shifted.dots, SW_NO_DOT, shifted.length) == NULL)
    hand->dots = shifted;
}

static void
go_backwards (Hand *hand)
{
  reverse (hand, 0, hand->dots.length - 1);
}

static void
forget_dot (Hand *hand)
{
  cut (hand, pick (hand, 0, hand->dots.length - 1), 1);
}

static void
add_dot (Hand *hand)
{
  wander (hand, pick (hand, 0, hand->dots.length), 1);
}

static void
replace_dot (Hand *hand)
{
  const int place = pick (hand, 0, hand->dots.length - 1);
  const int anchor = place - pick (hand, 0, 1);

  hand->dots.dots[place] = pick_unused (hand, hand->dots.dots[MAX (anchor, 0)]);
}

static void
swap_dots (Hand *hand)
{
  const int place = pick (hand, 0, hand->dots.length - 2);

  reverse (hand, place, place + 1);
}

static void
change_ending (Hand *hand)
{
  const int n_lost = pick (hand, 1, 3);

  cut (hand, hand->dots.length - n_lost, n_lost);
  wander (hand, hand->dots.length, pick (hand, 0, 3));
}

static void
change_beginning (Hand *hand)
{
  go_backwards (hand);
  change_ending (hand);
  go_backwards (hand);
}

static void
change_middle (Hand *hand)
{
  const int place = pick (hand, 1, hand->dots.length - 3);

  cut (hand, place, 2);
  wander (hand, place, pick (hand, 0, 2));
}

/* Leaves out the dots that the finger only passes on a straight run. */
static void
keep_corners (Hand *hand)
{
  const SwDot *dots = hand->dots.dots;

  for (int i = hand->dots.length - 2; i > 0; i--)
    if (sw_dot_set_has (hand->grid->between[dots[i - 1]][dots[i + 1]], dots[i]))
      cut (hand, i, 1);
}

/* Scales `places`, which are rows or columns, to a random span of the side. */
static void
scale (const Hand *hand, int *places, int side, int span)
{
  const int new_first = pick (hand, 0, side - 1 - span);
  const double lean = g_rand_double_range (hand->rand, -0.01, 0.01);
  int first = side;
  int last = 0;

  for (guint i = 0; i < hand->dots.length; i++) {
    first = MIN (first, places[i]);
    last = MAX (last, places[i]);
  }
  for (guint i = 0; i < hand->dots.length && last > first; i++)
    places[i] = new_first + lround ((double) (places[i] - first) * span / (last - first) + lean);
}

/* A span of 0 leaves that axis alone. */
static void
scale_to (Hand *hand, int row_span, int column_span)
{
  int rows[SW_MAX_DOTS] = { 0 };
  int columns[SW_MAX_DOTS] = { 0 };

  keep_corners (hand);
  for (guint i = 0; i < hand->dots.length; i++) {
    rows[i] = sw_grid_row (hand->grid, hand->dots.dots[i]);
    columns[i] = sw_grid_column (hand->grid, hand->dots.dots[i]);
  }
  if (row_span > 0)
    scale (hand, rows, hand->grid->rows, row_span);
  if (column_span > 0)
    scale (hand, columns, hand->grid->columns, column_span);
  for (guint i = 0; i < hand->dots.length; i++)
    hand->dots.dots[i] = sw_grid_dot_at (hand->grid, rows[i], columns[i]);
}

static void
resize (Hand *hand)
{
  const int longest = MIN (hand->grid->rows, hand->grid->columns) - 1;

  if (longest > 2) {
    const int span = pick (hand, 2, longest);

    scale_to (hand, span, span);
  }
}

static void
stretch (Hand *hand)
{
  if (pick (hand, 0, 1) == 0)
    scale_to (hand, pick (hand, 1, hand->grid->rows - 1), 0);
  else
    scale_to (hand, 0, pick (hand, 1, hand->grid->columns - 1));
}

static void
restart (Hand *hand)
{
  const int start = pick (hand, 1, hand->dots.length - 1);

  reverse (hand, 0, start - 1);
  reverse (hand, start, hand->dots.length - 1);
  go_backwards (hand);
}

static void
mirror_part (Hand *hand)
{
  const int first = pick (hand, 2, hand->dots.length - 2);

  map_from (hand, first, pick (hand, SW_SYMMETRY_MIRROR_LEFT_RIGHT, SW_SYMMETRY_MIRROR_TOP_BOTTOM));
}

static void
turn_part (Hand *hand)
{
  const int first = pick (hand, 2, hand->dots.length - 2);

  map_from (hand, first, pick (hand, SW_SYMMETRY_QUARTER_TURN, SW_SYMMETRY_THREE_QUARTER_TURN));
}

static void
reverse_part (Hand *hand)
{
  const int first = pick (hand, 0, hand->dots.length - 3);

  reverse (hand, first, pick (hand, first + 2, hand->dots.length - 1));
}

static void
move_corner (Hand *hand)
{
  keep_corners (hand);

  const int place = pick (hand, 0, hand->dots.length - 1);

  hand->dots.dots[place] = pick_unused (hand, hand->dots.dots[place]);
}

static void
reorder (Hand *hand)
{
  const int from = pick (hand, 0, hand->dots.length - 1);
  const int to = pick (hand, 0, hand->dots.length - 1);
  const SwDot dot = hand->dots.dots[from];

  hand->dots.dots[from] = hand->dots.dots[to];
  hand->dots.dots[to] = dot;
}

static void
wobble (Hand *hand)
{
  for (guint i = 0; i < hand->dots.length; i++)
    if (pick (hand, 0, 4) == 0)
      hand->dots.dots[i] = pick_unused (hand, hand->dots.dots[i]);
}

SwPattern
sw_slip_at_random (const SwGrid *grid, GRand *rand, SwSlips slips, const SwPattern *real)
{
  /* A slip that is listed twice is twice as common. */
  static void (*const common[]) (Hand *) = {
    mirror,  mirror,      turn,        shift,     go_backwards,  forget_dot,    forget_dot, add_dot,
    add_dot, replace_dot, replace_dot, swap_dots, change_ending, change_ending, resize,
  };
  static void (*const rare[]) (Hand *) = {
    restart,          stretch,       mirror_part, turn_part, reverse_part,
    change_beginning, change_middle, move_corner, reorder,   wobble,
  };
  Hand hand = { grid, rand, *real };

  if (slips == SW_SLIPS_COMMON)
    common[pick (&hand, 0, G_N_ELEMENTS (common) - 1)](&hand);
  else
    rare[pick (&hand, 0, G_N_ELEMENTS (rare) - 1)](&hand);
  return hand.dots;
}
