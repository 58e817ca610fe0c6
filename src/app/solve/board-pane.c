#include "app/solve/board-pane.h"

#include "app/model/picking.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/solve/chips.h"
#include "app/solve/shape-entry.h"
#include "app/solve/way-bar.h"
#include "app/widgets/board.h"
#include "app/widgets/widget-utils.h"

struct _SwBoardPane {
  SwPane parent_instance;

  SwShapeEntry *entry;
  SwBoard *board;
  SwWayBar *way_bar;
  GtkWidget *tools;
  GtkWidget *maybe_pen;

  /* Set while the board's own edit is applied: any other ends a chain of presses. */
  gboolean applying;
  /* The first dot of a move that is being picked, if any. */
  SwDotSet waiting;
};

G_DEFINE_FINAL_TYPE (SwBoardPane, sw_board_pane, SW_TYPE_PANE)

static SwScene
compose_scene (SwBoardPane *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const SwWay *chosen = sw_pane_get_chosen (self);
  const SwShapeReading *preview = sw_shape_entry_get_preview (self->entry);
  const SwView *view = sw_pane_get_view (self);
  SwScene scene = { 0 };

  if (chosen != NULL) {
    scene = chosen->scene;
    sw_way_bar_place_finger (self->way_bar, &scene);
  } else {
    scene.marks = preview != NULL ? preview->marks : query->marks;
    scene.clues = query->clues;
    scene.ringed = preview != NULL ? 0 : sw_pane_get_answer (self)->findings.diagnosis.dots;
    if (view->pen == SW_TOOL_PICK)
      scene.lit = self->waiting | sw_get_picked_dots (&query->clues, view->clue);
  }
  scene.show_names = sw_preferences_get_naming (query->grid, &scene.naming) || view->typing;
  if (preview != NULL)
    scene.naming = preview->choice.naming;

  return scene;
}

static void
show_scene (SwBoardPane *self)
{
  const SwQuery *query = sw_pane_get_query (self);
  const SwScene scene = compose_scene (self);

  sw_board_show (self->board, query->grid, query->rules, &scene);
}

/* Every frame of a replay: the dots' spoken names need no update. */
static void
on_stepped (SwBoardPane *self)
{
  const SwScene scene = compose_scene (self);

  sw_picture_set_scene (SW_PICTURE (self->board), sw_pane_get_query (self)->grid, &scene);
}

static void
refresh (SwBoardPane *self)
{
  const SwView *view = sw_pane_get_view (self);
  const gboolean chosen = sw_pane_get_chosen (self) != NULL;
  const SwQuery *query = sw_pane_get_query (self);
  const gboolean has_doubts = !sw_shape_is_empty (&query->marks.maybe) || query->partial ||
                              !sw_clues_is_empty (&query->clues);
  const gboolean needs_room = (view->typing || view->panel_open) && sw_pane_is_tight (self);

  self->waiting = 0;
  sw_board_set_tool (self->board, view->pen);
  sw_board_set_covered (self->board, chosen);
  gtk_widget_set_visible (self->tools, !chosen && !needs_room);
  /* Once shown it stays: on a phone, the clues take the tools' room. */
  if (view->panel_open || view->pen == SW_TOOL_MAYBE || has_doubts)
    gtk_widget_set_visible (self->maybe_pen, TRUE);

  show_scene (self);
}

static void
follow_document (SwBoardPane *self)
{
  const SwMarks *shown = &sw_picture_get_scene (SW_PICTURE (self->board))->marks;

  if (!self->applying && !sw_marks_equal (shown, &sw_pane_get_query (self)->marks))
    sw_board_cancel (self->board);
  refresh (self);
}

static void
on_edited (SwBoardPane *self, const SwEdit *edit)
{
  SwQuery query = *sw_pane_get_query (self);

  if (edit->kind == SW_EDIT_PICK) {
    sw_pick_for_clue (&query, sw_pane_get_view (self)->clue, edit, &self->waiting);
    if (!sw_document_set_query (sw_pane_get_document (self), &query))
      show_scene (self);
  } else {
    self->applying = TRUE;
    sw_document_mark (sw_pane_get_document (self), &edit->segments, edit->mark);
    self->applying = FALSE;
  }
}

static void
show_diagnosis (SwBoardPane *self)
{
  if (sw_pane_get_answer (self)->findings.diagnosed)
    show_scene (self);
}

static void
on_dismissed (SwBoardPane *self)
{
  sw_workspace_choose (sw_pane_get_workspace (self), NULL);
}

static void
sw_board_pane_class_init (SwBoardPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_CHIPS);
  g_type_ensure (SW_TYPE_SHAPE_ENTRY);
  g_type_ensure (SW_TYPE_WAY_BAR);
  sw_template_set (widget_class, "board-pane");
  gtk_widget_class_bind_template_child (widget_class, SwBoardPane, entry);
  gtk_widget_class_bind_template_child (widget_class, SwBoardPane, board);
  gtk_widget_class_bind_template_child (widget_class, SwBoardPane, way_bar);
  gtk_widget_class_bind_template_child (widget_class, SwBoardPane, tools);
  gtk_widget_class_bind_template_child (widget_class, SwBoardPane, maybe_pen);
  gtk_widget_class_bind_template_callback (widget_class, show_scene);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_dismissed);
}

static void
sw_board_pane_init (SwBoardPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, follow_document, "workspace.query");
  sw_pane_watch (self, show_diagnosis, "workspace.answered");
  sw_pane_watch (self, refresh, "tight", "workspace.pen", "workspace.panel-open",
                 "workspace.typing", "workspace.chosen");
  sw_signal_follow (sw_preferences_get (), "changed::dot-naming", show_scene, self);
}

void
sw_board_pane_focus_board (SwBoardPane *self)
{
  g_return_if_fail (SW_IS_BOARD_PANE (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

gboolean
sw_board_pane_cancel_stroke (SwBoardPane *self)
{
  g_return_val_if_fail (SW_IS_BOARD_PANE (self), FALSE);

  const gboolean was_waiting = self->waiting != 0;

  self->waiting = 0;
  show_scene (self);
  return sw_board_cancel (self->board) || was_waiting;
}
