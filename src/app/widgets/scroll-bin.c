#include "app/widgets/scroll-bin.h"

#include "app/widgets/widget-utils.h"

typedef enum {
  PROP_CONTENT = 1,
  PROP_SCROLLS,
} Property;

struct _SwScrollBin {
  AdwBin parent_instance;

  /* Both are owned, since either may be without a parent. */
  GtkWidget *content;
  GtkScrolledWindow *scroller;
  GtkViewport *viewport;
  gboolean scrolls;
};

G_DEFINE_FINAL_TYPE (SwScrollBin, sw_scroll_bin, ADW_TYPE_BIN)

/* When a widget gets a new parent, GTK 4.8 tells the buttons inside it that the widget's own
 * actions have gone, and never that they are back. So each button and menu is made to ask again. */
static void
find_actions_again (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget)) {
    GtkMenuButton *button = GTK_MENU_BUTTON (widget);
    g_autoptr (GMenuModel) menu = NULL;

    if (g_set_object (&menu, gtk_menu_button_get_menu_model (button))) {
      gtk_menu_button_set_menu_model (button, menu);
      return;
    }
  } else if (GTK_IS_ACTIONABLE (widget)) {
    g_autofree char *name = g_strdup (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)));

    if (name != NULL) {
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), name);
    }
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    find_actions_again (child);
}

static void
place_content (SwScrollBin *self)
{
  sw_widget_release_focus (GTK_WIDGET (self));
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_viewport_set_child (self->viewport, self->scrolls ? self->content : NULL);
  adw_bin_set_child (ADW_BIN (self), self->scrolls ? GTK_WIDGET (self->scroller) : self->content);
  find_actions_again (GTK_WIDGET (self));
}

static void
sw_scroll_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwScrollBin *self = SW_SCROLL_BIN (object);

  if (id == PROP_SCROLLS)
    sw_scroll_bin_set_scrolls (self, g_value_get_boolean (value));
  else if (g_set_object (&self->content, g_value_get_object (value)))
    place_content (self);
}

static void
sw_scroll_bin_dispose (GObject *object)
{
  SwScrollBin *self = SW_SCROLL_BIN (object);

  g_clear_object (&self->content);
  g_clear_object (&self->scroller);

  G_OBJECT_CLASS (sw_scroll_bin_parent_class)->dispose (object);
}

static void
sw_scroll_bin_class_init (SwScrollBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_scroll_bin_set_property;
  object_class->dispose = sw_scroll_bin_dispose;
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
  self->scroller =
      g_object_ref_sink (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", self->viewport, NULL));
}

void
sw_scroll_bin_set_scrolls (SwScrollBin *self, gboolean scrolls)
{
  if (scrolls == self->scrolls)
    return;

  self->scrolls = scrolls;
  place_content (self);
}

void
sw_scroll_bin_scroll_to_top (SwScrollBin *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
sw_scroll_bin_set_follows_finger (SwScrollBin *self, gboolean follows_finger)
{
  gtk_scrolled_window_set_kinetic_scrolling (self->scroller, follows_finger);
}
