/* Dots in order. It is a plain value, and also holds the opening dots of an unfinished pattern. */
#pragma once

#include "core/rules.h"
#include "core/shape.h"

enum {
  SW_MIN_PATTERN_LENGTH = 4,
};

typedef struct {
  guint8 length;
  /* Those past `length` mean nothing. */
  SwDot dots[SW_MAX_DOTS];
} SwPattern;

/* Adds `dot` as a phone does, after the unused dots that the move would have to pick up.
 * Returns FALSE, and changes nothing, if the pattern already holds `dot`. */
gboolean sw_pattern_extend (SwPattern *pattern, const SwGrid *grid, SwRules rules, SwDot dot);

/* Four or more different dots, joined by legal moves. */
gboolean sw_pattern_is_legal (const SwPattern *pattern, const SwGrid *grid, SwRules rules);
SwDotSet sw_pattern_get_dots (const SwPattern *pattern);
SwShape sw_pattern_get_shape (const SwPattern *pattern, const SwGrid *grid);
SwPattern sw_pattern_map (const SwPattern *pattern, const SwGrid *grid, SwSymmetry symmetry);
/* The same dots from last to first. If the pattern has a jump, that may not be legal. */
SwPattern sw_pattern_reverse (const SwPattern *pattern);

/* Dot order: by dot numbers, a pattern before its extensions. */
int sw_pattern_compare (const SwPattern *a, const SwPattern *b);
gboolean sw_pattern_equal (const SwPattern *a, const SwPattern *b);

/* Returns: (transfer full) (element-type SwPattern): an empty list. */
GArray *sw_pattern_list_new (void);
void sw_pattern_list_sort (GArray *patterns);
/* Returns: (transfer full): an empty table whose keys point to SwPattern. */
GHashTable *sw_pattern_table_new (GDestroyNotify free_key, GDestroyNotify free_value);

static inline SwDot
sw_pattern_get_last (const SwPattern *pattern)
{
  return pattern->length > 0 ? pattern->dots[pattern->length - 1] : SW_NO_DOT;
}
