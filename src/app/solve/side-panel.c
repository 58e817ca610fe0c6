#include "app/solve/side-panel.h"

#include "app/model/signals.h"
#include "app/solve/clues-panel.h"
#include "app/solve/summary.h"
#include "app/solve/tries-panel.h"
#include "app/widgets/widget-utils.h"

struct _SwSidePanel {
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkStack *stack;
  SwCluesPanel *clues_panel;
  SwTriesPanel *tries_panel;

  SwWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (SwSidePanel, sw_side_panel, ADW_TYPE_BIN)

static void
show_heading (SwSidePanel *self)
{
  g_auto (SwSummary) summary = sw_summarize (self->workspace, SW_WAY_SOLUTION);

  gtk_label_set_label (self->heading, summary.heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary.is_estimate);
}

static void
sw_side_panel_class_init (SwSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_CLUES_PANEL);
  g_type_ensure (SW_TYPE_TRIES_PANEL);
  sw_template_set (widget_class, "side-panel");
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, clues_panel);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, tries_panel);
}

static void
sw_side_panel_init (SwSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SwSidePanel *
sw_side_panel_new (SwWorkspace *workspace)
{
  SwSidePanel *self = g_object_new (SW_TYPE_SIDE_PANEL, NULL);

  self->workspace = workspace;
  sw_clues_panel_attach (self->clues_panel, workspace);
  sw_tries_panel_attach (self->tries_panel, workspace);
  sw_signal_follow (sw_workspace_get_solver (workspace), "changed", show_heading, self);
  sw_signal_follow (sw_workspace_get_solver (workspace), "progressed", show_heading, self);
  show_heading (self);
  return self;
}

void
sw_side_panel_set_is_sheet (SwSidePanel *self, gboolean is_sheet)
{
  gtk_widget_set_visible (GTK_WIDGET (self->heading), is_sheet);
  sw_widget_set_css_class (GTK_WIDGET (self), "sheet", is_sheet);
}

void
sw_side_panel_show_tries (SwSidePanel *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->tries_panel));
}
