#include "app/solve/side-panel.h"

#include "app/solve/clues-panel.h"
#include "app/solve/summary.h"
#include "app/solve/tries-panel.h"
#include "app/widgets/widget-utils.h"

struct _SwSidePanel {
  SwPane parent_instance;

  GtkLabel *heading;
  GtkLabel *taken_away;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (SwSidePanel, sw_side_panel, SW_TYPE_PANE)

/* A sheet hides the answer, so it repeats the heading. */
static void
show_heading (SwSidePanel *self)
{
  g_auto (SwSummary) summary = sw_summarize (sw_pane_get_workspace (self), SW_WAY_SOLUTION);
  const gboolean is_sheet = sw_pane_get_form (self) != SW_FORM_WIDE;

  sw_widget_set_css_class (GTK_WIDGET (self), "sheet", is_sheet);
  sw_label_show_text (self->heading, is_sheet ? summary.heading : NULL);
  /* It keeps its line while empty, so that the small board stays under the finger. */
  gtk_label_set_label (self->taken_away, summary.taken_away != NULL ? summary.taken_away : "");
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary.is_estimate);
}

/* The button that opens it says Clues. */
static void
return_to_clues (SwSidePanel *self)
{
  if (!sw_pane_get_view (self)->panel_open)
    gtk_stack_set_visible_child_name (self->stack, "clues");
}

static void
sw_side_panel_class_init (SwSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_CLUES_PANEL);
  g_type_ensure (SW_TYPE_TRIES_PANEL);
  sw_template_set (widget_class, "side-panel");
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, taken_away);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, stack);
}

static void
sw_side_panel_init (SwSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, show_heading, "form", "workspace.solver.answer",
                 "workspace.solver.progress");
  sw_pane_watch (self, return_to_clues, "workspace.panel-open");
}

void
sw_side_panel_show_tries (SwSidePanel *self)
{
  gtk_stack_set_visible_child_name (self->stack, "tries");
}
