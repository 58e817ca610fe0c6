#include "app/model/workspace.h"

#include "app/model/signals.h"

#include <glib/gi18n.h>

struct _SwWorkspace {
  GObject parent_instance;

  SwDocument *document;
  SwSolver *solver;

  SwView view;
  SwWayList *ways;
  SwWayItem *chosen;
};

G_DEFINE_FINAL_TYPE (SwWorkspace, sw_workspace, G_TYPE_OBJECT)

typedef enum {
  PROP_PEN = 1,
  PROP_ORDER,
  PROP_PANEL_OPEN,
  PROP_TYPING,
  PROP_QUERY,
  PROP_WAYS,
  PROP_CHOSEN,
  N_PROPERTIES,
} Property;

static GParamSpec *properties[N_PROPERTIES];
static guint answered_signal;
static guint notice_signal;
static guint undoable_signal;

/* The nicknames are the targets of the window's actions. */
G_DEFINE_ENUM_TYPE (SwPen, sw_pen, G_DEFINE_ENUM_VALUE (SW_TOOL_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (SW_TOOL_MAYBE, "maybe"),
                    G_DEFINE_ENUM_VALUE (SW_TOOL_ERASE, "erase"),
                    G_DEFINE_ENUM_VALUE (SW_TOOL_PICK, "pick"))
G_DEFINE_ENUM_TYPE (SwOrder, sw_order, G_DEFINE_ENUM_VALUE (SW_ORDER_DOTS, "dots"),
                    G_DEFINE_ENUM_VALUE (SW_ORDER_LIKELY, "likely"))
G_DEFINE_BOXED_TYPE (SwQuery, sw_query, sw_query_copy, sw_query_free)

static void
notify (SwWorkspace *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
follow_answer (SwWorkspace *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->ways, sw_workspace_get_answer (self)->ways)) {
    notify (self, PROP_WAYS);
    sw_workspace_choose (self, NULL);
  }
  g_object_thaw_notify (G_OBJECT (self));
  g_signal_emit (self, answered_signal, 0);
}

static void
follow_document (SwWorkspace *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  /* An eraser with nothing to erase looks like a broken pen. */
  if (self->view.pen == SW_TOOL_ERASE && sw_marks_is_empty (&sw_workspace_get_query (self)->marks))
    sw_workspace_set_pen (self, SW_TOOL_LINE);
  notify (self, PROP_QUERY);
  sw_solver_restart (self->solver, self->view.order);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
set_order (SwWorkspace *self, SwOrder order)
{
  if (order == self->view.order)
    return;

  self->view.order = order;
  sw_solver_restart (self->solver, order);
  notify (self, PROP_ORDER);
}

static void
sw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  if (id == PROP_PEN)
    g_value_set_enum (value, self->view.pen);
  else if (id == PROP_ORDER)
    g_value_set_enum (value, self->view.order);
  else if (id == PROP_PANEL_OPEN)
    g_value_set_boolean (value, self->view.panel_open);
  else if (id == PROP_TYPING)
    g_value_set_boolean (value, self->view.typing);
  else if (id == PROP_QUERY)
    g_value_set_boxed (value, sw_workspace_get_query (self));
  else if (id == PROP_WAYS)
    g_value_set_object (value, self->ways);
  else
    g_value_set_object (value, self->chosen);
}

static void
sw_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  if (id == PROP_PEN)
    sw_workspace_set_pen (self, g_value_get_enum (value));
  else if (id == PROP_ORDER)
    set_order (self, g_value_get_enum (value));
  else if (id == PROP_PANEL_OPEN)
    sw_workspace_set_panel_open (self, g_value_get_boolean (value));
  else
    sw_workspace_set_typing (self, g_value_get_boolean (value));
}

static void
sw_workspace_dispose (GObject *object)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  g_clear_object (&self->solver);
  g_clear_object (&self->chosen);
  g_clear_object (&self->ways);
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
  properties[PROP_ORDER] =
      g_param_spec_enum ("order", NULL, NULL, sw_order_get_type (), SW_ORDER_LIKELY, flags);
  properties[PROP_PANEL_OPEN] = g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, flags);
  properties[PROP_TYPING] = g_param_spec_boolean ("typing", NULL, NULL, FALSE, flags);
  properties[PROP_QUERY] =
      g_param_spec_boxed ("query", NULL, NULL, sw_query_get_type (), read_only);
  properties[PROP_WAYS] = g_param_spec_object ("ways", NULL, NULL, SW_TYPE_WAY_LIST, read_only);
  properties[PROP_CHOSEN] = g_param_spec_object ("chosen", NULL, NULL, SW_TYPE_WAY_ITEM, read_only);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  answered_signal = sw_signal_new (klass, "answered");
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
  g_return_val_if_fail (SW_IS_DOCUMENT (puzzle), NULL);

  SwWorkspace *self = g_object_new (SW_TYPE_WORKSPACE, NULL);

  self->document = g_object_ref (puzzle);
  self->solver = sw_solver_new (puzzle);
  sw_signal_follow (puzzle, "changed", follow_document, self);
  sw_signal_follow (self->solver, "changed", follow_answer, self);
  follow_answer (self);
  return self;
}

SwDocument *
sw_workspace_get_document (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  return self->document;
}

SwSolver *
sw_workspace_get_solver (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  return self->solver;
}

const SwQuery *
sw_workspace_get_query (SwWorkspace *self)
{
  return sw_document_get_query (sw_workspace_get_document (self));
}

const SwAnswer *
sw_workspace_get_answer (SwWorkspace *self)
{
  return sw_solver_get_answer (sw_workspace_get_solver (self));
}

const SwView *
sw_workspace_get_view (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  return &self->view;
}

void
sw_workspace_set_pen (SwWorkspace *self, SwTool pen)
{
  g_return_if_fail (SW_IS_WORKSPACE (self) && pen != SW_TOOL_PATTERN);

  if (pen == self->view.pen)
    return;

  self->view.pen = pen;
  notify (self, PROP_PEN);
}

void
sw_workspace_pick_clue (SwWorkspace *self, SwClue clue)
{
  g_return_if_fail (SW_IS_WORKSPACE (self) && clue < SW_N_CLUES);

  if (self->view.pen == SW_TOOL_PICK && clue == self->view.clue)
    return;

  self->view.pen = SW_TOOL_PICK;
  self->view.clue = clue;
  sw_workspace_choose (self, NULL);
  notify (self, PROP_PEN);
}

void
sw_workspace_set_panel_open (SwWorkspace *self, gboolean panel_open)
{
  g_return_if_fail (SW_IS_WORKSPACE (self));

  if (panel_open == self->view.panel_open)
    return;

  self->view.panel_open = panel_open;
  if (panel_open)
    sw_workspace_pick_clue (self, SW_CLUE_START);
  else if (self->view.pen == SW_TOOL_PICK)
    sw_workspace_set_pen (self, SW_TOOL_LINE);
  notify (self, PROP_PANEL_OPEN);
}

void
sw_workspace_set_typing (SwWorkspace *self, gboolean typing)
{
  g_return_if_fail (SW_IS_WORKSPACE (self));

  if (typing == self->view.typing)
    return;

  self->view.typing = typing;
  if (typing)
    sw_workspace_choose (self, NULL);
  notify (self, PROP_TYPING);
}

const SwWay *
sw_workspace_get_chosen (SwWorkspace *self)
{
  g_return_val_if_fail (SW_IS_WORKSPACE (self), NULL);

  return self->chosen != NULL ? sw_way_item_get_way (self->chosen) : NULL;
}

void
sw_workspace_choose (SwWorkspace *self, SwWayItem *way)
{
  g_return_if_fail (SW_IS_WORKSPACE (self) && (way == NULL || SW_IS_WAY_ITEM (way)));

  if (g_set_object (&self->chosen, way) || way != NULL)
    notify (self, PROP_CHOSEN);
}

void
sw_workspace_give_notice (SwWorkspace *self, const char *message)
{
  g_return_if_fail (SW_IS_WORKSPACE (self) && message != NULL);

  g_signal_emit (self, notice_signal, 0, message);
}

void
sw_workspace_replace_question (SwWorkspace *self, const SwMarks *marks, const SwClues *clues)
{
  g_return_if_fail (SW_IS_WORKSPACE (self) && marks != NULL && clues != NULL);

  const SwQuery *query = sw_workspace_get_query (self);
  const gboolean was_blank = sw_query_is_blank (query);
  SwQuery next = sw_query_on_grid (query->grid, query->rules);

  next.marks = *marks;
  next.clues = *clues;
  if (sw_document_set_query (self->document, &next) && !was_blank)
    g_signal_emit (self, undoable_signal, 0, _ ("Shape replaced"));
}

void
sw_workspace_ask_instead (SwWorkspace *self, const SwShape *shape, const SwClues *clues)
{
  g_return_if_fail (shape != NULL);

  sw_workspace_replace_question (self, &(SwMarks){ .sure = *shape }, clues);
}
