#include "app/count/chart-view.h"

#include "app/model/signals.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"

enum {
  MIN_WIDTH = 240,
};

struct _SwChartView {
  GtkWidget parent_instance;

  SwChart *chart;
  /* The same chart if its bars can be pressed, and otherwise NULL. */
  const SwPlot *bars;
};

G_DEFINE_FINAL_TYPE (SwChartView, sw_chart_view, GTK_TYPE_WIDGET)

static guint slot_activated_signal;

static SwCanvas
get_canvas (GtkWidget *widget, cairo_t *cr)
{
  return (SwCanvas){ cr, gtk_widget_get_pango_context (widget), sw_picture_get_palette (),
                     gtk_widget_get_width (widget) };
}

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
  const SwCanvas canvas = get_canvas (widget, gtk_snapshot_append_cairo (snapshot, &bounds));

  sw_chart_draw (SW_CHART_VIEW (widget)->chart, &canvas);
  cairo_destroy (canvas.cr);
}

static guint
find_slot (SwChartView *self, double x)
{
  const SwCanvas canvas = get_canvas (GTK_WIDGET (self), NULL);

  return sw_plot_find_slot (self->bars, &canvas, x);
}

static gboolean
on_query_tooltip (SwChartView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, self->bars->slot_details[find_slot (self, x)]);
  return TRUE;
}

static void
on_released (SwChartView *self, int n_presses, double x, double y)
{
  g_signal_emit (self, slot_activated_signal, 0, find_slot (self, x));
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
  slot_activated_signal = g_signal_new ("slot-activated", SW_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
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

GtkWidget *
sw_chart_view_new_for_bars (SwPlot *bars)
{
  GtkWidget *widget = sw_chart_view_new (&bars->chart);
  GtkGesture *click = gtk_gesture_click_new ();

  SW_CHART_VIEW (widget)->bars = bars;
  sw_signal_follow (click, "released", on_released, widget);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  return widget;
}
