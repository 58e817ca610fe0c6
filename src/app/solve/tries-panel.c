#include "app/solve/tries-panel.h"

#include "app/model/signals.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

enum {
  /* All that a current phone ever allows, and the refusal after them. */
  MAX_ROWS = 21,
};

struct _SwTriesPanel {
  AdwBin parent_instance;

  GtkAdjustment *n_wrong;
  GtkCheckButton *current;
  GtkListBox *coming;

  SwTries *tries;
};

G_DEFINE_FINAL_TYPE (SwTriesPanel, sw_tries_panel, ADW_TYPE_BIN)

static GtkWidget *
make_row (SwTries *tries, guint n_ahead)
{
  g_autofree char *title =
      g_strdup_printf (_("Try %u"), sw_tries_get_n_wrong (tries) + n_ahead + 1);
  g_autofree char *wait = sw_tries_describe_wait (tries, n_ahead);
  AdwActionRow *row = sw_row_new (title, NULL);

  sw_row_add_value (row, wait);
  return GTK_WIDGET (row);
}

static void
refresh (SwTriesPanel *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_adjustment_set_value (self->n_wrong, sw_tries_get_n_wrong (self->tries));
  sw_list_box_clear (self->coming);
  for (guint n_ahead = 0; n_ahead < MAX_ROWS; n_ahead++) {
    gtk_list_box_append (self->coming, make_row (self->tries, n_ahead));
    if (!sw_tries_is_allowed (self->tries, n_ahead))
      break;
  }
}

static void
on_n_wrong_changed (SwTriesPanel *self)
{
  sw_tries_set_n_wrong (self->tries, (guint) gtk_adjustment_get_value (self->n_wrong));
}

static void
on_schedule_toggled (SwTriesPanel *self)
{
  sw_tries_set_schedule (self->tries, gtk_check_button_get_active (self->current)
                                          ? SW_SCHEDULE_CURRENT
                                          : SW_SCHEDULE_OLDER);
}

static void
sw_tries_panel_class_init (SwTriesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "tries-panel");
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, n_wrong);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, current);
  gtk_widget_class_bind_template_child (widget_class, SwTriesPanel, coming);
  gtk_widget_class_bind_template_callback (widget_class, on_n_wrong_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_schedule_toggled);
}

static void
sw_tries_panel_init (SwTriesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_tries_panel_attach (SwTriesPanel *self, SwWorkspace *workspace)
{
  self->tries = sw_workspace_get_tries (workspace);
  sw_signal_follow (self->tries, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
