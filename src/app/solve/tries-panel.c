#include "app/solve/tries-panel.h"

#include "app/widgets/widget-utils.h"
#include "phrases/next-tries.h"

#include <glib/gi18n.h>

enum {
  /* All that a current phone ever allows, and the refusal after them. */
  MAX_ROWS = 21,
};

struct _SwTriesPanel {
  SwPane parent_instance;

  GtkAdjustment *n_wrong;
  GtkCheckButton *current;
  GtkCheckButton *older;
  GtkListBox *coming;

  /* Set while it is the code, not the user, that changes a control. */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SwTriesPanel, sw_tries_panel, SW_TYPE_PANE)

static GtkWidget *
make_row (const SwQuery *query, guint n_ahead)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Try %u"), sw_query_get_n_wrong_tries (query) + n_ahead + 1);
  g_autofree char *wait = sw_next_try_describe_wait (query, n_ahead);
  AdwActionRow *row = sw_row_new (title, NULL);

  sw_row_add_value (row, wait);
  return GTK_WIDGET (row);
}

static void
refresh (SwTriesPanel *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const guint n_tried = sw_query_get_n_tried (query);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->updating = TRUE;
  gtk_adjustment_configure (self->n_wrong, sw_query_get_n_wrong_tries (query), n_tried,
                            n_tried + SW_MAX_OTHER_TRIES, 1, 5, 0);
  gtk_check_button_set_active (
      query->phone.schedule == SW_SCHEDULE_CURRENT ? self->current : self->older, TRUE);
  self->updating = FALSE;

  sw_list_box_clear (self->coming);
  for (guint n_ahead = 0; n_ahead < MAX_ROWS; n_ahead++) {
    gtk_list_box_append (self->coming, make_row (query, n_ahead));
    if (!sw_next_try_is_allowed (query, n_ahead))
      break;
  }
}

static void
on_phone_changed (SwTriesPanel *self)
{
  /* A radio button that is let go reports before its successor is on. */
  if (self->updating ||
      gtk_check_button_get_active (self->current) == gtk_check_button_get_active (self->older))
    return;

  SwQuery query = *sw_pane_get_query (self);
  query.phone.n_other_tries =
      (guint) gtk_adjustment_get_value (self->n_wrong) - sw_query_get_n_tried (&query);
  query.phone.schedule =
      gtk_check_button_get_active (self->current) ? SW_SCHEDULE_CURRENT : SW_SCHEDULE_OLDER;
  sw_document_set_query (sw_pane_get_document (self), &query);
}

static void
sw_tries_panel_class_init (SwTriesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "tries-panel");
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, n_wrong);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, current);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, coming);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, older);
  gtk_widget_class_bind_template_callback (widget_class, on_phone_changed);
}

static void
sw_tries_panel_init (SwTriesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, refresh, "workspace.query");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
