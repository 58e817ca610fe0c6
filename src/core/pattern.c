#include "core/pattern.h"

#include <string.h>

gboolean
sw_pattern_extend (SwPattern *pattern, const SwGrid *grid, SwRules rules, SwDot dot)
{
  const SwDotSet used = sw_pattern_get_dots (pattern);
  const SwDot last = sw_pattern_get_last (pattern);

  if (sw_dot_set_has (used, dot))
    return FALSE;

  if (last != SW_NO_DOT) {
    const SwDotSet picked_up = sw_rules_required_dots (rules, grid, last, dot) & ~used;

    for (SwDot passed = last; passed != dot; passed = grid->towards[passed][dot])
      if (sw_dot_set_has (picked_up, passed))
        pattern->dots[pattern->length++] = passed;
  }
  pattern->dots[pattern->length++] = dot;

  return TRUE;
}

gboolean
sw_pattern_is_legal (const SwPattern *pattern, const SwGrid *grid, SwRules rules)
{
  SwDotSet used = 0;

  for (guint i = 0; i < pattern->length; i++) {
    const SwDot dot = pattern->dots[i];

    if (dot >= grid->n_dots || sw_dot_set_has (used, dot))
      return FALSE;
    if (i > 0 && (sw_rules_required_dots (rules, grid, pattern->dots[i - 1], dot) & ~used) != 0)
      return FALSE;
    used |= sw_dot_set_of (dot);
  }

  return pattern->length >= SW_MIN_PATTERN_LENGTH;
}

SwDotSet
sw_pattern_get_dots (const SwPattern *pattern)
{
  SwDotSet dots = 0;

  for (guint i = 0; i < pattern->length; i++)
    dots |= sw_dot_set_of (pattern->dots[i]);
  return dots;
}

SwShape
sw_pattern_get_shape (const SwPattern *pattern, const SwGrid *grid)
{
  SwShape shape = { 0 };

  for (guint i = 1; i < pattern->length; i++)
    sw_shape_add_line (&shape, grid, pattern->dots[i - 1], pattern->dots[i]);
  return shape;
}

SwPattern
sw_pattern_map (const SwPattern *pattern, const SwGrid *grid, SwSymmetry symmetry)
{
  SwPattern result = { .length = pattern->length };

  for (guint i = 0; i < pattern->length; i++)
    result.dots[i] = sw_grid_map_dot (grid, symmetry, pattern->dots[i]);
  return result;
}

SwPattern
sw_pattern_reverse (const SwPattern *pattern)
{
  SwPattern result = { .length = pattern->length };

  for (guint i = 0; i < pattern->length; i++)
    result.dots[i] = pattern->dots[pattern->length - 1 - i];
  return result;
}

int
sw_pattern_compare (const SwPattern *a, const SwPattern *b)
{
  const int difference = memcmp (a->dots, b->dots, MIN (a->length, b->length));

  return difference != 0 ? difference : a->length - b->length;
}

gboolean
sw_pattern_equal (const SwPattern *a, const SwPattern *b)
{
  return a->length == b->length && sw_pattern_compare (a, b) == 0;
}

GArray *
sw_pattern_list_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SwPattern));
}

static int
compare_list_items (gconstpointer a, gconstpointer b)
{
  return sw_pattern_compare (a, b);
}

void
sw_pattern_list_sort (GArray *patterns)
{
  g_array_sort (patterns, compare_list_items);
}

static guint
hash_key (gconstpointer key)
{
  const SwPattern *pattern = key;
  guint hash = 0;

  for (guint i = 0; i < pattern->length; i++)
    hash = hash * (SW_MAX_DOTS + 1) + pattern->dots[i] + 1;
  return hash;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return sw_pattern_equal (a, b);
}

GHashTable *
sw_pattern_table_new (GDestroyNotify free_key, GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_key, keys_equal, free_key, free_value);
}
