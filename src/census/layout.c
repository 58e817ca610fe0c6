#include "census/layout.h"

enum {
  SETS_BETWEEN_CHECKS = 1 << 12,
};

static SwDotSet
map_set (const SwDot *map, SwDotSet set)
{
  SwDotSet image = 0;

  SW_FOR_EACH_DOT (dot, set)
    image |= sw_dot_set_of (map[dot]);
  return image;
}

static gboolean
is_on_rim (const SwGrid *grid, SwDot dot)
{
  const guint row = sw_grid_row (grid, dot);
  const guint column = sw_grid_column (grid, dot);

  return row == 0 || column == 0 || row == grid->rows - 1 || column == grid->columns - 1;
}

static void
number_places (SwCensusLayout *layout, const SwGrid *grid, SwRules rules)
{
  const SwDotSet all_dots = sw_grid_all_dots (grid);
  SwDot place[SW_MAX_DOTS] = { 0 };
  guint next_rim = 0;
  guint next_middle = layout->n_rim_places;

  SW_FOR_EACH_DOT (dot, all_dots)
    place[dot] = is_on_rim (grid, dot) ? next_rim++ : next_middle++;

  SW_FOR_EACH_DOT (dot, all_dots) {
    for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
      if (sw_grid_has_symmetry (grid, symmetry))
        layout->image[symmetry][place[dot]] = place[sw_grid_map_dot (grid, symmetry, dot)];

    SW_FOR_EACH_DOT (from, all_dots) {
      const SwDotSet required = sw_rules_required_dots (rules, grid, from, dot);

      layout->required[place[dot]][place[from]] = map_set (place, required);
      if (required != 0)
        layout->jumps_from[place[dot]] |= sw_dot_set_of (place[from]);
    }
  }
}

static SwSymmetry
invert (SwSymmetry symmetry)
{
  if (symmetry == SW_SYMMETRY_QUARTER_TURN)
    return SW_SYMMETRY_THREE_QUARTER_TURN;
  return symmetry == SW_SYMMETRY_THREE_QUARTER_TURN ? SW_SYMMETRY_QUARTER_TURN : symmetry;
}

/* Makes `places` stand for its images, and marks them as linked. */
static SwRim
link_images (SwCensusLayout *layout, const SwGrid *grid, guint32 places, guint8 *linked)
{
  SwRim rim = { places, sw_dot_set_size (places), 0 };

  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++) {
    if (!sw_grid_has_symmetry (grid, symmetry))
      continue;

    const SwDotSet image = map_set (layout->image[symmetry], places);

    rim.n_images += !linked[image];
    linked[image] = TRUE;
    layout->rim_links[image] = (SwRimLink){ layout->n_rims, invert (symmetry) };
  }

  return rim;
}

/* Stops early when cancelled. */
static void
list_rims (SwCensusLayout *layout, const SwGrid *grid, guint max_size, const SwMonitor *monitor)
{
  const guint32 n_sets = 1U << layout->n_rim_places;
  g_autofree guint8 *linked = g_new0 (guint8, n_sets);
  GArray *rims = g_array_new (FALSE, FALSE, sizeof (SwRim));

  layout->rim_links = g_new (SwRimLink, n_sets);
  for (guint32 places = 0; places < n_sets; places++) {
    if (places % SETS_BETWEEN_CHECKS == 0 && !sw_monitor_check (monitor, NULL))
      break;
    if (!linked[places] && sw_dot_set_size (places) <= max_size) {
      const SwRim rim = link_images (layout, grid, places, linked);

      g_array_append_val (rims, rim);
      layout->n_rims++;
    }
  }
  layout->rims = (gpointer) g_array_free (rims, FALSE);
}

static void
list_middles (SwCensusLayout *layout)
{
  const guint n_sets = 1U << layout->n_middle_places;
  SwMiddleRank *rank = g_new (SwMiddleRank, n_sets);
  guint n_of_size[SW_MAX_MIDDLE_PLACES + 1] = { 0 };

  for (guint set = 0; set < n_sets; set++)
    rank[set] = n_of_size[sw_dot_set_size (set)]++;
  for (guint size = 0; size <= layout->n_middle_places; size++)
    layout->first_middle[size + 1] = layout->first_middle[size] + n_of_size[size];

  layout->middles = g_new (SwMiddleSet, n_sets);
  for (guint set = 0; set < n_sets; set++)
    layout->middles[layout->first_middle[sw_dot_set_size (set)] + rank[set]] = set;
  layout->middle_rank[SW_SYMMETRY_IDENTITY] = rank;
}

static void
rank_middle_images (SwCensusLayout *layout, SwSymmetry symmetry)
{
  const guint n_sets = 1U << layout->n_middle_places;
  const guint shift = layout->n_rim_places;
  g_autofree SwMiddleSet *image = g_new0 (SwMiddleSet, n_sets);

  layout->middle_rank[symmetry] = g_new0 (SwMiddleRank, n_sets);
  for (guint set = 1; set < n_sets; set++) {
    const SwDot first = layout->image[symmetry][shift + sw_dot_set_first (set)];

    image[set] = image[set & (set - 1)] | sw_dot_set_of (first) >> shift;
    layout->middle_rank[symmetry][set] = layout->middle_rank[SW_SYMMETRY_IDENTITY][image[set]];
  }
}

SwCensusLayout *
sw_census_layout_new (const SwGrid *grid, SwRules rules, guint max_size, const SwMonitor *monitor,
                      GError **error)
{
  g_autoptr (SwCensusLayout) layout = g_new0 (SwCensusLayout, 1);

  layout->n_places = grid->n_dots;
  layout->n_middle_places = (grid->rows - 2) * (grid->columns - 2);
  layout->n_rim_places = layout->n_places - layout->n_middle_places;
  number_places (layout, grid, rules);
  list_rims (layout, grid, max_size, monitor);
  list_middles (layout);
  for (SwSymmetry symmetry = SW_SYMMETRY_IDENTITY + 1; symmetry < SW_N_SYMMETRIES; symmetry++)
    if (sw_grid_has_symmetry (grid, symmetry))
      rank_middle_images (layout, symmetry);

  return sw_monitor_check (monitor, error) ? g_steal_pointer (&layout) : NULL;
}

void
sw_census_layout_free (SwCensusLayout *layout)
{
  g_free (layout->rims);
  g_free (layout->rim_links);
  g_free (layout->middles);
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    g_free (layout->middle_rank[symmetry]);
  g_free (layout);
}
