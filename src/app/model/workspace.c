#include "app/model/workspace.h"

#include "app/model/signals.h"

#include <glib/gi18n.h>

struct _SwWorkspace {
  GObject parent_instance;

  SwDocument *document;
  SwSolver *solver;

  SwView view;
  /* As they were before the edit, so that no listener needs such a copy. */
  SwMarks marks;
  SwWayList *shown_ways;
  gboolean has_chosen;
  SwWay chosen;
  /* (nullable): its first way is chosen as soon as it has one. */
  SwWayList *moving_on_to;
};

G_DEFINE_FINAL_TYPE (SwWorkspace, sw_workspace, G_TYPE_OBJECT)

typedef enum {
  PROP_PEN = 1,
  PROP_LIST,
  PROP_ORDER,
  PROP_PANEL_OPEN,
  PROP_TYPING,
  PROP_DOCUMENT,
  PROP_SOLVER,
  PROP_QUERY,
  PROP_MARKS,
  PROP_SHOWN_WAYS,
  PROP_CHOSEN,
  PROP_HAS_CHOSEN,
  N_PROPERTIES,
} Property;

static GParamSpec *properties[N_PROPERTIES];
static guint notice_signal;
static guint undoable_signal;

/* The nicknames are the targets of the window's actions. */
G_DEFINE_ENUM_TYPE (SwPen, sw_pen, G_DEFINE_ENUM_VALUE (SW_TOOL_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (SW_TOOL_MAYBE, "maybe"),
                    G_DEFINE_ENUM_VALUE (SW_TOOL_ERASE, "erase"))
G_DEFINE_ENUM_TYPE (SwWayKind, sw_way_kind, G_DEFINE_ENUM_VALUE (SW_WAY_SOLUTION, "ways"),
                    G_DEFINE_ENUM_VALUE (SW_WAY_SIMILAR, "similar"),
                    G_DEFINE_ENUM_VALUE (SW_WAY_TRIED, "tried"))
G_DEFINE_ENUM_TYPE (SwOrder, sw_order, G_DEFINE_ENUM_VALUE (SW_ORDER_DOTS, "dots"),
                    G_DEFINE_ENUM_VALUE (SW_ORDER_LIKELY, "likely"))

static void
notify (SwWorkspace *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Keeps the choice, and the search for similar shapes, in step with the list on show. */
static void
follow_answer (SwWorkspace *self)
{
  SwWayList *shown = sw_workspace_get_answer (self)->lists[sw_workspace_get_shown_list (self)];

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->shown_ways, shown)) {
    notify (self, PROP_SHOWN_WAYS);
    if (self->has_chosen)
      sw_workspace_choose (self, NULL);
  }
  if (self->moving_on_to == shown && sw_way_list_get_length (shown) > 0) {
    const SwWay first = sw_way_list_get_way (shown, 0);

    sw_workspace_choose (self, &first);
  }
  if (self->view.list == SW_WAY_SIMILAR)
    sw_solver_find_similar (self->solver);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
follow_document (SwWorkspace *self)
{
  const SwQuery *query = sw_workspace_get_query (self);
  const gboolean list_is_moot = self->view.list == SW_WAY_TRIED ? sw_query_get_n_tried (query) == 0
                                                                : sw_query_is_partial (query);
  const gboolean redrawn = !sw_marks_equal (&query->marks, &self->marks);

  g_object_freeze_notify (G_OBJECT (self));
  g_object_freeze_notify (G_OBJECT (self->solver));
  sw_solver_restart (self->solver);
  if (list_is_moot || redrawn)
    sw_workspace_set_list (self, SW_WAY_SOLUTION);
  /* An eraser with nothing to erase looks like a broken pen. */
  if (self->view.pen == SW_TOOL_ERASE && sw_marks_is_empty (&query->marks))
    sw_workspace_set_pen (self, SW_TOOL_LINE);
  self->marks = query->marks;
  if (redrawn)
    notify (self, PROP_MARKS);
  notify (self, PROP_QUERY);
  follow_answer (self);
  g_object_thaw_notify (G_OBJECT (self->solver));
  g_object_thaw_notify (G_OBJECT (self));
}

static void
sw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  if (id == PROP_PEN)
    g_value_set_enum (value, self->view.pen);
  else if (id == PROP_LIST)
    g_value_set_enum (value, self->view.list);
  else if (id == PROP_ORDER)
    g_value_set_enum (value, self->view.order);
  else if (id == PROP_PANEL_OPEN)
    g_value_set_boolean (value, self->view.panel_open);
  else if (id == PROP_TYPING)
    g_value_set_boolean (value, self->view.typing);
  else if (id == PROP_DOCUMENT)
    g_value_set_object (value, self->document);
  else if (id == PROP_SOLVER)
    g_value_set_object (value, self->solver);
  else if (id == PROP_QUERY)
    g_value_set_pointer (value, (gpointer) sw_workspace_get_query (self));
  else if (id == PROP_MARKS)
    g_value_set_pointer (value, &self->marks);
  else if (id == PROP_SHOWN_WAYS)
    g_value_set_object (value, self->shown_ways);
  else if (id == PROP_CHOSEN)
    g_value_set_pointer (value, self->has_chosen ? &self->chosen : NULL);
  else
    g_value_set_boolean (value, self->has_chosen);
}

static void
sw_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  if (id == PROP_PEN)
    sw_workspace_set_pen (self, g_value_get_enum (value));
  else if (id == PROP_LIST)
    sw_workspace_set_list (self, g_value_get_enum (value));
  else if (id == PROP_ORDER)
    sw_workspace_set_order (self, g_value_get_enum (value));
  else if (id == PROP_PANEL_OPEN)
    sw_workspace_set_panel_open (self, g_value_get_boolean (value));
  else
    sw_workspace_set_typing (self, g_value_get_boolean (value));
}

static void
sw_workspace_dispose (GObject *object)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  g_clear_object (&self->shown_ways);
  g_clear_object (&self->moving_on_to);
  g_clear_object (&self->solver);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_workspace_parent_class)->dispose (object);
}

static void
sw_workspace_class_init (SwWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = SW_PARAM_READWRITE, read_only = SW_PARAM_READABLE;

  object_class->get_property = sw_workspace_get_property;
  object_class->set_property = sw_workspace_set_property;
  object_class->dispose = sw_workspace_dispose;

  properties[PROP_PEN] =
      g_param_spec_enum ("pen", NULL, NULL, sw_pen_get_type (), SW_TOOL_LINE, flags);
  properties[PROP_LIST] =
      g_param_spec_enum ("list", NULL, NULL, sw_way_kind_get_type (), SW_WAY_SOLUTION, flags);
  properties[PROP_ORDER] =
      g_param_spec_enum ("order", NULL, NULL, sw_order_get_type (), SW_ORDER_LIKELY, flags);
  properties[PROP_PANEL_OPEN] = g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, flags);
  properties[PROP_TYPING] = g_param_spec_boolean ("typing", NULL, NULL, FALSE, flags);
  properties[PROP_DOCUMENT] =
      g_param_spec_object ("document", NULL, NULL, SW_TYPE_DOCUMENT, read_only);
  properties[PROP_SOLVER] = g_param_spec_object ("solver", NULL, NULL, SW_TYPE_SOLVER, read_only);
  properties[PROP_QUERY] = g_param_spec_pointer ("query", NULL, NULL, read_only);
  properties[PROP_MARKS] = g_param_spec_pointer ("marks", NULL, NULL, read_only);
  properties[PROP_SHOWN_WAYS] =
      g_param_spec_object ("shown-ways", NULL, NULL, SW_TYPE_WAY_LIST, read_only);
  properties[PROP_CHOSEN] = g_param_spec_pointer ("chosen", NULL, NULL, read_only);
  properties[PROP_HAS_CHOSEN] = g_param_spec_boolean ("has-chosen", NULL, NULL, FALSE, read_only);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  notice_signal = sw_signal_new_with (klass, "notice", G_TYPE_STRING);
  undoable_signal = sw_signal_new_with (klass, "undoable", G_TYPE_STRING);
}

static void
sw_workspace_init (SwWorkspace *self)
{
  self->view.order = SW_ORDER_LIKELY;
}

SwWorkspace *
sw_workspace_new (SwDocument *puzzle)
{
  SwWorkspace *self = g_object_new (SW_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (puzzle);
  self->solver = sw_solver_new (self->document);
  sw_signal_follow (self->document, "changed", follow_document, self);
  sw_signal_follow (self->solver, "notify::answer", follow_answer, self);
  follow_answer (self);
  return self;
}

SwDocument *
sw_workspace_get_document (SwWorkspace *self)
{
  return self->document;
}

SwSolver *
sw_workspace_get_solver (SwWorkspace *self)
{
  return self->solver;
}

const SwQuery *
sw_workspace_get_query (SwWorkspace *self)
{
  return sw_document_get_query (self->document);
}

const SwAnswer *
sw_workspace_get_answer (SwWorkspace *self)
{
  return sw_solver_get_answer (self->solver);
}

const SwView *
sw_workspace_get_view (SwWorkspace *self)
{
  return &self->view;
}

void
sw_workspace_set_pen (SwWorkspace *self, SwTool pen)
{
  if (pen == self->view.pen)
    return;

  self->view.pen = pen;
  notify (self, PROP_PEN);
}

void
sw_workspace_set_list (SwWorkspace *self, SwWayKind list)
{
  if (list == self->view.list)
    return;

  self->view.list = list;
  g_clear_object (&self->moving_on_to);
  follow_answer (self);
  notify (self, PROP_LIST);
}

void
sw_workspace_set_order (SwWorkspace *self, SwOrder order)
{
  if (order == self->view.order)
    return;

  self->view.order = order;
  sw_solver_set_order (self->solver, order);
  notify (self, PROP_ORDER);
}

void
sw_workspace_set_panel_open (SwWorkspace *self, gboolean panel_open)
{
  if (panel_open == self->view.panel_open)
    return;

  self->view.panel_open = panel_open;
  notify (self, PROP_PANEL_OPEN);
}

void
sw_workspace_set_typing (SwWorkspace *self, gboolean typing)
{
  if (typing == self->view.typing)
    return;

  self->view.typing = typing;
  if (typing)
    sw_workspace_choose (self, NULL);
  notify (self, PROP_TYPING);
}

SwWayKind
sw_workspace_get_shown_list (SwWorkspace *self)
{
  if (self->view.list == SW_WAY_SOLUTION && sw_answer_is_no_way (sw_workspace_get_answer (self)))
    return SW_WAY_SIMILAR;

  return self->view.list;
}

SwWayList *
sw_workspace_get_shown_ways (SwWorkspace *self)
{
  return self->shown_ways;
}

const SwWay *
sw_workspace_get_chosen (SwWorkspace *self)
{
  return self->has_chosen ? &self->chosen : NULL;
}

void
sw_workspace_choose (SwWorkspace *self, const SwWay *way)
{
  const gboolean had_chosen = self->has_chosen;

  g_clear_object (&self->moving_on_to);
  if (way == NULL && !had_chosen)
    return;

  self->has_chosen = way != NULL;
  if (way != NULL)
    self->chosen = *way;
  if (self->has_chosen != had_chosen)
    notify (self, PROP_HAS_CHOSEN);
  notify (self, PROP_CHOSEN);
}

void
sw_workspace_give_notice (SwWorkspace *self, const char *message)
{
  g_signal_emit (self, notice_signal, 0, message);
}

void
sw_workspace_offer_undo (SwWorkspace *self, const char *message)
{
  g_signal_emit (self, undoable_signal, 0, message);
}

void
sw_workspace_replace_question (SwWorkspace *self, const SwMarks *marks, const SwClues *clues)
{
  const SwQuery *query = sw_workspace_get_query (self);
  const gboolean had_own =
      !sw_marks_is_empty (&query->marks) || !sw_clues_is_empty (&query->clues) || query->partial;

  SwQuery next = sw_query_on_grid (query->grid, query->rules);

  next.marks = *marks;
  next.clues = *clues;
  if (sw_document_set_query (self->document, &next) && had_own)
    sw_workspace_offer_undo (self, _ ("Shape replaced"));
  sw_workspace_set_list (self, SW_WAY_SOLUTION);
}

void
sw_workspace_ask_instead (SwWorkspace *self, const SwShape *shape, const SwClues *clues)
{
  sw_workspace_replace_question (self, &(SwMarks){ .sure = *shape }, clues);
}
