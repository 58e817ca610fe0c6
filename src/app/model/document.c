#include "app/model/document.h"

#include "app/model/signals.h"

enum {
  MAX_UNDO_STEPS = 1000,
};

/* What Undo brings back. The log is no part of it. */
typedef struct {
  SwQuery query;
  SwShape stroke;
} Step;

typedef enum {
  PROP_FILE = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_HAS_UNSAVED_WORK,
  N_PROPERTIES,
} Property;

struct _SwDocument {
  GObject parent_instance;

  SwWork work;
  SwShape stroke;
  /* Of Step, the nearest at the head. */
  GQueue past;
  GQueue future;

  GFile *file;
  SwWork saved;
  gboolean is_lost;

  /* The boolean properties, as they were last notified. */
  gboolean flags[N_PROPERTIES];
};

G_DEFINE_FINAL_TYPE (SwDocument, sw_document, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPERTIES];
static guint changed_signal;
static guint replaced_signal;

static void
step_free (Step *step)
{
  sw_query_clear (&step->query);
  g_free (step);
}

static void
forget (GQueue *steps)
{
  g_queue_clear_full (steps, (GDestroyNotify) step_free);
}

static void
leave_step (SwDocument *self, GQueue *steps)
{
  Step *step = g_new0 (Step, 1);

  sw_query_assign (&step->query, &self->work.query);
  step->stroke = self->stroke;
  g_queue_push_head (steps, step);
  if (steps->length > MAX_UNDO_STEPS)
    step_free (g_queue_pop_tail (steps));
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
announce_change (SwDocument *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  set_flag (self, PROP_CAN_UNDO, sw_document_can_undo (self));
  set_flag (self, PROP_CAN_REDO, sw_document_can_redo (self));
  set_flag (self, PROP_HAS_UNSAVED_WORK, sw_document_has_unsaved_work (self));
  g_signal_emit (self, changed_signal, 0);
  g_object_thaw_notify (G_OBJECT (self));
}

/* `stroke` is what the edit drew. */
static gboolean
edit (SwDocument *self, const SwWork *work, const SwShape *stroke)
{
  if (sw_work_equal (work, &self->work))
    return FALSE;

  if (!sw_query_equal (&work->query, &self->work.query)) {
    leave_step (self, &self->past);
    forget (&self->future);
    self->stroke = *stroke;
  }
  sw_work_assign (&self->work, work);
  announce_change (self);
  return TRUE;
}

static void
travel (SwDocument *self, GQueue *towards, GQueue *away_from)
{
  Step *step = g_queue_pop_head (towards);

  if (step == NULL)
    return;

  leave_step (self, away_from);
  sw_query_assign (&self->work.query, &step->query);
  self->stroke = step->stroke;
  step_free (step);
  announce_change (self);
}

static void
sw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwDocument *self = SW_DOCUMENT (object);

  if (id == PROP_FILE)
    g_value_set_object (value, self->file);
  else
    g_value_set_boolean (value, self->flags[id]);
}

static void
sw_document_finalize (GObject *object)
{
  SwDocument *self = SW_DOCUMENT (object);

  sw_work_clear (&self->work);
  sw_work_clear (&self->saved);
  forget (&self->past);
  forget (&self->future);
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

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_UNSAVED_WORK] =
      g_param_spec_boolean ("has-unsaved-work", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  changed_signal = sw_signal_new (klass, "changed");
  replaced_signal = sw_signal_new (klass, "replaced");
}

static void
sw_document_init (SwDocument *self)
{
}

SwDocument *
sw_document_new (SwWorkKind kind, const SwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, NULL);

  SwDocument *self = g_object_new (SW_TYPE_DOCUMENT, NULL);

  self->work = sw_work_on_grid (kind, grid);
  self->saved = self->work;
  return self;
}

const SwWork *
sw_document_get_work (SwDocument *self)
{
  return &self->work;
}

const SwQuery *
sw_document_get_query (SwDocument *self)
{
  return &self->work.query;
}

const SwShape *
sw_document_get_last_stroke (SwDocument *self)
{
  return &self->stroke;
}

gboolean
sw_document_edit (SwDocument *self, const SwWork *work)
{
  g_return_val_if_fail (SW_IS_DOCUMENT (self) && work->kind == self->work.kind, FALSE);
  /* Undo could not take the log's patterns back to the old grid. */
  g_return_val_if_fail (work->kind == SW_WORK_PUZZLE || work->query.grid == self->work.query.grid,
                        FALSE);

  return edit (self, work, &(SwShape){ 0 });
}

gboolean
sw_document_set_query (SwDocument *self, const SwQuery *query)
{
  g_return_val_if_fail (SW_IS_DOCUMENT (self), FALSE);

  SwWork work = self->work;

  work.query = *query;
  return sw_document_edit (self, &work);
}

void
sw_document_mark (SwDocument *self, const SwShape *segments, SwMark mark)
{
  g_return_if_fail (SW_IS_DOCUMENT (self));

  SwWork work = self->work;

  sw_marks_set (&work.query.marks, segments, mark);
  edit (self, &work, mark == SW_MARK_SURE ? segments : &(SwShape){ 0 });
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
  g_return_if_fail (SW_IS_DOCUMENT (self));

  travel (self, &self->past, &self->future);
}

void
sw_document_redo (SwDocument *self)
{
  g_return_if_fail (SW_IS_DOCUMENT (self));

  travel (self, &self->future, &self->past);
}

void
sw_document_replace (SwDocument *self, const SwWork *work, GFile *file)
{
  g_return_if_fail (SW_IS_DOCUMENT (self) && work->kind == self->work.kind);

  const SwWork blank = sw_work_on_grid (work->kind, work->query.grid);

  g_object_freeze_notify (G_OBJECT (self));
  forget (&self->past);
  forget (&self->future);
  self->stroke = (SwShape){ 0 };
  sw_work_assign (&self->work, work);
  sw_document_set_saved (self, file, file != NULL ? &self->work : &blank);
  announce_change (self);
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, replaced_signal, 0);
}

GFile *
sw_document_get_file (SwDocument *self)
{
  return self->file;
}

const SwWork *
sw_document_get_saved_work (SwDocument *self)
{
  return &self->saved;
}

void
sw_document_set_saved (SwDocument *self, GFile *file, const SwWork *work)
{
  g_return_if_fail (SW_IS_DOCUMENT (self));

  const gboolean has_moved = g_set_object (&self->file, file);

  sw_work_assign (&self->saved, work);
  sw_document_set_lost (self, FALSE);
  if (has_moved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILE]);
}

gboolean
sw_document_is_lost (SwDocument *self)
{
  return self->is_lost;
}

void
sw_document_set_lost (SwDocument *self, gboolean is_lost)
{
  g_return_if_fail (SW_IS_DOCUMENT (self));

  self->is_lost = is_lost;
  set_flag (self, PROP_HAS_UNSAVED_WORK, sw_document_has_unsaved_work (self));
}

gboolean
sw_document_has_unsaved_work (SwDocument *self)
{
  if (self->file == NULL && (self->work.kind == SW_WORK_PUZZLE || sw_document_is_blank (self)))
    return FALSE;

  return self->is_lost || !sw_work_equal (&self->work, &self->saved);
}

gboolean
sw_document_is_blank (SwDocument *self)
{
  SwWork blank = sw_work_on_grid (self->work.kind, self->work.query.grid);

  blank.query.rules = self->work.query.rules;
  return self->file == NULL && sw_work_equal (&self->work, &blank);
}
