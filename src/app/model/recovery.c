#include "app/model/recovery.h"

#include "app/model/runner.h"
#include "app/model/signals.h"

enum {
  /* A timer stops while the computer sleeps, so a long wait reads the clock this often. */
  CLOCK_CHECK_SECONDS = 5,
  /* Near its end, the countdown shows seconds. */
  LAST_SECONDS = 70,
};

struct _SwRecovery {
  GObject parent_instance;

  SwDocument *document;
  guint revision;
  SwRunner *runner;
  /* (nullable): a job has it meanwhile, and a cancelled one never gives it back. */
  SwRecaller *recaller;
  /* What the latest job was given. */
  SwQuery asked;
  SwRecall *recall;
  SwMemory ranked_memory;

  /* Of length 0 until a try has worked. */
  SwPattern found;
  /* The revision that the last try made, or 0 once Undo has been held back for it. */
  guint try_revision;
  /* Only while a wait runs. */
  guint clock_check;
};

G_DEFINE_FINAL_TYPE (SwRecovery, sw_recovery, G_TYPE_OBJECT)

static guint changed_signal;
static guint wait_ended_signal;

typedef struct {
  SwJob parent;
  SwQuery query;
  SwRecaller *recaller;
  SwRecall *recall;
} RankingJob;

static gboolean
run_ranking (SwJob *job, const SwMonitor *monitor, GError **error)
{
  RankingJob *ranking = (RankingJob *) job;

  ranking->recall = sw_recaller_rank (ranking->recaller, &ranking->query, 1, monitor, error);
  return ranking->recall != NULL;
}

static void
finish_ranking (SwJob *job, GObject *owner, const GError *error)
{
  RankingJob *ranking = (RankingJob *) job;
  SwRecovery *self = SW_RECOVERY (owner);

  g_clear_pointer (&self->recall, sw_recall_free);
  self->recall = g_steal_pointer (&ranking->recall);
  self->recaller = g_steal_pointer (&ranking->recaller);
  self->ranked_memory = ranking->query.memory;
  g_signal_emit (self, changed_signal, 0);
}

static void
clear_ranking (SwJob *job)
{
  RankingJob *ranking = (RankingJob *) job;

  sw_query_clear (&ranking->query);
  g_clear_pointer (&ranking->recaller, sw_recaller_free);
  g_clear_pointer (&ranking->recall, sw_recall_free);
}

static void
rank (SwRecovery *self)
{
  static const SwJobType type = { sizeof (RankingJob), run_ranking, finish_ranking, clear_ranking };
  g_auto (SwQuery) query = sw_work_make_query (sw_document_get_work (self->document));

  if (sw_query_equal (&query, &self->asked))
    return;

  RankingJob *job = (RankingJob *) sw_job_new (&type);
  if (query.grid != self->asked.grid || query.rules != self->asked.rules)
    g_clear_pointer (&self->recall, sw_recall_free);
  sw_query_assign (&self->asked, &query);
  sw_query_assign (&job->query, &query);
  job->recaller = self->recaller != NULL ? g_steal_pointer (&self->recaller) : sw_recaller_new ();
  sw_runner_start (self->runner, &job->parent);
}

/* The owner must not begin to copy a pattern that is about to be replaced. */
static void
drop_stale_ranking (SwRecovery *self)
{
  if (self->recall == NULL || !sw_runner_is_slow (self->runner))
    return;

  g_clear_pointer (&self->recall, sw_recall_free);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean check_clock (gpointer user_data);

/* Returns whether a wait is running. */
static gboolean
follow_wait (SwRecovery *self)
{
  const gint64 now = sw_now ();
  const SwPhoneStatus status = sw_log_get_status (&sw_document_get_work (self->document)->log, now);

  g_clear_handle_id (&self->clock_check, g_source_remove);
  if (status.wait_state == SW_WAIT_RUNNING)
    self->clock_check = g_timeout_add_seconds (
        status.wait_end - now > LAST_SECONDS ? CLOCK_CHECK_SECONDS : 1, check_clock, self);
  return self->clock_check != 0;
}

static gboolean
check_clock (gpointer user_data)
{
  SwRecovery *self = user_data;

  self->clock_check = 0;
  if (!follow_wait (self) && self->found.length == 0)
    g_signal_emit (self, wait_ended_signal, 0);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
follow_document (SwRecovery *self)
{
  self->revision++;
  self->found = (SwPattern){ 0 };
  rank (self);
  follow_wait (self);
  g_signal_emit (self, changed_signal, 0);
}

/* A try must not be counted against a pattern of the search before. */
static void
follow_replacement (SwRecovery *self)
{
  if (sw_recovery_is_busy (self))
    g_clear_pointer (&self->recall, sw_recall_free);
}

static void
sw_recovery_dispose (GObject *object)
{
  SwRecovery *self = SW_RECOVERY (object);

  g_clear_handle_id (&self->clock_check, g_source_remove);
  g_clear_object (&self->runner);
  g_clear_object (&self->document);
  g_clear_pointer (&self->recaller, sw_recaller_free);
  g_clear_pointer (&self->recall, sw_recall_free);
  sw_query_clear (&self->asked);

  G_OBJECT_CLASS (sw_recovery_parent_class)->dispose (object);
}

static void
sw_recovery_class_init (SwRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_recovery_dispose;
  changed_signal = sw_signal_new (klass, "changed");
  wait_ended_signal = sw_signal_new (klass, "wait-ended");
}

static void
sw_recovery_init (SwRecovery *self)
{
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_signal_follow (self->runner, "progressed", drop_stale_ranking, self);
}

SwRecovery *
sw_recovery_new (SwDocument *search)
{
  g_return_val_if_fail (sw_document_get_work (search)->kind == SW_WORK_SEARCH, NULL);

  SwRecovery *self = g_object_new (SW_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (search);
  sw_signal_follow (search, "changed", follow_document, self);
  sw_signal_follow (search, "replaced", follow_replacement, self);
  follow_document (self);
  return self;
}

SwDocument *
sw_recovery_get_document (SwRecovery *self)
{
  return self->document;
}

guint
sw_recovery_get_revision (SwRecovery *self)
{
  return self->revision;
}

const SwRecall *
sw_recovery_get_recall (SwRecovery *self)
{
  return self->recall;
}

const SwMemory *
sw_recovery_get_ranked_memory (SwRecovery *self)
{
  return &self->ranked_memory;
}

const SwCandidate *
sw_recovery_get_next (SwRecovery *self)
{
  return self->recall != NULL && self->recall->candidates->len > 0
             ? sw_recall_get_candidate (self->recall, 0)
             : NULL;
}

gboolean
sw_recovery_is_busy (SwRecovery *self)
{
  return sw_runner_is_busy (self->runner);
}

/* Just after a skip or a try, that pattern is still the first of the ranking.
 * Returns: (transfer none) (nullable) */
static const SwPattern *
get_open_suggestion (SwRecovery *self)
{
  const SwCandidate *next = sw_recovery_get_next (self);

  return next == NULL || self->found.length > 0 ||
                 sw_query_was_tried (&self->asked, &next->pattern) ||
                 sw_memory_has (&self->asked.memory, SW_DRAWING_SKIP, &next->pattern)
             ? NULL
             : &next->pattern;
}

gboolean
sw_recovery_skip_next (SwRecovery *self)
{
  const SwPattern *pattern = get_open_suggestion (self);
  SwQuery query = *sw_document_get_query (self->document);

  if (pattern != NULL && !sw_memory_add (&query.memory, SW_DRAWING_SKIP, pattern))
    return FALSE;

  sw_document_set_query (self->document, &query);
  return TRUE;
}

gboolean
sw_recovery_fail_next (SwRecovery *self)
{
  const SwPattern *pattern = get_open_suggestion (self);
  g_auto (SwWork) work = { 0 };

  sw_work_assign (&work, sw_document_get_work (self->document));
  if (pattern != NULL && !sw_log_add_try (&work.log, pattern, sw_now ()))
    return FALSE;

  if (sw_document_edit (self->document, &work))
    self->try_revision = self->revision;
  return TRUE;
}

void
sw_recovery_accept_next (SwRecovery *self)
{
  const SwPattern *pattern = get_open_suggestion (self);

  if (pattern == NULL)
    return;

  self->found = *pattern;
  g_signal_emit (self, changed_signal, 0);
}

const SwPattern *
sw_recovery_get_found (SwRecovery *self)
{
  return self->found.length > 0 ? &self->found : NULL;
}

gboolean
sw_recovery_undo (SwRecovery *self)
{
  if (self->found.length > 0) {
    self->found = (SwPattern){ 0 };
    g_signal_emit (self, changed_signal, 0);
  } else if (self->try_revision == self->revision) {
    self->try_revision = 0;
    return FALSE;
  } else {
    sw_document_undo (self->document);
  }
  return TRUE;
}

gboolean
sw_recovery_can_undo (SwRecovery *self)
{
  return self->found.length > 0 || self->try_revision == self->revision ||
         sw_document_can_undo (self->document);
}
