#include "app/model/recovery.h"

#include "app/model/runner.h"
#include "app/model/signals.h"

#include <glib/gi18n.h>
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
  gint64 last_press_time;
};

G_DEFINE_FINAL_TYPE (SwRecovery, sw_recovery, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPERTIES];
static guint notice_signal;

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

static void
give_notice (SwRecovery *self, const char *message)
{
  g_signal_emit (self, notice_signal, 0, message);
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

  notice_signal = g_signal_new ("notice", SW_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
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

gboolean
sw_recovery_is_slow (SwRecovery *self)
{
  return self->slow;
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

/* Returns: (transfer full) (nullable): why it was not added. */
static char *
try_to_add_guess (SwRecovery *self, const SwPattern *guess)
{
  SwQuery query = *sw_document_get_query (self->document);

  if (sw_memory_has_guess (&query.memory, guess))
    return g_strdup (_ ("That is already one of your guesses"));
  if (!sw_memory_add_guess (&query.memory, guess))
    return g_strdup_printf (_ ("There is room for only %d guesses"), SW_MAX_GUESSES);

  sw_document_set_query (self->document, &query);
  return NULL;
}

void
sw_recovery_keep_draft (SwRecovery *self, gboolean has_failed)
{
  const SwPattern guess = self->draft;
  const gboolean is_new_try =
      has_failed && !sw_query_was_tried (sw_document_get_query (self->document), &guess);
  const gboolean is_repeat = sw_memory_has_guess (&self->seen.memory, &guess);

  if (guess.length < SW_MIN_PATTERN_LENGTH)
    return;

  sw_recovery_set_draft (self, &(SwPattern){ 0 });
  g_autofree char *refusal = try_to_add_guess (self, &guess);
  if (is_new_try && !sw_document_add_tried (self->document, &guess, SW_TRIED_EARLIER))
    give_notice (self, _ ("The tried list is full"));
  else if (refusal != NULL && !(is_repeat && is_new_try))
    give_notice (self, refusal);
}

void
sw_recovery_add_guess (SwRecovery *self, const SwPattern *guess)
{
  g_autofree char *refusal = try_to_add_guess (self, guess);

  give_notice (self, refusal != NULL ? refusal : _ ("Added to your guesses"));
}

void
sw_recovery_remove_guess (SwRecovery *self, guint index)
{
  SwQuery query = *sw_document_get_query (self->document);

  if (index >= query.memory.n_guesses)
    return;

  const gboolean has_failed = sw_query_was_tried (&query, &query.memory.guesses[index]);
  sw_memory_remove_guess (&query.memory, index);
  sw_document_set_query (self->document, &query);
  if (has_failed)
    give_notice (self, _ ("Guess removed. It is still listed under Tries and Waits"));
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
  if (answer.reply != SW_REPLY_NONE)
    drop_chosen_question (self);
}

/* Returns FALSE for the second press of a double click. */
static gboolean
accept_press (SwRecovery *self, int double_click_ms)
{
  const gint64 now = g_get_monotonic_time ();

  if (self->last_press_time != 0 &&
      now - self->last_press_time < double_click_ms * G_TIME_SPAN_MILLISECOND)
    return FALSE;

  self->last_press_time = now;
  return TRUE;
}

void
sw_recovery_reject_next (SwRecovery *self, int double_click_ms)
{
  const SwCandidate *next = sw_recovery_get_next (self);

  if (next == NULL || !accept_press (self, double_click_ms))
    return;

  /* A copy, since the edit may drop the ranking. */
  const SwPattern pattern = next->pattern;
  if (!sw_document_add_tried (self->document, &pattern, SW_TRIED_NOW))
    give_notice (self, _ ("The tried list is full"));
}

gboolean
sw_recovery_can_take_back_try (SwRecovery *self)
{
  const guint n_tried = sw_query_get_n_tried (&self->seen);

  return n_tried > 0 &&
         !sw_memory_has_guess (&self->seen.memory, sw_query_get_tried (&self->seen, n_tried - 1));
}

void
sw_recovery_take_back_try (SwRecovery *self, int double_click_ms)
{
  if (!sw_recovery_can_take_back_try (self) || !accept_press (self, double_click_ms))
    return;

  const SwPattern last = *sw_query_get_tried (&self->seen, sw_query_get_n_tried (&self->seen) - 1);
  sw_document_remove_tried (self->document, &last);
}

void
sw_recovery_undo (SwRecovery *self)
{
  const SwMemory before = self->seen.memory;
  const SwMemory *after = &self->seen.memory;
  const SwGrid *grid = self->seen.grid;

  sw_document_undo (self->document);
  if (self->seen.grid != grid || after->n_guesses > before.n_guesses ||
      sw_query_get_n_tried (&self->seen) == 0)
    return;

  if (after->n_guesses < before.n_guesses)
    give_notice (self, _ ("Undo removed a guess. It never takes back a try"));
  else if (!sw_memory_equal (after, &before))
    give_notice (self, _ ("Undo changed an answer. It never takes back a try"));
  else
    give_notice (self, _ ("Undo changed the shape or a clue. It never takes back a try"));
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
