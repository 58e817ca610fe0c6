#include "app/model/recovery.h"

#include "app/model/runner.h"
#include "app/model/signals.h"

#include <math.h>

typedef enum {
  PROP_STAGE = 1,
  PROP_RECALL,
  PROP_QUESTION,
  PROP_DRAFT,
  PROP_SLOW,
  N_PROPERTIES,
} Property;

struct _SwRecovery {
  GObject parent_instance;

  SwDocument *document;
  SwRunner *runner;
  gboolean watched;
  /* The document's query as it was last seen, without the phone, which moves no ranking. */
  SwQuery seen;
  /* Whether no ranking of `seen` has been started. */
  gboolean needs_ranking;

  SwRecoveryStage stage;
  gboolean started_from_questions;
  SwRecall *recall;
  SwMemory ranked_memory;
  gboolean slow;
  gboolean has_chosen_question;
  SwQuestion chosen_question;
  SwPattern draft;
  /* Of length 0 until a try has worked. */
  SwPattern found;
  gint64 last_press_times[SW_N_PRESSES];
  gboolean holds_undo;
};

G_DEFINE_FINAL_TYPE (SwRecovery, sw_recovery, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPERTIES];

typedef struct {
  SwJob parent;
  SwQuery query;
  SwRecall *recall;
} RecallJob;

static void
notify (SwRecovery *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Takes `recall` (transfer full) (nullable). */
static void
set_recall (SwRecovery *self, SwRecall *recall)
{
  if (recall == self->recall)
    return;

  g_clear_pointer (&self->recall, sw_recall_free);
  self->recall = recall;
  notify (self, PROP_RECALL);
  if (!self->has_chosen_question)
    notify (self, PROP_QUESTION);
}

static void
update_slow (SwRecovery *self)
{
  if (self->slow == sw_runner_is_slow (self->runner))
    return;

  self->slow = !self->slow;
  notify (self, PROP_SLOW);
}

static gboolean
run_recall (SwJob *job, const SwMonitor *monitor, GError **error)
{
  RecallJob *work = (RecallJob *) job;

  work->recall = sw_recall (&work->query, SW_RECOVERY_N_CANDIDATES, monitor, error);
  return work->recall != NULL;
}

static void
finish_recall (SwJob *job, GObject *owner, const GError *error)
{
  RecallJob *work = (RecallJob *) job;
  SwRecovery *self = SW_RECOVERY (owner);

  self->ranked_memory = work->query.memory;
  set_recall (self, g_steal_pointer (&work->recall));
}

static void
clear_recall (SwJob *job)
{
  RecallJob *work = (RecallJob *) job;

  sw_query_clear (&work->query);
  g_clear_pointer (&work->recall, sw_recall_free);
}

static void
rank_if_needed (SwRecovery *self)
{
  static const SwJobType recall_job = { sizeof (RecallJob), run_recall, finish_recall,
                                        clear_recall };

  if (!self->needs_ranking)
    return;

  if (!self->watched || self->stage == SW_RECOVERY_WELCOME) {
    sw_runner_cancel (self->runner);
    set_recall (self, NULL);
    return;
  }

  RecallJob *job = (RecallJob *) sw_job_new (&recall_job);
  sw_query_assign (&job->query, &self->seen);
  self->needs_ranking = FALSE;
  sw_runner_start (self->runner, &job->parent);
}

static void
update_stage (SwRecovery *self)
{
  const gboolean knows_nothing =
      sw_query_is_blank (&self->seen) && sw_memory_is_empty (&self->seen.memory);
  SwRecoveryStage stage = SW_RECOVERY_SEARCH;

  if (self->found.length > 0)
    stage = SW_RECOVERY_FOUND;
  else if (knows_nothing && !self->started_from_questions)
    stage = SW_RECOVERY_WELCOME;

  if (stage != self->stage) {
    self->stage = stage;
    notify (self, PROP_STAGE);
  }
  rank_if_needed (self);
}

static void
drop_chosen_question (SwRecovery *self)
{
  if (!self->has_chosen_question)
    return;

  self->has_chosen_question = FALSE;
  notify (self, PROP_QUESTION);
}

static void
follow_document (SwRecovery *self)
{
  SwQuery query = *sw_document_get_query (self->document);

  self->holds_undo = FALSE;
  query.phone = (SwPhone){ 0 };
  if (sw_query_equal (&query, &self->seen))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (query.grid != self->seen.grid || query.rules != self->seen.rules) {
    set_recall (self, NULL);
    drop_chosen_question (self);
    sw_recovery_set_draft (self, &(SwPattern){ 0 });
  }
  sw_query_assign (&self->seen, &query);
  self->found.length = 0;
  self->needs_ranking = TRUE;
  update_stage (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
sw_recovery_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwRecovery *self = SW_RECOVERY (object);

  if (id == PROP_STAGE)
    g_value_set_uint (value, self->stage);
  else if (id == PROP_RECALL)
    g_value_set_pointer (value, self->recall);
  else if (id == PROP_QUESTION)
    g_value_set_pointer (value, (gpointer) sw_recovery_get_question (self));
  else if (id == PROP_DRAFT)
    g_value_set_pointer (value, &self->draft);
  else
    g_value_set_boolean (value, self->slow);
}

static void
sw_recovery_dispose (GObject *object)
{
  SwRecovery *self = SW_RECOVERY (object);

  g_clear_object (&self->runner);
  g_clear_object (&self->document);
  g_clear_pointer (&self->recall, sw_recall_free);
  sw_query_clear (&self->seen);

  G_OBJECT_CLASS (sw_recovery_parent_class)->dispose (object);
}

static void
sw_recovery_class_init (SwRecoveryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = SW_PARAM_READABLE;

  object_class->get_property = sw_recovery_get_property;
  object_class->dispose = sw_recovery_dispose;

  properties[PROP_STAGE] = g_param_spec_uint ("stage", NULL, NULL, 0, SW_RECOVERY_FOUND, 0, flags);
  properties[PROP_RECALL] = g_param_spec_pointer ("recall", NULL, NULL, flags);
  properties[PROP_QUESTION] = g_param_spec_pointer ("question", NULL, NULL, flags);
  properties[PROP_DRAFT] = g_param_spec_pointer ("draft", NULL, NULL, flags);
  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
sw_recovery_init (SwRecovery *self)
{
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_signal_follow (self->runner, "progressed", update_slow, self);
}

SwRecovery *
sw_recovery_new (SwDocument *document)
{
  SwRecovery *self = g_object_new (SW_TYPE_RECOVERY, NULL);

  self->document = g_object_ref (document);
  sw_signal_follow (document, "changed", follow_document, self);
  follow_document (self);
  return self;
}

void
sw_recovery_set_watched (SwRecovery *self, gboolean watched)
{
  self->watched = watched;
  rank_if_needed (self);
}

SwRecoveryStage
sw_recovery_get_stage (SwRecovery *self)
{
  return self->stage;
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

const SwPattern *
sw_recovery_get_draft (SwRecovery *self)
{
  return &self->draft;
}

void
sw_recovery_set_draft (SwRecovery *self, const SwPattern *draft)
{
  if (sw_pattern_equal (draft, &self->draft))
    return;

  self->draft = *draft;
  notify (self, PROP_DRAFT);
}

void
sw_recovery_start_from_questions (SwRecovery *self)
{
  self->started_from_questions = TRUE;
  update_stage (self);
}

const SwQuestion *
sw_recovery_get_question (SwRecovery *self)
{
  if (self->has_chosen_question)
    return &self->chosen_question;
  return self->recall != NULL && self->recall->has_question ? &self->recall->question : NULL;
}

void
sw_recovery_choose_question (SwRecovery *self, SwQuestion question)
{
  self->has_chosen_question = TRUE;
  self->chosen_question = question;
  notify (self, PROP_QUESTION);
}

/* From 0 to 0.5, or below 0 if the question has an answer already. */
static double
measure_doubt (SwRecovery *self, SwQuestion question)
{
  if (sw_memory_get_answer (&self->seen.memory, question).reply != SW_REPLY_NONE)
    return -1;
  if (self->recall == NULL)
    return 0;

  const SwHeat *heat = &self->recall->heat;
  const double *chances = question.topic == SW_TOPIC_DOT ? heat->dots : heat->segments;
  return 0.5 - fabs (chances[question.subject] - 0.5);
}

void
sw_recovery_choose_topic (SwRecovery *self, SwTopic topic)
{
  const guint n_subjects = topic == SW_TOPIC_DOT    ? self->seen.grid->n_dots
                           : topic == SW_TOPIC_LINE ? self->seen.grid->n_segments
                                                    : 1;
  SwQuestion best = { topic, 0 };

  for (SwQuestion other = { topic, 1 }; other.subject < n_subjects; other.subject++)
    if (measure_doubt (self, other) > measure_doubt (self, best))
      best = other;
  sw_recovery_choose_question (self, best);
}

void
sw_recovery_answer (SwRecovery *self, SwQuestion question, SwResponse answer)
{
  SwQuery query = *sw_document_get_query (self->document);

  sw_memory_set_answer (&query.memory, question, answer);
  sw_document_set_query (self->document, &query);
  drop_chosen_question (self);
}

gboolean
sw_recovery_accept_press (SwRecovery *self, SwPress press, int double_click_ms)
{
  const gint64 now = g_get_monotonic_time ();
  const gint64 last = self->last_press_times[press];

  if (last != 0 && now - last < double_click_ms * G_TIME_SPAN_MILLISECOND)
    return FALSE;

  self->last_press_times[press] = now;
  return TRUE;
}

void
sw_recovery_hold_undo (SwRecovery *self)
{
  self->holds_undo = TRUE;
}

gboolean
sw_recovery_release_undo (SwRecovery *self)
{
  const gboolean was_held = self->holds_undo;

  self->holds_undo = FALSE;
  return was_held;
}

void
sw_recovery_accept_next (SwRecovery *self)
{
  const SwCandidate *next = sw_recovery_get_next (self);

  /* Just after a wrong try, that is still the first of the ranking. */
  if (next == NULL || sw_query_was_tried (&self->seen, &next->pattern))
    return;

  self->found = next->pattern;
  sw_document_release (self->document);
  update_stage (self);
}

const SwPattern *
sw_recovery_get_found (SwRecovery *self)
{
  return self->found.length > 0 ? &self->found : NULL;
}

void
sw_recovery_resume (SwRecovery *self)
{
  const SwQuery blank = sw_query_on_grid (self->seen.grid, self->seen.rules);

  /* This takes back the release, so that closing asks about unsaved tries again. */
  if (self->found.length > 0 && sw_document_get_file (self->document) == NULL)
    sw_document_set_file (self->document, NULL, &blank);
  self->found.length = 0;
  update_stage (self);
}

void
sw_recovery_clear (SwRecovery *self)
{
  const SwQuery blank = sw_query_on_grid (self->seen.grid, self->seen.rules);

  self->started_from_questions = FALSE;
  sw_recovery_set_draft (self, &(SwPattern){ 0 });
  sw_document_set_file (self->document, NULL, &blank);
  sw_document_set_query (self->document, &blank);
  sw_recovery_resume (self);
}
