/* All that one window shows, apart from its widgets, which follow it and never each other.
 *
 * Each field of SwView is a property of the same name, so that an action can stand for it. The
 * read-only properties are:
 *   "document"    what is being worked on;
 *   "solver"      whose own properties are the answer;
 *   "query"       (const SwQuery *), notified after each edit;
 *   "marks"       (const SwMarks *), notified after an edit of the shape;
 *   "shown-ways"  the SwWayList on show;
 *   "chosen"      (const SwWay *), the way that lies on the board, or NULL, and
 *   "has-chosen"  for templates.
 * It takes in the whole of a change before it notifies, so listeners may run in any order.
 *
 * Emits "notice" (const char *) with something to tell the user in passing, and "undoable"
 * (const char *) when that is news of an edit that the user may want to undo. */
#pragma once

#include "app/model/solver.h"
#include "app/model/stroke.h"

typedef struct {
  SwTool pen;
  /* The list that the user asked to see. */
  SwWayKind list;
  SwOrder order;
  gboolean panel_open;
  gboolean typing;
} SwView;

GType sw_pen_get_type (void);
GType sw_way_kind_get_type (void);
GType sw_order_get_type (void);

#define SW_TYPE_WORKSPACE (sw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (SwWorkspace, sw_workspace, SW, WORKSPACE, GObject)

/* Returns: (transfer full) */
SwWorkspace *sw_workspace_new (SwDocument *puzzle);

/* These return (transfer none). */
SwDocument *sw_workspace_get_document (SwWorkspace *self);
SwSolver *sw_workspace_get_solver (SwWorkspace *self);
const SwQuery *sw_workspace_get_query (SwWorkspace *self);
const SwAnswer *sw_workspace_get_answer (SwWorkspace *self);
const SwView *sw_workspace_get_view (SwWorkspace *self);

void sw_workspace_set_pen (SwWorkspace *self, SwTool pen);
void sw_workspace_set_list (SwWorkspace *self, SwWayKind list);
void sw_workspace_set_order (SwWorkspace *self, SwOrder order);
void sw_workspace_set_panel_open (SwWorkspace *self, gboolean panel_open);
/* Typing needs the board, and so drops the chosen way. */
void sw_workspace_set_typing (SwWorkspace *self, gboolean typing);

/* The list on show: similar shapes stand in when there is no way. */
SwWayKind sw_workspace_get_shown_list (SwWorkspace *self);
/* Returns: (transfer none) */
SwWayList *sw_workspace_get_shown_ways (SwWorkspace *self);

/* Returns: (transfer none) (nullable) */
const SwWay *sw_workspace_get_chosen (SwWorkspace *self);
/* Copies `way` (nullable). Choosing the same way again notifies too, which replays it. */
void sw_workspace_choose (SwWorkspace *self, const SwWay *way);

void sw_workspace_give_notice (SwWorkspace *self, const char *message);
void sw_workspace_offer_undo (SwWorkspace *self, const char *message);
/* These two start again from that shape and those clues, and offer to undo if that replaced any. */
void sw_workspace_replace_question (SwWorkspace *self, const SwMarks *marks, const SwClues *clues);
void sw_workspace_ask_instead (SwWorkspace *self, const SwShape *shape, const SwClues *clues);
