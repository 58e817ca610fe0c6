/* A placement says where the three rows and the three columns of 3×3 go. There are three kinds:
 * corner to corner, the same size as on 3×3, and any other.
 *
 * An even side has two middle lines. From corner to corner a pattern may use either, or both: the
 * one nearer to where it comes from, then the one nearer to where it goes. That is how an M stays
 * symmetrical on 4×4. A placement that bends a plain move into a knight move is less likely. */
#include "core/enlarge.h"

#include "core/counted-habits.h"

enum {
  MIDDLE = 1,
  /* Three lines out of six. */
  MAX_SPACINGS = 20,
  /* Two middles each way and then both at once, each with its strokes bent or straight. */
  MAX_FULL_SIZE = (2 * 2 + 1) * 2,
};

/* These are judgements, not counts: docs/likelihood.md says what they were chosen to do. */
static const double full_size_share = 0.68;
static const double same_size_share = 0.16;
static const double other_size_share = 0.16;
static const double per_bent_move = 0.9;
/* How many times likelier three lines are if they begin at the top or left, or are evenly apart. */
static const double first_line_odds = 3;
static const double even_spacing_odds = 3;

/* Where the three rows, or the three columns, go. The two middles are usually the same line. */
typedef struct {
  int first;
  int low_middle;
  int high_middle;
  int last;
} Spacing;

typedef struct {
  guint n_spacings;
  Spacing spacings[MAX_SPACINGS];
  double chances[MAX_SPACINGS];
} Spacings;

typedef struct {
  Spacing rows;
  Spacing columns;
  /* Whether a stroke goes straight from end to end, even if that misses its middle dot. */
  gboolean keeps_strokes_straight;
} Placement;

/* The line for row or column `here` of 3×3, on the side of `neighbour`. `current` is the line that
 * the finger is on, which it keeps while it moves along the middle. */
static int
find_line (const Spacing *spacing, int here, int neighbour, int current)
{
  if (here != MIDDLE)
    return here < MIDDLE ? spacing->first : spacing->last;
  if (neighbour != MIDDLE)
    return neighbour < MIDDLE ? spacing->low_middle : spacing->high_middle;
  return CLAMP (current, spacing->low_middle, spacing->high_middle);
}

static guint
count_knight_moves (const SwGrid *grid, const SwPattern *pattern)
{
  guint n_moves = 0;

  for (guint i = 1; i < pattern->length; i++)
    n_moves += sw_grid_is_knight_move (grid, pattern->dots[i - 1], pattern->dots[i]);
  return n_moves;
}

/* The chance is 1, less for each bent move, and 0 if the result is no pattern. */
static SwPatternChance
place (const SwPattern *small, const SwGrid *grid, const Placement *placement)
{
  const SwGrid *counted = sw_grid_get_default ();
  SwPatternChance placed = { 0 };
  int row = 0;
  int column = 0;

  for (int i = 0; i < small->length; i++) {
    const SwDot dot = small->dots[i];
    const SwDot neighbours[] = { small->dots[i > 0 ? i - 1 : 1],
                                 small->dots[i + 1 < small->length ? i + 1 : i - 1] };

    if (placement->keeps_strokes_straight &&
        sw_dot_set_has (counted->between[neighbours[0]][neighbours[1]], dot))
      continue;

    for (guint side = 0; side < G_N_ELEMENTS (neighbours); side++) {
      row = find_line (&placement->rows, dot / SW_COUNTED_SIDE, neighbours[side] / SW_COUNTED_SIDE,
                       row);
      column = find_line (&placement->columns, dot % SW_COUNTED_SIDE,
                          neighbours[side] % SW_COUNTED_SIDE, column);

      const SwDot next = sw_grid_dot_at (grid, row, column);

      if (next != sw_pattern_get_last (&placed.pattern) &&
          !sw_pattern_extend (&placed.pattern, grid, SW_RULES_STRICT, next))
        return placed;
    }
  }

  if (placed.pattern.length >= SW_MIN_PATTERN_LENGTH) {
    placed.chance = 1;
    for (guint n_bent = count_knight_moves (grid, &placed.pattern),
               n_had = n_bent > 0 ? count_knight_moves (counted, small) : 0;
         n_bent > n_had; n_bent--)
      placed.chance *= per_bent_move;
  }
  return placed;
}

static void
keep_if_likely (GArray *found, SwPatternChance placed, double share, double least_chance)
{
  placed.chance *= share;
  if (placed.chance > 0 && placed.chance >= least_chance)
    g_array_append_val (found, placed);
}

/* Returns how many placements go from corner to corner. On a side of two, the middle falls on the
 * first or the last line. */
static guint
list_full_size (const SwGrid *grid, Placement *placements)
{
  const int bottom = (int) grid->rows - 1;
  const int right = (int) grid->columns - 1;
  const Placement both = { .rows = { 0, bottom / 2, (bottom + 1) / 2, bottom },
                           .columns = { 0, right / 2, (right + 1) / 2, right } };
  guint n_placements = 0;

  for (int row = both.rows.low_middle; row <= both.rows.high_middle; row++)
    for (int column = both.columns.low_middle; column <= both.columns.high_middle; column++)
      placements[n_placements++] =
          (Placement){ .rows = { 0, row, row, bottom }, .columns = { 0, column, column, right } };
  if (n_placements > 1)
    placements[n_placements++] = both;

  /* Only on a square grid does a diagonal pass through a middle dot. */
  for (guint i = 0, n_bent = n_placements; i < n_bent && bottom != right; i++) {
    placements[n_placements] = placements[i];
    placements[n_placements++].keeps_strokes_straight = TRUE;
  }
  return n_placements;
}

static void
place_at_full_size (const SwPattern *small, const SwGrid *grid, double least_chance, GArray *found)
{
  Placement placements[MAX_FULL_SIZE];
  SwPatternChance placed[MAX_FULL_SIZE];
  const guint n_placements = list_full_size (grid, placements);
  guint n_distinct = 0;
  double best = 0;

  for (guint i = 0; i < n_placements; i++) {
    guint same = 0;

    placed[n_distinct] = place (small, grid, &placements[i]);
    while (!sw_pattern_equal (&placed[same].pattern, &placed[n_distinct].pattern))
      same++;
    best = MAX (best, placed[n_distinct].chance);
    n_distinct += same == n_distinct;
  }

  /* A letter is no harder to guess for having several middles, so they do not split its chance. */
  for (guint i = 0; i < n_distinct && best > 0; i++)
    keep_if_likely (found, placed[i], full_size_share / best, least_chance);
}

/* Every choice of three lines out of `side` whose first and last are at most `max_span` apart. A
 * side of two has just its two lines, with the middle on either. */
static Spacings
list_spacings (int side, int max_span)
{
  const int gap = side >= SW_COUNTED_SIDE;
  Spacings all = { 0 };
  double total = 0;

  for (int first = 0; first < side; first++)
    for (int last = first + 1; last < side && last - first <= max_span; last++)
      for (int middle = first + gap; middle <= last - gap; middle++) {
        const double odds = (first == 0 ? first_line_odds : 1) *
                            (ABS (first + last - 2 * middle) <= 1 ? even_spacing_odds : 1);

        all.spacings[all.n_spacings] = (Spacing){ first, middle, middle, last };
        all.chances[all.n_spacings++] = odds;
        total += odds;
      }

  for (guint i = 0; i < all.n_spacings; i++)
    all.chances[i] /= total;
  return all;
}

static void
place_within (const SwPattern *small, const SwGrid *grid, int max_span, double share,
              double least_chance, GArray *found)
{
  const Spacings rows = list_spacings ((int) grid->rows, max_span);
  const Spacings columns = list_spacings ((int) grid->columns, max_span);

  for (guint i = 0; i < rows.n_spacings; i++)
    for (guint j = 0; j < columns.n_spacings; j++) {
      const double chance = share * rows.chances[i] * columns.chances[j];

      if (chance >= least_chance) {
        const Placement placement = { .rows = rows.spacings[i], .columns = columns.spacings[j] };

        keep_if_likely (found, place (small, grid, &placement), chance, least_chance);
      }
    }
}

GArray *
sw_enlarge_pattern (const SwPattern *small, const SwGrid *grid, double least_chance)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SwPatternChance));

  if (full_size_share >= least_chance)
    place_at_full_size (small, grid, least_chance, found);
  if (same_size_share >= least_chance)
    place_within (small, grid, SW_LONGEST_COUNTED_MOVE, same_size_share, least_chance, found);
  if (other_size_share >= least_chance)
    place_within (small, grid, SW_MAX_SIDE, other_size_share, least_chance, found);
  return found;
}
