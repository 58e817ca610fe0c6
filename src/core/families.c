/* On larger grids people draw the same few shapes as on 3×3, enlarged, and patterns that sweep the
 * whole grid (Aviv, Budzitowski and Kuber, 2015). Each family here is a rule that makes patterns,
 * with a share of all the chance to divide among them. */
#include "core/families.h"

#include "core/enlarge.h"
#include "core/transform.h"

/* On 3×3, the shares of the patterns that were chosen more than once, and of their images: the same
 * mirrored, turned and reversed. The fitted weights have the rest. */
static const double repeated_share = 0.2;
static const double images_share = 0.15;

/* The families' shares on other grids. They are judgements, not counts: docs/likelihood.md says
 * what they were chosen to do. */
static const double placed_share = 0.6;
static const double straight_share = 0.06;
static const double snake_share = 0.026;
static const double row_by_row_share = 0.004;
static const double inward_spiral_share = 0.018;
static const double outward_spiral_share = 0.014;
/* For each turn at which a snake or spiral may stop early, as a part of the whole one's chance. */
static const double unfinished_part = 0.1;
static const double stop_after_run = 0.35;

/* Less than this is left to the step costs, which keeps the members to some thousands. */
static const double least_chance = 1e-5;
/* Only the 3×3 patterns that are at least this likely are placed on other grids. */
static const double least_placed = 1e-4;
/* What gets enlarged is a whole shape, such as a letter, so the odds fall by this for each dot
 * short of one. */
static const double odds_per_dot = 1.7;

typedef struct {
  const SwGrid *grid;
  SwMemberFunc visit;
  gpointer user_data;
} Visitor;

/* Clockwise from the right. Those at even places follow a row or a column. */
static const SwOffset directions[] = {
  { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 },
};

enum {
  N_DIRECTIONS = G_N_ELEMENTS (directions),
  QUARTER_TURN = N_DIRECTIONS / 4,
  /* As in Z, N, M, U and C. */
  WHOLE_SHAPE_DOTS = 7,
};

static void
add (const Visitor *visitor, const SwPattern *pattern, SwFamily family, double chance)
{
  if (pattern->length >= SW_MIN_PATTERN_LENGTH)
    visitor->visit (pattern, family, chance, visitor->user_data);
}

/* The pattern itself is one of its images. If it has a jump, it may not be legal backwards. */
static void
add_images (const Visitor *visitor, const SwPattern *pattern, double chance)
{
  const SwPattern ways[] = { *pattern, sw_pattern_reverse (pattern) };
  const guint n_ways = sw_pattern_is_legal (&ways[1], visitor->grid, SW_RULES_STRICT) ? 2 : 1;

  for (guint i = 0; i < n_ways * SW_N_SYMMETRIES; i++) {
    const SwPattern image = sw_pattern_map (&ways[i % n_ways], visitor->grid, i / n_ways);

    add (visitor, &image, SW_FAMILY_NONE, chance / (n_ways * SW_N_SYMMETRIES));
  }
}

typedef struct {
  SwPatternChance placed;
  SwFamily family;
} Placed;

/* Appends to `all`, an array of Placed. */
static void
place (const SwGrid *grid, const SwPattern *small, double chance, GArray *all)
{
  const double if_enlarged =
      pow (odds_per_dot, MIN (small->length, WHOLE_SHAPE_DOTS) - WHOLE_SHAPE_DOTS);
  g_autoptr (GArray) found = sw_enlarge_pattern (small, grid, least_chance / chance);
  const SwOffset small_size = sw_measure_pattern (sw_grid_get_default (), small);

  for (guint i = 0; i < found->len; i++) {
    Placed item = { g_array_index (found, SwPatternChance, i), SW_FAMILY_SAME_SIZE };
    const SwOffset size = sw_measure_pattern (grid, &item.placed.pattern);

    if (size.down > small_size.down || size.right > small_size.right) {
      item.family = SW_FAMILY_ENLARGED;
      item.placed.chance *= if_enlarged;
    }
    item.placed.chance *= chance;
    if (item.placed.chance >= least_chance)
      g_array_append_val (all, item);
  }
}

static void
add_3x3_patterns (const Visitor *visitor, const SwScored *small, guint n_small)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Placed));
  double total = 0;

  for (guint i = 0; i < n_small && sw_cost_to_probability (small[i].cost) >= least_placed; i++)
    place (visitor->grid, &small[i].pattern, sw_cost_to_probability (small[i].cost), all);

  for (guint i = 0; i < all->len; i++)
    total += g_array_index (all, Placed, i).placed.chance;
  for (guint i = 0; i < all->len; i++) {
    const Placed *item = &g_array_index (all, Placed, i);

    add (visitor, &item->placed.pattern, item->family, placed_share * item->placed.chance / total);
  }
}

/* Adds up to `max_dots` dots in one direction, stopping at the edge or before a used dot.
 * Returns how many it added. */
static guint
run_on (const SwGrid *grid, SwPattern *pattern, guint direction, guint max_dots)
{
  const SwOffset step = directions[direction % N_DIRECTIONS];
  const SwDotSet used = sw_pattern_get_dots (pattern);
  guint n_added = 0;

  for (; n_added < max_dots; n_added++) {
    const SwDot last = sw_pattern_get_last (pattern);
    const SwDot next = sw_grid_dot_at (grid, sw_grid_row (grid, last) + step.down,
                                       sw_grid_column (grid, last) + step.right);

    if (next == SW_NO_DOT || sw_dot_set_has (used, next))
      break;
    pattern->dots[pattern->length++] = next;
  }
  return n_added;
}

/* Of starting on `dot` rather than another of `dots`: half as people do, and half evenly, so that
 * no corner is left looking safe. */
static double
find_chance_of_start (const SwGrid *grid, SwDot dot, SwDotSet dots)
{
  double total = 0;

  SW_FOR_EACH_DOT (other, dots)
    total += sw_counted_habits.first_dot[sw_find_counted_dot (grid, other)];
  return (sw_counted_habits.first_dot[sw_find_counted_dot (grid, dot)] / total +
          1.0 / sw_dot_set_size (dots)) /
         2;
}

/* Shares `chance` among the patterns that carry on from `opening` in straight runs. A run along a
 * row or column is twice as likely as a diagonal one. */
static void
add_straight_runs (const Visitor *visitor, const SwPattern *opening, double chance)
{
  const SwGrid *grid = visitor->grid;
  const guint shortest_run = MIN (MIN (grid->rows, grid->columns) - 1, 2);
  SwPattern longer[N_DIRECTIONS];
  guint odds[N_DIRECTIONS] = { 0 };
  guint total = 0;

  if (chance * stop_after_run < least_chance)
    return;
  if (opening->length >= SW_MIN_PATTERN_LENGTH) {
    add (visitor, opening, SW_FAMILY_STRAIGHT, chance * stop_after_run);
    chance *= 1 - stop_after_run;
  }

  for (guint i = 0; i < N_DIRECTIONS; i++) {
    longer[i] = *opening;
    if (run_on (grid, &longer[i], i, SW_MAX_SIDE) >= shortest_run)
      odds[i] = i % 2 == 0 ? 2 : 1;
    total += odds[i];
  }
  for (guint i = 0; i < N_DIRECTIONS; i++)
    if (odds[i] > 0)
      add_straight_runs (visitor, &longer[i], chance * odds[i] / total);
}

/* Adds a snake or spiral that has had `n_runs` long runs so far. With fewer than three it is only
 * an L or a U. */
static void
add_sweep (const Visitor *visitor, const SwPattern *pattern, guint n_runs, SwFamily family,
           double chance)
{
  if (pattern->length == visitor->grid->n_dots)
    add (visitor, pattern, family, chance);
  else if (n_runs >= (family == SW_FAMILY_SNAKE ? 3 : 5))
    add (visitor, pattern, family, chance * unfinished_part);
}

/* These three leave `corner` in the direction `along`, with the rest of the grid to the side that
 * `turn` more directions leads to. */
static void
add_snake (const Visitor *visitor, SwDot corner, guint along, guint turn, double chance)
{
  SwPattern snake = { 1, { corner } };
  guint n_runs = 0;

  do {
    run_on (visitor->grid, &snake, along + n_runs++ * 2 * QUARTER_TURN, SW_MAX_SIDE);
    add_sweep (visitor, &snake, n_runs, SW_FAMILY_SNAKE, chance);
  } while (run_on (visitor->grid, &snake, along + turn, 1) > 0);
}

/* As a page is read: every row in the same direction. */
static void
add_row_by_row (const Visitor *visitor, SwDot corner, guint along, guint turn, double chance)
{
  SwPattern row_starts = { 1, { corner } };
  SwPattern pattern = { 0 };

  run_on (visitor->grid, &row_starts, along + turn, SW_MAX_SIDE);
  for (guint i = 0; i < row_starts.length; i++) {
    pattern.dots[pattern.length++] = row_starts.dots[i];
    run_on (visitor->grid, &pattern, along, SW_MAX_SIDE);
  }
  add (visitor, &pattern, SW_FAMILY_SNAKE, chance);
}

/* Returns the whole spiral. */
static SwPattern
add_inward_spiral (const Visitor *visitor, SwDot corner, guint along, guint turn, double chance)
{
  SwPattern spiral = { 1, { corner } };

  for (guint n_runs = 0; run_on (visitor->grid, &spiral, along + n_runs * turn, SW_MAX_SIDE) > 0;)
    add_sweep (visitor, &spiral, ++n_runs, SW_FAMILY_SPIRAL, chance);
  return spiral;
}

static void
add_snakes_and_spirals (const Visitor *visitor)
{
  const SwGrid *grid = visitor->grid;
  /* Clockwise, so that each corner leads to the next in the direction a quarter turn further on. */
  const SwPattern corners = {
    4, { 0, grid->columns - 1, grid->n_dots - 1, grid->n_dots - grid->columns }
  };

  for (guint i = 0; i < 2 * corners.length; i++) {
    const SwDot corner = corners.dots[i / 2];
    const gboolean clockwise = i % 2 == 0;
    const guint along = (i / 2 + !clockwise) * QUARTER_TURN;
    const guint turn = clockwise ? QUARTER_TURN : N_DIRECTIONS - QUARTER_TURN;
    const double chance = find_chance_of_start (grid, corner, sw_pattern_get_dots (&corners)) / 2;
    const SwPattern inward =
        add_inward_spiral (visitor, corner, along, turn, inward_spiral_share * chance);
    const SwPattern outward = sw_pattern_reverse (&inward);

    add (visitor, &outward, SW_FAMILY_SPIRAL, outward_spiral_share / (2 * corners.length));
    add_snake (visitor, corner, along, turn, snake_share * chance);
    add_row_by_row (visitor, corner, along, turn, row_by_row_share * chance);
  }
}

void
sw_families_visit_3x3 (SwMemberFunc visit, gpointer user_data)
{
  const Visitor visitor = { sw_grid_get_default (), visit, user_data };
  guint n_repeats = 0;

  /* Any pattern can be chosen once by luck, so each counts for one person fewer than chose it. */
  for (guint i = 0; i < SW_N_COUNTED_REPEATED; i++)
    n_repeats += sw_counted_habits.common[i].count - 1;
  for (guint i = 0; i < SW_N_COUNTED_REPEATED; i++) {
    const SwPattern pattern = sw_counted_habits_get_common (i);
    const double part = (sw_counted_habits.common[i].count - 1.0) / n_repeats;

    add (&visitor, &pattern, SW_FAMILY_COMMON, repeated_share * part);
    add_images (&visitor, &pattern, images_share * part);
  }
}

void
sw_families_visit (const SwGrid *grid, const SwScored *small, guint n_small, SwMemberFunc visit,
                   gpointer user_data)
{
  const Visitor visitor = { grid, visit, user_data };
  const SwDot middle = SW_COUNTED_DOTS / 2;
  SwDotSet edge = 0;

  add_3x3_patterns (&visitor, small, n_small);
  add_snakes_and_spirals (&visitor);
  for (guint dot = 0; dot < grid->n_dots; dot++)
    edge |= sw_find_counted_dot (grid, dot) != middle ? sw_dot_set_of (dot) : 0;
  SW_FOR_EACH_DOT (dot, edge)
    add_straight_runs (&visitor, &(SwPattern){ 1, { dot } },
                       straight_share * find_chance_of_start (grid, dot, edge));
}
