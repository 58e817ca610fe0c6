#include "recall/orbit.h"

#include "core/lazy.h"
#include "rating/traits.h"

#include <stdlib.h>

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
    /* The moves to and from the two top corners go in every direction. */
    for (guint corner = 0; corner < grid->columns; corner += grid->columns - 1)
      SW_FOR_EACH_DOT (dot, sw_grid_all_dots (grid) & ~sw_dot_set_of (corner)) {
        const SwDot from = symmetries->dots[corner][lane];
        const SwDot to = symmetries->dots[dot][lane];

        symmetries->directions[sw_grid_get_direction (grid, corner, dot)][lane] =
            sw_grid_get_direction (grid, from, to);
        symmetries->directions[sw_grid_get_direction (grid, dot, corner)][lane] =
            sw_grid_get_direction (grid, to, from);
      }
  }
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
sw_symmetries_find_first_image (const SwSymmetries *symmetries, const SwPattern *pattern,
                                SwSymmetry *lane)
{
  SwSymmetry best = 0;

  SW_FOR_EACH_LANE (back)
    for (guint i = 0; i < pattern->length && back != best; i++) {
      const SwDot *images = symmetries->dots[pattern->dots[i]];
      const int order = images[sw_symmetry_invert (back)] - images[sw_symmetry_invert (best)];

      if (order > 0)
        break;
      if (order < 0)
        best = back;
    }
  if (lane != NULL)
    *lane = best;
  return sw_symmetries_map (symmetries, sw_symmetry_invert (best), pattern);
}

gboolean
sw_are_neighbours (const SwGrid *grid, SwDot a, SwDot b)
{
  const SwOffset offset = sw_grid_get_offset (grid, a, b);

  return abs (offset.down) <= 1 && abs (offset.right) <= 1;
}

static double
find_chance_for (const SwGrid *grid, const SwWanderer *wanderer, const SwPattern *pattern)
{
  SwDotSet unused = sw_grid_all_dots (grid);
  /* Dividing by a full row leaves the first dot of each row. */
  const SwDotSet later_columns = unused & ~(unused / (sw_dot_set_of (grid->columns) - 1));
  double chance = wanderer->share * wanderer->stop / grid->n_dots;

  for (guint i = 1; i < pattern->length; i++) {
    const SwDotSet last = sw_dot_set_of (pattern->dots[i - 1]);
    const SwDotSet beside = last | (last << 1 & later_columns) | (last & later_columns) >> 1;

    unused &= ~last;

    const SwDotSet near = (beside | beside << grid->columns | beside >> grid->columns) & unused;
    const guint n_near = sw_dot_set_size (near);

    chance *= (sw_dot_set_has (near, pattern->dots[i]) ? 1 : wanderer->leap) /
              (n_near + wanderer->leap * (grid->n_dots - i - n_near));
    if (i >= SW_MIN_PATTERN_LENGTH)
      chance *= 1 - wanderer->stop;
  }
  return chance;
}

double
sw_find_wandering_chance (const SwGrid *grid, const SwPattern *pattern)
{
  return find_chance_for (grid, &sw_model.wanderers[0], pattern) +
         find_chance_for (grid, &sw_model.wanderers[1], pattern);
}

SwOrbit
sw_orbit_of (const SwSymmetries *symmetries, const SwPattern *pattern)
{
  const SwGrid *grid = symmetries->grid;
  const SwLikelihood *model = sw_likelihood_get (grid);
  const SwTraits traits = sw_traits_find (grid, pattern);
  /* Only a straight line can be its own image, and it has no more dots than a side. */
  const gboolean may_repeat = pattern->length <= MAX (grid->rows, grid->columns);
  SwOrbit orbit = {
    .key = sw_get_sort_key (pattern),
    .shape = sw_pattern_get_shape (pattern, grid),
    .pattern = *pattern,
    .heading = sw_grid_get_direction (grid, pattern->dots[0], pattern->dots[1]),
    .log_wandering = (float) log2 (sw_find_wandering_chance (grid, pattern)),
    .distinct = symmetries->lanes,
    .has_diagonal = traits.euclidean_length > traits.chessboard_length,
    .has_crossing = traits.n_crossings > 0,
  };
  SwPattern images[SW_N_SYMMETRIES];

  SW_FOR_EACH_LANE (lane) {
    images[lane] = sw_symmetries_map (symmetries, lane, pattern);
    orbit.log_likelihood[lane] =
        (float) -sw_likelihood_get_cost (model, &images[lane]) / SW_COST_PER_BIT;
    for (SwSymmetry earlier = 0; earlier < lane && may_repeat; earlier++)
      if (sw_lane_set_has (orbit.distinct, earlier) &&
          sw_pattern_equal (&images[earlier], &images[lane]))
        orbit.distinct &= ~(1 << lane);
  }
  return orbit;
}

int
sw_orbit_compare (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (&((const SwOrbit *) a)->pattern, &((const SwOrbit *) b)->pattern);
}

gboolean
sw_orbit_find (const SwSymmetries *symmetries, const GArray *orbits, guint n_sorted,
               const SwPattern *pattern, guint *index, SwSymmetry *lane)
{
  const SwOrbit wanted = { .pattern = sw_symmetries_find_first_image (symmetries, pattern, lane) };
  const SwOrbit *first = (gconstpointer) orbits->data;
  const SwOrbit *found =
      n_sorted > 0 ? bsearch (&wanted, first, n_sorted, sizeof wanted, sw_orbit_compare) : NULL;

  *index = found != NULL ? found - first : 0;
  return found != NULL;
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

  if (g_atomic_pointer_get (slot) == NULL) {
    GArray *orbits = g_array_new (FALSE, FALSE, sizeof (SwOrbit));

    catalogue_from (symmetries, &(SwPattern){ 0 }, symmetries->lanes, monitor, orbits);
    if (sw_monitor_check (monitor, NULL))
      sw_publish_once (slot, orbits, g_array_unref);
    else
      g_array_unref (orbits);
  }

  GArray *catalogue = g_atomic_pointer_get (slot);

  return catalogue != NULL ? g_array_ref (catalogue) : NULL;
}
