#include "study/guess-order.h"

#include "search/solve.h"
#include "study/curve.h"

enum {
  MAX_SMALL_GRID_DOTS = 9,
  TRIES_ON_LARGER_GRIDS = 1000,
};

struct SwGuessOrder {
  GArray *patterns;
  /* From a pattern in that array to its guess number. */
  GHashTable *numbers;
  guint reach;
  gboolean is_proved;
};

SwGuessOrder *
sw_guess_order_new (const SwGrid *grid, SwRules rules, const SwMonitor *monitor, GError **error)
{
  const guint n_tries =
      grid->n_dots <= MAX_SMALL_GRID_DOTS ? SW_MAX_CURVE_TRIES : TRIES_ON_LARGER_GRIDS;
  SwQuery anything = sw_query_on_grid (grid, rules);

  anything.partial = TRUE;

  g_autoptr (SwCursor) cursor = sw_cursor_new (&anything, SW_ORDER_LIKELY);
  GArray *patterns = sw_cursor_next_page (cursor, n_tries, monitor, error);

  if (patterns == NULL)
    return NULL;

  SwGuessOrder *order = g_new (SwGuessOrder, 1);

  *order = (SwGuessOrder){
    .patterns = patterns,
    .numbers = sw_pattern_table_new (NULL, NULL),
    .reach = sw_cursor_get_state (cursor) == SW_CURSOR_GAVE_UP ? patterns->len : n_tries,
    .is_proved = sw_cursor_order_is_proved (cursor),
  };
  for (guint i = 0; i < patterns->len; i++)
    g_hash_table_insert (order->numbers, &g_array_index (patterns, SwPattern, i),
                         GUINT_TO_POINTER (i + 1));
  return order;
}

void
sw_guess_order_free (SwGuessOrder *order)
{
  g_hash_table_unref (order->numbers);
  g_array_unref (order->patterns);
  g_free (order);
}

guint
sw_guess_order_get_reach (const SwGuessOrder *order)
{
  return order->reach;
}

gboolean
sw_guess_order_is_proved (const SwGuessOrder *order)
{
  return order->is_proved;
}

const GArray *
sw_guess_order_get_patterns (const SwGuessOrder *order)
{
  return order->patterns;
}

guint
sw_guess_order_look_up (const SwGuessOrder *order, const SwPattern *pattern)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (order->numbers, pattern));
}
