#include "app/solve/side-panel.h"

#include "app/solve/clues-panel.h"
#include "app/solve/summary.h"
#include "app/widgets/widget-utils.h"

struct _SwSidePanel {
  SwPane parent_instance;

  GtkLabel *heading;
  GtkLabel *taken_away;
};

G_DEFINE_FINAL_TYPE (SwSidePanel, sw_side_panel, SW_TYPE_PANE)

/* A drawer hides the answer, so it repeats the heading. */
static void
show_heading (SwSidePanel *self)
{
  g_auto (SwSummary) summary = sw_summarize (sw_pane_get_workspace (self), SW_WAY_SOLUTION);
  const gboolean is_drawer = sw_pane_get_form (self) != SW_FORM_WIDE;

  sw_widget_set_css_class (GTK_WIDGET (self), "drawer", is_drawer);
  sw_label_show_text (self->heading, is_drawer ? summary.heading : NULL);
  /* It keeps its line while empty, so that the small board stays under the finger. */
  gtk_label_set_label (self->taken_away, summary.taken_away->str);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary.is_estimate);
}

static void
sw_side_panel_class_init (SwSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_CLUES_PANEL);
  sw_template_set (widget_class, "side-panel");
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SwSidePanel, taken_away);
}

static void
sw_side_panel_init (SwSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_pane_watch (self, show_heading, "form", "workspace.solver.answer",
                 "workspace.solver.progress");
}
