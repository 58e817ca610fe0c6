#include "app/solve/solve-page.h"

#include "app/solve/answer-pane.h"
#include "app/solve/board-pane.h"
#include "app/solve/side-panel.h"
#include "app/solve/solve-commands.h"
#include "app/widgets/split.h"
#include "app/widgets/widget-utils.h"

enum {
  SIDEBAR_WIDTH = 320,
};

struct _SwSolvePage {
  SwPane parent_instance;

  SwAdaptive *adaptive;
  SwBoardPane *board_pane;
  SwAnswerPane *answer_pane;
  GtkWidget *panel_slot;

  guint focus_check;
  gboolean returning_to_ways;
  /* Whether the shape has changed since the last focus check. */
  gboolean redrawn;
  /* Made when first opened, which keeps start-up short. */
  SwSidePanel *panel;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwSolvePage, sw_solve_page, SW_TYPE_PANE,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_solve_commands_init))

/* Its form is the window's. A drawer lies over the board, for want of room beside it. */
static gboolean
panel_is_drawer (SwSolvePage *self)
{
  return sw_pane_get_form (self) != SW_FORM_WIDE;
}

static void
place_panel (SwSolvePage *self)
{
  const gboolean open = sw_pane_get_view (self)->panel_open;
  const gboolean is_drawer = panel_is_drawer (self);

  if (open && self->panel == NULL) {
    self->panel = g_object_new (SW_TYPE_SIDE_PANEL, "workspace", sw_pane_get_workspace (self),
                                "width-request", SIDEBAR_WIDTH, NULL);
    g_object_bind_property (self, "form", self->panel, "form", G_BINDING_SYNC_CREATE);
    adw_bin_set_child (ADW_BIN (self->panel_slot), GTK_WIDGET (self->panel));
  }

  gtk_widget_set_halign (self->panel_slot, is_drawer ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  gtk_widget_set_visible (self->panel_slot, open);
  gtk_widget_set_margin_end (GTK_WIDGET (self->adaptive), open && !is_drawer ? SIDEBAR_WIDTH : 0);
  /* GTK tells an insensitive entry nothing, not even that it has lost the focus. */
  if (open && is_drawer)
    sw_widget_release_focus (GTK_WIDGET (self->adaptive));
  gtk_widget_set_sensitive (GTK_WIDGET (self->adaptive), !(open && is_drawer));
}

static void
on_panel_toggled (SwSolvePage *self)
{
  place_panel (self);
  if (sw_pane_get_view (self)->panel_open)
    gtk_widget_child_focus (GTK_WIDGET (self->panel), GTK_DIR_TAB_FORWARD);
  else
    sw_board_pane_focus_board (self->board_pane);
}

/* Whatever needs the board takes the drawer off it. */
static void
uncover_board (SwSolvePage *self)
{
  const SwView *view = sw_pane_get_view (self);

  if (view->typing && view->panel_open && panel_is_drawer (self))
    sw_workspace_set_panel_open (sw_pane_get_workspace (self), FALSE);
}

static void
return_to_ways (SwSolvePage *self)
{
  if (self->returning_to_ways && sw_answer_pane_focus_ways (self->answer_pane))
    self->returning_to_ways = FALSE;
}

/* Many buttons here go away once pressed. The keyboard then carries on from the board; or, if the
 * shape is the same, from the thumbnails as soon as there are some. */
static gboolean
recover_focus (gpointer page)
{
  SwSolvePage *self = page;
  const SwView *view = sw_pane_get_view (self);
  const gboolean lost = sw_widget_focus_is_lost (GTK_WIDGET (self));

  self->returning_to_ways = (lost || self->returning_to_ways) && !self->redrawn && !view->typing;
  self->redrawn = FALSE;
  if (lost)
    sw_board_pane_focus_board (self->board_pane);
  self->focus_check = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once: a spin button makes its edit as the focus leaves, when that is briefly nowhere. */
static void
check_focus_soon (SwSolvePage *self)
{
  if (self->focus_check == 0)
    self->focus_check = g_idle_add_full (G_PRIORITY_HIGH, recover_focus, self, NULL);
}

static void
note_redrawing (SwSolvePage *self)
{
  self->redrawn = TRUE;
}

/* Escape undoes the innermost mode. */
static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwSolvePage *self = SW_SOLVE_PAGE (widget);
  const SwView *view = sw_pane_get_view (self);
  const gboolean has_choice = sw_workspace_get_chosen (sw_pane_get_workspace (self)) != NULL;
  /* A drawer hides the board, so it closes first. A sidebar hides nothing, so the board's modes end
   * before it closes. */
  const gboolean panel_is_innermost = panel_is_drawer (self) || !has_choice;

  if (sw_board_pane_cancel_stroke (self->board_pane))
    return;

  if (view->panel_open && panel_is_innermost)
    sw_workspace_set_panel_open (sw_pane_get_workspace (self), FALSE);
  else if (has_choice)
    sw_workspace_choose (sw_pane_get_workspace (self), NULL);
  else if (view->typing)
    sw_workspace_set_typing (sw_pane_get_workspace (self), FALSE);
  else
    sw_workspace_set_list (sw_pane_get_workspace (self), SW_WAY_SOLUTION);
}

/* Turns "exactly these dots" into "no others", which is what a shorter length suggests. */
static void
loosen_only (GtkWidget *page, const char *action, GVariant *parameter)
{
  SwQuery query = *sw_pane_get_query (page);

  query.clues.within = query.clues.only;
  query.clues.only = 0;
  sw_document_set_query (sw_pane_get_document (page), &query);
}

static gboolean
sw_solve_page_grab_focus (GtkWidget *widget)
{
  sw_board_pane_focus_board (SW_SOLVE_PAGE (widget)->board_pane);
  return TRUE;
}

static void
sw_solve_page_dispose (GObject *object)
{
  g_clear_handle_id (&SW_SOLVE_PAGE (object)->focus_check, g_source_remove);

  G_OBJECT_CLASS (sw_solve_page_parent_class)->dispose (object);
}

static void
sw_solve_page_class_init (SwSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_solve_page_dispose;
  widget_class->grab_focus = sw_solve_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "solve.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "solve.loosen-only", NULL, loosen_only);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "solve.back", NULL);

  g_type_ensure (SW_TYPE_ANSWER_PANE);
  g_type_ensure (SW_TYPE_BOARD_PANE);
  g_type_ensure (SW_TYPE_SPLIT);
  sw_template_set (widget_class, "solve-page");
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, board_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, answer_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, adaptive);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, panel_slot);
}

static void
sw_solve_page_init (SwSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, place_panel, "form");
  sw_pane_watch (self, on_panel_toggled, "workspace.panel-open");
  sw_pane_watch (self, uncover_board, "workspace.typing");
  sw_pane_watch (self, note_redrawing, "workspace.marks");
  sw_pane_watch (self, check_focus_soon, "workspace.query", "workspace.chosen", "workspace.list",
                 "workspace.order", "workspace.panel-open", "workspace.typing");
  sw_pane_watch (self, sw_page_commands_changed, "workspace.query", "workspace.chosen");
  sw_pane_watch (self, return_to_ways, "workspace.solver.answer");
}
