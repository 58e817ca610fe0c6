/* The censuses that look at each pattern in turn, which only small grids allow. */
#include "census/census.h"

typedef struct {
  const SwGrid *grid;
  SwPatternFunc visit;
  gpointer user_data;
  const SwMonitor *monitor;
  SwPattern pattern;
} Walk;

static gboolean
visit_extensions (Walk *walk, SwDotSet used, GError **error)
{
  SwPattern *pattern = &walk->pattern;
  const SwDot last = sw_pattern_get_last (pattern);

  if (pattern->length >= SW_MIN_PATTERN_LENGTH)
    walk->visit (walk->grid, pattern, walk->user_data);
  else if (!sw_monitor_check (walk->monitor, error))
    return FALSE;

  /* This restates sw_rules_required_dots() for grids where the rules agree, to save a call a move.
   */
  SW_FOR_EACH_DOT (dot, sw_grid_all_dots (walk->grid) & ~used) {
    if (last == SW_NO_DOT)
      sw_monitor_report (walk->monitor, (double) dot / walk->grid->n_dots);
    else if ((walk->grid->between[last][dot] & ~used) != 0)
      continue;

    pattern->dots[pattern->length++] = dot;
    if (!visit_extensions (walk, used | sw_dot_set_of (dot), error))
      return FALSE;
    pattern->length--;
  }

  return TRUE;
}

gboolean
sw_census_visit_patterns (const SwGrid *grid, SwPatternFunc visit, gpointer user_data,
                          const SwMonitor *monitor, GError **error)
{
  Walk walk = { grid, visit, user_data, monitor, { 0 } };

  g_assert (grid->n_dots <= SW_WAYS_CENSUS_MAX_DOTS);

  return visit_extensions (&walk, 0, error);
}

/* Nine dots have at most 28 segments, so a shape fits in a hash table's key. */
static void
count_way (const SwGrid *grid, const SwPattern *pattern, gpointer ways_by_shape)
{
  gpointer key = GUINT_TO_POINTER (sw_pattern_get_shape (pattern, grid).words[0]);
  const guint n_ways = GPOINTER_TO_UINT (g_hash_table_lookup (ways_by_shape, key));

  g_hash_table_insert (ways_by_shape, key, GUINT_TO_POINTER (n_ways + 1));
}

/* Few and short segments make a plain shape. */
static guint
measure_clutter (const SwGrid *grid, const SwShape *shape)
{
  guint clutter = 0;

  SW_FOR_EACH_SEGMENT (segment, shape) {
    const SwLine ends = grid->segment_ends[segment];
    const int rows = sw_grid_row (grid, ends.to) - sw_grid_row (grid, ends.from);
    const int columns = sw_grid_column (grid, ends.to) - sw_grid_column (grid, ends.from);

    clutter += rows * rows + columns * columns;
  }

  return clutter;
}

static gboolean
is_plainer (const SwGrid *grid, const SwShape *shape, const SwShape *other)
{
  const guint clutter = measure_clutter (grid, shape);
  const guint other_clutter = measure_clutter (grid, other);

  return clutter != other_clutter ? clutter < other_clutter : shape->words[0] < other->words[0];
}

static void
add_shape (SwWaysCensus *census, const SwGrid *grid, const SwShape *shape, guint n_ways)
{
  g_assert (n_ways <= SW_WAYS_CENSUS_MAX_WAYS);

  if (census->shapes_with[n_ways]++ == 0 || is_plainer (grid, shape, &census->example[n_ways]))
    census->example[n_ways] = *shape;
  census->most_ways = MAX (census->most_ways, n_ways);
  census->n_shapes++;
}

gboolean
sw_census_take_ways (const SwGrid *grid, const SwMonitor *monitor, SwWaysCensus *census,
                     GError **error)
{
  g_autoptr (GHashTable) ways_by_shape = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  if (!sw_census_visit_patterns (grid, count_way, ways_by_shape, monitor, error))
    return FALSE;

  *census = (SwWaysCensus){ 0 };
  g_hash_table_iter_init (&iter, ways_by_shape);
  while (g_hash_table_iter_next (&iter, &key, &value)) {
    if (!sw_monitor_check (monitor, error))
      return FALSE;
    add_shape (census, grid, &(SwShape){ { GPOINTER_TO_UINT (key) } }, GPOINTER_TO_UINT (value));
  }

  return TRUE;
}
