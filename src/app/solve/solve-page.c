#include "app/solve/solve-page.h"

#include "app/solve/answer-pane.h"
#include "app/solve/board-pane.h"
#include "app/solve/clues-panel.h"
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
  GtkWidget *answer_pane;
  GtkWidget *panel_slot;

  /* Made when first opened, which keeps start-up short. */
  GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwSolvePage, sw_solve_page, SW_TYPE_PANE,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, sw_solve_commands_init))

static void
show_panel (SwSolvePage *self)
{
  const gboolean open = sw_pane_get_view (self)->panel_open;
  const gboolean covers = sw_clues_panel_covers_answer (SW_PANE (self));

  if (open && self->panel == NULL) {
    self->panel = g_object_new (SW_TYPE_CLUES_PANEL, NULL);
    g_object_bind_property (self, "form", self->panel, "form", G_BINDING_SYNC_CREATE);
    sw_pane_set_workspace (self->panel, sw_pane_get_workspace (self));
    adw_bin_set_child (ADW_BIN (self->panel_slot), self->panel);
  }

  gtk_widget_set_visible (self->panel_slot, open);
  gtk_widget_set_halign (self->panel_slot, covers ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  gtk_widget_set_size_request (self->panel_slot, covers ? -1 : SIDEBAR_WIDTH, -1);
  gtk_widget_set_margin_end (GTK_WIDGET (self->adaptive), open && !covers ? SIDEBAR_WIDTH : 0);
  gtk_widget_set_child_visible (self->answer_pane, !covers);
}

/* The board stays in sight in any form, since clues are picked on it. */
static gboolean
place_panel (SwSolvePage *self, GtkWidget *slot, GdkRectangle *place)
{
  graphene_rect_t answer;

  if (!sw_clues_panel_covers_answer (SW_PANE (self)) ||
      !gtk_widget_compute_bounds (self->answer_pane, GTK_WIDGET (self), &answer))
    return FALSE;

  *place = (GdkRectangle){ (int) answer.origin.x, (int) answer.origin.y, (int) answer.size.width,
                           (int) answer.size.height };
  return TRUE;
}

static void
follow_panel (SwSolvePage *self)
{
  show_panel (self);
  if (sw_pane_get_view (self)->panel_open)
    gtk_widget_child_focus (self->panel, GTK_DIR_TAB_FORWARD);
  else
    sw_board_pane_focus_board (self->board_pane);
}

/* Many buttons here go away once pressed. The keyboard then carries on from the board. */
static void
recover_focus (SwSolvePage *self)
{
  if (sw_widget_focus_is_lost (GTK_WIDGET (self)))
    sw_board_pane_focus_board (self->board_pane);
}

static void
recover_focus_soon (SwSolvePage *self)
{
  sw_widget_call_soon (self, recover_focus);
}

/* Escape ends the innermost mode. */
static void
escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwWorkspace *workspace = sw_pane_get_workspace (widget);

  if (sw_board_pane_cancel_stroke (SW_SOLVE_PAGE (widget)->board_pane))
    return;

  if (sw_workspace_get_chosen (workspace) != NULL)
    sw_workspace_choose (workspace, NULL);
  else if (sw_workspace_get_view (workspace)->panel_open)
    sw_workspace_set_panel_open (workspace, FALSE);
  else
    sw_workspace_set_typing (workspace, FALSE);
}

static gboolean
sw_solve_page_grab_focus (GtkWidget *widget)
{
  sw_board_pane_focus_board (SW_SOLVE_PAGE (widget)->board_pane);
  return TRUE;
}

static void
sw_solve_page_class_init (SwSolvePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sw_solve_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "solve.escape", NULL, escape);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "solve.escape", NULL);

  g_type_ensure (SW_TYPE_ANSWER_PANE);
  g_type_ensure (SW_TYPE_BOARD_PANE);
  g_type_ensure (SW_TYPE_SPLIT);
  sw_template_set (widget_class, "solve-page");
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, board_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, answer_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, adaptive);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, panel_slot);
  gtk_widget_class_bind_template_callback (widget_class, place_panel);
}

static void
sw_solve_page_init (SwSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, show_panel, "form");
  sw_pane_watch (self, follow_panel, "workspace.panel-open");
  sw_pane_watch (self, recover_focus_soon, "workspace.ways", "workspace.chosen",
                 "workspace.typing");
  sw_pane_watch (self, sw_page_commands_changed, "form", "workspace.query", "workspace.chosen",
                 "workspace.panel-open");
}
