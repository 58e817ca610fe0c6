#include "render/figure-table.h"

#include <math.h>

/* In pixels. */
static const double PADDING = 3;
static const double GAP = 16;

/* The labels take what they need, but leave the figures at least two thirds. */
static double
find_label_width (const SwFigureTable *table, const SwCanvas *canvas)
{
  double widest = 0;

  for (guint i = 0; i < table->n_rows; i++)
    if (sw_figure_row_has_cells (&table->rows[i]))
      widest =
          fmax (widest,
                sw_canvas_measure_label (canvas, &(SwLabel){ .text = table->rows[i].label }).width);
  return MIN (widest + GAP, canvas->width / 3);
}

/* Returns where it ends. */
static double
draw_row (const SwFigureTable *table, const SwFigureRow *row, const SwCanvas *canvas,
          double label_width, double top)
{
  const gboolean has_cells = sw_figure_row_has_cells (row);
  const gboolean is_heading = !has_cells || row == &table->header;
  const SwTextStyle style = is_heading ? SW_TEXT_STRONG : SW_TEXT_BODY;
  const SwLabel label = { row->label, style, has_cells ? label_width : canvas->width, FALSE, 0 };
  const double cell_width = (canvas->width - label_width) / table->n_columns;

  top += is_heading && top > 0 ? 3 * PADDING : PADDING;

  double height = sw_canvas_put_label (canvas, &label, 0, top).height;

  for (guint column = 0; has_cells && column < table->n_columns; column++) {
    const SwLabel cell = { row->cells[column], style, cell_width - GAP / 2, FALSE, 1 };
    const double right = label_width + (column + 1) * cell_width;

    height = fmax (height, sw_canvas_put_label (canvas, &cell, right, top).height);
  }
  top += height + PADDING;
  sw_canvas_put_rule (canvas, 0, canvas->width, top, is_heading ? 0.45 : 0.12);
  return top;
}

static double
draw_table (const SwChart *chart, const SwCanvas *canvas)
{
  const SwFigureTable *table = (const SwFigureTable *) chart;
  const double label_width = find_label_width (table, canvas);
  double top = 0;

  if (sw_figure_row_has_cells (&table->header))
    top = draw_row (table, &table->header, canvas, label_width, top);
  for (guint i = 0; i < table->n_rows; i++)
    top = draw_row (table, &table->rows[i], canvas, label_width, top);
  return top + 1;
}

SwFigureTable *
sw_figure_table_new (guint n_columns, const char *title)
{
  SwFigureTable *table = (SwFigureTable *) sw_chart_new (sizeof (SwFigureTable), draw_table, title);

  table->n_columns = n_columns;
  table->header.label = "";
  return table;
}

const SwFigureTable *
sw_figure_table_from_chart (const SwChart *chart)
{
  return chart->draw == draw_table ? (const SwFigureTable *) chart : NULL;
}

SwFigureRow *
sw_figure_table_add_row (SwFigureTable *table, const char *label)
{
  g_assert (table->n_rows < SW_MAX_FIGURE_ROWS);

  table->rows[table->n_rows].label = sw_chart_keep (&table->chart, g_strdup (label));
  return &table->rows[table->n_rows++];
}
