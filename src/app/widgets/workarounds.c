#include "app/widgets/workarounds.h"

#include <adwaita.h>

/* GTK names a widget that has no label after its type, and a button after its child too. So it says
 * "GtkImage Undo", and "GtkListBox". */
static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkAccessible *widget = g_value_get_object (&values[0]);

  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (GTK_IS_LIST_BOX (widget) &&
           !gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
           !gtk_test_accessible_has_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, " ", -1);
  return TRUE;
}

/* GTK holds back the news of a widget's description until just after the widget first has the
 * focus, and a screen reader that has said it then says it again. A change of "focusable" sends
 * that news at once, and this signal comes before the news of the focus. */
static gboolean
on_any_state_change (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                     gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  const guint gained = gtk_widget_get_state_flags (widget) & ~g_value_get_flags (&values[1]);

  if ((gained & GTK_STATE_FLAG_FOCUSED) != 0 && gtk_widget_get_focusable (widget)) {
    gtk_widget_set_focusable (widget, FALSE);
    gtk_widget_set_focusable (widget, TRUE);
  }
  return TRUE;
}

/* A tab has bindings to its icons. If a part of the tab was pressed, and is still under the pointer
 * when the window closes, only some icons outlive the tab, and GTK then drops a weak reference that
 * has already gone. So the tab itself takes the pointer. */
static gboolean
shield_tab (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_BUTTON (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_VIEW_SWITCHER) != NULL)
    gtk_widget_set_can_target (gtk_widget_get_first_child (widget), FALSE);
  return TRUE;
}

void
sw_install_workarounds (void)
{
  if (gtk_get_minor_version () >= 12)
    return;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, shield_tab, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("state-flags-changed", GTK_TYPE_WIDGET), 0,
                              on_any_state_change, NULL, NULL);
}
