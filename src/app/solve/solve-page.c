#include "app/solve/solve-page.h"

#include "app/model/signals.h"
#include "app/solve/answer-pane.h"
#include "app/solve/board-pane.h"
#include "app/solve/side-panel.h"
#include "app/widgets/split.h"
#include "app/widgets/widget-utils.h"

enum {
  SIDEBAR_WIDTH = 320,
};

struct _SwSolvePage {
  AdwBin parent_instance;

  SwAdaptive *adaptive;
  SwSplit *split;
  SwBoardPane *board_pane;
  SwAnswerPane *answer_pane;
  GtkWidget *panel_slot;

  SwWorkspace *workspace;
  gboolean has_sidebar;
  guint focus_check;
  gboolean returning_to_ways;
  SwMarks marks;
  /* Made when first opened, which keeps start-up short. */
  SwSidePanel *panel;
};

G_DEFINE_FINAL_TYPE (SwSolvePage, sw_solve_page, ADW_TYPE_BIN)

static void
place_panel (SwSolvePage *self)
{
  const gboolean open = sw_workspace_get_view (self->workspace)->panel_open;
  const gboolean is_sheet = !self->has_sidebar;

  if (open && self->panel == NULL) {
    self->panel = sw_side_panel_new (self->workspace);
    adw_bin_set_child (ADW_BIN (self->panel_slot), GTK_WIDGET (self->panel));
  }
  if (self->panel != NULL) {
    sw_side_panel_set_is_sheet (self->panel, is_sheet);
    gtk_widget_set_size_request (GTK_WIDGET (self->panel), SIDEBAR_WIDTH, -1);
  }

  gtk_widget_set_halign (self->panel_slot, is_sheet ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  gtk_widget_set_visible (self->panel_slot, open);
  gtk_widget_set_margin_end (GTK_WIDGET (self->adaptive), open && !is_sheet ? SIDEBAR_WIDTH : 0);
  /* GTK tells an insensitive entry nothing, not even that it has lost the focus. */
  if (open && is_sheet)
    sw_widget_release_focus (GTK_WIDGET (self->adaptive));
  gtk_widget_set_sensitive (GTK_WIDGET (self->adaptive), !(open && is_sheet));
}

static void
on_panel_toggled (SwSolvePage *self)
{
  place_panel (self);
  if (sw_workspace_get_view (self->workspace)->panel_open)
    gtk_widget_child_focus (GTK_WIDGET (self->panel), GTK_DIR_TAB_FORWARD);
  else
    sw_board_pane_focus_board (self->board_pane);
}

/* Whatever needs the board takes the sheet off it. */
static void
uncover_board (SwSolvePage *self)
{
  const SwView *view = sw_workspace_get_view (self->workspace);

  if ((view->drawing_tried || view->typing) && view->panel_open && !self->has_sidebar)
    g_object_set (self->workspace, "panel-open", FALSE, NULL);
  if (view->drawing_tried)
    sw_board_pane_focus_board (self->board_pane);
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
  const SwMarks *marks = &sw_workspace_get_query (self->workspace)->marks;
  const SwView *view = sw_workspace_get_view (self->workspace);
  const gboolean lost = sw_widget_focus_is_lost (GTK_WIDGET (self));

  self->returning_to_ways = (lost || self->returning_to_ways) &&
                            sw_marks_equal (marks, &self->marks) && !view->typing &&
                            !view->drawing_tried;
  self->marks = *marks;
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

/* Escape undoes the innermost mode. */
static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwSolvePage *self = SW_SOLVE_PAGE (widget);
  const SwView *view = sw_workspace_get_view (self->workspace);
  const gboolean has_choice = sw_workspace_get_chosen (self->workspace) != NULL;
  /* A sheet covers the board, where a sidebar waits its turn. */
  const gboolean panel_is_innermost = !self->has_sidebar || !(has_choice || view->drawing_tried);

  if (sw_board_pane_cancel_stroke (self->board_pane))
    return;

  if (view->panel_open && panel_is_innermost)
    g_object_set (self->workspace, "panel-open", FALSE, NULL);
  else if (has_choice)
    sw_workspace_choose (self->workspace, NULL);
  else if (view->drawing_tried)
    g_object_set (self->workspace, "drawing-tried", FALSE, NULL);
  else if (view->typing)
    g_object_set (self->workspace, "typing", FALSE, NULL);
  else
    g_object_set (self->workspace, "list", SW_WAY_SOLUTION, NULL);
}

static void
on_form_changed (SwSolvePage *self)
{
  const SwForm form = sw_adaptive_get_form (self->adaptive);

  sw_split_set_form (self->split, form);
  sw_board_pane_set_form (self->board_pane, form);
  sw_answer_pane_set_form (self->answer_pane, form);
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
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "solve.back", NULL);

  g_type_ensure (SW_TYPE_ANSWER_PANE);
  g_type_ensure (SW_TYPE_BOARD_PANE);
  g_type_ensure (SW_TYPE_SPLIT);
  sw_template_set (widget_class, "solve-page");
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, split);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, board_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, answer_pane);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, adaptive);
  gtk_widget_class_bind_template_child (widget_class, SwSolvePage, panel_slot);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
}

static void
sw_solve_page_init (SwSolvePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_solve_page_attach (SwSolvePage *self, SwWorkspace *workspace)
{
  self->workspace = workspace;
  sw_board_pane_attach (self->board_pane, workspace);
  sw_answer_pane_attach (self->answer_pane, workspace);
  sw_signal_follow (workspace, "notify::panel-open", on_panel_toggled, self);
  sw_signal_follow (workspace, "notify::drawing-tried", uncover_board, self);
  sw_signal_follow (workspace, "notify::typing", uncover_board, self);
  sw_signal_follow (workspace, "notify", check_focus_soon, self);
  sw_signal_follow (workspace, "chosen", check_focus_soon, self);
  sw_signal_follow (sw_workspace_get_document (workspace), "changed", check_focus_soon, self);
  sw_signal_follow (sw_workspace_get_solver (workspace), "changed", return_to_ways, self);
  sw_solve_page_set_has_sidebar (self, TRUE);
}

void
sw_solve_page_set_has_sidebar (SwSolvePage *self, gboolean has_sidebar)
{
  self->has_sidebar = has_sidebar;
  place_panel (self);
}

void
sw_solve_page_show_tries (SwSolvePage *self)
{
  g_object_set (self->workspace, "panel-open", TRUE, NULL);
  sw_side_panel_show_tries (self->panel);
}
