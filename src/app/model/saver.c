#include "app/model/saver.h"

#include "app/model/runner.h"
#include "app/model/signals.h"
#include "reading/input.h"
#include "saved/private-file.h"
#include "saved/saved-file.h"

#include <glib/gi18n.h>

typedef enum {
  REQUEST_SAVE,
  REQUEST_SAVE_RECORD,
  REQUEST_OVERWRITE,
  REQUEST_CHECK,
  REQUEST_DELETE,
} RequestKind;

typedef struct {
  RequestKind kind;
  SwQuery query;
  SwSavedCopy *saved;
  /* NULL for the file that `saved` has when the request's turn comes. */
  GFile *file;
} Request;

struct _SwSaver {
  GObject parent_instance;

  SwDocument *document;
  SwRunner *runner;
  /* Of Request. The head is running, or is in conflict. */
  GQueue requests;
  gboolean in_conflict;
  /* What the file held instead, or NULL if that could not be read. */
  SwQuery *theirs;
  /* The document's query, before its latest change. */
  SwQuery last_seen;
  gboolean keeps_tries;
};

G_DEFINE_FINAL_TYPE (SwSaver, sw_saver, G_TYPE_OBJECT)

typedef enum {
  PROP_KEEPS_TRIES = 1,
} Property;

static GParamSpec *keeps_tries_property;
static guint saved_signal;
static guint missing_signal;
static guint deleted_signal;
static guint failed_signal;
static guint conflict_signal;
static guint checked_signal;

typedef enum {
  FILE_AS_EXPECTED,
  FILE_MISSING,
  FILE_CHANGED,
} FileState;

typedef struct {
  SwJob parent;
  RequestKind kind;
  GFile *file;
  /* (nullable): what the file should hold now. */
  SwQuery *expected;
  /* (nullable): what to write. */
  SwQuery *query;

  FileState state;
  /* (nullable): what it does hold. */
  SwQuery *found;
  gboolean was_written;
} FileJob;

static void start_next (SwSaver *self);

static void
request_free (Request *request)
{
  sw_query_clear (&request->query);
  sw_saved_copy_unref (request->saved);
  g_clear_object (&request->file);
  g_free (request);
}

static gboolean
is_keeping_tries (SwSaver *self)
{
  const SwSavedCopy *saved = sw_document_get_saved_copy (self->document);

  return saved->file != NULL && !saved->is_lost && !self->in_conflict &&
         (sw_saver_is_busy (self) ||
          sw_query_has_record_of (sw_document_get_query (self->document), &saved->query));
}

static void
update_keeps_tries (SwSaver *self)
{
  if (self->keeps_tries == is_keeping_tries (self))
    return;

  self->keeps_tries = !self->keeps_tries;
  g_object_notify_by_pspec (G_OBJECT (self), keeps_tries_property);
}

static void
drop_requests (SwSaver *self)
{
  g_queue_clear_full (&self->requests, (GDestroyNotify) request_free);
  g_clear_pointer (&self->theirs, sw_query_free);
  self->in_conflict = FALSE;
}

/* Compares what they would write, since a file need not keep all of a query. */
static gboolean
are_saved_alike (const SwQuery *a, const SwQuery *b)
{
  g_autoptr (GBytes) bytes_a = sw_saved_file_serialize (a);
  g_autoptr (GBytes) bytes_b = sw_saved_file_serialize (b);

  return g_bytes_equal (bytes_a, bytes_b);
}

/* By its contents: a time stamp can stay the same through a change, and change without one. */
static FileState
inspect_file (FileJob *job, GCancellable *cancellable)
{
  if (g_file_query_file_type (job->file, G_FILE_QUERY_INFO_NONE, cancellable) !=
      G_FILE_TYPE_REGULAR)
    return FILE_MISSING;

  g_autoptr (GBytes) contents = sw_input_read_file (job->file, cancellable, NULL);
  job->found = contents != NULL ? sw_saved_file_parse (contents, NULL) : NULL;
  return job->found != NULL && are_saved_alike (job->found, job->expected) ? FILE_AS_EXPECTED
                                                                           : FILE_CHANGED;
}

static gboolean
run_file_job (SwJob *job, const SwMonitor *monitor, GError **error)
{
  FileJob *work = (FileJob *) job;

  if (work->kind == REQUEST_DELETE)
    return sw_private_file_delete (work->file, error);

  if (work->expected != NULL)
    work->state = inspect_file (work, monitor->cancellable);
  /* The user may have deleted it to be rid of the secret. */
  if (work->query == NULL || work->state == FILE_CHANGED ||
      (work->state == FILE_MISSING && work->kind == REQUEST_SAVE_RECORD))
    return TRUE;

  work->was_written = sw_saved_file_save (work->query, work->file, monitor->cancellable, error);
  return work->was_written;
}

/* Another program may have added to the work, which loses nothing. */
static gboolean
file_lacks_work (const FileJob *job)
{
  if (job->found == NULL)
    return TRUE;

  g_autoptr (SwQuery) both = sw_query_merge_work (job->found, job->expected);
  return both == NULL || !sw_query_equal (both, job->found);
}

/* Returns: (transfer full): NULL if the conflict cannot be settled by merging. */
static SwQuery *
merge_theirs (SwSaver *self)
{
  const Request *request = g_queue_peek_head (&self->requests);

  if (self->theirs == NULL || request->saved != sw_document_get_saved_copy (self->document))
    return NULL;
  return sw_query_merge_work (sw_document_get_query (self->document), self->theirs);
}

static void
report_conflict (SwSaver *self, GFile *file, SwQuery *theirs)
{
  self->in_conflict = TRUE;
  self->theirs = theirs;
  update_keeps_tries (self);

  g_autoptr (SwQuery) merged = merge_theirs (self);
  g_signal_emit (self, conflict_signal, 0, merged != NULL, file);
}

static void
complete_request (SwSaver *self, const FileJob *job, gboolean was_lost)
{
  Request *request = g_queue_pop_head (&self->requests);

  /* A check answers for every save, so it goes behind those that were asked for meanwhile. */
  if (request->kind == REQUEST_CHECK && self->requests.length > 0) {
    g_queue_push_tail (&self->requests, request);
    return;
  }

  request_free (request);
  update_keeps_tries (self);
  if (job->kind == REQUEST_CHECK)
    g_signal_emit (self, checked_signal, 0);
  else if (job->kind == REQUEST_DELETE)
    g_signal_emit (self, deleted_signal, 0, job->file);
  else if (job->was_written)
    g_signal_emit (self, saved_signal, 0, job->kind != REQUEST_SAVE_RECORD);
  else if (!was_lost)
    g_signal_emit (self, missing_signal, 0);
}

static void
finish_file_job (SwJob *job, GObject *owner, const GError *error)
{
  FileJob *work = (FileJob *) job;
  /* A listener may close the window that owns it. */
  g_autoptr (SwSaver) self = g_object_ref (SW_SAVER (owner));
  const Request *request = g_queue_peek_head (&self->requests);
  const gboolean was_lost = request->saved->is_lost;

  if (error != NULL) {
    drop_requests (self);
    update_keeps_tries (self);
    g_signal_emit (self, failed_signal, 0,
                   work->kind == REQUEST_DELETE ? _ ("Could Not Delete") : _ ("Could Not Save"),
                   error->message);
    return;
  }

  if (work->expected != NULL)
    request->saved->is_lost = file_lacks_work (work);
  if (work->was_written)
    sw_saved_copy_set (request->saved, work->file, work->query);
  else if (work->kind == REQUEST_DELETE)
    sw_saved_copy_set (request->saved, NULL, &request->query);
  sw_document_saved_copy_changed (self->document);

  if (work->query != NULL && work->state == FILE_CHANGED) {
    report_conflict (self, work->file, g_steal_pointer (&work->found));
    return;
  }
  complete_request (self, work, was_lost);
  start_next (self);
}

static void
clear_file_job (SwJob *job)
{
  FileJob *work = (FileJob *) job;

  g_clear_object (&work->file);
  g_clear_pointer (&work->expected, sw_query_free);
  g_clear_pointer (&work->query, sw_query_free);
  g_clear_pointer (&work->found, sw_query_free);
}

static void
start_next (SwSaver *self)
{
  static const SwJobType type = { sizeof (FileJob), run_file_job, finish_file_job, clear_file_job };
  const Request *request;

  /* A record has nowhere to go if its work turns out to have no file. */
  while ((request = g_queue_peek_head (&self->requests)) != NULL &&
         request->kind != REQUEST_CHECK && request->file == NULL && request->saved->file == NULL)
    request_free (g_queue_pop_head (&self->requests));
  if (request == NULL || self->in_conflict || sw_runner_is_busy (self->runner))
    return;

  FileJob *job = (FileJob *) sw_job_new (&type);
  GFile *file = request->file != NULL ? request->file : request->saved->file;
  const SwQuery *held = &request->saved->query;
  const SwQuery query = request->kind == REQUEST_SAVE_RECORD
                            ? sw_query_with_record_of (held, &request->query)
                            : request->query;

  job->kind = request->kind;
  g_set_object (&job->file, file);
  if (request->kind != REQUEST_OVERWRITE && sw_is_same_file (job->file, request->saved->file))
    job->expected = sw_query_copy (held);
  if (request->kind != REQUEST_CHECK && request->kind != REQUEST_DELETE)
    job->query = sw_query_copy (&query);
  sw_runner_start (self->runner, &job->parent);
}

static void
add_request (SwSaver *self, RequestKind kind, GFile *file)
{
  SwSavedCopy *saved = sw_document_get_saved_copy (self->document);
  Request *request = self->requests.length > 1 ? g_queue_peek_tail (&self->requests) : NULL;

  /* A held key asks again and again: one waiting request serves for all. */
  if (request == NULL || request->kind != kind || request->saved != saved ||
      request->file != file) {
    request = g_new0 (Request, 1);
    request->kind = kind;
    request->saved = sw_saved_copy_ref (saved);
    g_set_object (&request->file, file);
    g_queue_push_tail (&self->requests, request);
  }
  sw_query_assign (&request->query, sw_document_get_query (self->document));
  start_next (self);
}

static void
follow_document (SwSaver *self)
{
  const SwQuery *query = sw_document_get_query (self->document);
  const gboolean record_changed = !sw_query_has_record_of (query, &self->last_seen);
  const SwSavedCopy *saved = sw_document_get_saved_copy (self->document);

  sw_query_assign (&self->last_seen, query);
  if (record_changed && (sw_saver_is_busy (self) || !sw_query_has_record_of (query, &saved->query)))
    add_request (self, REQUEST_SAVE_RECORD, NULL);
  update_keeps_tries (self);
}

static void
sw_saver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SW_SAVER (object)->keeps_tries);
}

static void
sw_saver_dispose (GObject *object)
{
  SwSaver *self = SW_SAVER (object);

  g_clear_object (&self->runner);
  drop_requests (self);
  sw_query_clear (&self->last_seen);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_saver_parent_class)->dispose (object);
}

static guint
new_signal_with (const char *name, GType argument)
{
  return g_signal_new (name, SW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       argument);
}

static void
sw_saver_class_init (SwSaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sw_saver_get_property;
  object_class->dispose = sw_saver_dispose;

  keeps_tries_property = g_param_spec_boolean ("keeps-tries", NULL, NULL, FALSE, SW_PARAM_READABLE);
  g_object_class_install_property (object_class, PROP_KEEPS_TRIES, keeps_tries_property);

  saved_signal = new_signal_with ("saved", G_TYPE_BOOLEAN);
  missing_signal = sw_signal_new (klass, "missing");
  deleted_signal = new_signal_with ("deleted", G_TYPE_FILE);
  failed_signal = g_signal_new ("failed", SW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  conflict_signal = g_signal_new ("conflict", SW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_BOOLEAN, G_TYPE_FILE);
  checked_signal = sw_signal_new (klass, "checked");
}

static void
sw_saver_init (SwSaver *self)
{
  self->runner = sw_runner_new (G_OBJECT (self));
}

SwSaver *
sw_saver_new (SwDocument *document)
{
  SwSaver *self = g_object_new (SW_TYPE_SAVER, NULL);

  self->document = g_object_ref (document);
  sw_query_assign (&self->last_seen, sw_document_get_query (document));
  sw_signal_follow (document, "changed", follow_document, self);
  sw_signal_follow (document, "notify::file", update_keeps_tries, self);
  return self;
}

void
sw_saver_save (SwSaver *self, GFile *file)
{
  add_request (self, REQUEST_SAVE, file);
}

void
sw_saver_check (SwSaver *self)
{
  add_request (self, REQUEST_CHECK, NULL);
}

void
sw_saver_resolve (SwSaver *self, SwConflictAnswer answer)
{
  g_return_if_fail (self->in_conflict);

  g_autoptr (SwQuery) merged = answer == SW_CONFLICT_MERGE ? merge_theirs (self) : NULL;
  Request *request = g_queue_peek_head (&self->requests);

  if (merged != NULL) {
    /* So the save goes through, unless the file has changed yet again. */
    sw_saved_copy_set (request->saved, request->saved->file, self->theirs);
    sw_document_set_query (self->document, merged);
    drop_requests (self);
    sw_saver_save (self, NULL);
  } else if (answer == SW_CONFLICT_OVERWRITE) {
    g_queue_pop_head (&self->requests);
    drop_requests (self);
    request->kind = REQUEST_OVERWRITE;
    if (request->saved == sw_document_get_saved_copy (self->document))
      sw_query_assign (&request->query, sw_document_get_query (self->document));
    g_queue_push_head (&self->requests, request);
    start_next (self);
  } else {
    drop_requests (self);
  }
  update_keeps_tries (self);
}

void
sw_saver_delete_file (SwSaver *self)
{
  add_request (self, REQUEST_DELETE, NULL);
}

gboolean
sw_saver_get_keeps_tries (SwSaver *self)
{
  return self->keeps_tries;
}

gboolean
sw_saver_is_busy (SwSaver *self)
{
  return self->requests.length > 0;
}
