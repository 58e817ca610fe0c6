#include "app/files/importer.h"

#include "app/compat.h"
#include "app/count/count-page.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/solve/reading-choice.h"
#include "app/widgets/widget-utils.h"
#include "reading/input.h"
#include "reading/survey.h"
#include "saved/work.h"

#include <glib/gi18n.h>

struct _SwImporter {
  GObject parent_instance;

  GtkWindow *window;
  SwWorkspace *workspace;
  SwDocuments *documents;
  SwRunner *runner;
  GCancellable *pasting;
  /* (nullable): what the running job reads. */
  GFile *reading;
  SwPage *page;
  /* The page that was in view when the running job began. */
  SwPage *receiver;
};

G_DEFINE_FINAL_TYPE (SwImporter, sw_importer, G_TYPE_OBJECT)

/* Under this key a window knows its importer. */
#define WINDOW_KEY "sw-importer"

static void open_file (SwImporter *self);

typedef struct {
  SwJob parent;
  /* One of these two is given. */
  GFile *file;
  GBytes *text;
  const SwGrid *grid;
  SwNaming naming;
  /* Whether the text goes to a page as it is, rather than being read as a shape. */
  gboolean for_page;

  /* One of these three is the result. */
  SwWork *saved;
  gboolean is_data_set;
  SwReadings readings;
} ImportJob;

static gboolean
is_data_set_of_larger_grid (GBytes *text, const SwGrid *grid)
{
  for (guint side = MIN (grid->rows, grid->columns) + 1; side <= SW_MAX_SIDE; side++)
    if (sw_text_is_data_set (text, sw_grid_get (side, side)))
      return TRUE;
  return FALSE;
}

static gboolean
run_import (SwJob *job, const SwMonitor *monitor, GError **error)
{
  ImportJob *import = (ImportJob *) job;

  if (import->file != NULL)
    import->text = sw_input_read_file (import->file, monitor->cancellable, error);
  if (import->text == NULL)
    return FALSE;

  g_autofree char *name = import->file != NULL ? g_file_get_basename (import->file) : NULL;
  if (sw_input_is_saved_file (import->text) ||
      (name != NULL && g_str_has_suffix (name, ".swipeways"))) {
    import->saved = sw_work_parse (import->text, error);
    return import->saved != NULL;
  }

  if (import->for_page)
    return TRUE;

  import->is_data_set = sw_text_is_data_set (import->text, import->grid);
  if (import->is_data_set ||
      sw_readings_make (&import->readings, import->text, import->grid, import->naming, error))
    return TRUE;

  /* Count will offer the right grid. */
  import->is_data_set = is_data_set_of_larger_grid (import->text, import->grid);
  if (import->is_data_set ||
      sw_readings_offer (&import->readings, import->text, import->grid, *error)) {
    g_clear_error (error);
    return TRUE;
  }

  g_prefix_error (error, _ ("Line %u, column %u: "), import->readings.position.line,
                  import->readings.position.column);
  return FALSE;
}

static void
report_failure (SwImporter *self, GFile *file, gboolean is_unreadable, const GError *error)
{
  g_autofree char *name = file != NULL ? sw_file_get_display_name (file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name)
                                          : g_strdup (_ ("Could Not Read That as a Shape"));
  SwAlert *alert = sw_compat_alert_new (heading, error->message, NULL, _ ("_Close"));

  /* A file that was remembered may have moved, or a Flatpak's path to it may have gone stale. */
  if (is_unreadable) {
    sw_compat_alert_add_response (alert, "find", _ ("_Find It…"), ADW_RESPONSE_SUGGESTED);
    sw_signal_follow (alert, "response::find", open_file, self);
  }
  sw_compat_alert_present (alert, GTK_WIDGET (self->window));
}

/* It becomes `self->page`. */
static void
show_page (SwImporter *self, const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (self->window), "page",
                                  g_variant_new_string (name));
}

static void
finish_import (SwJob *job, GObject *owner, const GError *error)
{
  const ImportJob *import = (ImportJob *) job;
  SwImporter *self = SW_IMPORTER (owner);
  g_autofree char *name = import->file != NULL ? sw_file_get_display_name (import->file) : NULL;

  g_clear_object (&self->reading);
  if (error != NULL) {
    report_failure (self, import->file, import->text == NULL, error);
    return;
  }

  if (import->is_data_set) {
    show_page (self, "count");
    sw_count_page_open_data_set (SW_COUNT_PAGE (self->page), import->text, name);
    return;
  }

  if (import->saved != NULL) {
    show_page (self, import->saved->kind == SW_WORK_SEARCH ? "recover" : "solve");
    sw_work_guard_open (sw_documents_get_guard (self->documents, import->saved->kind), import->file,
                        import->saved);
    return;
  }

  if (import->for_page) {
    SW_PAGE_GET_IFACE (self->receiver)->take_text (self->receiver, import->text, name);
    return;
  }

  show_page (self, "solve");
  if (import->grid == sw_workspace_get_query (self->workspace)->grid)
    sw_apply_readings (GTK_WIDGET (self->window), self->workspace, &import->readings,
                       SW_READING_STARTS_OVER);
}

static void
clear_import (SwJob *job)
{
  ImportJob *import = (ImportJob *) job;

  g_clear_object (&import->file);
  g_clear_pointer (&import->text, g_bytes_unref);
  g_clear_pointer (&import->saved, sw_work_free);
}

/* `value` holds a file or a string. */
static gboolean
import_value (SwImporter *self, const GValue *value)
{
  static const SwJobType type = { sizeof (ImportJob), run_import, finish_import, clear_import };

  if (G_VALUE_HOLDS_OBJECT (value) && sw_raise_holder (gtk_window_get_application (self->window),
                                                       g_value_get_object (value), self->window))
    return TRUE;

  ImportJob *job = (ImportJob *) sw_job_new (&type);
  if (G_VALUE_HOLDS_STRING (value)) {
    const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";

    job->text = g_bytes_new (text, strlen (text));
  } else {
    job->file = g_value_dup_object (value);
  }
  job->grid = sw_workspace_get_query (self->workspace)->grid;
  sw_preferences_get_naming (job->grid, &job->naming);
  job->for_page = SW_PAGE_GET_IFACE (self->page)->take_text != NULL;
  self->receiver = self->page;
  g_set_object (&self->reading, job->file);
  sw_runner_start (self->runner, &job->parent);

  return TRUE;
}

void
sw_importer_set_page (SwImporter *self, SwPage *page)
{
  self->page = page;
}

void
sw_importer_open (SwImporter *self, GFile *file)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  import_value (self, &value);
}

gboolean
sw_raise_holder (GtkApplication *application, GFile *file, GtkWindow *except)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next) {
    const SwImporter *importer = g_object_get_data (link->data, WINDOW_KEY);

    if (link->data != except && importer != NULL &&
        (sw_is_same_file (file, importer->reading) ||
         sw_documents_hold_file (importer->documents, file))) {
      gtk_window_present (link->data);
      return TRUE;
    }
  }
  return FALSE;
}

static void
on_file_chosen (GObject *owner, GFile *file)
{
  if (file != NULL)
    sw_importer_open (SW_IMPORTER (owner), file);
}

static void
open_file (SwImporter *self)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *readable = sw_file_filters_append (
      filters, _ ("Saved work and shapes as text"),
      (const char *const[]){ "*.swipeways", "*.txt", "*.csv", "*.tsv", "*.json", NULL });

  /* Work may have been saved under a name with no ending. */
  gtk_file_filter_add_mime_type (readable, "text/plain");
  sw_file_filters_append (filters, _ ("All files"), (const char *const[]){ "*", NULL });
  sw_compat_choose_file (
      self->window, &(SwFileRequest){ C_ ("dialog title", "Open"), NULL, G_LIST_MODEL (filters) },
      on_file_chosen, G_OBJECT (self));
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer importer)
{
  open_file (importer);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer importer)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  /* Once cancelled, the importer is gone. */
  if (value != NULL)
    import_value (importer, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    sw_give_notice (GTK_WIDGET (SW_IMPORTER (importer)->window), _ ("There is no text to paste"));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer importer)
{
  SwImporter *self = importer;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  const gboolean holds_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, holds_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->pasting, on_clipboard_read, self);
}

static void
sw_importer_dispose (GObject *object)
{
  SwImporter *self = SW_IMPORTER (object);

  g_object_set_data (G_OBJECT (self->window), WINDOW_KEY, NULL);
  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_clear_object (&self->reading);
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (sw_importer_parent_class)->dispose (object);
}

static void
sw_importer_class_init (SwImporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_importer_dispose;
}

static void
sw_importer_init (SwImporter *self)
{
  self->runner = sw_runner_new (G_OBJECT (self));
  self->pasting = g_cancellable_new ();
}

SwImporter *
sw_importer_new (GtkApplicationWindow *window, SwWorkspace *workspace, SwDocuments *documents)
{
  static const GActionEntry entries[] = {
    { .name = "open", .activate = activate_open },
    { .name = "paste", .activate = paste },
  };
  SwImporter *self = g_object_new (SW_TYPE_IMPORTER, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->documents = documents;
  g_object_set_data (G_OBJECT (window), WINDOW_KEY, self);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  sw_signal_follow (target, "drop", import_value, self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}
