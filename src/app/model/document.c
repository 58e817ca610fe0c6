#include "app/model/document.h"

#include "app/model/signals.h"

enum {
  MAX_UNDO_STEPS = 1000,
};

/* The tries of any step but the current one are those it had when it was left. */
typedef struct {
  SwQuery query;
  SwShape stroke;
  /* Shared by all the steps of one piece of work. A new grid or an opened file begins another. */
  SwSavedCopy *saved;
} Step;

typedef enum {
  PROP_QUERY = 1,
  PROP_FILE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_HAS_UNSAVED_WORK,
  N_PROPERTIES,
} Property;

struct _SwDocument {
  GObject parent_instance;

  Step *current;
  /* Of Step, the nearest at the head. */
  GQueue past;
  GQueue future;
  /* (nullable): the query before the last try was added or removed. */
  SwQuery *before_try;

  /* The properties, as they were last notified. */
  GFile *file;
  gboolean flags[N_PROPERTIES];
};

G_DEFINE_FINAL_TYPE (SwDocument, sw_document, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint tries_changed_signal;

/* Takes `saved` (transfer full). */
static Step *
step_new (const SwQuery *query, SwSavedCopy *saved)
{
  Step *step = g_new0 (Step, 1);

  sw_query_assign (&step->query, query);
  step->saved = saved;
  return step;
}

static void
step_free (Step *step)
{
  sw_query_clear (&step->query);
  sw_saved_copy_unref (step->saved);
  g_free (step);
}

static void
forget (GQueue *steps)
{
  g_queue_clear_full (steps, (GDestroyNotify) step_free);
}

/* Tried patterns cannot follow Undo to another grid, so new ones close the way there. */
static void
forget_other_grids (GQueue *steps, const SwGrid *grid)
{
  guint n_kept = 0;

  for (const GList *link = steps->head; link != NULL && ((Step *) link->data)->query.grid == grid;
       link = link->next)
    n_kept++;
  while (steps->length > n_kept)
    step_free (g_queue_pop_tail (steps));
}

/* The result borrows from both arguments. */
static SwQuery
with_tries_of (const SwQuery *question, const SwQuery *tries)
{
  SwQuery query = *question;

  query.tried = tries->tried;
  query.phone = tries->phone;
  return query;
}

static void
step_take_tries (Step *step, const SwQuery *tries)
{
  const SwQuery combined = with_tries_of (&step->query, tries);

  sw_query_assign (&step->query, &combined);
}

static void
set_flag (SwDocument *self, Property property, gboolean value)
{
  if (self->flags[property] == value)
    return;

  self->flags[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_properties (SwDocument *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->file, sw_document_get_file (self)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
  set_flag (self, PROP_CAN_UNDO, sw_document_can_undo (self));
  set_flag (self, PROP_CAN_REDO, sw_document_can_redo (self));
  set_flag (self, PROP_HAS_UNSAVED_WORK, sw_document_has_unsaved_work (self));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
announce_change (SwDocument *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_QUERY]);
  update_properties (self);
  g_signal_emit (self, changed_signal, 0);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Takes `step` (transfer full). */
static void
push_step (SwDocument *self, Step *step)
{
  if (step->saved != self->current->saved)
    g_clear_pointer (&self->before_try, sw_query_free);
  g_queue_push_head (&self->past, self->current);
  self->current = step;
  if (self->past.length > MAX_UNDO_STEPS)
    step_free (g_queue_pop_tail (&self->past));
  forget (&self->future);
}

static void
replace_tries (SwDocument *self, const SwQuery *tries, SwTriesChange change)
{
  SwQuery *before = change != SW_TRIES_REVISED ? sw_query_copy (&self->current->query) : NULL;

  step_take_tries (self->current, tries);
  g_clear_pointer (&self->before_try, sw_query_free);
  self->before_try = before;
  forget_other_grids (&self->past, self->current->query.grid);
  forget_other_grids (&self->future, self->current->query.grid);
}

/* `stroke` (nullable) is what the edit drew. Returns whether anything changed. */
static gboolean
edit (SwDocument *self, const SwQuery *query, const SwShape *stroke, SwTriesChange change)
{
  Step *old = self->current;
  const gboolean same_grid = query->grid == old->query.grid;
  const SwQuery question = same_grid ? with_tries_of (query, &old->query) : *query;
  const gboolean question_changed = !sw_query_equal (&question, &old->query);
  const gboolean tries_changed = !sw_query_equal (&question, query);

  if (!question_changed && !tries_changed)
    return FALSE;

  if (question_changed) {
    push_step (self, step_new (&question,
                               same_grid ? sw_saved_copy_ref (old->saved) : sw_saved_copy_new ()));
    if (stroke != NULL)
      self->current->stroke = *stroke;
  }
  if (tries_changed)
    replace_tries (self, query, change);

  announce_change (self);
  if (tries_changed)
    g_signal_emit (self, tries_changed_signal, 0, change);
  return TRUE;
}

static gboolean
revise (SwDocument *self, const SwQuery *query)
{
  return edit (self, query, NULL, SW_TRIES_REVISED);
}

static void
travel (SwDocument *self, GQueue *towards, GQueue *away_from)
{
  if (towards->length == 0)
    return;

  Step *step = g_queue_pop_head (towards);
  if (step->query.grid == self->current->query.grid)
    step_take_tries (step, &self->current->query);
  else
    g_clear_pointer (&self->before_try, sw_query_free);

  g_queue_push_head (away_from, self->current);
  self->current = step;
  announce_change (self);
}

static void
sw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwDocument *self = SW_DOCUMENT (object);

  if (id == PROP_QUERY)
    g_value_set_pointer (value, &self->current->query);
  else if (id == PROP_FILE)
    g_value_set_object (value, self->file);
  else
    g_value_set_boolean (value, self->flags[id]);
}

static void
sw_document_finalize (GObject *object)
{
  SwDocument *self = SW_DOCUMENT (object);

  g_clear_pointer (&self->current, step_free);
  forget (&self->past);
  forget (&self->future);
  g_clear_pointer (&self->before_try, sw_query_free);
  g_clear_object (&self->file);

  G_OBJECT_CLASS (sw_document_parent_class)->finalize (object);
}

static void
sw_document_class_init (SwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = SW_PARAM_READABLE;

  object_class->get_property = sw_document_get_property;
  object_class->finalize = sw_document_finalize;

  properties[PROP_QUERY] = g_param_spec_pointer ("query", NULL, NULL, flags);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_UNSAVED_WORK] =
      g_param_spec_boolean ("has-unsaved-work", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = sw_signal_new (klass, "changed");
  tries_changed_signal = g_signal_new ("tries-changed", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sw_document_init (SwDocument *self)
{
}

SwDocument *
sw_document_new (const SwGrid *grid)
{
  SwDocument *self = g_object_new (SW_TYPE_DOCUMENT, NULL);
  const SwQuery query = sw_query_on_grid (grid, SW_RULES_STRICT);

  self->current = step_new (&query, sw_saved_copy_new ());
  return self;
}

const SwQuery *
sw_document_get_query (SwDocument *self)
{
  return &self->current->query;
}

const SwShape *
sw_document_get_last_stroke (SwDocument *self)
{
  return &self->current->stroke;
}

void
sw_document_set_query (SwDocument *self, const SwQuery *query)
{
  revise (self, query);
}

void
sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark)
{
  SwQuery query = self->current->query;

  sw_marks_set (&query.marks, segments, mark);
  edit (self, &query, mark == SW_MARK_SURE ? segments : NULL, SW_TRIES_REVISED);
}

void
sw_document_set_marks (SwDocument *self, const SwMarks *marks)
{
  SwQuery query = self->current->query;

  query.marks = *marks;
  revise (self, &query);
}

gboolean
sw_document_start_over (SwDocument *self, const SwShape *shape, const SwClues *clues)
{
  return sw_document_replace_question (self, &(SwMarks){ .sure = *shape }, clues);
}

gboolean
sw_document_replace_question (SwDocument *self, const SwMarks *marks, const SwClues *clues)
{
  SwQuery query = self->current->query;

  query.marks = *marks;
  query.partial = FALSE;
  query.clues = *clues;
  return revise (self, &query);
}

void
sw_document_set_grid (SwDocument *self, const SwGrid *grid)
{
  const SwQuery *current = &self->current->query;
  SwQuery query =
      sw_query_on_grid (grid, sw_rules_differ_on (grid) ? current->rules : SW_RULES_STRICT);

  query.phone = current->phone;
  query.phone.n_other_tries = MIN (sw_query_get_n_wrong_tries (current), SW_MAX_OTHER_TRIES);
  if (grid != current->grid)
    revise (self, &query);
}

void
sw_document_set_rules (SwDocument *self, SwRules rules)
{
  SwQuery query = self->current->query;

  query.rules = rules;
  revise (self, &query);
}

gboolean
sw_document_add_tried (SwDocument *self, const SwPattern *pattern, SwTryTime time)
{
  g_autoptr (SwQuery) query = sw_query_copy (&self->current->query);

  if (sw_query_was_tried (query, pattern))
    return TRUE;
  if (!sw_query_add_tried (query, pattern))
    return FALSE;

  if (time == SW_TRIED_NOW)
    query->phone.last_try_time = g_get_real_time () / G_USEC_PER_SEC;
  else if (query->phone.n_other_tries > 0)
    query->phone.n_other_tries--;
  edit (self, query, NULL, SW_TRIES_ADDED);
  return TRUE;
}

void
sw_document_remove_tried (SwDocument *self, const SwPattern *pattern)
{
  g_autoptr (SwQuery) query = sw_query_copy (&self->current->query);

  sw_query_remove_tried (query, pattern);
  edit (self, query, NULL, SW_TRIES_REMOVED);
}

void
sw_document_take_back_try (SwDocument *self)
{
  g_autoptr (SwQuery) before = g_steal_pointer (&self->before_try);

  if (before == NULL)
    return;

  const SwQuery query = with_tries_of (&self->current->query, before);
  revise (self, &query);
}

gboolean
sw_document_can_undo (SwDocument *self)
{
  return self->past.length > 0;
}

gboolean
sw_document_can_redo (SwDocument *self)
{
  return self->future.length > 0;
}

void
sw_document_undo (SwDocument *self)
{
  travel (self, &self->past, &self->future);
}

void
sw_document_redo (SwDocument *self)
{
  travel (self, &self->future, &self->past);
}

GFile *
sw_document_get_file (SwDocument *self)
{
  return self->current->saved->file;
}

void
sw_document_set_file (SwDocument *self, GFile *file, const SwQuery *query)
{
  sw_saved_copy_set (self->current->saved, file, query);
  update_properties (self);
}

SwSavedCopy *
sw_document_get_saved_copy (SwDocument *self)
{
  return self->current->saved;
}

void
sw_document_saved_copy_changed (SwDocument *self)
{
  update_properties (self);
}

void
sw_document_load (SwDocument *self, GFile *file, const SwQuery *query)
{
  /* Undo carries tries along, and must not carry them from one file into another. */
  const gboolean keeps_history = sw_document_get_file (self) == NULL &&
                                 !sw_query_equal (&self->current->query, query) &&
                                 sw_document_can_undo (self);
  const SwSavedCopy *previous = self->current->saved;

  push_step (self, step_new (query, sw_saved_copy_new ()));
  while (self->past.length > 0 &&
         (!keeps_history || ((Step *) g_queue_peek_tail (&self->past))->saved != previous))
    step_free (g_queue_pop_tail (&self->past));

  sw_saved_copy_set (self->current->saved, file, query);
  announce_change (self);
}

void
sw_document_release (SwDocument *self)
{
  if (sw_document_get_file (self) == NULL)
    sw_document_set_file (self, NULL, &self->current->query);
}

gboolean
sw_document_has_unsaved_work (SwDocument *self)
{
  const SwQuery *query = &self->current->query;
  const SwSavedCopy *saved = self->current->saved;

  if (saved->file != NULL)
    return saved->is_lost || !sw_query_equal (query, &saved->query);

  return (query->phone.n_other_tries > 0 || sw_query_holds_work (query)) &&
         !sw_query_has_record_of (query, &saved->query);
}

gboolean
sw_document_has_work_on_grid (SwDocument *self)
{
  const gboolean holds_work = sw_query_holds_work (&self->current->query);
  const gboolean unsaved = sw_document_has_unsaved_work (self);

  return sw_document_get_file (self) != NULL ? holds_work || unsaved : holds_work && unsaved;
}
