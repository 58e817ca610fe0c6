#include "rating/guess-table.h"

#include "census/census.h"
#include "core/likelihood.h"

#include <string.h>

enum {
  BITS_FOR_A_DOT = 4,
  DIGIT_BITS = 11,
  N_DIGITS = 1 << DIGIT_BITS,
};

/* A pattern as a number that rises in dot order. */
typedef guint64 Code;

typedef struct {
  guint32 number;
  guint32 out_of;
} Place;

struct SwGuessTable {
  /* Patterns are indexed in dot order. */
  GArray *codes;
  Place *places[SW_N_GUESSERS];
};

typedef struct {
  SwCost cost;
  /* What each guesser knows: nothing, the set of dots, or the set of at most 28 segments. */
  guint32 known[SW_N_GUESSERS];
} Facts;

typedef struct {
  const SwLikelihood *model;
  GArray *codes;
  GArray *facts;
} Listing;

typedef struct {
  guint32 key;
  guint32 index;
} Item;

static Code
encode (const SwPattern *pattern)
{
  Code code = 0;

  for (guint i = 0; i < SW_WAYS_CENSUS_MAX_DOTS; i++)
    code = code << BITS_FOR_A_DOT | (i < pattern->length ? pattern->dots[i] + 1 : 0);
  return code;
}

static void
list_pattern (const SwGrid *grid, const SwPattern *pattern, gpointer user_data)
{
  const Listing *listing = user_data;
  const Code code = encode (pattern);
  const Facts facts = {
    .cost = sw_likelihood_get_cost (listing->model, pattern),
    .known[SW_GUESSER_SAW_DOTS] = sw_pattern_get_dots (pattern),
    .known[SW_GUESSER_SAW_SHAPE] = sw_pattern_get_shape (pattern, grid).words[0],
  };

  g_array_append_val (listing->codes, code);
  g_array_append_val (listing->facts, facts);
}

/* A stable radix sort: unlike GLib's, it ends soon enough to need no check for cancelling. */
static void
sort_by_key (Item *items, guint n_items)
{
  g_autofree Item *sorted = g_new (Item, n_items);

  for (guint shift = 0; shift < 32; shift += DIGIT_BITS) {
    guint next[N_DIGITS + 1] = { 0 };

    for (guint i = 0; i < n_items; i++)
      next[(items[i].key >> shift) % N_DIGITS + 1]++;
    for (guint digit = 0; digit < N_DIGITS; digit++)
      next[digit + 1] += next[digit];
    for (guint i = 0; i < n_items; i++)
      sorted[next[(items[i].key >> shift) % N_DIGITS]++] = items[i];
    memcpy (items, sorted, n_items * sizeof (Item));
  }
}

/* Brings together the patterns that look the same to a guesser, still in likely order.
 * Returns: (transfer full) */
static Place *
find_places (const GArray *all_facts, const Item *likely_order, SwGuesser guesser)
{
  const Facts *facts = (gconstpointer) all_facts->data;
  const guint n_items = all_facts->len;
  g_autofree Item *items = g_new (Item, n_items);
  Place *places = g_new (Place, n_items);

  for (guint i = 0; i < n_items; i++)
    items[i] = (Item){ facts[likely_order[i].index].known[guesser], likely_order[i].index };
  sort_by_key (items, n_items);

  for (guint first = 0, end = 0; first < n_items; first = end) {
    while (end < n_items && items[end].key == items[first].key)
      end++;
    for (guint i = first; i < end; i++)
      places[items[i].index] = (Place){ i - first + 1, end - first };
  }

  return places;
}

static gboolean
fill_table (SwGuessTable *table, const SwGrid *grid, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GArray) facts = g_array_new (FALSE, FALSE, sizeof (Facts));
  Listing listing = { sw_likelihood_get (grid), table->codes, facts };

  if (!sw_census_visit_patterns (grid, list_pattern, &listing, monitor, error))
    return FALSE;

  const guint n_patterns = facts->len;
  const Facts *listed = (gconstpointer) facts->data;
  g_autofree Item *likely_order = g_new (Item, n_patterns);

  for (guint i = 0; i < n_patterns; i++)
    likely_order[i] = (Item){ listed[i].cost, i };
  sort_by_key (likely_order, n_patterns);

  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    if (!sw_monitor_check (monitor, error))
      return FALSE;
    table->places[guesser] = find_places (facts, likely_order, guesser);
  }

  return TRUE;
}

static void
free_table (SwGuessTable *table)
{
  g_array_unref (table->codes);
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    g_free (table->places[guesser]);
  g_free (table);
}

gboolean
sw_guess_table_covers (const SwGrid *grid)
{
  return grid->n_dots <= SW_WAYS_CENSUS_MAX_DOTS;
}

const SwGuessTable *
sw_guess_table_get (const SwGrid *grid, const SwMonitor *monitor, GError **error)
{
  static SwGuessTable *tables[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  SwGuessTable **slot = &tables[grid->rows][grid->columns];

  if (g_atomic_pointer_get (slot) == NULL) {
    SwGuessTable *table = g_new0 (SwGuessTable, 1);

    table->codes = g_array_new (FALSE, FALSE, sizeof (Code));
    if (!fill_table (table, grid, monitor, error)) {
      free_table (table);
      return NULL;
    }
    if (!g_atomic_pointer_compare_and_exchange (slot, NULL, table))
      free_table (table);
  }

  return g_atomic_pointer_get (slot);
}

SwGuess
sw_guess_table_look_up (const SwGuessTable *table, const SwPattern *pattern, SwGuesser guesser)
{
  const Code *codes = (gconstpointer) table->codes->data;
  const Code code = encode (pattern);
  guint index = 0;

  for (guint n_left = table->codes->len; n_left > 1; n_left -= n_left / 2)
    index += codes[index + n_left / 2] <= code ? n_left / 2 : 0;
  g_assert (codes[index] == code);

  const Place place = table->places[guesser][index];
  return (SwGuess){ sw_count_exact (place.number), sw_count_exact (place.out_of) };
}
