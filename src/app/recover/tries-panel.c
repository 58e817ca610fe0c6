#include "app/recover/tries-panel.h"

#include "app/recover/tile.h"
#include "app/widgets/widget-utils.h"
#include "app/widgets/wrap-layout.h"
#include "phrases/next-tries.h"
#include "phrases/try-times.h"

#include <glib/gi18n.h>

enum {
  /* All that a current phone ever allows, and the refusal after them. */
  MAX_ROWS = 21,
  /* Solve lists them all, however many there are. */
  MAX_TILES = 20,
};

struct _SwTriesPanel {
  SwPane parent_instance;

  GtkAdjustment *n_wrong;
  GtkCheckButton *current;
  GtkCheckButton *older;
  GtkBox *tried;
  GtkWidget *all_tried;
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
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *wait = n_ahead == 0 ? sw_next_try_describe_time (query, now)
                                       : sw_next_try_describe_wait (query, n_ahead);
  AdwActionRow *row = sw_row_new (title, NULL);

  sw_row_add_value (row, wait);
  return GTK_WIDGET (row);
}

static void
show_tried (SwTriesPanel *self, const SwQuery *query)
{
  const guint n_tried = sw_query_get_n_tried (query);

  sw_widget_remove_children (GTK_WIDGET (self->tried));
  for (guint i = n_tried - MIN (n_tried, MAX_TILES); i < n_tried; i++) {
    g_autofree char *caption = g_strdup_printf (_ ("Tried %u"), i + 1);
    g_autofree char *removal = g_strdup_printf (_ ("Take Back Try %u"), i + 1);
    g_autofree char *action = g_strdup_printf ("tries.take-back(uint32 %u)", i);
    const SwTile tile = {
      query->grid, { .pattern = *sw_query_get_tried (query, i) }, caption, removal, action
    };

    gtk_box_append (self->tried, sw_tile_new (&tile));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->tried), n_tried > 0);
  gtk_widget_set_visible (self->all_tried, n_tried > MAX_TILES);
}

static void
take_back (GtkWidget *widget, const char *action, GVariant *index)
{
  const SwPattern pattern =
      *sw_query_get_tried (sw_pane_get_query (widget), g_variant_get_uint32 (index));

  sw_document_remove_tried (sw_pane_get_document (widget), &pattern);
}

static void
on_show_all (SwTriesPanel *self)
{
  sw_workspace_set_list (sw_pane_get_workspace (self), SW_WAY_TRIED);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "solve");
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

  show_tried (self, query);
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

  gtk_widget_class_install_action (widget_class, "tries.take-back", "u", take_back);
  sw_template_set (widget_class, "tries-panel");
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, n_wrong);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, current);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, coming);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, older);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, tried);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, all_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all);
  gtk_widget_class_bind_template_callback (widget_class, on_phone_changed);
}

static void
sw_tries_panel_init (SwTriesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->tried), sw_wrap_layout_new ());
  sw_pane_watch (self, refresh, "workspace.query");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
