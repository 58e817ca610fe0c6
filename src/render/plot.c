#include "render/plot.h"

#include <math.h>

/* In pixels. */
static const double GAP = 6;
static const double LINE_WIDTH = 2;
static const double MARK_RADIUS = 4.5;
static const double THINNEST_BAR = 4;
static const double HATCH_STEP = 6;
static const double SWATCH_WIDTH = 36;

/* The share of a slot that its bars fill. */
static const double SLOT_FILL = 0.76;

/* So that lines can be told apart in grey print, and by the colour-blind. */
static const struct {
  double dashes[4];
  int n_dashes;
  /* Its marks are regular polygons, with the first corner this many turns from the top. */
  guint n_corners;
  double turn;
} line_styles[SW_N_SERIES_COLOURS] = {
  { { 0 }, 0, 16, 0 },         { { 6, 3 }, 2, 4, 0.125 }, { { 2, 2 }, 2, 3, 0 },
  { { 8, 2, 2, 2 }, 4, 4, 0 }, { { 12, 3 }, 2, 3, 0.5 },  { { 3, 5 }, 2, 3, 0.25 },
};

/* The rectangle between the axes. */
typedef struct {
  double left;
  double top;
  double width;
  double height;
} Area;

static SwPoint
locate (const Area *area, double x, double y)
{
  return (SwPoint){ area->left + x * area->width, area->top + (1 - y) * area->height };
}

static double
get_slot_centre (const SwPlot *plot, guint slot)
{
  return (slot + 0.5) / plot->x_axis.n_ticks;
}

static double
get_x (const SwPlot *plot, const SwSeries *series, guint point)
{
  return plot->kind == SW_PLOT_LINES ? series->points[point].x : get_slot_centre (plot, point);
}

static double
get_widest_label (const SwAxis *axis, const SwCanvas *canvas)
{
  double widest = 0;

  for (guint i = 0; i < axis->n_ticks; i++) {
    const SwLabel label = { .text = axis->ticks[i].label, .style = SW_TEXT_QUIET };

    widest = fmax (widest, sw_canvas_measure_label (canvas, &label).width);
  }
  return widest;
}

/* All but its top, which depends on the legend. */
static Area
find_area (const SwPlot *plot, const SwCanvas *canvas)
{
  const double line = sw_canvas_get_line_height (canvas);
  const double left = ceil (get_widest_label (&plot->y_axis, canvas) + GAP);

  return (Area){ left, 0, MAX (canvas->width - left - 2, 1),
                 round (CLAMP (canvas->width * 0.36, 9 * line, 14 * line)) };
}

static double
get_bar_width (const SwPlot *plot, const Area *area)
{
  return area->width / plot->x_axis.n_ticks * SLOT_FILL /
         (plot->kind == SW_PLOT_BARS ? plot->n_series : 1);
}

static gboolean
has_lines (const SwPlot *plot, const Area *area)
{
  return plot->kind == SW_PLOT_LINES ||
         (plot->kind == SW_PLOT_BARS && get_bar_width (plot, area) < THINNEST_BAR);
}

static void
set_colour (const SwCanvas *canvas, const SwSeries *series, gboolean is_line)
{
  if (series->is_reference)
    sw_set_colour (canvas->cr, canvas->palette->dot, is_line ? 0.9 : 0.42);
  else
    sw_set_colour (canvas->cr, canvas->palette->series[series->colour], 1);
}

static void
stroke_line (const SwCanvas *canvas, const SwSeries *series)
{
  set_colour (canvas, series, TRUE);
  cairo_set_line_width (canvas->cr, series->is_reference ? LINE_WIDTH / 2 : LINE_WIDTH);
  if (!series->is_reference)
    cairo_set_dash (canvas->cr, line_styles[series->colour].dashes,
                    line_styles[series->colour].n_dashes, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
draw_mark (const SwCanvas *canvas, const SwSeries *series, SwPoint centre)
{
  const guint n_corners = series->is_reference ? 0 : line_styles[series->colour].n_corners;
  /* A polygon with few corners must reach further to look as large. */
  const double radius = MARK_RADIUS * (0.65 + 1.6 / MAX (n_corners, 1));

  for (guint i = 0; i < n_corners; i++) {
    const double angle = 2 * G_PI * ((double) i / n_corners + line_styles[series->colour].turn);

    cairo_line_to (canvas->cr, centre.x + radius * sin (angle), centre.y - radius * cos (angle));
  }
  cairo_fill (canvas->cr);
}

/* With its upper corners rounded. */
static void
draw_bar (const SwCanvas *canvas, const SwSeries *series, const Area *bar, gboolean is_estimate)
{
  cairo_t *cr = canvas->cr;
  const double radius = MIN (3, MIN (bar->width / 3, bar->height));
  const double right = bar->left + bar->width;

  cairo_save (cr);
  cairo_move_to (cr, bar->left, bar->top + bar->height);
  cairo_arc (cr, bar->left + radius, bar->top + radius, radius, G_PI, 1.5 * G_PI);
  cairo_arc (cr, right - radius, bar->top + radius, radius, 1.5 * G_PI, 0);
  cairo_line_to (cr, right, bar->top + bar->height);
  set_colour (canvas, series, FALSE);
  if (is_estimate) {
    cairo_clip (cr);
    cairo_paint_with_alpha (cr, 0.3);
    for (guint i = 0; i * HATCH_STEP < bar->height + bar->width; i++) {
      cairo_move_to (cr, bar->left, bar->top + i * HATCH_STEP);
      cairo_rel_line_to (cr, bar->width, -bar->width);
    }
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
  } else {
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

/* Returns its height. */
static double
draw_legend (const SwPlot *plot, const SwCanvas *canvas, gboolean as_lines)
{
  SwPoint next = { 0, 0 };
  double bottom = 0;

  for (guint i = 0; i < plot->n_series; i++) {
    const SwSeries *series = &plot->series[i];
    const double indent = (as_lines ? SWATCH_WIDTH : 2 * GAP) + GAP;
    const SwLabel label = { series->name, SW_TEXT_SMALL, canvas->width - indent, FALSE, 0 };
    const SwSize size = sw_canvas_measure_label (canvas, &label);

    if (next.x + indent + size.width > canvas->width && next.x > 0)
      next = (SwPoint){ 0, bottom + GAP / 2 };

    const double middle = round (next.y + sw_canvas_get_line_height (canvas) * 0.42);

    if (as_lines) {
      cairo_move_to (canvas->cr, next.x, middle);
      cairo_rel_line_to (canvas->cr, SWATCH_WIDTH, 0);
      stroke_line (canvas, series);
      draw_mark (canvas, series, (SwPoint){ next.x + SWATCH_WIDTH / 2, middle });
    } else {
      draw_bar (canvas, series, &(Area){ next.x, middle - GAP, 2 * GAP, 2 * GAP }, FALSE);
    }
    sw_canvas_put_label (canvas, &label, next.x + indent, next.y);
    bottom = MAX (bottom, next.y + size.height);
    next.x += round (indent + size.width + 3 * GAP);
  }
  return bottom;
}

static void
draw_y_axis (const SwPlot *plot, const SwCanvas *canvas, const Area *area)
{
  for (guint i = 0; i < plot->y_axis.n_ticks; i++) {
    const SwTick *tick = &plot->y_axis.ticks[i];
    const SwLabel label = { .text = tick->label, .style = SW_TEXT_QUIET, .align = 1 };
    const double y = locate (area, 0, tick->place).y;

    sw_canvas_put_rule (canvas, area->left, area->left + area->width, y, i == 0 ? 0.45 : 0.12);
    sw_canvas_put_label (canvas, &label, area->left - GAP,
                         y - sw_canvas_measure_label (canvas, &label).height / 2);
  }
}

/* Returns where it ends. Labels that would collide are thinned out. */
static double
draw_x_axis (const SwPlot *plot, const SwCanvas *canvas, const Area *area)
{
  const SwAxis *axis = &plot->x_axis;
  const guint every =
      (guint) ceil ((get_widest_label (axis, canvas) + GAP) * axis->n_ticks / area->width);
  const double top = area->top + area->height + GAP;
  double height = 0;

  for (guint i = 0; i < axis->n_ticks; i += MAX (every, 1)) {
    const SwLabel label = { .text = axis->ticks[i].label, .style = SW_TEXT_QUIET, .align = 0.5 };
    const double place =
        plot->kind == SW_PLOT_LINES ? axis->ticks[i].place : get_slot_centre (plot, i);

    height = sw_canvas_put_label (canvas, &label, locate (area, place, 0).x, top).height;
    if (plot->kind == SW_PLOT_LINES) {
      cairo_rectangle (canvas->cr, round (locate (area, place, 0).x), top - GAP, 1, GAP * 0.7);
      cairo_fill (canvas->cr);
    }
  }

  const SwLabel title = { plot->x_title, SW_TEXT_QUIET, area->width, FALSE, 0.5 };

  return top + height +
         sw_canvas_put_label (canvas, &title, locate (area, 0.5, 0).x, top + height).height;
}

static void
draw_band (const SwPlot *plot, const SwSeries *series, const SwCanvas *canvas, const Area *area)
{
  /* Out along the upper edge, and back along the lower. */
  for (guint step = 0; step < 2 * series->n_points; step++) {
    const guint i = MIN (step, 2 * series->n_points - 1 - step);
    const SwPoint point = locate (area, get_x (plot, series, i),
                                  i == step ? series->points[i].high : series->points[i].low);

    cairo_line_to (canvas->cr, point.x, point.y);
  }
  sw_set_colour (canvas->cr, canvas->palette->series[series->colour], 0.16);
  cairo_fill (canvas->cr);
}

static void
draw_line (const SwPlot *plot, const SwSeries *series, const SwCanvas *canvas, const Area *area)
{
  for (guint i = 0; i < series->n_points; i++) {
    const SwPoint point = locate (area, get_x (plot, series, i), series->points[i].y);

    cairo_line_to (canvas->cr, point.x, point.y);
  }
  stroke_line (canvas, series);
  /* Each series marks other points, so that lines which lie together hide no mark. */
  for (guint i = 1 + series->colour; i + 1 < series->n_points; i += SW_N_SERIES_COLOURS)
    draw_mark (canvas, series, locate (area, get_x (plot, series, i), series->points[i].y));
}

static void
draw_whisker (const SwCanvas *canvas, const Area *bar, double top, double bottom)
{
  const double x = floor (bar->left + bar->width / 2);
  const double reach = floor (MIN (bar->width / 4, GAP / 2));

  sw_set_colour (canvas->cr, canvas->palette->ink, 1);
  cairo_rectangle (canvas->cr, x, top, 1, bottom - top);
  cairo_rectangle (canvas->cr, x - reach, top, 2 * reach + 1, 1);
  cairo_rectangle (canvas->cr, x - reach, bottom, 2 * reach + 1, 1);
  cairo_fill (canvas->cr);
}

static gboolean
bar_labels_fit (const SwPlot *plot, const SwCanvas *canvas, const Area *area)
{
  const double room = plot->kind == SW_PLOT_BARS ? get_bar_width (plot, area)
                                                 : area->width / plot->x_axis.n_ticks - GAP;

  for (guint i = 0; i < plot->n_series; i++)
    for (guint slot = 0; slot < plot->series[i].n_points; slot++) {
      const SwLabel label = { .text = plot->series[i].points[slot].label, .style = SW_TEXT_SMALL };

      if (label.text != NULL && sw_canvas_measure_label (canvas, &label).width > room)
        return FALSE;
    }
  return TRUE;
}

static void
draw_bars (const SwPlot *plot, const SwCanvas *canvas, const Area *area)
{
  const double width = get_bar_width (plot, area);
  const gboolean has_labels = bar_labels_fit (plot, canvas, area);

  for (guint i = 0; i < plot->n_series; i++) {
    const SwSeries *series = &plot->series[i];
    const double shift = plot->kind == SW_PLOT_BARS ? i - plot->n_series / 2.0 : -0.5;

    for (guint slot = 0; slot < series->n_points; slot++) {
      const SwPlotPoint *point = &series->points[slot];
      const SwLabel label = { .text = point->label, .style = SW_TEXT_SMALL, .align = 0.5 };
      const double left = locate (area, get_slot_centre (plot, slot), 0).x + shift * width;
      /* Very few must still look different from none. */
      const double height = MAX (round (point->y * area->height), 1);
      const Area bar = { round (left), area->top + area->height - height,
                         MAX (round (width) - 1, 1), height };
      const double top = fmin (round (locate (area, 0, point->high).y), bar.top);

      if (point->y > 0)
        draw_bar (canvas, series, &bar, point->is_estimate);
      if (point->low < point->high)
        draw_whisker (canvas, &bar, top, round (locate (area, 0, point->low).y));
      if (has_labels && point->label != NULL)
        sw_canvas_put_label (canvas, &label, bar.left + bar.width / 2,
                             top - sw_canvas_measure_label (canvas, &label).height - 1);
    }
  }
}

/* Its label goes above the plot. */
static void
draw_marker (const SwPlot *plot, const SwCanvas *canvas, const Area *area)
{
  const SwLabel label = { plot->marker.label, SW_TEXT_SMALL, canvas->width, TRUE, 0.5 };
  const double x = round (locate (area, plot->marker.place, 0).x);

  sw_set_colour (canvas->cr, canvas->palette->ink, 0.06);
  cairo_rectangle (canvas->cr, area->left, area->top, x - area->left, area->height);
  cairo_fill (canvas->cr);
  sw_set_colour (canvas->cr, canvas->palette->ink, 0.8);
  cairo_rectangle (canvas->cr, x, area->top - GAP / 2, 1, area->height + GAP / 2);
  cairo_fill (canvas->cr);
  sw_canvas_put_label (canvas, &label, x,
                       area->top - GAP / 2 - sw_canvas_measure_label (canvas, &label).height);
}

static double
draw_plot (const SwChart *chart, const SwCanvas *canvas)
{
  const SwPlot *plot = (const SwPlot *) chart;
  Area area = find_area (plot, canvas);
  const gboolean as_lines = has_lines (plot, &area);

  area.top =
      round (draw_legend (plot, canvas, as_lines) + 1.5 * GAP + sw_canvas_get_line_height (canvas));
  draw_y_axis (plot, canvas, &area);
  if (plot->marker.label != NULL)
    draw_marker (plot, canvas, &area);
  for (guint i = 0; as_lines && i < plot->n_series; i++)
    draw_band (plot, &plot->series[i], canvas, &area);
  /* Backwards, so that the first lies on top. */
  for (guint i = plot->n_series; as_lines && i > 0; i--)
    draw_line (plot, &plot->series[i - 1], canvas, &area);
  if (!as_lines)
    draw_bars (plot, canvas, &area);
  return draw_x_axis (plot, canvas, &area);
}

SwPlot *
sw_plot_new (SwPlotKind kind, const char *title)
{
  SwPlot *plot = (SwPlot *) sw_chart_new (sizeof (SwPlot), draw_plot, title);

  plot->kind = kind;
  return plot;
}

SwSeries *
sw_plot_add_series (SwPlot *plot, const char *name)
{
  g_assert (plot->n_series < SW_MAX_SERIES);

  plot->series[plot->n_series].name = sw_chart_keep (&plot->chart, g_strdup (name));
  return &plot->series[plot->n_series++];
}

void
sw_plot_add_tick (SwPlot *plot, SwAxis *axis, double place, char *label)
{
  g_assert (axis->n_ticks < SW_MAX_PLOT_POINTS);

  axis->ticks[axis->n_ticks++] = (SwTick){ place, sw_chart_keep (&plot->chart, label) };
}
