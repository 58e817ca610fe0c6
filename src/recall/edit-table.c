/* The table of an edit distance, with sums of products in place of minimums of sums: the forward
 * algorithm of a pair hidden Markov model. Row i and column j hold the total weight of all the ways
 * in which the pattern's first i dots become the drawing's first j. A cell has three totals:
 *
 *   aligned   every dot so far is right, forgotten, added, replaced or swapped with its neighbour;
 *   lost      the same, or the thread has since been lost and real dots are being skipped;
 *   astray    the same again, or made-up dots have followed.
 *
 * A detour skips any number of real dots, makes up any number and ends on a right dot. Its cost is
 * mostly in starting it, so one long mistake weighs more than several scattered ones, whatever its
 * kind. The detours under way weigh `astray` − `aligned`. One that never ends is a lost ending.
 *
 * A row depends only on the pattern's dots up to it, so patterns that open alike share rows. */
#include "recall/edit-table.h"

enum {
  /* Zeros before row 0, so that looking two cells up and to the left needs no special case. */
  SPARE_ROWS = 3,
};

typedef struct {
  SwLanes aligned;
  SwLanes lost;
  SwLanes astray;
} Cell;

/* One dot of a pattern against one of the drawing: what each total of the cell before both is
 * multiplied by. Only a right dot may end a detour, so `after_astray` is 0 for any other. */
typedef struct {
  SwLanes after_aligned;
  SwLanes after_astray;
} Pairing;

/* The weights that depend only on the column. */
typedef struct {
  float forgotten;
  float added;
  float made_up;
} Column;

struct SwEditTable {
  guint n_columns;
  double slips;
  /* A swap is two right dots, found by their `after_astray`, whose size this takes out again. */
  float swapped;
  float lost_ending;
  Column columns[SW_MAX_DOTS + 1];
  /* `n_columns` for each dot of the grid, and then for no dot. */
  Pairing *pairings;
  const Pairing *no_pairings;
  /* `n_columns` for each row, after the spare ones. */
  Cell *cells;
  /* For each row, the weight of a pattern that ends there. */
  SwLanes totals[SW_MAX_DOTS + 1];
};

static double
weigh_step (const SwGrid *grid, SwDot from, SwDot to)
{
  if (!sw_are_neighbours (grid, from, to))
    return sw_model.dots.long_step / grid->n_dots;
  return sw_grid_row (grid, from) == sw_grid_row (grid, to) ||
                 sw_grid_column (grid, from) == sw_grid_column (grid, to)
             ? sw_model.dots.straight_step
             : sw_model.dots.diagonal_step;
}

static void
describe_column (SwEditTable *table, const SwSymmetries *symmetries, const SwPattern *drawing,
                 guint j)
{
  const SwGrid *grid = symmetries->grid;
  const SwDot drawn = drawing->dots[j - 1];
  /* No step leads to the first dot, so the step from it serves. */
  const double step = weigh_step (grid, drawing->dots[j > 1 ? j - 2 : 1], drawn);
  const double slips = table->slips;

  table->columns[j] = (Column){
    .forgotten =
        slips * (j == drawing->length ? sw_model.dots.forgotten_at_end : sw_model.dots.forgotten),
    .added = slips * step * sw_model.dots.added,
    .made_up = step * sw_model.dots.made_up_dot,
  };
  for (guint dot = 0; dot < grid->n_dots; dot++)
    SW_FOR_EACH_LANE (lane) {
      const SwDot real = symmetries->dots[dot][lane];
      Pairing *pairing = &table->pairings[dot * table->n_columns + j];

      if (real == drawn) {
        pairing->after_aligned[lane] = 1 - slips * sw_model.dots.detour;
        pairing->after_astray[lane] = slips * sw_model.dots.detour;
      } else {
        pairing->after_aligned[lane] =
            slips * step *
            (sw_are_neighbours (grid, real, drawn) ? sw_model.dots.replaced_nearby
                                                   : sw_model.dots.replaced_far);
      }
    }
}

/* Fills row `i`. `pairings` are those of its dot, and `earlier` those of the dot before. The row
 * starts from `seed`, which is 0 but in row 0. */
static inline void
fill_row (SwEditTable *table, guint i, const Pairing *pairings, const Pairing *earlier, float seed)
{
  const float lost_dot = sw_model.dots.lost_dot;
  const float swapped = table->swapped;
  const gsize n_columns = table->n_columns;
  Cell *row = &table->cells[(i + SPARE_ROWS) * n_columns];
  const Cell *above = row - n_columns;
  const Cell *two_above = above - n_columns;
  SwLanes aligned = above[0].aligned * table->columns[0].forgotten + (seed + SW_NEGLIGIBLE_WEIGHT);
  SwLanes astray = above[0].lost * lost_dot + aligned;

  row[0] = (Cell){ aligned, astray, astray };
  for (gsize j = 1; j < n_columns; j++) {
    const Column *column = &table->columns[j];
    const SwLanes swap = pairings[j - 1].after_astray * earlier[j].after_astray * swapped;
    const SwLanes paired = pairings[j].after_aligned * above[j - 1].aligned +
                           pairings[j].after_astray * above[j - 1].astray;
    const SwLanes unpaired = above[j].aligned * column->forgotten + SW_NEGLIGIBLE_WEIGHT;

    aligned = paired + unpaired + swap * (two_above + j - 2)->aligned + aligned * column->added;

    const SwLanes lost = above[j].lost * lost_dot + aligned;

    astray = astray * column->made_up + lost;
    row[j].aligned = aligned;
    row[j].lost = lost;
    row[j].astray = astray;
  }
  table->totals[i] = aligned + (astray - aligned) * table->lost_ending;
}

SwEditTable *
sw_edit_table_new (const SwSymmetries *symmetries, const SwPattern *drawing, double weight,
                   double slips)
{
  const gsize n_dots = symmetries->grid->n_dots;
  SwEditTable *table = g_new0 (SwEditTable, 1);

  table->n_columns = drawing->length + 1;
  /* An owner makes about as many slips in a long pattern as in a short one. */
  slips *= MIN (sw_model.dots.full_length / drawing->length, 1);
  table->slips = slips;
  table->swapped = sw_model.dots.swapped / (slips * sw_model.dots.detour * sw_model.dots.detour);
  table->lost_ending = slips * sw_model.dots.lost_ending;
  table->pairings =
      g_aligned_alloc0 ((n_dots + 1) * table->n_columns, sizeof (Pairing), sizeof (SwLanes));
  table->no_pairings = &table->pairings[n_dots * table->n_columns];
  table->cells = g_aligned_alloc0 ((SPARE_ROWS + n_dots + 1) * table->n_columns, sizeof (Cell),
                                   sizeof (SwLanes));

  table->columns[0].forgotten = slips * sw_model.dots.forgotten_at_end;
  for (guint j = 1; j <= drawing->length; j++)
    describe_column (table, symmetries, drawing, j);
  fill_row (table, 0, table->no_pairings, table->no_pairings, (float) weight);
  return table;
}

void
sw_edit_table_free (SwEditTable *table)
{
  g_aligned_free (table->pairings);
  g_aligned_free (table->cells);
  g_free (table);
}

SW_WIDE_LANES void
sw_edit_table_weigh (SwEditTable *table, const SwOrbit *orbits, const guint8 *n_kept,
                     guint n_orbits, SwLanes *sums)
{
  const gsize n_columns = table->n_columns;

  for (guint index = 0; index < n_orbits; index++) {
    const SwPattern *pattern = &orbits[index].pattern;

    for (guint i = n_kept[index]; i < pattern->length; i++)
      fill_row (table, i + 1, &table->pairings[pattern->dots[i] * n_columns],
                i > 0 ? &table->pairings[pattern->dots[i - 1] * n_columns] : table->no_pairings, 0);
    sums[index] += table->totals[pattern->length];
  }
}
