#include "support/desktop/widgets.h"

#include <adwaita.h>

#include "support/desktop/session.h"

static void
add_shown (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_shown (child, widgets);
}

GPtrArray *
sw_widgets_list (GtkWidget *top)
{
  GPtrArray *widgets = g_ptr_array_new ();
  GListModel *windows = gtk_window_get_toplevels ();

  if (top != NULL) {
    add_shown (top, widgets);
    return widgets;
  }
  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

    add_shown (window, widgets);
  }
  return widgets;
}

char *
sw_widget_dup_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (GTK_IS_LABEL (widget))
    return g_strdup (gtk_label_get_text (GTK_LABEL (widget)));
  /* GTK has no getter, but its check returns the actual value when that is not the one given. */
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)) {
    char *label =
        gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

    if (label != NULL)
      return label;
  }
  return g_strdup (tooltip != NULL ? tooltip : "");
}

GPtrArray *
sw_widgets_list_named (const char *name)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);
  GPtrArray *named = g_ptr_array_new ();

  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *actual = sw_widget_dup_name (widgets->pdata[i]);

    if (g_pattern_match_simple (name, actual))
      g_ptr_array_add (named, widgets->pdata[i]);
  }
  return named;
}

GtkWidget *
sw_widgets_look_for (const char *name)
{
  g_autoptr (GPtrArray) named = sw_widgets_list_named (name);

  return named->len > 0 ? named->pdata[0] : NULL;
}

guint
sw_widgets_count (const char *name)
{
  g_autoptr (GPtrArray) named = sw_widgets_list_named (name);

  return named->len;
}

/* Looks again once the widget has been laid out, since a list may have used it for another row. */
static GtkWidget *
look_for_settled (const char *name)
{
  if (sw_widgets_look_for (name) == NULL)
    return NULL;
  sw_widgets_settle ();
  return sw_widgets_look_for (name);
}

GtkWidget *
sw_widgets_find (const char *name)
{
  GtkWidget *widget;

  for (gint64 began = g_get_monotonic_time (); (widget = look_for_settled (name)) == NULL;)
    sw_session_keep_waiting (began, name);
  return widget;
}

void
sw_widgets_wait_until_gone (const char *name)
{
  for (gint64 began = g_get_monotonic_time (); sw_widgets_look_for (name) != NULL;)
    sw_session_keep_waiting (began, name);
}

void
sw_widgets_click_at_once (const char *name)
{
  GtkWidget *widget;

  for (gint64 began = g_get_monotonic_time (); (widget = sw_widgets_look_for (name)) == NULL;)
    sw_session_keep_waiting (began, name);
  g_signal_emit_by_name (gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON), "clicked");
}

graphene_rect_t
sw_widget_get_bounds (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  graphene_rect_t bounds;
  SwPoint offset;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  gtk_native_get_surface_transform (native, &offset.x, &offset.y);
  for (; GDK_IS_POPUP (surface); surface = gdk_popup_get_parent (GDK_POPUP (surface))) {
    offset.x += gdk_popup_get_position_x (GDK_POPUP (surface));
    offset.y += gdk_popup_get_position_y (GDK_POPUP (surface));
  }
  return *graphene_rect_offset (&bounds, offset.x, offset.y);
}

SwPoint
sw_widget_get_centre (GtkWidget *widget)
{
  graphene_rect_t bounds = sw_widget_get_bounds (widget);
  graphene_point_t centre;

  graphene_rect_get_center (&bounds, &centre);
  return (SwPoint){ centre.x, centre.y };
}

gboolean
sw_widget_is_reachable (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;
  graphene_point_t centre;

  g_assert_true (gtk_widget_compute_bounds (widget, native, &bounds));
  graphene_rect_get_center (&bounds, &centre);
  GtkWidget *hit =
      gtk_widget_pick (native, centre.x, centre.y, GTK_PICK_INSENSITIVE | GTK_PICK_NON_TARGETABLE);
  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

static void
count_frame (guint *n_frames)
{
  (*n_frames)++;
}

/* Motion is held back until the next frame, and layout happens in one. */
static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  guint n_frames = 0;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  SW_WAIT_UNTIL (n_frames > 0 || !gtk_widget_get_mapped (window));
  /* Not by its id: a window that closes meanwhile disposes of its clock, handlers and all. */
  g_signal_handlers_disconnect_by_data (clock, &n_frames);
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
handle_input (void)
{
  gboolean is_drained = FALSE;

  gdk_display_sync (gdk_display_get_default ());
  /* Input outranks this, and painting does not: an animation cannot keep it waiting. */
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, raise_flag, &is_drained, NULL);
  SW_WAIT_UNTIL (is_drained);
}

void
sw_widgets_settle (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  handle_input ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    if (gtk_widget_get_mapped (window))
      wait_for_frame (window);
  }
}

static void
report (void)
{
  g_autoptr (GPtrArray) widgets = sw_widgets_list (NULL);

  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = sw_widget_dup_name (widgets->pdata[i]);

    if (*name != '\0')
      g_printerr ("%s: %s\n", G_OBJECT_TYPE_NAME (widgets->pdata[i]), name);
  }
}

void
sw_widgets_set_environment (void)
{
  /* The test back end keeps accessible names, and tells nobody. */
  g_setenv ("GTK_A11Y", "test", FALSE);
  g_setenv ("ADW_DISABLE_PORTAL", "1", TRUE);
  /* Looking for OpenGL takes a second. The way to turn it off moved in GTK 4.16. */
  if (gtk_get_minor_version () < 16)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  else
    g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
}

void
sw_widgets_init (void)
{
  sw_widgets_set_environment ();
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11",
                "gtk-decoration-layout", ":close", "gtk-enable-animations", FALSE, NULL);
  sw_session_set_reporter (report);
}
