/* A table of figures, for sheets. The window shows the same rows as labels, which can be read aloud
 * and selected. */
#pragma once

#include "render/chart.h"

enum {
  SW_MAX_FIGURE_ROWS = 40,
  SW_MAX_FIGURE_COLUMNS = SW_N_SERIES_COLOURS,
};

typedef struct {
  const char *label;
  /* It names the rows that follow, or the columns. */
  gboolean is_heading;
  /* A heading may have none. */
  const char *cells[SW_MAX_FIGURE_COLUMNS];
} SwFigureRow;

typedef struct {
  SwChart chart;
  /* Besides that of the labels. */
  guint n_columns;
  guint n_rows;
  SwFigureRow rows[SW_MAX_FIGURE_ROWS];
} SwFigureTable;

/* Returns: (transfer full): free it with sw_chart_unref(). */
SwFigureTable *sw_figure_table_new (guint n_columns, const char *title);
/* Returns: (transfer none): `chart` as a table, or NULL if it is of another kind. */
const SwFigureTable *sw_figure_table_from_chart (const SwChart *chart);
/* `label` is copied. Returns: (transfer none): a row with no cells, to fill in. */
SwFigureRow *sw_figure_table_add_row (SwFigureTable *table, const char *label, gboolean is_heading);
