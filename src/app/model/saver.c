#include "app/model/saver.h"

#include "app/model/runner.h"
#include "app/model/signals.h"
#include "reading/input.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef enum {
  REQUEST_SAVE,
  REQUEST_AUTOSAVE,
  REQUEST_CHECK,
  REQUEST_DELETE,
} RequestKind;

typedef struct {
  RequestKind kind;
  /* NULL for the file that the document has when the request's turn comes. */
  GFile *file;
  /* Whether it goes ahead whatever the file holds. */
  gboolean insists;
} Request;

struct _SwSaver {
  GObject parent_instance;

  SwDocument *document;
  SwRunner *runner;
  /* Of Request. The head is running, or has clashed. */
  GQueue requests;
  gboolean in_clash;
  /* What the file held instead, or NULL if that could not be read. */
  SwWork *theirs;
};

G_DEFINE_FINAL_TYPE (SwSaver, sw_saver, G_TYPE_OBJECT)

static guint saved_signal;
static guint deleted_signal;
static guint failed_signal;
static guint clash_signal;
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
  SwWork *work;
  /* (nullable): what the file should hold now. */
  SwWork *expected;

  FileState state;
  /* (nullable): what it does hold. */
  SwWork *found;
} FileJob;

static void start_next (SwSaver *self);

static void
request_free (Request *request)
{
  g_clear_object (&request->file);
  g_free (request);
}

static void
drop_requests (SwSaver *self)
{
  g_queue_clear_full (&self->requests, (GDestroyNotify) request_free);
  g_clear_pointer (&self->theirs, sw_work_free);
  self->in_clash = FALSE;
}

/* Compares what they would write, since a file need not keep every detail. */
static gboolean
are_saved_alike (const SwWork *a, const SwWork *b)
{
  g_autoptr (GBytes) bytes_a = sw_work_serialize (a);
  g_autoptr (GBytes) bytes_b = sw_work_serialize (b);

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
  job->found = contents != NULL ? sw_work_parse (contents, NULL) : NULL;
  return job->found != NULL && are_saved_alike (job->found, job->expected) ? FILE_AS_EXPECTED
                                                                           : FILE_CHANGED;
}

static gboolean
run_file_job (SwJob *parent, const SwMonitor *monitor, GError **error)
{
  FileJob *job = (FileJob *) parent;

  if (job->expected != NULL)
    job->state = inspect_file (job, monitor->cancellable);
  if (job->kind == REQUEST_CHECK || job->state == FILE_CHANGED)
    return TRUE;

  /* The user may have deleted it to be rid of the secret, so only they may bring it back. */
  if (job->state == FILE_MISSING && job->kind != REQUEST_SAVE) {
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        job->kind == REQUEST_DELETE
            ? _ ("The file is no longer where it was saved. If it was moved, it still holds your search: delete it in its new place.")
            : _ ("The file has been deleted or moved. Your tries are not being kept until you save again."));
    return FALSE;
  }
  return job->kind == REQUEST_DELETE
             ? sw_private_file_delete (job->file, error)
             : sw_work_save (job->work, job->file, monitor->cancellable, error);
}

/* `ours`, with the tries and the memory of `theirs` added. Where both answer a question, ours
 * stands. Returns: (transfer full): NULL unless they are searches on one grid, with room for both.
 */
static SwWork *
merge (const SwWork *ours, const SwWork *theirs)
{
  if (ours == NULL || theirs == NULL || ours->kind != SW_WORK_SEARCH ||
      theirs->kind != SW_WORK_SEARCH || ours->query.grid != theirs->query.grid)
    return NULL;

  g_autoptr (SwWork) both = sw_work_copy (ours);
  if (!sw_memory_merge (&both->query.memory, &theirs->query.memory))
    return NULL;
  sw_log_merge (&both->log, &theirs->log);
  return g_steal_pointer (&both);
}

/* Another program may have added to the work, which loses nothing. */
static gboolean
file_lacks_work (const FileJob *job)
{
  if (job->state == FILE_AS_EXPECTED)
    return FALSE;

  g_autoptr (SwWork) both = merge (job->found, job->expected);
  return both == NULL || !sw_work_equal (both, job->found);
}

static void
report_clash (SwSaver *self, FileJob *job)
{
  g_autoptr (SwWork) both = merge (sw_document_get_work (self->document), job->found);
  const SwClash clash = both != NULL ? SW_CLASH_MERGEABLE : SW_CLASH_UNMERGEABLE;

  self->in_clash = TRUE;
  self->theirs = g_steal_pointer (&job->found);
  g_signal_emit (self, clash_signal, 0, job->kind == REQUEST_DELETE ? SW_CLASH_ON_DELETE : clash);
}

static void
complete_request (SwSaver *self, const FileJob *job)
{
  Request *request = g_queue_pop_head (&self->requests);

  /* A check answers for every save, so it goes behind those that were asked for meanwhile. */
  if (job->kind == REQUEST_CHECK && self->requests.length > 0) {
    g_queue_push_tail (&self->requests, request);
    return;
  }

  request_free (request);
  if (job->kind == REQUEST_CHECK)
    g_signal_emit (self, checked_signal, 0);
  else if (job->kind == REQUEST_DELETE)
    g_signal_emit (self, deleted_signal, 0, job->file);
  else if (job->kind == REQUEST_SAVE)
    g_signal_emit (self, saved_signal, 0);
}

static void
finish_file_job (SwJob *parent, GObject *owner, const GError *error)
{
  FileJob *job = (FileJob *) parent;
  /* A listener may close the window that owns it. */
  g_autoptr (SwSaver) self = g_object_ref (SW_SAVER (owner));
  /* The user has been told, and is not told again at every try. */
  const gboolean is_old_news = job->kind == REQUEST_AUTOSAVE && job->state == FILE_MISSING &&
                               sw_document_is_lost (self->document);

  if (job->expected != NULL)
    sw_document_set_lost (self->document, file_lacks_work (job));
  if (error != NULL && !is_old_news) {
    drop_requests (self);
    g_signal_emit (self, failed_signal, 0,
                   job->kind == REQUEST_DELETE ? _ ("Could Not Delete") : _ ("Could Not Save"),
                   error->message);
    return;
  }
  if (job->kind != REQUEST_CHECK && job->state == FILE_CHANGED) {
    report_clash (self, job);
    return;
  }

  if (job->kind != REQUEST_CHECK && error == NULL)
    sw_document_set_saved (self->document, job->kind == REQUEST_DELETE ? NULL : job->file,
                           job->work);
  complete_request (self, job);
  start_next (self);
}

static void
clear_file_job (SwJob *parent)
{
  FileJob *job = (FileJob *) parent;

  g_clear_object (&job->file);
  g_clear_pointer (&job->work, sw_work_free);
  g_clear_pointer (&job->expected, sw_work_free);
  g_clear_pointer (&job->found, sw_work_free);
}

static void
start_next (SwSaver *self)
{
  static const SwJobType type = { sizeof (FileJob), run_file_job, finish_file_job, clear_file_job };
  GFile *own_file = sw_document_get_file (self->document);
  const Request *request;

  if (self->in_clash || sw_runner_is_busy (self->runner))
    return;

  /* A change has nowhere to go if the work turns out to have no file. */
  while ((request = g_queue_peek_head (&self->requests)) != NULL &&
         request->kind != REQUEST_CHECK && request->file == NULL && own_file == NULL)
    request_free (g_queue_pop_head (&self->requests));
  if (request == NULL)
    return;

  FileJob *job = (FileJob *) sw_job_new (&type);
  job->kind = request->kind;
  GFile *file = request->file != NULL ? request->file : own_file;

  g_set_object (&job->file, file);
  job->work = sw_work_copy (sw_document_get_work (self->document));
  if (!request->insists && sw_is_same_file (job->file, own_file))
    job->expected = sw_work_copy (sw_document_get_saved_work (self->document));
  sw_runner_start (self->runner, &job->parent);
}

static void
add_request (SwSaver *self, RequestKind kind, GFile *file)
{
  const Request *last = self->requests.length > 1 ? g_queue_peek_tail (&self->requests) : NULL;

  /* A held key asks again and again: one waiting request serves for all. */
  if (last != NULL && last->kind == kind && last->file == file)
    return;

  Request *request = g_new0 (Request, 1);
  request->kind = kind;
  g_set_object (&request->file, file);
  g_queue_push_tail (&self->requests, request);
  start_next (self);
}

static void
autosave (SwSaver *self)
{
  if (sw_document_get_work (self->document)->kind == SW_WORK_SEARCH &&
      (sw_saver_is_busy (self) || sw_document_has_unsaved_work (self->document)))
    add_request (self, REQUEST_AUTOSAVE, NULL);
}

static void
sw_saver_dispose (GObject *object)
{
  SwSaver *self = SW_SAVER (object);

  g_clear_object (&self->runner);
  drop_requests (self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_saver_parent_class)->dispose (object);
}

static void
sw_saver_class_init (SwSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_saver_dispose;

  saved_signal = sw_signal_new (klass, "saved");
  deleted_signal = sw_signal_new_with (klass, "deleted", G_TYPE_FILE);
  failed_signal = g_signal_new ("failed", SW_TYPE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  clash_signal = sw_signal_new_with (klass, "clash", G_TYPE_UINT);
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
  g_return_val_if_fail (SW_IS_DOCUMENT (document), NULL);

  SwSaver *self = g_object_new (SW_TYPE_SAVER, NULL);

  self->document = g_object_ref (document);
  sw_signal_follow (document, "changed", autosave, self);
  return self;
}

void
sw_saver_save (SwSaver *self, GFile *file)
{
  g_return_if_fail (SW_IS_SAVER (self));

  add_request (self, REQUEST_SAVE, file);
}

void
sw_saver_check (SwSaver *self)
{
  g_return_if_fail (SW_IS_SAVER (self));

  add_request (self, REQUEST_CHECK, NULL);
}

void
sw_saver_resolve (SwSaver *self, SwClashAnswer answer)
{
  g_return_if_fail (SW_IS_SAVER (self) && self->in_clash);

  SwDocument *document = self->document;
  g_autoptr (SwWork) both =
      answer == SW_CLASH_MERGE ? merge (sw_document_get_work (document), self->theirs) : NULL;
  Request *request = g_queue_pop_head (&self->requests);

  if (both != NULL) {
    /* So the save goes through, unless the file has changed yet again. */
    sw_document_set_saved (document, sw_document_get_file (document), self->theirs);
    sw_document_edit (document, both);
  }
  drop_requests (self);
  if (both == NULL && answer != SW_CLASH_INSIST) {
    request_free (request);
    return;
  }

  request->insists = both == NULL;
  g_queue_push_head (&self->requests, request);
  start_next (self);
}

void
sw_saver_delete_file (SwSaver *self)
{
  g_return_if_fail (SW_IS_SAVER (self));

  add_request (self, REQUEST_DELETE, NULL);
}

gboolean
sw_saver_is_busy (SwSaver *self)
{
  return self->requests.length > 0;
}

/* Returns: (transfer full) (nullable) */
static char *
resolve_links (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL ? realpath (path, NULL) : NULL;
}

gboolean
sw_is_same_file (GFile *a, GFile *b)
{
  if (a == NULL || b == NULL)
    return FALSE;
  if (g_file_equal (a, b))
    return TRUE;

  g_autofree char *path_a = resolve_links (a);
  g_autofree char *path_b = resolve_links (b);
  return path_a != NULL && g_strcmp0 (path_a, path_b) == 0;
}
