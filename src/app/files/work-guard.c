#include "app/files/work-guard.h"

#include "app/files/work-questions.h"
#include "app/model/preferences.h"
#include "app/model/saver.h"
#include "app/model/signals.h"
#include "app/widgets/actions.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

/* What the user wants to do once their work is safe. */
typedef enum {
  INTENT_NONE,
  INTENT_CLOSE,
  INTENT_LOAD,
  INTENT_CHANGE_GRID,
} Intent;

struct _SwWorkGuard {
  GObject parent_instance;

  GtkWindow *window;
  SwWorkspace *workspace;
  SwDocument *document;
  SwSaver *saver;
  SwNoticeArea *notices;
  /* The document's, as last seen. */
  const SwGrid *grid;

  Intent intent;
  GFile *file_to_load;
  SwQuery query_to_load;
  const SwGrid *new_grid;
  /* Set while a question or the file chooser is open. */
  gboolean is_asking;
  /* Whether the user has already agreed to the intent, on condition that the work is saved. */
  gboolean agreed_once_saved;

  /* (nullable): the application, while it is asked to hold up logging out. */
  GtkApplication *inhibitor;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (SwWorkGuard, sw_work_guard, G_TYPE_OBJECT)

static void
change_grid (SwWorkGuard *self)
{
  const gboolean clears_shape = !sw_query_is_blank (sw_document_get_query (self->document));

  sw_document_set_grid (self->document, self->new_grid);
  if (clears_shape)
    /* Translators: Solve is a page. */
    sw_notice_area_show (self->notices, _ ("The new grid cleared Solve"), "win.undo-grid");
}

/* "win.undo" belongs to the page in view, which may not be one that shows the document. */
static void
undo_grid (GSimpleAction *action, GVariant *parameter, gpointer guard)
{
  SwWorkGuard *self = guard;

  if (sw_notice_area_offers (self->notices, "win.undo-grid"))
    sw_document_undo (self->document);
}

/* The next window starts on this grid, whether the menu or Undo led to it. */
static void
store_grid (SwWorkGuard *self)
{
  const SwGrid *grid = sw_document_get_query (self->document)->grid;

  if (grid != self->grid && grid->rows == grid->columns &&
      grid->rows >= sw_grid_get_default ()->rows)
    g_settings_set_int (sw_preferences_get (), "grid-size", (int) grid->rows);
  self->grid = grid;
}

static void
load (SwWorkGuard *self)
{
  /* A file's grid is not the user's choice, so it is not stored. */
  self->grid = self->query_to_load.grid;
  sw_document_load (self->document, self->file_to_load, &self->query_to_load);
}

static void
go_ahead (SwWorkGuard *self)
{
  const Intent intent = self->intent;

  self->intent = INTENT_NONE;
  if (intent == INTENT_LOAD)
    load (self);
  else if (intent == INTENT_CHANGE_GRID)
    change_grid (self);
  else if (intent == INTENT_CLOSE)
    gtk_window_destroy (self->window);
}

/* Edits can be made while a save runs, so the intent is weighed afresh after it. */
static void
resume_after_saving (SwWorkGuard *self)
{
  if (self->intent != INTENT_NONE)
    sw_saver_check (self->saver);
}

static void
on_file_chosen (GObject *owner, GFile *file)
{
  SwWorkGuard *self = SW_WORK_GUARD (owner);

  self->is_asking = FALSE;
  if (file != NULL)
    sw_saver_save (self->saver, file);
  else
    self->intent = INTENT_NONE;
  resume_after_saving (self);
}

/* It says nothing of what was drawn. Returns: (transfer full) */
static char *
suggest_name (SwWorkGuard *self)
{
  const gboolean is_search = !sw_memory_is_empty (&sw_document_get_query (self->document)->memory);

  /* Translators: names suggested for a new file. The search is for a forgotten pattern. */
  return g_strconcat (is_search ? _ ("My search") : _ ("My shape"), ".swipeways", NULL);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer guard)
{
  SwWorkGuard *self = guard;
  GFile *file = sw_document_get_file (self->document);

  if (self->is_asking)
    return;

  g_autofree char *name = file != NULL ? sw_file_get_display_name (file) : suggest_name (self);
  self->is_asking = TRUE;
  sw_compat_choose_file (self->window, &(SwFileRequest){ C_ ("dialog title", "Save"), name, NULL },
                         on_file_chosen, guard);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer guard)
{
  SwWorkGuard *self = guard;

  if (sw_document_get_file (self->document) == NULL) {
    save_as (action, parameter, guard);
    return;
  }

  sw_saver_save (self->saver, NULL);
  resume_after_saving (self);
}

static void
on_answer (SwWorkGuard *self, const char *response)
{
  self->is_asking = FALSE;
  self->agreed_once_saved = g_str_equal (response, "save");
  if (self->agreed_once_saved)
    save (NULL, NULL, self);
  else if (g_str_equal (response, "discard"))
    go_ahead (self);
  else
    self->intent = INTENT_NONE;
}

static void
on_conflict_answer (SwWorkGuard *self, const char *response)
{
  const SwConflictAnswer answer = g_str_equal (response, "merge")       ? SW_CONFLICT_MERGE
                                  : g_str_equal (response, "overwrite") ? SW_CONFLICT_OVERWRITE
                                                                        : SW_CONFLICT_GIVE_UP;

  self->is_asking = FALSE;
  sw_saver_resolve (self->saver, answer);
  if (g_str_equal (response, "save-as"))
    save_as (NULL, NULL, self);
  else if (answer == SW_CONFLICT_GIVE_UP)
    self->intent = INTENT_NONE;
  else
    resume_after_saving (self);
}

static void
ask (SwWorkGuard *self, SwAlert *question, void (*answered) (SwWorkGuard *, const char *))
{
  self->is_asking = TRUE;
  sw_signal_follow (question, "response", answered, self);
  sw_compat_alert_present (question, GTK_WIDGET (self->window));
}

static void
on_conflict (SwWorkGuard *self, gboolean can_merge, GFile *file)
{
  ask (self, sw_question_of_conflict (file, can_merge), on_conflict_answer);
}

static void
on_deletion_answer (SwWorkGuard *self, const char *response)
{
  self->is_asking = FALSE;
  if (g_str_equal (response, "delete"))
    sw_saver_delete_file (self->saver);
  resume_after_saving (self);
}

static void
delete_file (GSimpleAction *action, GVariant *parameter, gpointer guard)
{
  SwWorkGuard *self = guard;
  g_autofree char *name = sw_file_get_display_name (sw_document_get_file (self->document));

  if (!self->is_asking)
    ask (self, sw_question_of_deletion (name), on_deletion_answer);
}

static void
follow_file (SwWorkGuard *self)
{
  sw_action_set_enabled (self->window, "delete-file",
                         sw_document_get_file (self->document) != NULL);
}

static void
weigh_intent (SwWorkGuard *self)
{
  const gboolean unsaved = sw_document_has_unsaved_work (self->document);

  if (self->intent == INTENT_NONE || self->is_asking)
    return;

  if (self->intent != INTENT_CHANGE_GRID && unsaved)
    ask (self,
         sw_question_of_unsaved_work (self->document,
                                      self->intent == INTENT_LOAD ? self->file_to_load : NULL),
         on_answer);
  else if (self->intent == INTENT_CHANGE_GRID && sw_document_has_work_on_grid (self->document) &&
           (unsaved || !self->agreed_once_saved))
    ask (self, sw_question_of_grid_change (self->document), on_answer);
  else
    go_ahead (self);
}

static gboolean
must_check_file (SwWorkGuard *self)
{
  return sw_saver_is_busy (self->saver) || sw_document_get_file (self->document) != NULL;
}

static void
intend (SwWorkGuard *self, Intent intent)
{
  /* An open question is about something else, and its answer must not be taken for this. */
  if (self->is_asking && (self->intent == INTENT_CHANGE_GRID || intent == INTENT_CHANGE_GRID))
    return;

  self->intent = intent;
  self->agreed_once_saved = FALSE;
  if (must_check_file (self))
    sw_saver_check (self->saver);
  else
    weigh_intent (self);
}

static void
on_saved (SwWorkGuard *self)
{
  /* What was read from that file is now older than the document. */
  if (self->intent == INTENT_LOAD &&
      sw_is_same_file (self->file_to_load, sw_document_get_file (self->document)))
    self->intent = INTENT_NONE;
}

static void
on_missing (SwWorkGuard *self)
{
  self->intent = INTENT_NONE;
  sw_widget_show_failure (
      GTK_WIDGET (self->window), _ ("Could Not Save"),
      _ ("The file has been deleted or moved. Your tries are not being kept until you save again."));
}

static void
on_deleted (SwWorkGuard *self)
{
  sw_workspace_give_notice (self->workspace, _ ("File deleted"));
}

static void
on_failed (SwWorkGuard *self, const char *heading, const char *cause)
{
  self->intent = INTENT_NONE;
  sw_widget_show_failure (GTK_WIDGET (self->window), heading, cause);
}

static void
allow_logout (SwWorkGuard *self)
{
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (self->inhibitor, self->inhibit_cookie);
  self->inhibit_cookie = 0;
  g_clear_object (&self->inhibitor);
}

static void
follow_unsaved_work (SwWorkGuard *self)
{
  allow_logout (self);
  if (sw_document_has_unsaved_work (self->document) &&
      g_set_object (&self->inhibitor, gtk_window_get_application (self->window)))
    self->inhibit_cookie =
        gtk_application_inhibit (self->inhibitor, self->window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                 _ ("Your search for a pattern is not saved"));
}

static void
sw_work_guard_dispose (GObject *object)
{
  SwWorkGuard *self = SW_WORK_GUARD (object);

  allow_logout (self);
  g_clear_object (&self->file_to_load);
  sw_query_clear (&self->query_to_load);

  G_OBJECT_CLASS (sw_work_guard_parent_class)->dispose (object);
}

static void
sw_work_guard_class_init (SwWorkGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_work_guard_dispose;
}

static void
sw_work_guard_init (SwWorkGuard *self)
{
}

SwWorkGuard *
sw_work_guard_new (GtkApplicationWindow *window, SwWorkspace *workspace, SwNoticeArea *notices)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = save },
    { .name = "save-as", .activate = save_as },
    { .name = "delete-file", .activate = delete_file },
    { .name = "undo-grid", .activate = undo_grid },
  };
  SwWorkGuard *self = g_object_new (SW_TYPE_WORK_GUARD, NULL);

  self->window = GTK_WINDOW (window);
  self->workspace = workspace;
  self->document = sw_workspace_get_document (workspace);
  self->saver = sw_workspace_get_saver (workspace);
  self->notices = notices;
  self->grid = sw_document_get_query (self->document)->grid;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  sw_signal_follow (self->saver, "saved", on_saved, self);
  sw_signal_follow (self->saver, "missing", on_missing, self);
  sw_signal_follow (self->saver, "deleted", on_deleted, self);
  sw_signal_follow (self->saver, "failed", on_failed, self);
  sw_signal_follow (self->saver, "conflict", on_conflict, self);
  sw_signal_follow (self->saver, "checked", weigh_intent, self);
  sw_signal_follow (self->document, "notify::has-unsaved-work", follow_unsaved_work, self);
  sw_signal_follow (self->document, "notify::file", follow_file, self);
  sw_signal_follow (self->document, "notify::query", store_grid, self);
  follow_file (self);
  return self;
}

gboolean
sw_work_guard_may_close (SwWorkGuard *self)
{
  if (!must_check_file (self) && !sw_document_has_unsaved_work (self->document))
    return TRUE;

  intend (self, INTENT_CLOSE);
  return FALSE;
}

void
sw_work_guard_load (SwWorkGuard *self, GFile *file, const SwQuery *query)
{
  g_set_object (&self->file_to_load, file);
  sw_query_assign (&self->query_to_load, query);
  intend (self, INTENT_LOAD);
}

void
sw_work_guard_change_grid (SwWorkGuard *self, const SwGrid *grid)
{
  if (grid == sw_document_get_query (self->document)->grid)
    return;

  self->new_grid = grid;
  intend (self, INTENT_CHANGE_GRID);
}
