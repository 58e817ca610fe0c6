#include "app/solve/answer-pane.h"

#include "app/compat.h"
#include "app/solve/examples.h"
#include "app/solve/gallery.h"
#include "app/solve/summary.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"
#include "phrases/phrases.h"

struct _SwAnswerPane {
  SwPane parent_instance;

  GtkWidget *examples;
  GtkWidget *answer;
  GtkLabel *heading;
  GtkLabel *finding;
  GtkLabel *note;
  GtkWidget *search_again;
  SwProgressRow *progress;
  GtkWidget *send_button;
  GtkWidget *send_footer;
  GtkMenuButton *list_button;
  GMenuModel *list_menu;
  AdwStatusPage *status;
  GtkWidget *remedy;
  GtkLabel *remedy_label;
  GtkWidget *send_anyway;
};

G_DEFINE_FINAL_TYPE (SwAnswerPane, sw_answer_pane, SW_TYPE_PANE)

static void
show_heading (SwAnswerPane *self, const SwSummary *summary)
{
  g_autoptr (GString) note = g_string_new (summary->caveats->str);

  /* On the parent, which is in sight even while the clues cover this pane. */
  if (*summary->heading != '\0' &&
      !g_str_equal (summary->heading, gtk_label_get_label (self->heading)))
    sw_compat_announce (gtk_widget_get_parent (GTK_WIDGET (self)), summary->heading);
  gtk_label_set_label (self->heading, summary->heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", summary->is_estimate);
  gtk_label_set_label (self->finding, summary->finding->str);

  if (!sw_pane_is_tight (self) && summary->order->len > 0)
    sw_append_sentence (note, summary->order->str);
  sw_label_show_text (self->note, note->len > 0 ? note->str : NULL);
}

static void
show_status (SwAnswerPane *self, const SwSummary *summary)
{
  g_autofree char *description = g_markup_escape_text (summary->finding->str, -1);

  adw_status_page_set_icon_name (self->status, sw_pane_is_tight (self) ? NULL : "no-way-symbolic");
  adw_status_page_set_title (self->status, summary->heading);
  adw_status_page_set_description (self->status, description);
  gtk_widget_set_visible (self->remedy, summary->remedy_action != NULL);
  if (summary->remedy_action != NULL) {
    gtk_label_set_label (self->remedy_label, summary->remedy_label);
    sw_widget_set_label (self->remedy, summary->remedy_label);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (self->remedy), summary->remedy_action);
  }
}

static void
refresh (SwAnswerPane *self)
{
  const SwAnswer *answer = sw_pane_get_answer (self);
  SwRunner *slow =
      sw_solver_get_slow_runner (sw_workspace_get_solver (sw_pane_get_workspace (self)));
  g_auto (SwSummary) summary = sw_summarize (sw_pane_get_workspace (self));
  const gboolean blank = sw_query_is_blank (sw_pane_get_query (self));
  const gboolean has_shape = !sw_marks_is_empty (&sw_pane_get_query (self)->marks);
  const gboolean is_empty = sw_way_list_get_length (answer->ways) == 0 && slow == NULL &&
                            (answer->stopped || sw_answer_is_no_way (answer));

  show_heading (self, &summary);
  if (is_empty)
    show_status (self, &summary);
  sw_progress_row_update (self->progress, slow);

  gtk_widget_set_visible (self->examples, blank);
  gtk_widget_set_visible (self->answer, !blank && !is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->status), is_empty);
  gtk_widget_set_visible (self->search_again, answer->stopped);
  gtk_widget_set_visible (self->send_button, has_shape && sw_pane_is_tight (self));
  gtk_widget_set_visible (self->send_footer, has_shape && !sw_pane_is_tight (self));
  gtk_widget_set_visible (self->send_anyway, has_shape && !answer->stopped);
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
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, heading);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, finding);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, note);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, search_again);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, progress);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, send_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, send_footer);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, list_button);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, list_menu);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, status);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, remedy_label);
  gtk_widget_class_bind_template_child (widget_class, SwAnswerPane, send_anyway);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
sw_answer_pane_init (SwAnswerPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_menu_button_offer (self->list_button, self->list_menu);
  sw_pane_watch (self, refresh, "tight", "workspace.answered");
}
