#include "render/chart-sheet.h"

/* Charts are laid out in pixels, as in the window, and scaled to points. */
static const double WIDTH = 700;
static const double TYPE_SIZE = 13;
static const double GAP = 8;
static const double GAP_BETWEEN_CHARTS = 30;

typedef struct {
  const SwChartSheet *sheet;
  PangoContext *type;
  /* The height that a page has for charts. */
  double room;
} Layout;

SwChartSheet *
sw_chart_sheet_new (char *title, char *details, GPtrArray *charts)
{
  SwChartSheet *sheet = g_atomic_rc_box_new (SwChartSheet);

  sheet->title = title;
  sheet->details = details;
  sheet->charts = charts;
  return sheet;
}

SwChartSheet *
sw_chart_sheet_ref (SwChartSheet *sheet)
{
  return g_atomic_rc_box_acquire (sheet);
}

static void
clear_sheet (gpointer data)
{
  SwChartSheet *sheet = data;

  g_free (sheet->title);
  g_free (sheet->details);
  g_ptr_array_unref (sheet->charts);
}

void
sw_chart_sheet_unref (SwChartSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, clear_sheet);
}

static double
get_points_per_pixel (void)
{
  return (SW_A4_WIDTH - 2 * SW_PAGE_MARGIN) / WIDTH;
}

static double
draw_head (const SwChartSheet *sheet, const SwCanvas *canvas)
{
  const SwLabel title = { sheet->title, SW_TEXT_TITLE, WIDTH, FALSE, 0 };
  const SwLabel details = { sheet->details, SW_TEXT_BODY, WIDTH, FALSE, 0 };
  double y = 0;

  if (sheet->title != NULL)
    y += sw_canvas_put_label (canvas, &title, 0, 0).height + GAP;
  if (sheet->details != NULL)
    y += sw_canvas_put_label (canvas, &details, 0, y).height + GAP_BETWEEN_CHARTS;
  return y;
}

/* With its title and its note. Returns their height. */
static double
draw_block (const SwChart *chart, const SwCanvas *canvas)
{
  const SwLabel title = { chart->title, SW_TEXT_STRONG, WIDTH, FALSE, 0 };
  const SwLabel note = { chart->note, SW_TEXT_QUIET, WIDTH, FALSE, 0 };
  double y = sw_canvas_put_label (canvas, &title, 0, 0).height + GAP;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, 0, y);
  y += sw_chart_draw (chart, canvas);
  cairo_restore (canvas->cr);

  return chart->note != NULL ? y + GAP + sw_canvas_put_label (canvas, &note, 0, y + GAP).height : y;
}

static void
begin_page (const SwCanvas *canvas)
{
  sw_set_colour (canvas->cr, canvas->palette->paper, 1);
  cairo_paint (canvas->cr);
}

/* Returns where the last page's contents end. */
static double
draw_blocks (const Layout *layout, const SwCanvas *canvas)
{
  const SwCanvas nowhere = sw_canvas_new_for_measuring (layout->type, WIDTH);

  begin_page (canvas);

  double bottom = draw_head (layout->sheet, canvas);

  for (guint i = 0; i < layout->sheet->charts->len; i++) {
    const SwChart *chart = layout->sheet->charts->pdata[i];
    const double height = draw_block (chart, &nowhere);
    /* One that is taller than a page shrinks to fit. */
    const double scale = MIN (layout->room / height, 1);
    double top = i > 0 ? bottom + GAP_BETWEEN_CHARTS : bottom;

    if (top + height * scale > layout->room) {
      cairo_show_page (canvas->cr);
      begin_page (canvas);
      top = 0;
    }
    cairo_save (canvas->cr);
    cairo_translate (canvas->cr, 0, top);
    cairo_scale (canvas->cr, scale, scale);
    bottom = top + scale * draw_block (chart, canvas);
    cairo_restore (canvas->cr);
  }

  cairo_destroy (nowhere.cr);
  return bottom;
}

static void
draw_sheet (cairo_t *cr, gconstpointer data, const SwMonitor *monitor)
{
  const Layout *layout = data;

  cairo_translate (cr, SW_PAGE_MARGIN, SW_PAGE_MARGIN);
  cairo_scale (cr, get_points_per_pixel (), get_points_per_pixel ());
  draw_blocks (layout, &(SwCanvas){ cr, layout->type, sw_palette_get (FALSE, FALSE), WIDTH });
}

GBytes *
sw_chart_sheet_write (const SwChartSheet *sheet, SwPictureFormat format, const SwMonitor *monitor,
                      GError **error)
{
  PangoContext *type = sw_picture_file_new_type (TYPE_SIZE, PANGO_WEIGHT_NORMAL);
  Layout layout = { sheet, type, G_MAXDOUBLE };
  SwPictureFile file = { format, SW_A4_WIDTH, SW_A4_HEIGHT, draw_sheet, &layout };

  if (format == SW_PICTURE_PDF && sheet->details != NULL) {
    layout.room = (SW_A4_HEIGHT - 2 * SW_PAGE_MARGIN) / get_points_per_pixel ();
  } else {
    const SwCanvas nowhere = sw_canvas_new_for_measuring (type, WIDTH);

    file.height = draw_blocks (&layout, &nowhere) * get_points_per_pixel () + 2 * SW_PAGE_MARGIN;
    cairo_destroy (nowhere.cr);
  }

  GBytes *contents = sw_picture_file_make (&file, monitor, error);

  g_object_unref (type);
  return contents;
}
