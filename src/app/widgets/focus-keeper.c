/* GTK does this too, but only in the next frame. If a second widget round the focus is hidden
 * before then, it leaks the first, with all that is inside. So the focus is taken away at once
 * here, and then given to the nearest widget that is still in sight and wants it. */

#include "app/widgets/focus-keeper.h"

/* `heirs` (element-type GtkWidget) runs from the widget that had the focus out to its window. */
static gboolean
pass_focus_on (gpointer user_data)
{
  const GPtrArray *heirs = user_data;
  GtkWindow *window = g_ptr_array_index (heirs, heirs->len - 1);

  for (guint i = 0; i < heirs->len - 1 && gtk_window_get_focus (window) == NULL; i++) {
    GtkWidget *heir = g_ptr_array_index (heirs, i);

    if (gtk_widget_get_mapped (heir))
      gtk_widget_grab_focus (heir);
  }
  return G_SOURCE_REMOVE;
}

static void
take_focus_from (GtkWidget *focus)
{
  GtkRoot *root = gtk_widget_get_root (focus);

  if (root == NULL)
    return;

  gtk_root_set_focus (root, NULL);
  /* A window that is closing needs no heir. */
  if (!gtk_widget_get_visible (GTK_WIDGET (root)))
    return;

  GPtrArray *heirs = g_ptr_array_new_with_free_func (g_object_unref);

  for (GtkWidget *heir = focus; heir != NULL; heir = gtk_widget_get_parent (heir))
    g_ptr_array_add (heirs, g_object_ref (heir));
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, pass_focus_on, heirs, (GDestroyNotify) g_ptr_array_unref);
}

void
sw_keep_focus_in_sight (GtkWindow *window)
{
  GSignalGroup *focus = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect (focus, "unmap", G_CALLBACK (take_focus_from), NULL);
  g_object_bind_property (window, "focus-widget", focus, "target", G_BINDING_SYNC_CREATE);
  g_object_set_data_full (G_OBJECT (window), "sw-focus-keeper", focus, g_object_unref);
}
