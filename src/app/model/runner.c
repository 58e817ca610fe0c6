#include "app/model/runner.h"

#include "app/model/signals.h"

enum {
  SLOW_AFTER_MS = 200,
};

struct _SwRunner {
  GObject parent_instance;

  GObject *owner;
  /* Owned by its task, which frees it on the main thread. */
  SwJob *job;
  guint progress_timer;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (SwRunner, sw_runner, G_TYPE_OBJECT)

static guint progressed_signal;

SwJob *
sw_job_new (const SwJobType *type)
{
  SwJob *job = g_malloc0 (type->size);

  job->type = type;
  job->cancellable = g_cancellable_new ();
  return job;
}

static void
job_free (SwJob *job)
{
  if (job->type->clear != NULL)
    job->type->clear (job);
  g_object_unref (job->cancellable);
  g_clear_error (&job->error);
  g_free (job);
}

/* GTask's locks already order the two threads. This says so where ThreadSanitizer can see it. */
static void
hand_over (SwJob *job)
{
  g_atomic_int_inc (&job->handovers);
}

static void
store_progress (double fraction, gpointer user_data)
{
  SwJob *job = user_data;

  g_atomic_int_set (&job->permille_done, (int) (fraction * 1000));
}

static void
run_on_worker (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  SwJob *job = task_data;

  hand_over (job);
  job->type->run (job, &(SwMonitor){ cancellable, store_progress, job }, &job->error);
  hand_over (job);
  g_task_return_boolean (task, TRUE);
}

static gboolean
report_progress (gpointer user_data)
{
  SwRunner *self = user_data;

  self->slow = TRUE;
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
stop_reporting (SwRunner *self)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  if (!self->slow)
    return;

  self->slow = FALSE;
  g_signal_emit (self, progressed_signal, 0);
}

static void
deliver (SwRunner *self, SwJob *job)
{
  g_object_ref (self);
  self->job = NULL;
  job->type->finish (job, self->owner, job->error);
  /* A job that starts the next one is the same wait to the user. */
  if (self->job == NULL)
    stop_reporting (self);
  g_object_unref (self);
}

static void
on_task_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GApplication) application = user_data;
  SwJob *job = g_task_get_task_data (G_TASK (result));

  hand_over (job);
  if (job->runner != NULL)
    deliver (job->runner, job);
  job_free (job);

  if (application != NULL)
    g_application_release (application);
}

static void
abandon_job (SwRunner *self)
{
  if (self->job == NULL)
    return;

  g_cancellable_cancel (self->job->cancellable);
  self->job->runner = NULL;
  self->job = NULL;
}

static void
sw_runner_dispose (GObject *object)
{
  SwRunner *self = SW_RUNNER (object);

  abandon_job (self);
  g_clear_handle_id (&self->progress_timer, g_source_remove);

  G_OBJECT_CLASS (sw_runner_parent_class)->dispose (object);
}

static void
sw_runner_class_init (SwRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_runner_dispose;
  progressed_signal = sw_signal_new (klass, "progressed");
}

static void
sw_runner_init (SwRunner *self)
{
}

SwRunner *
sw_runner_new (GObject *owner)
{
  SwRunner *self = g_object_new (SW_TYPE_RUNNER, NULL);

  self->owner = owner;
  return self;
}

/* So that the process never exits under a running worker. Returns: (transfer full) (nullable) */
static GApplication *
hold_application (void)
{
  GApplication *application = g_application_get_default ();

  if (application == NULL)
    return NULL;

  g_application_hold (application);
  return g_object_ref (application);
}

void
sw_runner_start (SwRunner *self, SwJob *job)
{
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, on_task_done, hold_application ());

  abandon_job (self);
  self->job = job;
  job->runner = self;
  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (SLOW_AFTER_MS, report_progress, self);

  /* No destroy function: GTask would often call it on the worker. */
  g_task_set_task_data (task, job, NULL);
  hand_over (job);
  g_task_run_in_thread (task, run_on_worker);
}

void
sw_runner_cancel (SwRunner *self)
{
  abandon_job (self);
  stop_reporting (self);
}

gboolean
sw_runner_is_busy (SwRunner *self)
{
  return self->job != NULL;
}

gboolean
sw_runner_is_slow (SwRunner *self)
{
  return self->slow;
}

double
sw_runner_get_progress (SwRunner *self)
{
  return self->job != NULL ? g_atomic_int_get (&self->job->permille_done) / 1000.0 : 0;
}
