#include "app/files/work-guard.h"

#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/widget-utils.h"

#include <glib/gi18n.h>

/* What the user wants to do once their work is safe. */
typedef enum {
  INTENT_NONE,
  INTENT_CLOSE,
  INTENT_OPEN,
  INTENT_START_ANEW,
  INTENT_CHANGE_GRID,
} Intent;

struct _SwWorkGuard {
  GObject parent_instance;

  GtkWindow *window;
  SwDocument *document;
  SwSaver *saver;

  Intent intent;
  /* What is to take the place of the work, and its file (nullable). */
  SwWork next_work;
  GFile *next_file;
  SwGuardedFunc then;
  /* Set while a question or the file chooser is open. */
  gboolean is_asking;
  /* Whether the user has already agreed to the intent, on condition that the work is saved. */
  gboolean agreed_once_saved;

  /* (nullable): the application, while it is asked to hold up logging out. */
  GtkApplication *inhibitor;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (SwWorkGuard, sw_work_guard, G_TYPE_OBJECT)

static guint deleted_signal;

/* Dots mean something else on another grid, but the phone has still had those tries. */
static void
carry_log_over (SwWorkGuard *self, SwWork *next)
{
  sw_log_assign (&next->log, &sw_document_get_work (self->document)->log);
  sw_log_forget_patterns (&next->log);
}

static void
go_ahead (SwWorkGuard *self)
{
  const Intent intent = self->intent;
  g_auto (SwWork) next = self->next_work;

  self->intent = INTENT_NONE;
  self->next_work = (SwWork){ 0 };
  if (intent == INTENT_CHANGE_GRID)
    carry_log_over (self, &next);
  if (intent != INTENT_CLOSE)
    sw_document_replace (self->document, &next, self->next_file);
  if (self->then != NULL)
    self->then (self->window);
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

static void
on_answer (SwWorkGuard *self, const char *response)
{
  self->is_asking = FALSE;
  self->agreed_once_saved = g_str_equal (response, "save");
  if (self->agreed_once_saved)
    sw_work_guard_save (self);
  else if (g_str_equal (response, "discard") && self->intent != INTENT_NONE)
    go_ahead (self);
  else
    self->intent = INTENT_NONE;
}

static void
on_clash_answer (SwWorkGuard *self, const char *response)
{
  const SwClashAnswer answer = g_str_equal (response, "merge")    ? SW_CLASH_MERGE
                               : g_str_equal (response, "insist") ? SW_CLASH_INSIST
                                                                  : SW_CLASH_GIVE_UP;

  self->is_asking = FALSE;
  sw_saver_resolve (self->saver, answer);
  if (g_str_equal (response, "save-as"))
    sw_work_guard_save_as (self);
  else if (answer == SW_CLASH_GIVE_UP)
    self->intent = INTENT_NONE;
  else
    resume_after_saving (self);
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
ask (SwWorkGuard *self, SwAlert *question, void (*answered) (SwWorkGuard *, const char *))
{
  self->is_asking = TRUE;
  sw_signal_follow (question, "response", answered, self);
  sw_compat_alert_present (question, GTK_WIDGET (self->window));
}

/* Whether a new grid would put away anything besides what it carries over. */
static gboolean
has_work_on_grid (SwWorkGuard *self)
{
  const SwWork *work = sw_document_get_work (self->document);
  g_auto (SwWork) carried = sw_work_on_grid (work->kind, work->query.grid);

  carry_log_over (self, &carried);
  carried.query.rules = work->query.rules;
  return !sw_work_equal (work, &carried);
}

static void
weigh_intent (SwWorkGuard *self)
{
  const gboolean unsaved = sw_document_has_unsaved_work (self->document);

  if (self->intent == INTENT_NONE || self->is_asking)
    return;

  if (self->intent == INTENT_START_ANEW && unsaved)
    ask (self, sw_question_of_clearing (self->document), on_answer);
  else if (self->intent != INTENT_CHANGE_GRID && unsaved)
    ask (self, sw_question_of_unsaved_work (self->document, self->next_file), on_answer);
  else if (self->intent == INTENT_CHANGE_GRID && (unsaved || !self->agreed_once_saved) &&
           (sw_document_get_file (self->document) != NULL || has_work_on_grid (self)))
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
intend (SwWorkGuard *self, Intent intent, const SwWork *work, GFile *file, SwGuardedFunc then)
{
  /* An open question is about something else, and its answer must not be taken for this. */
  if (self->is_asking)
    return;

  self->intent = intent;
  sw_work_assign (&self->next_work, work);
  g_set_object (&self->next_file, file);
  self->then = then;
  self->agreed_once_saved = FALSE;
  if (must_check_file (self))
    sw_saver_check (self->saver);
  else
    weigh_intent (self);
}

static void
on_clash (SwWorkGuard *self, SwClash clash)
{
  ask (self, sw_question_of_clash (sw_document_get_file (self->document), clash), on_clash_answer);
}

static void
on_saved (SwWorkGuard *self)
{
  sw_give_notice (GTK_WIDGET (self->window), C_ ("notice", "Saved"));
  /* What was read from that file is now older than the document. */
  if (self->intent == INTENT_OPEN &&
      sw_is_same_file (self->next_file, sw_document_get_file (self->document)))
    self->intent = INTENT_NONE;
}

static void
on_deleted (SwWorkGuard *self, GFile *file)
{
  sw_give_notice (GTK_WIDGET (self->window), _ ("File deleted"));
  g_signal_emit (self, deleted_signal, 0, file);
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
                                 _ ("Your work is not saved"));
}

static void
sw_work_guard_dispose (GObject *object)
{
  SwWorkGuard *self = SW_WORK_GUARD (object);

  allow_logout (self);
  g_clear_object (&self->next_file);
  sw_work_clear (&self->next_work);
  g_clear_object (&self->saver);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_work_guard_parent_class)->dispose (object);
}

static void
sw_work_guard_class_init (SwWorkGuardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_work_guard_dispose;

  deleted_signal = sw_signal_new_with (klass, "deleted", G_TYPE_FILE);
}

static void
sw_work_guard_init (SwWorkGuard *self)
{
}

SwWorkGuard *
sw_work_guard_new (GtkWindow *window, SwDocument *document)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window) && SW_IS_DOCUMENT (document), NULL);

  SwWorkGuard *self = g_object_new (SW_TYPE_WORK_GUARD, NULL);

  self->window = window;
  self->document = g_object_ref (document);
  self->saver = sw_saver_new (document);

  sw_signal_follow (self->saver, "saved", on_saved, self);
  sw_signal_follow (self->saver, "deleted", on_deleted, self);
  sw_signal_follow (self->saver, "failed", on_failed, self);
  sw_signal_follow (self->saver, "clash", on_clash, self);
  sw_signal_follow (self->saver, "checked", weigh_intent, self);
  sw_signal_follow (document, "notify::has-unsaved-work", follow_unsaved_work, self);
  return self;
}

void
sw_work_guard_save (SwWorkGuard *self)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  if (sw_document_get_file (self->document) == NULL) {
    sw_work_guard_save_as (self);
    return;
  }

  sw_saver_save (self->saver, NULL);
  resume_after_saving (self);
}

void
sw_work_guard_save_as (SwWorkGuard *self)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  if (self->is_asking)
    return;

  GFile *file = sw_document_get_file (self->document);
  const gboolean is_search = sw_document_get_work (self->document)->kind == SW_WORK_SEARCH;
  /* Translators: names suggested for a new file. The search is for a forgotten pattern. */
  const char *stem = is_search ? _ ("My search") : _ ("My shape");
  g_autofree char *name =
      file != NULL ? sw_file_get_display_name (file) : g_strconcat (stem, ".swipeways", NULL);

  self->is_asking = TRUE;
  sw_compat_choose_file (self->window, &(SwFileRequest){ C_ ("dialog title", "Save"), name, NULL },
                         on_file_chosen, G_OBJECT (self));
}

void
sw_work_guard_delete_file (SwWorkGuard *self)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  GFile *file = sw_document_get_file (self->document);

  if (file != NULL && !self->is_asking)
    ask (self, sw_question_of_deletion (file), on_deletion_answer);
}

gboolean
sw_work_guard_is_clear (SwWorkGuard *self)
{
  return !must_check_file (self) && !sw_document_has_unsaved_work (self->document);
}

void
sw_work_guard_close (SwWorkGuard *self, SwGuardedFunc then)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  intend (self, INTENT_CLOSE, &(SwWork){ 0 }, NULL, then);
}

void
sw_work_guard_open (SwWorkGuard *self, GFile *file, const SwWork *work)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  /* While it is being written, what was read from it is older than the document. */
  if (!sw_saver_is_busy (self->saver) ||
      !sw_is_same_file (file, sw_document_get_file (self->document)))
    intend (self, INTENT_OPEN, work, file, NULL);
}

void
sw_work_guard_start_anew (SwWorkGuard *self)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  const SwWork *work = sw_document_get_work (self->document);
  const SwWork blank = sw_work_on_grid (work->kind, work->query.grid);

  intend (self, INTENT_START_ANEW, &blank, NULL, NULL);
}

void
sw_work_guard_change_grid (SwWorkGuard *self, const SwGrid *grid, SwGuardedFunc then)
{
  g_return_if_fail (SW_IS_WORK_GUARD (self));

  const SwWork *work = sw_document_get_work (self->document);
  const SwWork blank = sw_work_on_grid (work->kind, grid);

  if (grid != work->query.grid)
    intend (self, INTENT_CHANGE_GRID, &blank, NULL, then);
  else if (then != NULL)
    then (self->window);
}
