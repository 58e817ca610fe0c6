#include "support/plain-census.h"

typedef struct {
  guint n_dots;
  guint32 required[SW_MAX_DOTS][SW_MAX_DOTS];
  /* Where each set of dots comes among those of its size. */
  guint32 *rank;
} Tables;

/* The next greater number with as many bits set. */
static guint32
next_set (guint32 set)
{
  const guint32 carried = set + (set & -set);

  return carried | ((set ^ carried) >> 2 >> sw_dot_set_first (set));
}

/* A layer has, for each set of `size` dots, the number of patterns that end on each of them. */
static SwTally
fill_layer (const Tables *tables, guint size, const SwTally *before, SwTally *layer)
{
  SwTally sum = 0;

  for (guint32 set = (1U << size) - 1; set < 1U << tables->n_dots; set = next_set (set)) {
    SW_FOR_EACH_DOT (last, set) {
      const guint32 used = set ^ sw_dot_set_of (last);
      gsize cell = (gsize) tables->rank[used] * (size - 1);
      SwTally ways = used == 0;

      SW_FOR_EACH_DOT (from, used) {
        if ((tables->required[from][last] & ~used) == 0)
          ways += before[cell];
        cell++;
      }
      *layer++ = ways;
      sum += ways;
    }
  }

  return sum;
}

void
sw_plain_census (const SwGrid *grid, SwRules rules, SwTally *by_length)
{
  g_autofree guint32 *rank = g_new (guint32, 1U << grid->n_dots);
  g_autofree SwTally *before = g_new0 (SwTally, 1);
  Tables tables = { .n_dots = grid->n_dots, .rank = rank };
  gsize n_sets[SW_MAX_DOTS + 1] = { 0 };

  for (guint32 set = 0; set < 1U << grid->n_dots; set++)
    rank[set] = n_sets[sw_dot_set_size (set)]++;
  SW_FOR_EACH_DOT (from, sw_grid_all_dots (grid))
    SW_FOR_EACH_DOT (to, sw_grid_all_dots (grid))
      tables.required[from][to] = sw_rules_required_dots (rules, grid, from, to);

  for (guint size = 1; size <= grid->n_dots; size++) {
    SwTally *layer = g_new (SwTally, n_sets[size] * size);

    by_length[size] = fill_layer (&tables, size, before, layer);
    g_free (before);
    before = layer;
  }
}
