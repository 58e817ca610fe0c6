#include "app/model/document.h"

#include "app/model/signals.h"

enum {
  MAX_UNDO_STEPS = 1000,
};

typedef struct {
  SwQuery query;
  SwShape stroke;
} State;

struct _SwDocument {
  GObject parent_instance;

  State *current;
  /* Of State, the nearest at the head. */
  GQueue past;
  GQueue future;

  GFile *file;
  SwQuery saved;
};

G_DEFINE_FINAL_TYPE (SwDocument, sw_document, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_FILE_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static State *
state_new (const SwQuery *query)
{
  State *state = g_new0 (State, 1);

  sw_query_assign (&state->query, query);
  return state;
}

static void
state_free (State *state)
{
  sw_query_clear (&state->query);
  g_free (state);
}

static void
forget (GQueue *states)
{
  g_queue_clear_full (states, (GDestroyNotify) state_free);
}

static gboolean
edit (SwDocument *self, const SwQuery *query, const SwShape *stroke)
{
  if (sw_query_equal (query, &self->current->query))
    return FALSE;

  g_queue_push_head (&self->past, self->current);
  self->current = state_new (query);
  if (stroke != NULL)
    self->current->stroke = *stroke;
  if (self->past.length > MAX_UNDO_STEPS)
    state_free (g_queue_pop_tail (&self->past));
  forget (&self->future);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  return TRUE;
}

static void
travel (SwDocument *self, GQueue *towards, GQueue *away_from)
{
  if (towards->length == 0)
    return;

  g_queue_push_head (away_from, self->current);
  self->current = g_queue_pop_head (towards);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
sw_document_finalize (GObject *object)
{
  SwDocument *self = SW_DOCUMENT (object);

  g_clear_pointer (&self->current, state_free);
  forget (&self->past);
  forget (&self->future);
  g_clear_object (&self->file);
  sw_query_clear (&self->saved);

  G_OBJECT_CLASS (sw_document_parent_class)->finalize (object);
}

static void
sw_document_class_init (SwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_document_finalize;

  signals[SIGNAL_CHANGED] = sw_signal_new (klass, "changed");
  signals[SIGNAL_FILE_CHANGED] = sw_signal_new (klass, "file-changed");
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

  self->current = state_new (&query);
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

gboolean
sw_document_is_blank (SwDocument *self)
{
  const SwQuery *query = &self->current->query;

  return sw_marks_is_empty (&query->marks) && sw_clues_is_empty (&query->clues) && !query->partial;
}

void
sw_document_set_query (SwDocument *self, const SwQuery *query)
{
  edit (self, query, NULL);
}

void
sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark)
{
  SwQuery query = self->current->query;

  sw_marks_set (&query.marks, segments, mark);
  edit (self, &query, mark == SW_MARK_SURE ? segments : NULL);
}

void
sw_document_set_marks (SwDocument *self, const SwMarks *marks)
{
  SwQuery query = self->current->query;

  query.marks = *marks;
  edit (self, &query, NULL);
}

gboolean
sw_document_start_over (SwDocument *self, const SwShape *shape, const SwClues *clues)
{
  SwQuery query = self->current->query;

  query.marks = (SwMarks){ .sure = *shape };
  query.partial = FALSE;
  query.clues = *clues;
  return edit (self, &query, NULL);
}

void
sw_document_set_grid (SwDocument *self, const SwGrid *grid)
{
  const SwQuery *current = &self->current->query;
  SwQuery query =
      sw_query_on_grid (grid, sw_rules_differ_on (grid) ? current->rules : SW_RULES_STRICT);

  query.phone = (SwPhone){ current->phone.schedule,
                           MIN (sw_query_get_n_wrong_tries (current), SW_MAX_OTHER_TRIES) };
  if (grid != current->grid)
    edit (self, &query, NULL);
}

void
sw_document_set_rules (SwDocument *self, SwRules rules)
{
  SwQuery query = self->current->query;

  query.rules = rules;
  edit (self, &query, NULL);
}

gboolean
sw_document_add_tried (SwDocument *self, const SwPattern *pattern, SwTryTime time)
{
  g_autoptr (SwQuery) query = sw_query_copy (&self->current->query);

  if (time == SW_TRIED_EARLIER && query->phone.n_other_tries > 0)
    query->phone.n_other_tries--;
  if (!sw_query_add_tried (query, pattern))
    return FALSE;

  edit (self, query, NULL);
  return TRUE;
}

void
sw_document_remove_tried (SwDocument *self, const SwPattern *pattern)
{
  g_autoptr (SwQuery) query = sw_query_copy (&self->current->query);

  sw_query_remove_tried (query, pattern);
  edit (self, query, NULL);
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
  return self->file;
}

void
sw_document_set_file (SwDocument *self, GFile *file, const SwQuery *query)
{
  g_set_object (&self->file, file);
  sw_query_assign (&self->saved, query);
  g_signal_emit (self, signals[SIGNAL_FILE_CHANGED], 0);
}

void
sw_document_load (SwDocument *self, GFile *file, const SwQuery *query)
{
  forget (&self->past);
  forget (&self->future);
  sw_query_assign (&self->current->query, query);
  self->current->stroke = (SwShape){ 0 };

  sw_document_set_file (self, file, query);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
sw_document_has_unsaved_work (SwDocument *self)
{
  if (self->file != NULL)
    return !sw_query_equal (&self->current->query, &self->saved);

  return sw_query_get_n_tried (&self->current->query) > 0;
}
