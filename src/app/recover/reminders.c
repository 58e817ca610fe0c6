#include "app/recover/reminders.h"

#include "app/widgets/widget-utils.h"
#include "phrases/next-tries.h"
#include "phrases/try-times.h"

#include <glib/gi18n.h>

struct _SwReminders {
  SwPane parent_instance;

  GtkWidget *caution;
  GtkLabel *caution_text;
  GtkWidget *save_offer;
  GtkWidget *saved;
  GtkLabel *saved_text;
};

G_DEFINE_FINAL_TYPE (SwReminders, sw_reminders, SW_TYPE_PANE)

/* Guesses that failed before the owner came here do not count. */
static gboolean
has_begun_trying (const SwQuery *query)
{
  return query->phone.last_try_time != 0;
}

/* Returns: (transfer none) (nullable) */
static const char *
choose_caution (const SwQuery *query)
{
  if (!sw_next_try_is_allowed (query, 0))
    return _ ("Stop here. By default a phone allows no more tries, and some erase themselves.");
  if (sw_next_try_is_scarce (query))
    return _ ("Tries are running low, and some phones erase themselves.");
  if (has_begun_trying (query))
    return NULL;
  return query->memory.n_guesses == 0
             ? _ ("Stop trying on the phone: it allows few tries, and some phones erase themselves.")
             : _ ("Before you try: there may be an easier way in.");
}

static void
refresh (SwReminders *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const char *caution = choose_caution (query);
  GFile *file = sw_document_get_file (sw_pane_get_document (self));
  const gboolean keeps_tries =
      sw_saver_get_keeps_tries (sw_workspace_get_saver (sw_pane_get_workspace (self)));

  sw_label_show_text (self->caution_text, caution);
  gtk_widget_set_visible (self->caution, caution != NULL);
  sw_widget_set_css_class (self->caution, "urgent", sw_next_try_is_scarce (query));
  sw_widget_set_css_class (self->caution, "grave", !sw_next_try_is_allowed (query, 0));
  gtk_widget_set_visible (self->save_offer, has_begun_trying (query) && !keeps_tries);
  gtk_widget_set_visible (self->saved, keeps_tries);

  if (keeps_tries && file != NULL) {
    g_autofree char *name = sw_file_get_display_name (file);
    /* Translators: %s is a file's name. */
    g_autofree char *text = g_strdup_printf (_ ("Each try is saved at once in %s"), name);

    gtk_label_set_label (self->saved_text, text);
  }
}

static void
sw_reminders_class_init (SwRemindersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sw_template_set (widget_class, "reminders");
  gtk_widget_class_bind_template_child (widget_class, SwReminders, caution);
  gtk_widget_class_bind_template_child (widget_class, SwReminders, caution_text);
  gtk_widget_class_bind_template_child (widget_class, SwReminders, save_offer);
  gtk_widget_class_bind_template_child (widget_class, SwReminders, saved);
  gtk_widget_class_bind_template_child (widget_class, SwReminders, saved_text);
}

static void
sw_reminders_init (SwReminders *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, refresh, "workspace.query", "workspace.document.file",
                 "workspace.saver.keeps-tries");
}
