#include "app/recover/found-view.h"

#include "app/compat.h"
#include "app/recover/replay-button.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

struct _SwFoundView {
  SwPane parent_instance;

  SwReplayButton *picture;
  GtkLabel *heading;
  GtkWidget *file_offer;
  GtkLabel *file_text;
};

G_DEFINE_FINAL_TYPE (SwFoundView, sw_found_view, SW_TYPE_PANE)

static void
show_pattern (SwFoundView *self)
{
  const SwPattern *found = sw_recovery_get_found (sw_pane_get_recovery (self));

  if (found != NULL)
    sw_replay_button_show (self->picture, sw_pane_get_query (self)->grid, found,
                           gtk_label_get_label (self->heading));
}

static void
show_file (SwFoundView *self)
{
  GFile *file = sw_document_get_file (sw_pane_get_document (self));

  gtk_widget_set_visible (self->file_offer, file != NULL);
  if (file == NULL)
    return;

  g_autofree char *name = sw_file_get_display_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *text =
      g_strdup_printf (_ ("Anyone who opens %s could work out your pattern."), name);
  gtk_label_set_label (self->file_text, text);
}

static void
on_clear_confirmed (SwFoundView *self)
{
  sw_recovery_clear (sw_pane_get_recovery (self));
}

static void
on_clear (SwFoundView *self)
{
  SwAlert *alert = sw_compat_alert_new (
      _ ("Clear This Search?"),
      _ ("The pattern that worked will no longer be shown, and the tries cannot be brought back. A saved file stays as it is."),
      NULL, _ ("_Cancel"));

  sw_compat_alert_add_response (alert, "clear", _ ("C_lear"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (alert, "response::clear", G_CALLBACK (on_clear_confirmed), self,
                           G_CONNECT_SWAPPED);
  sw_compat_alert_present (alert, GTK_WIDGET (self));
}

static void
on_resume (SwFoundView *self)
{
  sw_recovery_resume (sw_pane_get_recovery (self));
}

static void
sw_found_view_class_init (SwFoundViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_REPLAY_BUTTON);
  sw_template_set (widget_class, "found-view");
  gtk_widget_class_bind_template_child (widget_class, SwFoundView, picture);
  gtk_widget_class_bind_template_child (widget_class, SwFoundView, heading);
  gtk_widget_class_bind_template_child (widget_class, SwFoundView, file_offer);
  gtk_widget_class_bind_template_child (widget_class, SwFoundView, file_text);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
}

static void
sw_found_view_init (SwFoundView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, show_pattern, "workspace.recovery.stage");
  sw_pane_watch (self, show_file, "workspace.document.file");
}
