#include "support/desktop/layout.h"

#include "support/desktop/xvfb.h"

static const char *state;

static void
complain (GtkWidget *widget, const char *fault)
{
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);
  g_autofree char *name = sw_widget_dup_name (widget);

  g_test_message ("%s: %s “%s”, %.0f×%.0f at %.0f, %.0f, %s", state, G_OBJECT_TYPE_NAME (widget),
                  name, bounds.size.width, bounds.size.height, bounds.origin.x, bounds.origin.y,
                  fault);
  g_test_fail ();
}

static gboolean
is_inside (GtkWidget *widget, const char *type_name)
{
  const GType type = g_type_from_name (type_name);

  return type != G_TYPE_INVALID && gtk_widget_get_ancestor (widget, type) != NULL;
}

/* Pages may scroll down. Only the thumbnails and the chips may scroll sideways. */
static void
check_fit (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());
  GtkWidget *parent = gtk_widget_get_parent (widget);
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);
  const gboolean fits_across =
      bounds.origin.x >= 0 && bounds.origin.x + bounds.size.width <= gtk_widget_get_width (window);
  /* The theme lets the page switcher overhang the header bar by a pixel. */
  const gboolean fits_down = bounds.origin.y >= -1 &&
                             bounds.origin.y + bounds.size.height <= gtk_widget_get_height (window);

  if (!fits_across && !is_inside (parent, "SwGallery") && !is_inside (parent, "SwChips"))
    complain (widget, "passes the window's side");
  if (!fits_down && !is_inside (parent, "GtkScrolledWindow"))
    complain (widget, "passes the window's top or bottom");
}

/* A box that is given less room than it needs lets its last child spill over what follows. */
static void
check_spill (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  const graphene_rect_t inner = sw_widget_get_bounds (widget);
  const graphene_rect_t outer = sw_widget_get_bounds (parent);

  if ((GTK_IS_BOX (parent) || GTK_IS_GRID (parent) || ADW_IS_BIN (parent)) &&
      !is_inside (parent, "AdwHeaderBar") &&
      inner.origin.y + inner.size.height > outer.origin.y + outer.size.height + 1)
    complain (widget, "spills out of its parent");
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget) ||
         g_str_equal (G_OBJECT_TYPE_NAME (widget), "SwThumbnail") ||
         (GTK_IS_LIST_BOX_ROW (widget) &&
          gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));
}

static void
check_target (GtkWidget *widget)
{
  const graphene_rect_t bounds = sw_widget_get_bounds (widget);

  /* A press anywhere on a board takes the nearest dot. */
  if (gtk_widget_get_can_target (widget) &&
      MIN (bounds.size.width, bounds.size.height) < SW_FINGER_SIZE)
    complain (widget, "is too small for a finger");
}

/* GTK's own window and spin buttons have none, and nor do dots. */
static void
check_tooltip (GtkWidget *button)
{
  g_autoptr (GPtrArray) parts = sw_widgets_list (button);
  GtkWidget *parent = gtk_widget_get_parent (button);

  for (guint i = 0; i < parts->len; i++)
    if (GTK_IS_LABEL (parts->pdata[i]))
      return;
  if (!GTK_IS_WINDOW_CONTROLS (parent) && !GTK_IS_SPIN_BUTTON (parent) &&
      !is_inside (parent, "SwBoard") &&
      gtk_widget_get_tooltip_text (GTK_IS_MENU_BUTTON (parent) ? parent : button) == NULL)
    complain (button, "has no tooltip");
}

static void
save_screenshot (void)
{
  const char *folder = g_getenv ("SW_SCREENSHOTS");
  g_autofree char *test = g_strdelimit (g_strdup (g_test_get_path () + 1), "/", '-');
  g_autofree char *path =
      g_strdup_printf ("%s/%s-%s.png", folder != NULL ? folder : "", test, state);

  if (folder != NULL)
    sw_xvfb_save_screenshot (path);
}

void
sw_layout_check (const char *name, const char *landmark)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());
  const gboolean is_phone =
      MIN (gtk_widget_get_width (window), gtk_widget_get_height (window)) == 360;

  state = name;
  sw_widgets_find (landmark);
  save_screenshot ();

  g_autoptr (GPtrArray) widgets = sw_widgets_list (window);
  for (guint i = 1; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if (is_control (widget) || GTK_IS_LABEL (widget) || GTK_IS_SCROLLED_WINDOW (widget))
      check_fit (widget);
    check_spill (widget);
    if (is_control (widget) && is_phone)
      check_target (widget);
    if (GTK_IS_BUTTON (widget))
      check_tooltip (widget);
    if (GTK_IS_LABEL (widget) &&
        pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
      complain (widget, "is cut short");
  }
}
