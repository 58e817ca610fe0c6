#include "recall/orbit.h"

static SwSymmetry
find_product (const SwSymmetries *symmetries, SwSymmetry second, SwSymmetry first)
{
  /* Where the first corner and its neighbour go settles a symmetry. */
  const SwDot corner = symmetries->dots[symmetries->dots[0][first]][second];
  const SwDot neighbour = symmetries->dots[symmetries->dots[1][first]][second];
  SwSymmetry product = 0;

  while (symmetries->dots[0][product] != corner || symmetries->dots[1][product] != neighbour)
    product++;
  return product;
}

void
sw_symmetries_init (SwSymmetries *symmetries, const SwGrid *grid)
{
  *symmetries = (SwSymmetries){ .grid = grid };

  SW_FOR_EACH_LANE (lane) {
    const gboolean exists = sw_grid_has_symmetry (grid, lane);

    symmetries->lanes |= exists << lane;
    for (guint dot = 0; dot < grid->n_dots; dot++)
      symmetries->dots[dot][lane] = exists ? sw_grid_map_dot (grid, lane, dot) : dot;
    for (guint segment = 0; segment < grid->n_segments; segment++) {
      const SwLine ends = grid->segment_ends[segment];

      symmetries->segments[segment][lane] =
          grid->segment[symmetries->dots[ends.from][lane]][symmetries->dots[ends.to][lane]];
    }
  }
  SW_FOR_EACH_LANE (second)
    SW_FOR_EACH_LANE (first)
      symmetries->products[second][first] = find_product (symmetries, second, first);
}

SwPattern
sw_symmetries_map (const SwSymmetries *symmetries, SwSymmetry lane, const SwPattern *pattern)
{
  SwPattern image = { .length = pattern->length };

  for (guint i = 0; i < pattern->length; i++)
    image.dots[i] = symmetries->dots[pattern->dots[i]][lane];
  return image;
}

SwPattern
sw_symmetries_find_first_image (const SwSymmetries *symmetries, const SwPattern *pattern)
{
  SwSymmetry best = 0;

  SW_FOR_EACH_LANE (lane)
    for (guint i = 0; i < pattern->length && lane != best; i++) {
      const SwDot *images = symmetries->dots[pattern->dots[i]];

      if (images[lane] > images[best])
        break;
      if (images[lane] < images[best])
        best = lane;
    }
  return sw_symmetries_map (symmetries, best, pattern);
}

SwSymmetry
sw_symmetries_find_lane (const SwSymmetries *symmetries, const SwPattern *pattern,
                         const SwPattern *image)
{
  SW_FOR_EACH_LANE (lane) {
    const SwPattern mapped = sw_symmetries_map (symmetries, lane, pattern);

    if (sw_pattern_equal (&mapped, image))
      return lane;
  }
  g_assert_not_reached ();
}

typedef struct {
  int row;
  int column;
} Point;

/* Positive or negative by the side of the line from `a` to `b` that `point` is on; 0 on it. */
static int
find_side (Point a, Point b, Point point)
{
  return (b.row - a.row) * (point.column - a.column) - (b.column - a.column) * (point.row - a.row);
}

/* Each move is given by its two ends. */
static bool
moves_cross (const Point a[2], const Point b[2])
{
  return find_side (a[0], a[1], b[0]) * find_side (a[0], a[1], b[1]) < 0 &&
         find_side (b[0], b[1], a[0]) * find_side (b[0], b[1], a[1]) < 0;
}

SwOrbit
sw_orbit_of (const SwSymmetries *symmetries, const SwPattern *pattern)
{
  const SwGrid *grid = symmetries->grid;
  const SwLikelihood *model = sw_likelihood_get (grid);
  SwOrbit orbit = {
    .shape = sw_pattern_get_shape (pattern, grid),
    .pattern = *pattern,
    .key = sw_get_sort_key (pattern),
  };
  Point points[SW_MAX_DOTS];

  for (guint i = 0; i < pattern->length; i++) {
    points[i] =
        (Point){ sw_grid_row (grid, pattern->dots[i]), sw_grid_column (grid, pattern->dots[i]) };
    orbit.has_diagonal |=
        i > 0 && points[i].row != points[i - 1].row && points[i].column != points[i - 1].column;
    for (guint earlier = 0; earlier + 2 < i && !orbit.has_crossing; earlier++)
      orbit.has_crossing = moves_cross (&points[earlier], &points[i - 1]);
  }

  SwLaneSet repeats = 0;

  SW_FOR_EACH_LANE (lane) {
    const SwPattern image = sw_symmetries_map (symmetries, lane, pattern);

    if (lane != SW_SYMMETRY_IDENTITY && sw_lane_set_has (symmetries->lanes, lane) &&
        sw_pattern_equal (&image, pattern))
      SW_FOR_EACH_LANE (other)
        repeats |= (symmetries->products[other][lane] < other) << other;
    orbit.log_likelihood[lane] = (float) -sw_likelihood_get_cost (model, &image) / SW_COST_PER_BIT;
  }
  orbit.distinct = symmetries->lanes & ~repeats;
  return orbit;
}

/* Adds the orbits that begin with `opening`. `fixing` are the symmetries that leave it as it is:
 * only they can still give an image that comes earlier in dot order. */
static void
catalogue_from (const SwSymmetries *symmetries, const SwPattern *opening, SwLaneSet fixing,
                const SwMonitor *monitor, GArray *orbits)
{
  const SwGrid *grid = symmetries->grid;
  const SwDotSet unused = sw_grid_all_dots (grid) & ~sw_pattern_get_dots (opening);

  if (opening->length == SW_MIN_PATTERN_LENGTH && !sw_monitor_check (monitor, NULL))
    return;
  if (opening->length >= SW_MIN_PATTERN_LENGTH) {
    const SwOrbit orbit = sw_orbit_of (symmetries, opening);

    g_array_append_val (orbits, orbit);
  }

  SW_FOR_EACH_DOT (next, unused) {
    SwPattern longer = *opening;
    SwLaneSet still_fixing = 0;
    SwLaneSet lowering = 0;

    SW_FOR_EACH_LANE (lane) {
      still_fixing |= (symmetries->dots[next][lane] == next) << lane;
      lowering |= (symmetries->dots[next][lane] < next) << lane;
    }
    sw_pattern_extend (&longer, grid, SW_RULES_STRICT, next);
    if ((lowering & fixing) == 0 && longer.length == opening->length + 1)
      catalogue_from (symmetries, &longer, fixing & still_fixing, monitor, orbits);
  }
}

GArray *
sw_orbit_list_all (const SwSymmetries *symmetries, const SwMonitor *monitor)
{
  static GArray *catalogues[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  GArray **slot = &catalogues[symmetries->grid->rows][symmetries->grid->columns];

  g_assert (symmetries->grid->n_dots <= SW_MAX_CATALOGUED_DOTS);

  /* Published as grids are, in a way that ThreadSanitizer can follow. */
  if (g_atomic_pointer_get (slot) == NULL) {
    GArray *orbits = g_array_new (FALSE, FALSE, sizeof (SwOrbit));

    catalogue_from (symmetries, &(SwPattern){ 0 }, symmetries->lanes, monitor, orbits);
    if (!sw_monitor_check (monitor, NULL) ||
        !g_atomic_pointer_compare_and_exchange (slot, NULL, orbits))
      g_array_unref (orbits);
  }

  GArray *catalogue = g_atomic_pointer_get (slot);

  return catalogue != NULL ? g_array_ref (catalogue) : NULL;
}
