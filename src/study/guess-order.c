#include "study/guess-order.h"

#include "core/likelihood.h"
#include "search/solve.h"
#include "study/curve.h"

enum {
  MAX_SMALL_GRID_DOTS = 9,
  TRIES_ON_LARGER_GRIDS = 1000,
};

/* Takes `patterns`. Returns: (transfer full) */
static SwGuessOrder *
number_patterns (GArray *patterns, guint reach, gboolean is_proved)
{
  SwGuessOrder *order = g_new (SwGuessOrder, 1);

  *order = (SwGuessOrder){ patterns, sw_pattern_table_new (NULL, NULL), reach, is_proved };
  for (guint i = 0; i < patterns->len; i++)
    g_hash_table_insert (order->numbers, &g_array_index (patterns, SwPattern, i),
                         GUINT_TO_POINTER (i + 1));
  return order;
}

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
  return number_patterns (
      patterns, sw_cursor_get_state (cursor) == SW_CURSOR_GAVE_UP ? patterns->len : n_tries,
      sw_cursor_order_is_proved (cursor));
}

typedef struct {
  guint64 count;
  SwScored scored;
} Learnt;

static int
compare_learnt (gconstpointer first, gconstpointer second)
{
  const Learnt *a = first;
  const Learnt *b = second;

  if (a->count != b->count)
    return a->count > b->count ? -1 : 1;
  return sw_scored_compare (&a->scored, &b->scored);
}

SwGuessOrder *
sw_guess_order_new_trained (const SwGuessOrder *likely, const SwDataSet *training)
{
  const SwLikelihood *model = sw_likelihood_get (sw_data_set_get_grid (training));
  g_autoptr (GPtrArray) choices = sw_data_set_list_choices (training, 0);
  g_autoptr (GArray) learnt = g_array_sized_new (FALSE, FALSE, sizeof (Learnt), choices->len);
  g_autoptr (GHashTable) known = sw_pattern_table_new (NULL, NULL);
  GArray *patterns = sw_pattern_list_new ();

  for (guint i = 0; i < choices->len; i++) {
    const SwChoice *choice = choices->pdata[i];
    const Learnt one = { choice->count,
                         { sw_likelihood_get_cost (model, &choice->pattern), choice->pattern } };

    g_array_append_val (learnt, one);
  }
  g_array_sort (learnt, compare_learnt);
  for (guint i = 0; i < MIN (learnt->len, likely->reach); i++) {
    SwPattern *pattern = &g_array_index (learnt, Learnt, i).scored.pattern;

    g_array_append_vals (patterns, pattern, 1);
    g_hash_table_add (known, pattern);
  }
  for (guint i = 0; i < likely->patterns->len && patterns->len < likely->reach; i++)
    if (!g_hash_table_contains (known, &g_array_index (likely->patterns, SwPattern, i)))
      g_array_append_vals (patterns, &g_array_index (likely->patterns, SwPattern, i), 1);
  return number_patterns (patterns, likely->reach, likely->is_proved);
}

void
sw_guess_order_free (SwGuessOrder *order)
{
  g_hash_table_unref (order->numbers);
  g_array_unref (order->patterns);
  g_free (order);
}

guint
sw_guess_order_look_up (const SwGuessOrder *order, const SwPattern *pattern)
{
  const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (order->numbers, pattern));

  return number > 0 ? number : G_MAXUINT;
}
