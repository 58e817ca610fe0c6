/* A table of figures. A sheet draws it, the window shows its rows as labels, which can be read
 * aloud, and the command prints them. */
#pragma once

#include "render/chart.h"

enum {
  SW_MAX_FIGURE_ROWS = 64,
  SW_MAX_FIGURE_COLUMNS = SW_N_SERIES_COLOURS,
};

typedef struct {
  const char *label;
  /* All NULL in a heading, which names the rows that follow. */
  const char *cells[SW_MAX_FIGURE_COLUMNS];
} SwFigureRow;

typedef struct {
  SwChart chart;
  /* Besides that of the labels. */
  guint n_columns;
  /* The names of the columns, if it has cells. */
  SwFigureRow header;
  guint n_rows;
  SwFigureRow rows[SW_MAX_FIGURE_ROWS];
} SwFigureTable;

/* Returns: (transfer full): free it with sw_chart_unref(). */
SwFigureTable *sw_figure_table_new (guint n_columns, const char *title);
/* Returns: (transfer none): `chart` as a table, or NULL if it is of another kind. */
const SwFigureTable *sw_figure_table_from_chart (const SwChart *chart);
/* `label` is copied. Returns: (transfer none): a row with no cells, to fill in. */
SwFigureRow *sw_figure_table_add_row (SwFigureTable *table, const char *label);

static inline gboolean
sw_figure_row_has_cells (const SwFigureRow *row)
{
  return row->cells[0] != NULL;
}
