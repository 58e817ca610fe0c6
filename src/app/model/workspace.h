/* All that Solve shows, apart from its widgets, which follow it and never each other.
 *
 * "pen", "order", "panel-open" and "typing" are properties, so that an action can stand for each.
 * The read-only properties are:
 *   "query"   (SwQuery), notified after each edit;
 *   "ways"    (SwWayList), the answer's, which each search replaces;
 *   "chosen"  (SwWayItem), the way that lies on the board, or NULL.
 * It takes in the whole of a change before it tells anyone, so listeners may run in any order.
 *
 * It emits:
 *   "answered"  when the answer has changed, or a slow search has progressed;
 *   "notice"    (const char *) with something to tell the user in passing;
 *   "undoable"  (const char *) when that is news of an edit that the user may want to undo. */
#pragma once

#include "app/model/solver.h"
#include "app/model/stroke.h"

typedef struct {
  SwTool pen;
  /* The clue that presses change while the pen is SW_TOOL_PICK. It is notified as "pen". */
  SwClue clue;
  SwOrder order;
  gboolean panel_open;
  gboolean typing;
} SwView;

GType sw_pen_get_type (void);
GType sw_order_get_type (void);
GType sw_query_get_type (void);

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
/* Makes presses on the board change `clue`, whose value is dots, an opening or moves. */
void sw_workspace_pick_clue (SwWorkspace *self, SwClue clue);
/* Opening it starts picking the first dot, and closing it ends any picking. */
void sw_workspace_set_panel_open (SwWorkspace *self, gboolean panel_open);
void sw_workspace_set_typing (SwWorkspace *self, gboolean typing);

/* Returns: (transfer none) (nullable) */
const SwWay *sw_workspace_get_chosen (SwWorkspace *self);
/* `way` may be NULL. Choosing the same way again notifies too, which replays it. Typing and picking
 * need the board, and so drop the choice. */
void sw_workspace_choose (SwWorkspace *self, SwWayItem *way);

void sw_workspace_give_notice (SwWorkspace *self, const char *message);
/* These two start again from that shape and those clues, and offer to undo if that replaced any. */
void sw_workspace_replace_question (SwWorkspace *self, const SwMarks *marks, const SwClues *clues);
void sw_workspace_ask_instead (SwWorkspace *self, const SwShape *shape, const SwClues *clues);
