#include "render/chart.h"

#include <math.h>

SwChart *
sw_chart_new (gsize size, SwChartDrawFunc draw, const char *title)
{
  SwChart *chart = g_atomic_rc_box_alloc0 (size);

  chart->draw = draw;
  chart->strings = g_ptr_array_new_with_free_func (g_free);
  chart->title = sw_chart_keep (chart, g_strdup (title));
  return chart;
}

SwChart *
sw_chart_ref (SwChart *chart)
{
  return g_atomic_rc_box_acquire (chart);
}

static void
clear_chart (gpointer chart)
{
  g_ptr_array_unref (((SwChart *) chart)->strings);
}

void
sw_chart_unref (SwChart *chart)
{
  g_atomic_rc_box_release_full (chart, clear_chart);
}

GPtrArray *
sw_chart_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sw_chart_unref);
}

const char *
sw_chart_keep (SwChart *chart, char *text)
{
  g_ptr_array_add (chart->strings, text);
  return text;
}

double
sw_chart_draw (const SwChart *chart, const SwCanvas *canvas)
{
  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);

  const double height = chart->draw (chart, canvas);

  cairo_restore (canvas->cr);
  return ceil (height);
}

double
sw_chart_measure (const SwChart *chart, PangoContext *type, double width)
{
  const SwCanvas canvas = sw_canvas_new_for_measuring (type, width);
  const double height = sw_chart_draw (chart, &canvas);

  cairo_destroy (canvas.cr);
  return height;
}
