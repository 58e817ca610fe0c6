#include "app/compat.h"

#include <glib/gi18n.h>

#if GTK_CHECK_VERSION(4, 14, 0)
/* GTK drops the message unless a screen reader has already looked at the widget that sends it. One
 * that only follows the focus has looked at little but the window. */
static void
announce (GtkRoot *root, const char *message)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (root));

  /* GTK falls back on that class when there is no accessibility bus, and it crashes here. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
static void
forget_announcement (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, forget_announcement, NULL);
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* This GTK has no announcements, but Orca speaks a new description of the widget that has the
 * focus. The message is that until the focus moves on. */
static void
announce (GtkRoot *root, const char *message)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL)
    return;

  forget_announcement (focus);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}
#endif

void
sw_compat_announce (GtkWidget *widget, const char *message)
{
  if (gtk_widget_get_mapped (widget))
    announce (gtk_widget_get_root (widget), message);
}

void
sw_compat_close_popover (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

void
sw_compat_label_list_item (GtkListItem *item, const char *label)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (item, label);
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(name) adw_alert_dialog_##name
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

static void
present (GObject *dialog, GtkWidget *parent)
{
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
sw_compat_alert_close (SwAlert *alert)
{
  adw_dialog_close (ADW_DIALOG (alert));
}
#else
#define ALERT(name) adw_message_dialog_##name
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW

/* A response may close the parent, which GTK 4.8 would touch again as it frees the dialog. */
static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static void
present (GObject *dialog, GtkWidget *parent)
{
  g_signal_connect (dialog, "unmap", G_CALLBACK (forget_parent), NULL);
  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sw_compat_alert_close (SwAlert *alert)
{
  gtk_window_close (GTK_WINDOW (alert));
}
#endif

SwAlert *
sw_compat_alert_new (const char *heading, const char *body, GtkWidget *content,
                     const char *close_label)
{
  SwAlert *alert = g_object_new (ALERT (get_type) (), "heading", heading, "body", body,
                                 "extra-child", content, "default-response", "close", NULL);

  ALERT (add_response) (alert, "close", close_label);
  return alert;
}

void
sw_compat_alert_add_response (SwAlert *alert, const char *id, const char *label,
                              AdwResponseAppearance appearance)
{
  ALERT (add_response) (alert, id, label);
  ALERT (set_response_appearance) (alert, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    ALERT (set_default_response) (alert, id);
}

void
sw_compat_alert_present (SwAlert *alert, GtkWidget *parent)
{
  present (G_OBJECT (alert), parent);
}

void
sw_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), GTK_WIDGET (parent));
  va_end (properties);
}

typedef struct {
  SwFileChosenFunc chosen;
  GWeakRef owner;
  GWeakRef parent;
  gboolean saving;
} FileChoice;

/* Takes `choice` and `file` (nullable). `failure` (nullable) says why there is no file, unless the
 * user gave up. */
static void
finish_choice (FileChoice *choice, GFile *file, const char *failure)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&choice->owner);
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&choice->parent);

  if (failure != NULL && owner != NULL && parent != NULL)
    sw_compat_alert_present (
        sw_compat_alert_new (_ ("Could Not Choose a File"), failure, NULL, _ ("_Close")), parent);
  if (owner != NULL)
    choice->chosen (owner, file);
  g_weak_ref_clear (&choice->owner);
  g_weak_ref_clear (&choice->parent);
  g_free (choice);
  g_clear_object (&file);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  FileChoice *choice = user_data;
  g_autoptr (GError) error = NULL;
  GFile *file = choice->saving
                    ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
                    : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);
  const gboolean gave_up = g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
                           g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);

  finish_choice (choice, file, error != NULL && !gave_up ? error->message : NULL);
}

static void
show_chooser (GtkWindow *parent, const SwFileRequest *request, FileChoice *choice)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", request->title, "initial-name",
                    request->name_to_save, "filters", request->filters, NULL);

  if (choice->saving)
    gtk_file_dialog_save (dialog, parent, NULL, on_file_chosen, choice);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, choice);
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, GtkResponseType response, FileChoice *choice)
{
  const gboolean accepted = response == GTK_RESPONSE_ACCEPT;
  GFile *file = accepted ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_choice (choice, file,
                 accepted && file == NULL ? _ ("The file chooser gave no file.") : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (GtkWindow *parent, const SwFileRequest *request, FileChoice *choice)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      request->title, parent,
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL));

  if (choice->saving)
    gtk_file_chooser_set_current_name (chooser, request->name_to_save);
  for (guint i = 0; request->filters != NULL && i < g_list_model_get_n_items (request->filters);
       i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

    gtk_file_chooser_add_filter (chooser, filter);
  }
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
#endif

void
sw_compat_choose_file (GtkWindow *parent, const SwFileRequest *request, SwFileChosenFunc chosen,
                       GObject *owner)
{
  FileChoice *choice = g_new0 (FileChoice, 1);

  choice->chosen = chosen;
  choice->saving = request->name_to_save != NULL;
  g_weak_ref_init (&choice->owner, owner);
  g_weak_ref_init (&choice->parent, parent);
  show_chooser (parent, request, choice);
}
