#include "app/solve/answer-pane.h"

#include "app/compat.h"
#include "app/model/signals.h"
#include "app/solve/examples.h"
#include "app/solve/gallery.h"
#include "app/solve/summary.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"

struct _SwAnswerPane {
  AdwBin parent_instance;

  GtkStack *stack;
  SwExamples *examples;
  GtkWidget *answer;
  GtkWidget *back;
  GtkLabel *heading;
  GtkLabel *note;
  GtkLabel *warning;
  GtkWidget *remedy;
  GtkLabel *remedy_label;
  SwProgressRow *progress;
  GtkWidget *similar_heading;
  GtkLabel *similar_legend;
  GtkWidget *similar_button;
  GtkWidget *similar_footer;
  GtkWidget *tried_button;
  GtkWidget *put_back_button;
  SwGallery *gallery;

  SwWorkspace *workspace;
  SwForm form;
};

G_DEFINE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, ADW_TYPE_BIN)

/* Whether the chosen way's button is here, because the way bar has no room for it. */
static gboolean
acts_on_way (SwAnswerPane *self)
{
  return sw_form_is_tight (self->form) && sw_workspace_get_chosen (self->workspace) != NULL;
}

/* With room for only one, the warning takes the note's place while a way is chosen. */
static void
show_notes (SwAnswerPane *self, const SwSummary *summary)
{
  const gboolean tight = sw_form_is_tight (self->form);
  const gboolean warns = summary->warning != NULL && (!tight || acts_on_way (self));
  /* An empty note keeps its line, so that the thumbnails stay put when it arrives. */
  const char *note = summary->note != NULL ? summary->note : "";

  sw_label_show_text (self->note, warns && tight ? NULL : note);
  sw_label_show_text (self->warning, warns ? summary->warning : NULL);
}

static void
show_summary (SwAnswerPane *self)
{
  g_auto (SwSummary) summary =
      sw_summarize (self->workspace, sw_workspace_get_view (self->workspace)->list);

  if (*summary.heading != '\0' &&
      !g_str_equal (summary.heading, gtk_label_get_label (self->heading)))
    sw_compat_announce (GTK_WIDGET (self), summary.heading);
  gtk_label_set_label (self->heading, summary.heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary.is_estimate);
  show_notes (self, &summary);

  gtk_widget_set_visible (self->remedy, summary.remedy_action != NULL && !acts_on_way (self));
  if (summary.remedy_action != NULL) {
    gtk_label_set_label (self->remedy_label, summary.remedy_label);
    sw_widget_set_label (self->remedy, summary.remedy_label);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->remedy), summary.remedy_action);
  }
}

static void
refresh (SwAnswerPane *self)
{
  const SwAnswer *answer = sw_workspace_get_answer (self->workspace);
  const gboolean on_ways = sw_workspace_get_view (self->workspace)->list == SW_WAY_SOLUTION;
  const SwWay *chosen = sw_workspace_get_chosen (self->workspace);
  const gboolean chosen_is_tried = chosen != NULL && chosen->kind == SW_WAY_TRIED;
  const gboolean no_way = sw_answer_is_no_way (answer);
  const gboolean similar_stand_in =
      on_ways && no_way && sw_way_list_get_length (answer->lists[SW_WAY_SIMILAR]) > 0;
  const gboolean offers_similar =
      on_ways && !no_way && !sw_query_is_partial (sw_workspace_get_query (self->workspace));
  const gboolean blank =
      on_ways && sw_document_is_blank (sw_workspace_get_document (self->workspace));

  gtk_stack_set_visible_child (self->stack, blank ? GTK_WIDGET (self->examples) : self->answer);
  show_summary (self);
  sw_progress_row_update (self->progress,
                          sw_solver_get_slow_runner (sw_workspace_get_solver (self->workspace)));

  gtk_widget_set_visible (self->back, !on_ways);
  gtk_widget_set_visible (self->similar_heading, similar_stand_in);
  sw_label_show_text (self->similar_legend, similar_stand_in && !sw_form_is_tight (self->form)
                                                ? sw_summary_explain_similar ()
                                                : NULL);
  gtk_widget_set_visible (self->similar_button,
                          offers_similar && sw_form_is_tight (self->form) && !acts_on_way (self));
  gtk_widget_set_visible (self->tried_button, acts_on_way (self) && !chosen_is_tried);
  gtk_widget_set_visible (self->put_back_button, acts_on_way (self) && chosen_is_tried);
  gtk_widget_set_visible (self->similar_footer, offers_similar && !sw_form_is_tight (self->form));
}

static void
on_stop (SwAnswerPane *self)
{
  sw_solver_stop (sw_workspace_get_solver (self->workspace));
}

static void
sw_answer_pane_class_init (SwAnswerPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_EXAMPLES);
  g_type_ensure (SW_TYPE_GALLERY);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "answer-pane");
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, stack);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, examples);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, answer);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, back);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, heading);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, note);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, warning);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy_label);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, progress);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_heading);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_legend);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, similar_footer);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, tried_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, put_back_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, gallery);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
sw_answer_pane_init (SwAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_answer_pane_attach (SwAnswerPane *self, SwWorkspace *workspace)
{
  self->workspace = workspace;
  sw_examples_attach (self->examples, workspace);
  sw_gallery_attach (self->gallery, workspace);
  sw_signal_follow (sw_workspace_get_solver (workspace), "changed", refresh, self);
  sw_signal_follow (sw_workspace_get_solver (workspace), "progressed", refresh, self);
  sw_signal_follow (workspace, "notify::list", refresh, self);
  sw_signal_follow (workspace, "chosen", refresh, self);
  refresh (self);
}

void
sw_answer_pane_set_form (SwAnswerPane *self, SwForm form)
{
  self->form = form;
  sw_gallery_set_form (self->gallery, form);
  refresh (self);
}

gboolean
sw_answer_pane_focus_ways (SwAnswerPane *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->gallery)) &&
         gtk_widget_child_focus (GTK_WIDGET (self->gallery), GTK_DIR_TAB_FORWARD);
}
