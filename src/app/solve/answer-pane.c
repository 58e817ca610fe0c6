#include "app/solve/answer-pane.h"

#include "app/compat.h"
#include "app/solve/examples.h"
#include "app/solve/gallery.h"
#include "app/solve/summary.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"

struct _SwAnswerPane {
  SwPane parent_instance;

  GtkWidget *examples;
  GtkWidget *answer;
  GtkWidget *back;
  GtkLabel *heading;
  GtkLabel *taken_away;
  GtkLabel *note;
  GtkLabel *warning;
  GtkWidget *remedy;
  GtkLabel *remedy_label;
  SwProgressRow *progress;
  GtkWidget *similar_heading;
  GtkWidget *similar_button;
  GtkWidget *similar_footer;
  SwGallery *gallery;
  GtkMenuButton *list_button;
  GMenuModel *list_menu;
};

G_DEFINE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, SW_TYPE_PANE)

/* Whether the chosen way's button is here, because the way bar has no room for it. */
static gboolean
holds_way_button (SwAnswerPane *self)
{
  return sw_pane_is_tight (self) && sw_workspace_get_chosen (sw_pane_get_workspace (self)) != NULL;
}

/* With room for only one, the warning takes the note's place while a way is chosen. */
static void
show_notes (SwAnswerPane *self, const SwSummary *summary)
{
  const gboolean tight = sw_pane_is_tight (self);
  const gboolean warns = summary->warning != NULL && (!tight || holds_way_button (self));
  /* An empty note keeps its line, so that the thumbnails stay put when it arrives. */
  const char *note = summary->note->str;

  sw_label_show_text (self->taken_away,
                      summary->taken_away->len > 0 ? summary->taken_away->str : NULL);
  sw_label_show_text (self->note, warns && tight ? NULL : note);
  sw_label_show_text (self->warning, warns ? summary->warning : NULL);
}

static void
show_summary (SwAnswerPane *self)
{
  g_auto (SwSummary) summary =
      sw_summarize (sw_pane_get_workspace (self), sw_pane_get_view (self)->list);

  if (*summary.heading != '\0' &&
      !g_str_equal (summary.heading, gtk_label_get_label (self->heading)))
    sw_compat_announce (GTK_WIDGET (self), summary.heading);
  gtk_label_set_label (self->heading, summary.heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary.is_estimate);
  show_notes (self, &summary);

  gtk_widget_set_visible (self->remedy, summary.remedy_action != NULL && !holds_way_button (self));
  if (summary.remedy_action != NULL) {
    gtk_label_set_label (self->remedy_label, summary.remedy_label);
    sw_widget_set_label (self->remedy, summary.remedy_label);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->remedy), summary.remedy_action);
  }
}

static void
refresh (SwAnswerPane *self)
{
  const SwAnswer *answer = sw_workspace_get_answer (sw_pane_get_workspace (self));
  const gboolean on_ways = sw_pane_get_view (self)->list == SW_WAY_SOLUTION;
  const gboolean no_way = sw_answer_is_no_way (answer);
  const gboolean similar_stand_in =
      on_ways && no_way && sw_way_list_get_length (answer->lists[SW_WAY_SIMILAR]) > 0;
  const gboolean offers_similar =
      on_ways && !no_way && !sw_query_is_partial (sw_pane_get_query (self));
  const gboolean blank = on_ways && sw_query_is_blank (sw_pane_get_query (self));

  gtk_widget_set_visible (self->examples, blank);
  gtk_widget_set_visible (self->answer, !blank);
  show_summary (self);
  sw_progress_row_update (self->progress, sw_solver_get_slow_runner (sw_workspace_get_solver (
                                              sw_pane_get_workspace (self))));

  gtk_widget_set_visible (self->back, !on_ways);
  gtk_widget_set_visible (self->similar_heading, similar_stand_in);
  gtk_widget_set_visible (self->similar_button,
                          offers_similar && sw_pane_is_tight (self) && !holds_way_button (self));
  gtk_widget_set_visible (self->similar_footer, offers_similar && !sw_pane_is_tight (self));
}

static void
on_stop (SwAnswerPane *self)
{
  sw_solver_stop (sw_workspace_get_solver (sw_pane_get_workspace (self)));
}

static void
sw_answer_pane_class_init (SwAnswerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_EXAMPLES);
  g_type_ensure (SW_TYPE_GALLERY);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "answer-pane");
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, examples);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, answer);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, back);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, heading);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, taken_away);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, note);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, warning);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy_label);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, progress);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_heading);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_footer);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, gallery);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, list_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, list_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
sw_answer_pane_init (SwAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_menu_button_offer (self->list_button, self->list_menu);
  sw_pane_watch (self, refresh, "tight", "workspace.list", "workspace.chosen",
                 "workspace.solver.answer", "workspace.solver.progress");
}

gboolean
sw_answer_pane_focus_ways (SwAnswerPane *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->gallery)) &&
         gtk_widget_child_focus (GTK_WIDGET (self->gallery), GTK_DIR_TAB_FORWARD);
}
