#include "app/model/workspace.h"

#include "app/model/signals.h"
#include "phrases/numbers.h"

#include <glib/gi18n.h>

struct _SwWorkspace {
  GObject parent_instance;

  SwDocument *document;
  SwSolver *solver;

  SwView view;
  /* The shape that `view.list` was asked for. */
  SwMarks listed_marks;
  SwWay chosen;
  /* NULL if nothing is chosen. */
  SwWayList *chosen_from;
  /* (nullable): its first way is chosen as soon as it has one. */
  SwWayList *moving_on_to;
  gint64 last_try_time;
};

G_DEFINE_FINAL_TYPE (SwWorkspace, sw_workspace, G_TYPE_OBJECT)

typedef enum {
  PROP_PEN = 1,
  PROP_LIST,
  PROP_ORDER,
  PROP_PANEL_OPEN,
  PROP_TYPING,
  PROP_DRAWING_TRIED,
  N_PROPERTIES,
} Property;

static GParamSpec *properties[N_PROPERTIES];
static guint chosen_signal;
static guint notice_signal;
static guint replaced_signal;

static const GEnumValue pens[] = {
  { SW_TOOL_LINE, "SW_TOOL_LINE", "line" },
  { SW_TOOL_MAYBE, "SW_TOOL_MAYBE", "maybe" },
  { SW_TOOL_ERASE, "SW_TOOL_ERASE", "erase" },
  { 0 },
};

static const GEnumValue lists[] = {
  { SW_WAY_SOLUTION, "SW_WAY_SOLUTION", "ways" },
  { SW_WAY_SIMILAR, "SW_WAY_SIMILAR", "similar" },
  { SW_WAY_TRIED, "SW_WAY_TRIED", "tried" },
  { 0 },
};

static const GEnumValue orders[] = {
  { SW_ORDER_DOTS, "SW_ORDER_DOTS", "dots" },
  { SW_ORDER_LIKELY, "SW_ORDER_LIKELY", "likely" },
  { 0 },
};

static void
move_on (SwWorkspace *self)
{
  const SwWay first = sw_way_list_get_way (self->moving_on_to, 0);

  sw_workspace_choose (self, &first);
}

/* Keeps the choice, and the search for similar shapes, in step with the list on show. */
static void
follow_answer (SwWorkspace *self)
{
  SwWayList *shown = sw_workspace_get_answer (self)->lists[sw_workspace_get_shown_list (self)];

  if (self->moving_on_to == shown && sw_way_list_get_length (shown) > 0)
    move_on (self);
  else if (self->chosen_from != NULL && self->chosen_from != shown)
    sw_workspace_choose (self, NULL);
  if (self->view.list == SW_WAY_SIMILAR)
    sw_solver_find_similar (self->solver);
}

static void
follow_document (SwWorkspace *self)
{
  const SwQuery *query = sw_workspace_get_query (self);
  const gboolean list_is_moot = self->view.list == SW_WAY_TRIED ? sw_query_get_n_tried (query) == 0
                                                                : sw_query_is_partial (query);

  if (self->view.list != SW_WAY_SOLUTION &&
      (list_is_moot || !sw_marks_equal (&query->marks, &self->listed_marks)))
    g_object_set (self, "list", SW_WAY_SOLUTION, NULL);
  /* An eraser with nothing to erase looks like a broken pen. */
  if (self->view.pen == SW_TOOL_ERASE && sw_marks_is_empty (&query->marks))
    g_object_set (self, "pen", SW_TOOL_LINE, NULL);
  self->listed_marks = query->marks;
}

static void
sw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const SwView *view = &SW_WORKSPACE (object)->view;

  switch ((Property) id) {
  case PROP_PEN:
    g_value_set_enum (value, view->pen);
    break;
  case PROP_LIST:
    g_value_set_enum (value, view->list);
    break;
  case PROP_ORDER:
    g_value_set_enum (value, view->order);
    break;
  case PROP_PANEL_OPEN:
    g_value_set_boolean (value, view->panel_open);
    break;
  case PROP_TYPING:
    g_value_set_boolean (value, view->typing);
    break;
  case PROP_DRAWING_TRIED:
    g_value_set_boolean (value, view->drawing_tried);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
sw_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  switch ((Property) id) {
  case PROP_PEN:
    self->view.pen = g_value_get_enum (value);
    break;
  case PROP_LIST:
    self->view.list = g_value_get_enum (value);
    g_clear_object (&self->moving_on_to);
    follow_answer (self);
    break;
  case PROP_ORDER:
    self->view.order = g_value_get_enum (value);
    sw_solver_set_order (self->solver, self->view.order);
    break;
  case PROP_PANEL_OPEN:
    self->view.panel_open = g_value_get_boolean (value);
    break;
  case PROP_TYPING:
    self->view.typing = g_value_get_boolean (value);
    if (self->view.typing)
      sw_workspace_choose (self, NULL);
    break;
  case PROP_DRAWING_TRIED:
    self->view.drawing_tried = g_value_get_boolean (value);
    if (self->view.drawing_tried)
      sw_workspace_choose (self, NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
sw_workspace_dispose (GObject *object)
{
  SwWorkspace *self = SW_WORKSPACE (object);

  g_clear_object (&self->chosen_from);
  g_clear_object (&self->moving_on_to);
  g_clear_object (&self->solver);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_workspace_parent_class)->dispose (object);
}

static void
sw_workspace_class_init (SwWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sw_workspace_get_property;
  object_class->set_property = sw_workspace_set_property;
  object_class->dispose = sw_workspace_dispose;

  properties[PROP_PEN] = g_param_spec_enum (
      "pen", NULL, NULL, g_enum_register_static ("SwPen", pens), SW_TOOL_LINE, flags);
  properties[PROP_LIST] = g_param_spec_enum (
      "list", NULL, NULL, g_enum_register_static ("SwWayKind", lists), SW_WAY_SOLUTION, flags);
  properties[PROP_ORDER] = g_param_spec_enum (
      "order", NULL, NULL, g_enum_register_static ("SwOrder", orders), SW_ORDER_LIKELY, flags);
  properties[PROP_PANEL_OPEN] = g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, flags);
  properties[PROP_TYPING] = g_param_spec_boolean ("typing", NULL, NULL, FALSE, flags);
  properties[PROP_DRAWING_TRIED] = g_param_spec_boolean ("drawing-tried", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  chosen_signal = sw_signal_new (klass, "chosen");
  replaced_signal = sw_signal_new (klass, "shape-replaced");
  notice_signal = g_signal_new ("notice", SW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sw_workspace_init (SwWorkspace *self)
{
  self->view.order = SW_ORDER_LIKELY;
}

SwWorkspace *
sw_workspace_new (const SwGrid *grid)
{
  SwWorkspace *self = g_object_new (SW_TYPE_WORKSPACE, NULL);

  self->document = sw_document_new (grid);
  self->solver = sw_solver_new (self->document);
  sw_signal_follow (self->document, "changed", follow_document, self);
  sw_signal_follow (self->solver, "changed", follow_answer, self);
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

SwWayKind
sw_workspace_get_shown_list (SwWorkspace *self)
{
  if (self->view.list == SW_WAY_SOLUTION && sw_answer_is_no_way (sw_workspace_get_answer (self)))
    return SW_WAY_SIMILAR;

  return self->view.list;
}

const SwWay *
sw_workspace_get_chosen (SwWorkspace *self)
{
  return self->chosen_from != NULL ? &self->chosen : NULL;
}

void
sw_workspace_choose (SwWorkspace *self, const SwWay *way)
{
  SwWayList *list = way != NULL ? sw_workspace_get_answer (self)->lists[way->kind] : NULL;

  g_clear_object (&self->moving_on_to);
  if (way == NULL && self->chosen_from == NULL)
    return;

  if (way != NULL)
    self->chosen = *way;
  g_set_object (&self->chosen_from, list);
  if (way != NULL && self->view.drawing_tried)
    g_object_set (self, "drawing-tried", FALSE, NULL);
  g_signal_emit (self, chosen_signal, 0);
}

void
sw_workspace_give_notice (SwWorkspace *self, const char *message)
{
  g_signal_emit (self, notice_signal, 0, message);
}

void
sw_workspace_mark_tried (SwWorkspace *self, const SwPattern *pattern, SwTryTime time)
{
  if (sw_query_was_tried (sw_workspace_get_query (self), pattern)) {
    sw_workspace_give_notice (self, _ ("That pattern is already under Tried"));
  } else if (!sw_document_add_tried (self->document, pattern, time)) {
    g_autofree char *limit = sw_format_grouped (SW_MAX_TRIED);
    g_autofree char *message =
        g_strdup_printf (_ ("The tried list is full, at %s patterns"), limit);

    sw_workspace_give_notice (self, message);
  }
}

void
sw_workspace_try_chosen (SwWorkspace *self, int double_click_ms)
{
  /* A copy, since the edit drops the choice. */
  const SwWay way = self->chosen;
  const gint64 now = g_get_monotonic_time ();
  const gboolean is_double_click =
      self->last_try_time != 0 &&
      now - self->last_try_time < double_click_ms * G_TIME_SPAN_MILLISECOND;

  self->last_try_time = now;
  if (is_double_click)
    return;

  sw_workspace_mark_tried (self, &way.scene.pattern, SW_TRIED_NOW);
  if (self->chosen_from == NULL)
    g_set_object (&self->moving_on_to, sw_workspace_get_answer (self)->lists[way.kind]);
}

void
sw_workspace_ask_instead (SwWorkspace *self, const SwShape *shape, const SwClues *clues)
{
  const gboolean was_blank = sw_document_is_blank (self->document);

  if (sw_document_start_over (self->document, shape, clues) && !was_blank)
    g_signal_emit (self, replaced_signal, 0);
  g_object_set (self, "list", SW_WAY_SOLUTION, NULL);
}
