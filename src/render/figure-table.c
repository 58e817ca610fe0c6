#include "render/figure-table.h"

#include <math.h>

/* In pixels. */
static const double PADDING = 3;
static const double GAP = 16;

static SwTextStyle
get_style (const SwFigureRow *row)
{
  return row->is_heading ? SW_TEXT_STRONG : SW_TEXT_BODY;
}

/* The labels take what they need, but leave the figures at least two thirds. */
static double
find_label_width (const SwFigureTable *table, const SwCanvas *canvas)
{
  double widest = 0;

  for (guint i = 0; i < table->n_rows; i++)
    if (!table->rows[i].is_heading)
      widest =
          fmax (widest,
                sw_canvas_measure_label (canvas, &(SwLabel){ .text = table->rows[i].label }).width);
  return MIN (widest + GAP, canvas->width / 3);
}

static double
draw_table (const SwChart *chart, const SwCanvas *canvas)
{
  const SwFigureTable *table = (const SwFigureTable *) chart;
  const double label_width = find_label_width (table, canvas);
  const double cell_width = (canvas->width - label_width) / table->n_columns;
  double top = 0;

  for (guint i = 0; i < table->n_rows; i++) {
    const SwFigureRow *row = &table->rows[i];
    const SwLabel label = { row->label, get_style (row),
                            row->cells[0] != NULL ? label_width : canvas->width, FALSE, 0 };

    top += row->is_heading && i > 0 ? 3 * PADDING : PADDING;

    double height = sw_canvas_put_label (canvas, &label, 0, top).height;

    for (guint column = 0; column < table->n_columns && row->cells[column] != NULL; column++) {
      const SwLabel cell = { row->cells[column], get_style (row), cell_width - GAP / 2, FALSE, 1 };
      const double right = label_width + (column + 1) * cell_width;

      height = fmax (height, sw_canvas_put_label (canvas, &cell, right, top).height);
    }
    top += height + PADDING;
    sw_canvas_put_rule (canvas, 0, canvas->width, top, row->is_heading ? 0.45 : 0.12);
  }
  return top + 1;
}

SwFigureTable *
sw_figure_table_new (guint n_columns, const char *title)
{
  SwFigureTable *table = (SwFigureTable *) sw_chart_new (sizeof (SwFigureTable), draw_table, title);

  table->n_columns = n_columns;
  return table;
}

const SwFigureTable *
sw_figure_table_from_chart (const SwChart *chart)
{
  return chart->draw == draw_table ? (const SwFigureTable *) chart : NULL;
}

SwFigureRow *
sw_figure_table_add_row (SwFigureTable *table, const char *label, gboolean is_heading)
{
  g_assert (table->n_rows < SW_MAX_FIGURE_ROWS);

  table->rows[table->n_rows] = (SwFigureRow){
    .label = sw_chart_keep (&table->chart, g_strdup (label)),
    .is_heading = is_heading,
  };
  return &table->rows[table->n_rows++];
}
