#include "app/files/exporter.h"

#include "app/compat.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/actions.h"
#include "app/widgets/widget-utils.h"
#include "export/list.h"
#include "export/picture.h"
#include "phrases/phrases.h"
#include "phrases/writer.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>

/* In the order of the dialog's choices, as is the next. */
static const guint sheet_limits[] = { 20, 100, SW_MAX_SHEET_CELLS };

typedef enum {
  EXPORT_SHEET,
  EXPORT_SHAPE,
  EXPORT_LIST,
  EXPORT_WAY,
} Export;

struct _SwExporter {
  GObject parent_instance;

  GtkWindow *window;
  SwWorkspace *workspace;
  SwProgressRow *progress;
  /* Two, so that copying never cancels an export. */
  SwRunner *file_runner;
  SwRunner *copy_runner;
  gboolean close_when_done;

  /* The user's last choices. */
  Export export;
  SwPictureFormat format;
  guint limit_choice;
};

G_DEFINE_FINAL_TYPE (SwExporter, sw_exporter, G_TYPE_OBJECT)

typedef struct {
  SwJob parent;
  SwQuery query;
  SwPictureRequest request;
  gboolean as_list;
  /* NULL for the clipboard. */
  GFile *file;

  GBytes *contents;
} ExportJob;

static void
update_actions (SwExporter *self)
{
  const gboolean chosen = sw_workspace_get_chosen (self->workspace) != NULL;
  const gboolean blank = sw_document_is_blank (sw_workspace_get_document (self->workspace));
  const gboolean has_shape = !sw_marks_is_empty (&sw_workspace_get_query (self->workspace)->marks);

  /* A second export would cancel the first. */
  sw_action_set_enabled (self->window, "export",
                         (chosen || !blank) && !sw_runner_is_busy (self->file_runner));
  sw_action_set_enabled (self->window, "copy", chosen || has_shape);
  sw_action_set_enabled (self->window, "copy-shape", has_shape);
  sw_action_set_enabled (self->window, "copy-image", chosen);
}

static gboolean
run_export (SwJob *job, const SwMonitor *monitor, GError **error)
{
  ExportJob *work = (ExportJob *) job;

  work->contents = work->as_list ? sw_export_list (&work->query, work->request.order,
                                                   work->request.naming, monitor, error)
                                 : sw_export_picture (&work->query, &work->request, monitor, error);
  return work->contents != NULL &&
         (work->file == NULL ||
          sw_private_file_replace (work->file, work->contents, monitor->cancellable, error));
}

static void
finish_export (SwJob *job, GObject *owner, const GError *error)
{
  const ExportJob *work = (ExportJob *) job;
  SwExporter *self = SW_EXPORTER (owner);

  update_actions (self);
  if (error != NULL) {
    sw_widget_show_failure (GTK_WIDGET (self->window), _ ("Could Not Export"),
                            sw_describe_error (error));
  } else if (work->file != NULL) {
    sw_workspace_give_notice (self->workspace, _ ("Exported"));
    if (self->close_when_done)
      gtk_window_close (self->window);
  } else {
    g_autoptr (GdkContentProvider) image =
        gdk_content_provider_new_for_bytes ("image/png", work->contents);

    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), image);
    sw_workspace_give_notice (self->workspace, _ ("Picture copied"));
  }
}

static void
clear_export (SwJob *job)
{
  ExportJob *work = (ExportJob *) job;

  sw_query_clear (&work->query);
  g_clear_object (&work->file);
  g_clear_pointer (&work->contents, g_bytes_unref);
}

static ExportJob *
make_job (SwExporter *self, Export export, SwPictureFormat format)
{
  static const SwJobType type = { sizeof (ExportJob), run_export, finish_export, clear_export };
  const SwWay *chosen = sw_workspace_get_chosen (self->workspace);
  const gboolean near = sw_workspace_get_shown_list (self->workspace) == SW_WAY_SIMILAR;

  ExportJob *job = (ExportJob *) sw_job_new (&type);

  sw_query_assign (&job->query, sw_workspace_get_query (self->workspace));
  job->as_list = export == EXPORT_LIST;
  job->request = (SwPictureRequest){
    .subject = export == EXPORT_SHAPE ? SW_SUBJECT_SHAPE : SW_SUBJECT_SOLUTIONS,
    .format = format,
    .order = sw_workspace_get_view (self->workspace)->order,
    .limit = sheet_limits[self->limit_choice],
    .near = near,
  };
  job->request.show_names = sw_preferences_get_naming (job->query.grid, &job->request.naming);
  if (export == EXPORT_WAY && chosen != NULL) {
    job->request.subject = SW_SUBJECT_PATTERN;
    job->request.pattern = chosen->scene.pattern;
  }

  return job;
}

static void
export_to (GObject *owner, GFile *file)
{
  SwExporter *self = SW_EXPORTER (owner);

  if (file == NULL)
    return;

  /* A name typed with another picture's ending means that format. */
  g_autofree char *name = sw_file_get_display_name (file);
  sw_picture_format_of_name (name, &self->format);

  ExportJob *job = make_job (self, self->export, self->format);
  job->file = g_object_ref (file);
  self->close_when_done = FALSE;
  sw_progress_row_set_text (self->progress, _ ("Exporting…"));
  sw_runner_start (self->file_runner, &job->parent);
  update_actions (self);
}

static void
stop_export (SwExporter *self)
{
  sw_runner_cancel (self->file_runner);
  update_actions (self);
}

static void
on_confirmed (SwExporter *self)
{
  static const char *const endings[] = {
    [SW_PICTURE_SVG] = ".svg", [SW_PICTURE_PNG] = ".png", [SW_PICTURE_PDF] = ".pdf"
  };
  static const char *const names[] = {
    [EXPORT_SHEET] = N_ ("Ways"),
    [EXPORT_SHAPE] = N_ ("Shape"),
    [EXPORT_LIST] = N_ ("Ways"),
    [EXPORT_WAY] = N_ ("Pattern"),
  };
  g_autofree char *name = g_strconcat (
      _ (names[self->export]), self->export == EXPORT_LIST ? ".txt" : endings[self->format], NULL);

  sw_compat_choose_file (self->window, &(SwFileRequest){ _ ("Export"), name, NULL }, export_to,
                         G_OBJECT (self));
}

static void
on_subject_changed (SwExporter *self, GParamSpec *pspec, AdwComboRow *row)
{
  self->export = adw_combo_row_get_selected (row);
}

static void
on_format_changed (SwExporter *self, GParamSpec *pspec, AdwComboRow *row)
{
  self->format = adw_combo_row_get_selected (row);
}

static void
on_limit_changed (SwExporter *self, GParamSpec *pspec, AdwComboRow *row)
{
  self->limit_choice = adw_combo_row_get_selected (row);
}

static gboolean
subject_has_format (GBinding *binding, const GValue *subject, GValue *has_format,
                    gpointer user_data)
{
  g_value_set_boolean (has_format, g_value_get_uint (subject) != EXPORT_LIST);
  return TRUE;
}

static gboolean
subject_has_limit (GBinding *binding, const GValue *subject, GValue *has_limit, gpointer user_data)
{
  g_value_set_boolean (has_limit, g_value_get_uint (subject) == EXPORT_SHEET);
  return TRUE;
}

static void
ask_what_to_export (GSimpleAction *action, GVariant *parameter, gpointer exporter)
{
  SwExporter *self = exporter;
  g_autoptr (GtkBuilder) builder = sw_builder_new ("export");
  AdwComboRow *subject = ADW_COMBO_ROW (gtk_builder_get_object (builder, "subject"));
  AdwComboRow *format = ADW_COMBO_ROW (gtk_builder_get_object (builder, "format"));
  AdwComboRow *limit = ADW_COMBO_ROW (gtk_builder_get_object (builder, "limit"));
  SwAlert *alert =
      sw_compat_alert_new (_ ("Export"), _ ("Anyone who sees the file may learn your pattern."),
                           GTK_WIDGET (gtk_builder_get_object (builder, "choices")), _ ("_Cancel"));

  if (sw_workspace_get_chosen (self->workspace) != NULL)
    self->export = EXPORT_WAY;
  else {
    gtk_string_list_remove (GTK_STRING_LIST (adw_combo_row_get_model (subject)), EXPORT_WAY);
    if (self->export == EXPORT_WAY)
      self->export = EXPORT_SHEET;
  }
  adw_combo_row_set_selected (subject, self->export);
  adw_combo_row_set_selected (format, self->format);
  g_object_bind_property_full (subject, "selected", format, "sensitive", G_BINDING_SYNC_CREATE,
                               subject_has_format, NULL, NULL, NULL);
  adw_combo_row_set_selected (limit, self->limit_choice);
  g_object_bind_property_full (subject, "selected", limit, "sensitive", G_BINDING_SYNC_CREATE,
                               subject_has_limit, NULL, NULL, NULL);
  sw_signal_follow (limit, "notify::selected", on_limit_changed, self);
  sw_signal_follow (subject, "notify::selected", on_subject_changed, self);
  sw_signal_follow (format, "notify::selected", on_format_changed, self);

  sw_compat_alert_add_response (alert, "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED);
  sw_signal_follow (alert, "response::export", on_confirmed, self);
  sw_compat_alert_present (alert, GTK_WIDGET (self->window));
}

static void
copy_text (SwExporter *self, const SwWay *way)
{
  const SwQuery *query = sw_workspace_get_query (self->workspace);
  SwNaming naming;

  sw_preferences_get_naming (query->grid, &naming);
  g_autofree char *text = way != NULL ? sw_write_pattern (&way->scene.pattern, naming)
                                      : sw_write_marks (query->grid, &query->marks, naming);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  sw_workspace_give_notice (self->workspace,
                            way != NULL ? _ ("Pattern copied") : _ ("Shape copied"));
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer exporter)
{
  copy_text (exporter, sw_workspace_get_chosen (SW_EXPORTER (exporter)->workspace));
}

static void
copy_shape (GSimpleAction *action, GVariant *parameter, gpointer exporter)
{
  copy_text (exporter, NULL);
}

static void
copy_image (GSimpleAction *action, GVariant *parameter, gpointer exporter)
{
  sw_runner_start (SW_EXPORTER (exporter)->copy_runner,
                   &make_job (exporter, EXPORT_WAY, SW_PICTURE_PNG)->parent);
}

static void
sw_exporter_dispose (GObject *object)
{
  g_clear_object (&SW_EXPORTER (object)->file_runner);
  g_clear_object (&SW_EXPORTER (object)->copy_runner);

  G_OBJECT_CLASS (sw_exporter_parent_class)->dispose (object);
}

static void
sw_exporter_class_init (SwExporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_exporter_dispose;
}

static void
sw_exporter_init (SwExporter *self)
{
  self->format = SW_PICTURE_PDF;
  self->file_runner = sw_runner_new (G_OBJECT (self));
  self->copy_runner = sw_runner_new (G_OBJECT (self));
}

SwExporter *
sw_exporter_new (GtkApplicationWindow *window, SwWorkspace *workspace, SwProgressRow *progress)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = ask_what_to_export },
    { .name = "copy", .activate = copy },
    { .name = "copy-shape", .activate = copy_shape },
    { .name = "copy-image", .activate = copy_image },
  };
  SwExporter *self = g_object_new (SW_TYPE_EXPORTER, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->progress = progress;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  sw_progress_row_follow (progress, self->file_runner);
  sw_signal_follow (progress, "stop", stop_export, self);
  sw_signal_follow (sw_workspace_get_document (workspace), "changed", update_actions, self);
  sw_signal_follow (workspace, "notify::chosen", update_actions, self);
  update_actions (self);
  return self;
}

gboolean
sw_exporter_may_close (SwExporter *self)
{
  if (!sw_runner_is_busy (self->file_runner))
    return TRUE;

  self->close_when_done = TRUE;
  sw_progress_row_set_text (self->progress, _ ("Closing after this export…"));
  return FALSE;
}
