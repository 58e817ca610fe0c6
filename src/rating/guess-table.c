#include "rating/guess-table.h"

#include "census/census.h"
#include "core/lazy.h"
#include "core/likelihood.h"

#include <string.h>

enum {
  /* The sequences of up to nine different dots, legal or not. */
  N_CODES = 986410,
  DIGIT_BITS = 11,
  N_DIGITS = 1 << DIGIT_BITS,
};

typedef struct {
  guint32 number;
  guint32 out_of;
} Place;

typedef struct {
  /* For each pattern's code, its index in dot order, by which the places go. */
  guint32 indexes[N_CODES];
  Place *places[SW_N_GUESSERS];
} Table;

typedef struct {
  SwCost cost;
  /* What each guesser knows: nothing, the set of dots, or the set of at most 28 segments. */
  guint32 known[SW_N_GUESSERS];
} Facts;

typedef struct {
  const SwLikelihood *model;
  Table *table;
  GArray *facts;
} Listing;

typedef struct {
  guint32 key;
  guint32 index;
} Item;

/* Numbers the sequences, shorter ones first. Each dot is a digit: its place among those unused. */
static guint
encode (const SwPattern *pattern)
{
  guint n_shorter = 0;
  guint n_as_long = 1;
  guint code = 0;

  for (guint i = 0; i < pattern->length; i++) {
    code = code * (SW_WAYS_CENSUS_MAX_DOTS - i) + pattern->dots[i];
    for (guint earlier = 0; earlier < i; earlier++)
      code -= pattern->dots[earlier] < pattern->dots[i];
    n_shorter += n_as_long;
    n_as_long *= SW_WAYS_CENSUS_MAX_DOTS - i;
  }
  return n_shorter + code;
}

static void
list_pattern (const SwGrid *grid, const SwPattern *pattern, gpointer user_data)
{
  const Listing *listing = user_data;
  const Facts facts = {
    .cost = sw_likelihood_get_cost (listing->model, pattern),
    .known[SW_GUESSER_SAW_DOTS] = sw_pattern_get_dots (pattern),
    .known[SW_GUESSER_SAW_SHAPE] = sw_pattern_get_shape (pattern, grid).words[0],
  };

  listing->table->indexes[encode (pattern)] = listing->facts->len;
  g_array_append_val (listing->facts, facts);
}

/* A stable radix sort: unlike GLib's, it ends soon enough to need no check for cancelling. */
static void
sort_by_key (Item *items, guint n_items)
{
  g_autofree Item *sorted = g_new (Item, n_items);
  guint64 largest = 0;

  for (guint i = 0; i < n_items; i++)
    largest = MAX (largest, items[i].key);
  for (guint shift = 0; largest >> shift != 0; shift += DIGIT_BITS) {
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
fill_table (Table *table, const SwGrid *grid, const SwMonitor *monitor, GError **error)
{
  g_autoptr (GArray) facts = g_array_new (FALSE, FALSE, sizeof (Facts));
  Listing listing = { sw_likelihood_get (grid), table, facts };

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
free_table (Table *table)
{
  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++)
    g_free (table->places[guesser]);
  g_free (table);
}

gboolean
sw_guess_table_covers (const SwGrid *grid)
{
  return grid->n_dots <= SW_WAYS_CENSUS_MAX_DOTS;
}

/* Returns: (transfer none): NULL when cancelled. */
static const Table *
get_table (const SwGrid *grid, const SwMonitor *monitor, GError **error)
{
  static Table *tables[SW_MAX_SIDE + 1][SW_MAX_SIDE + 1];
  Table **slot = &tables[grid->rows][grid->columns];

  if (g_atomic_pointer_get (slot) == NULL) {
    Table *table = g_new0 (Table, 1);

    if (!fill_table (table, grid, monitor, error)) {
      free_table (table);
      return NULL;
    }
    sw_publish_once (slot, table, free_table);
  }

  return g_atomic_pointer_get (slot);
}

gboolean
sw_guess_table_look_up (const SwGrid *grid, const SwPattern *pattern, const SwMonitor *monitor,
                        SwGuess guesses[SW_N_GUESSERS], GError **error)
{
  const Table *table = get_table (grid, monitor, error);
  const guint code = encode (pattern);

  if (table == NULL)
    return FALSE;

  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    const Place place = table->places[guesser][table->indexes[code]];

    guesses[guesser] = (SwGuess){ { SW_COUNT_EXACT, .tally = place.number },
                                  { SW_COUNT_EXACT, .tally = place.out_of } };
  }
  return TRUE;
}
