#include "export/ordering-charts.h"

#include "export/axes.h"
#include "phrases/numbers.h"
#include "phrases/study-phrases.h"
#include "render/figure-table.h"
#include "render/thumbnails.h"

#include <glib/gi18n.h>

enum {
  /* Beyond this spread, a plain scale would flatten most bars to nothing. */
  MAX_PLAIN_SPREAD = 200,
};

/* The same move, once illegal and once legal. */
static SwChart *
chart_moves (const SwOrderings *orderings)
{
  const SwLine jump = orderings->jump;
  SwThumbnails *moves = sw_thumbnails_new (orderings->grid, 2, _ ("Passing over a dot"));

  moves->cells[moves->n_cells++] = (SwThumbnailCell){
    .pattern = { 2, { jump.from, jump.to } },
    .is_illegal = TRUE,
    .caption = C_ ("move", "Illegal"),
    .detail = _ ("The dot between is unused"),
  };
  moves->cells[moves->n_cells++] = (SwThumbnailCell){
    .pattern = { 3, { orderings->passed, jump.from, jump.to } },
    .caption = C_ ("move", "Legal"),
    .detail = _ ("The dot between is already used"),
  };
  moves->chart.description = _ (
      "Two pictures of a move that passes over a dot. In the first that dot is unused, and the move is illegal. In the second the pattern began on that dot, and the move is legal.");
  return &moves->chart;
}

static SwPlotPoint
to_point (const SwCount *count)
{
  return (SwPlotPoint){ .y = sw_count_to_double (count) };
}

static char *
describe_bar (const SwOrderings *orderings, guint length)
{
  g_autofree char *count = sw_format_count (&orderings->by_length[length].legal);

  return g_strdup_printf (ngettext ("%u dot: %s", "%u dots: %s", length), length, count);
}

/* For each length, the patterns as a part of all the orderings. */
static SwPlot *
plot_orderings (const SwOrderings *orderings)
{
  const guint n_dots = orderings->grid->n_dots;
  SwPlot *plot = sw_plot_new (SW_PLOT_NESTED_BARS, _ ("By length"));
  SwChart *chart = &plot->chart;
  SwSeries *all = sw_plot_add_series (plot, _ ("All orderings"));
  SwSeries *legal = sw_plot_add_series (plot, _ ("Legal patterns"));

  all->is_reference = TRUE;
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= n_dots; length++) {
    const SwOrderingCounts *counts = &orderings->by_length[length];

    all->points[all->n_points++] = to_point (&counts->all);
    legal->points[legal->n_points] = to_point (&counts->legal);
    legal->points[legal->n_points++].is_estimate = counts->legal.kind != SW_COUNT_EXACT;
  }

  g_autofree char *least = describe_bar (orderings, SW_MIN_PATTERN_LENGTH);
  g_autofree char *most = describe_bar (orderings, n_dots);
  const guint last = legal->n_points - 1;
  const gboolean is_logarithmic = legal->points[last].y > MAX_PLAIN_SPREAD * legal->points[0].y;

  sw_plot_add_length_axis (plot, orderings->grid);
  sw_plot_fit_y_axis (plot, is_logarithmic ? SW_SCALE_LOGARITHMIC : SW_SCALE_COUNTS);
  if (orderings->total.legal.kind != SW_COUNT_EXACT)
    chart->note = _ ("The scale is logarithmic, and hatched bars are estimates.");
  else if (is_logarithmic)
    chart->note = _ ("The scale is logarithmic.");
  chart->description = sw_chart_keep (
      chart,
      g_strdup_printf (
          _ ("Bar chart of patterns by length, rising from %s to %s. The table that follows has every figure."),
          least, most));
  return plot;
}

static void
add_counts (SwFigureTable *table, const char *label, const SwOrderingCounts *counts)
{
  SwFigureRow *row = sw_figure_table_add_row (table, label);

  row->cells[0] = sw_chart_keep (&table->chart, sw_format_count (&counts->all));
  row->cells[1] = sw_chart_keep (&table->chart, sw_format_count (&counts->illegal));
  row->cells[2] = sw_chart_keep (&table->chart, sw_format_count (&counts->legal));
}

static SwFigureTable *
tabulate (const SwOrderings *orderings)
{
  SwFigureTable *table = sw_figure_table_new (3, _ ("Patterns by length"));
  SwFigureRow *headings = &table->header;

  headings->cells[0] = _ ("All orderings");
  headings->cells[1] = C_ ("orderings", "Illegal");
  headings->cells[2] = _ ("Legal patterns");
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= orderings->grid->n_dots; length++) {
    g_autofree char *label = sw_describe_length (length);

    add_counts (table, label, &orderings->by_length[length]);
  }
  add_counts (table, _ ("All lengths"), &orderings->total);
  table->chart.note = sw_chart_keep (&table->chart, sw_explain_tie (orderings));
  return table;
}

SwChartSheet *
sw_chart_sheet_of_orderings (const SwOrderings *orderings)
{
  GPtrArray *charts = sw_chart_list_new ();

  if (orderings->passed != SW_NO_DOT)
    g_ptr_array_add (charts, chart_moves (orderings));
  g_ptr_array_add (charts, plot_orderings (orderings));
  g_ptr_array_add (charts, tabulate (orderings));
  return sw_chart_sheet_new (sw_ask_why (orderings), sw_explain_orderings (orderings), charts);
}
