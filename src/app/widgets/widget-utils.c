#include "config.h"

#include "app/widgets/widget-utils.h"

#include "app/compat.h"

#include <glib/gi18n.h>

static char *
get_ui_path (const char *name)
{
  return g_strconcat (SW_RESOURCE_PATH "/", name, ".ui", NULL);
}

static void
make_popover (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
sw_menu_button_offer (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, make_popover, g_object_ref (menu), g_object_unref);
}

void
sw_template_set (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = get_ui_path (name);

  gtk_widget_class_set_template_from_resource (widget_class, path);
}

GtkBuilder *
sw_builder_new (const char *name)
{
  g_autofree char *path = get_ui_path (name);

  return gtk_builder_new_from_resource (path);
}

int
sw_get_double_click_ms (void)
{
  int double_click_ms = 0;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &double_click_ms, NULL);
  return double_click_ms;
}

void
sw_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
sw_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
sw_widget_show_failure (GtkWidget *widget, const char *heading, const char *cause)
{
  sw_compat_alert_present (sw_compat_alert_new (heading, cause, NULL, _ ("_Close")), widget);
}

void
sw_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

GtkWidget *
sw_icon_new (const char *icon_name, int size)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size", size,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

AdwActionRow *
sw_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

void
sw_row_add_arrow (AdwActionRow *row)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_suffix (row, sw_icon_new ("go-next-symbolic", -1));
}

void
sw_widget_release_focus (GtkWidget *widget)
{
  if (gtk_widget_get_focus_child (widget) != NULL && gtk_widget_get_root (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
}

typedef struct {
  GtkWidget *widget;
  void (*method) (GtkWidget *widget);
} Call;

static gboolean
make_call (gpointer user_data)
{
  const Call *call = user_data;

  if (gtk_widget_get_root (call->widget) != NULL)
    call->method (call->widget);
  g_object_unref (call->widget);
  return G_SOURCE_REMOVE;
}

void
sw_widget_call_soon_full (GtkWidget *widget, GCallback method)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && method != NULL);

  const Call call = { g_object_ref (widget), (void (*) (GtkWidget *)) method };

  g_idle_add_full (G_PRIORITY_HIGH, make_call, g_memdup2 (&call, sizeof call), g_free);
}

void
sw_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  sw_widget_release_focus (GTK_WIDGET (list));
  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
sw_widget_place (GtkWidget *child, GtkAllocation box)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  box.width = MAX (box.width, minimum);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &minimum, NULL, NULL, NULL);
  box.height = MAX (box.height, minimum);
  gtk_widget_size_allocate (child, &box, -1);
}

gboolean
sw_widget_focus_is_lost (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  return focus == NULL || !gtk_widget_get_mapped (focus);
}

void
sw_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  sw_widget_release_focus (widget);
  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

GtkWidget *
sw_picture_button_new (GtkWidget *picture, const char *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE,
                                               "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (button, "card");
  gtk_widget_add_css_class (button, "picture-button");
  sw_widget_set_label (button, caption);
  return button;
}

char *
sw_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

GtkWidget *
sw_row_add_value (AdwActionRow *row, const char *value)
{
  g_autofree char *name =
      g_strjoin (": ", adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), value, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", value, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                   "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);

  gtk_widget_add_css_class (label, "numeric");
  adw_action_row_add_suffix (row, label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sw_widget_set_label (GTK_WIDGET (row), name);
  return label;
}

GtkFileFilter *
sw_file_filters_append (GListStore *filters, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", name, NULL);

  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern (filter, *patterns);
  g_list_store_append (filters, filter);
  return filter;
}
