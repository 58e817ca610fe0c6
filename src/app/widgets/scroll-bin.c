#include "app/widgets/scroll-bin.h"

typedef enum {
  PROP_CONTENT = 1,
  PROP_SCROLLS,
} Property;

struct _SwScrollBin {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkViewport *viewport;
  gboolean scrolls;
};

G_DEFINE_FINAL_TYPE (SwScrollBin, sw_scroll_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  SwScrollBin *self = SW_SCROLL_BIN (widget);
  int needed, wanted;

  gtk_widget_measure (GTK_WIDGET (self->scroller), orientation, -1, minimum, natural, NULL, NULL);
  if (self->scrolls || orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  gtk_widget_measure (gtk_viewport_get_child (self->viewport), orientation, for_size, &needed,
                      &wanted, NULL, NULL);
  *minimum = MAX (*minimum, needed);
  *natural = MAX (*natural, wanted);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (SW_SCROLL_BIN (widget)->scroller), width, height, -1, NULL);
}

/* In GTK 4.8 a scrolled window with nothing to scroll still keeps the wheel from one around it. */
static void
listen_to_wheel (SwScrollBin *self)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->scroller));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (!GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      continue;

    GtkEventControllerScroll *wheel = GTK_EVENT_CONTROLLER_SCROLL (controller);
    const GtkEventControllerScrollFlags flags = gtk_event_controller_scroll_get_flags (wheel);
    gtk_event_controller_scroll_set_flags (
        wheel, self->scrolls ? flags | GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES
                             : flags & ~GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  }
}

static void
sw_scroll_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwScrollBin *self = SW_SCROLL_BIN (object);

  if (id == PROP_SCROLLS)
    sw_scroll_bin_set_scrolls (self, g_value_get_boolean (value));
  else
    gtk_viewport_set_child (self->viewport, g_value_get_object (value));
}

static void
sw_scroll_bin_class_init (SwScrollBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_scroll_bin_set_property;
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_SCROLLS,
      g_param_spec_boolean ("scrolls", NULL, NULL, FALSE, G_PARAM_WRITABLE));
}

static void
sw_scroll_bin_init (SwScrollBin *self)
{
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", self->viewport, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  listen_to_wheel (self);
}

void
sw_scroll_bin_set_scrolls (SwScrollBin *self, gboolean scrolls)
{
  g_return_if_fail (SW_IS_SCROLL_BIN (self));

  if (scrolls == self->scrolls)
    return;

  self->scrolls = scrolls;
  listen_to_wheel (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sw_scroll_bin_scroll_to_top (SwScrollBin *self)
{
  g_return_if_fail (SW_IS_SCROLL_BIN (self));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
sw_scroll_bin_set_follows_finger (SwScrollBin *self, gboolean follows_finger)
{
  g_return_if_fail (SW_IS_SCROLL_BIN (self));

  gtk_scrolled_window_set_kinetic_scrolling (self->scroller, follows_finger);
}
