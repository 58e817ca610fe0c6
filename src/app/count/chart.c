#include "app/count/chart.h"

#include "app/model/signals.h"
#include "app/widgets/picture.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  HEIGHT = 170,
  /* Beyond this spread, a plain scale would flatten most bars to nothing. */
  MAX_PLAIN_SPREAD = 200,
  HATCH_STEP = 7,
};

struct _SwChart {
  GtkWidget parent_instance;
  SwCensus census;
};

G_DEFINE_FINAL_TYPE (SwChart, sw_chart, GTK_TYPE_WIDGET)

static guint length_activated_signal;

static guint
get_n_bars (SwChart *self)
{
  return self->census.max_length - self->census.min_length + 1;
}

static double
get_value (SwChart *self, guint length)
{
  return sw_count_to_double (&self->census.by_length[length]);
}

static gboolean
is_logarithmic (SwChart *self)
{
  return get_value (self, self->census.max_length) >
         MAX_PLAIN_SPREAD * get_value (self, self->census.min_length);
}

/* From 0 to 1. No length has more patterns than the longest. */
static double
get_bar_height (SwChart *self, guint length)
{
  const double most = get_value (self, self->census.max_length);

  return MIN (is_logarithmic (self) ? log (get_value (self, length)) / log (most)
                                    : get_value (self, length) / most,
              1);
}

static guint
find_length (SwChart *self, double x)
{
  const double bar = floor (x * get_n_bars (self) / gtk_widget_get_width (GTK_WIDGET (self)));

  return self->census.min_length + (guint) CLAMP (bar, 0, get_n_bars (self) - 1);
}

static void
draw_bar (cairo_t *cr, const graphene_rect_t *bar, gboolean is_estimate)
{
  const graphene_point_t corner = bar->origin;
  const graphene_size_t size = bar->size;

  cairo_save (cr);
  cairo_rectangle (cr, corner.x, corner.y, size.width, size.height);
  cairo_clip (cr);
  sw_set_colour (cr, sw_picture_get_palette ()->shape, 1);
  cairo_paint_with_alpha (cr, is_estimate ? 0.25 : 1);
  for (int drop = 0; is_estimate && drop < size.height + size.width; drop += HATCH_STEP) {
    cairo_move_to (cr, corner.x, corner.y + drop);
    cairo_rel_line_to (cr, size.width, -size.width);
  }
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
sw_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwChart *self = SW_CHART (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "000");
  const double slot = bounds.size.width / get_n_bars (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  int label_width;
  int label_height;

  pango_layout_get_pixel_size (layout, &label_width, &label_height);
  const guint label_every = (guint) ceil (label_width / slot);
  const double floor_y = bounds.size.height - label_height - 3;

  for (guint bar = 0; self->census.max_length > 0 && bar < get_n_bars (self); bar++) {
    const guint length = self->census.min_length + bar;
    const double height = MAX (get_bar_height (self, length) * floor_y, 2);
    g_autofree char *label = sw_format_grouped (length);

    draw_bar (cr,
              &GRAPHENE_RECT_INIT (round (slot * (bar + 0.12)), floor_y - height,
                                   round (slot * 0.76), height),
              self->census.by_length[length].kind != SW_COUNT_EXACT);
    if (bar % label_every != 0)
      continue;

    pango_layout_set_text (layout, label, -1);
    pango_layout_get_pixel_size (layout, &label_width, NULL);
    sw_set_colour (cr, sw_picture_get_palette ()->ink, 1);
    cairo_move_to (cr,
                   MIN (slot * (bar + 0.5) - label_width / 2.0, bounds.size.width - label_width),
                   floor_y + 3);
    pango_cairo_show_layout (cr, layout);
  }
  cairo_destroy (cr);
}

static char *
describe_bar (SwChart *self, guint length)
{
  g_autofree char *count = sw_format_count (&self->census.by_length[length]);

  return g_strdup_printf (ngettext ("%u dot: %s", "%u dots: %s", length), length, count);
}

static gboolean
sw_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = describe_bar (SW_CHART (widget), find_length (SW_CHART (widget), x));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_released (SwChart *self, int n_presses, double x, double y)
{
  g_signal_emit (self, length_activated_signal, 0, find_length (self, x));
}

static void
sw_chart_class_init (SwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sw_chart_snapshot;
  widget_class->query_tooltip = sw_chart_query_tooltip;
  length_activated_signal = g_signal_new ("length-activated", SW_TYPE_CHART, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sw_chart_init (SwChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  sw_signal_follow (click, "released", on_released, self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_size_request (widget, -1, HEIGHT);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  sw_picture_follow_palette (widget);
}

void
sw_chart_show (SwChart *self, const SwCensus *census)
{
  self->census = *census;

  g_autofree char *first = describe_bar (self, census->min_length);
  g_autofree char *last = describe_bar (self, census->max_length);
  g_autofree char *label = g_strdup_printf (
      _ ("Bar chart of patterns by length, rising from %s to %s. The table that follows has every figure."),
      first, last);

  sw_widget_set_label (GTK_WIDGET (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const char *
sw_chart_get_legend (SwChart *self)
{
  if (self->census.total.kind != SW_COUNT_EXACT)
    return _ ("Dots in the pattern. The scale is logarithmic, and hatched bars are estimates.");
  return is_logarithmic (self) ? _ ("Dots in the pattern. The scale is logarithmic.")
                               : _ ("Dots in the pattern");
}
