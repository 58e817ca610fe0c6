#include "app/count/chart-view.h"

#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

enum {
  MIN_WIDTH = 240,
};

struct _SwChartView {
  GtkWidget parent_instance;

  SwChart *chart;
};

G_DEFINE_FINAL_TYPE (SwChartView, sw_chart_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
sw_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A chart may grow taller or shorter as it widens, so no one height is the least for all widths. */
static void
sw_chart_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MIN_WIDTH;
  else if (for_size < 0)
    *minimum = 0;
  else
    *minimum = (int) sw_chart_measure (SW_CHART_VIEW (widget)->chart,
                                       gtk_widget_get_pango_context (widget), for_size);
  *natural = *minimum;
}

static void
sw_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  const SwCanvas canvas = { gtk_snapshot_append_cairo (snapshot, &bounds),
                            gtk_widget_get_pango_context (widget), sw_picture_get_palette (),
                            gtk_widget_get_width (widget) };

  sw_chart_draw (SW_CHART_VIEW (widget)->chart, &canvas);
  cairo_destroy (canvas.cr);
}

static void
sw_chart_view_finalize (GObject *object)
{
  sw_chart_unref (SW_CHART_VIEW (object)->chart);

  G_OBJECT_CLASS (sw_chart_view_parent_class)->finalize (object);
}

static void
sw_chart_view_class_init (SwChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_chart_view_finalize;
  widget_class->get_request_mode = sw_chart_view_get_request_mode;
  widget_class->measure = sw_chart_view_measure;
  widget_class->snapshot = sw_chart_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_chart_view_init (SwChartView *self)
{
  /* Tab then reads each chart's alternative, and scrolls a long page without a pointer. */
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  sw_picture_follow_palette (GTK_WIDGET (self));
}

GtkWidget *
sw_chart_view_new (SwChart *chart)
{
  SwChartView *self = g_object_new (SW_TYPE_CHART_VIEW, NULL);

  self->chart = sw_chart_ref (chart);
  sw_widget_set_label (GTK_WIDGET (self), chart->description);
  return GTK_WIDGET (self);
}
