#include "app/count/data-set-view.h"

#include "app/compat.h"
#include "app/count/cards.h"
#include "app/count/choice-list.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/notice-area.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "reading/error.h"

#include <glib/gi18n.h>

enum {
  /* More would push the charts out of sight, so they start folded away. */
  MAX_BAD_ROWS_UNFOLDED = 3,
};

struct _SwDataSetView {
  SwPane parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *heading;
  GtkLabel *summary;
  AdwStatusPage *status;
  GtkWidget *start_again;
  GtkButton *better_grid;
  GtkBox *pair;
  SwChoiceList *choices;
  SwProgressRow *progress;
  GtkLabel *findings;
  GtkLabel *notes;
  GtkListBox *bad_rows;
  GtkGrid *charts;

  SwRunner *runner;
  /* (nullable): it is read once, and its text then kept. */
  GFile *file;
  /* What is shown, or being read. While nothing is open, it has no text and there is no file. */
  SwDataSource source;
  char *name;
  SwChartSheet *sheet;
};

G_DEFINE_FINAL_TYPE (SwDataSetView, sw_data_set_view, SW_TYPE_PANE)

static guint sheet_changed_signal;

static void
show_charts (SwDataSetView *self)
{
  sw_box_follow_form (self->pair, sw_pane_get_form (self));
  sw_grid_show_charts (self->charts, self->sheet, G_MAXUINT, sw_pane_get_form (self));
}

/* Takes away everything that a reading gave from under the choices. */
static void
show_no_result (SwDataSetView *self)
{
  sw_label_show_text (self->findings, NULL);
  sw_label_show_text (self->notes, NULL);
  sw_list_box_clear (self->bad_rows);
  gtk_widget_set_visible (GTK_WIDGET (self->bad_rows), FALSE);
  g_clear_pointer (&self->sheet, sw_chart_sheet_unref);
  show_charts (self);
  g_signal_emit (self, sheet_changed_signal, 0);
}

/* In place of any status. `summary` may be NULL. */
static void
show_summary (SwDataSetView *self, const char *summary)
{
  sw_label_show_text (self->summary, summary);
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  gtk_widget_set_visible (self->start_again, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->better_grid), FALSE);
}

/* Until the work is slow, what is above the choices stays, lest they jump under the pointer. */
static void
on_progressed (SwDataSetView *self)
{
  if (sw_runner_is_slow (self->runner))
    show_summary (self, self->source.choices.n_attempts > 0
                            ? _ ("Giving each person’s wrong attempts to Recover…")
                            : _ ("Reading the data…"));
}

/* Both texts are plain, and `cause` may be NULL. */
static void
show_status (SwDataSetView *self, const char *icon_name, const char *title, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause != NULL ? cause : "", -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->status, "icon-name", icon_name, "title", title, "description", markup,
                "visible", TRUE, NULL);
  sw_compat_announce (GTK_WIDGET (self), title);
}

static void
show_bad_rows (SwDataSetView *self, const SwDataSetJob *work)
{
  g_autofree char *number = sw_format_grouped (work->n_bad_rows);
  g_autofree char *title = g_strdup_printf (
      ngettext ("%s row could not be read", "%s rows could not be read", work->n_bad_rows), number);
  AdwExpanderRow *expander = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "expanded",
                                           (work->sheet == NULL && work->better_grid == NULL) ||
                                               work->n_bad_rows <= MAX_BAD_ROWS_UNFOLDED,
                                           NULL);

  if (work->n_bad_rows > work->bad_rows->len) {
    g_autofree char *subtitle = g_strdup_printf (
        ngettext ("The first is listed", "The first %u are listed", work->bad_rows->len),
        work->bad_rows->len);

    adw_expander_row_set_subtitle (expander, subtitle);
  }
  for (guint i = 0; i < work->bad_rows->len; i++)
    adw_expander_row_add_row (expander, GTK_WIDGET (sw_row_new (work->bad_rows->pdata[i], NULL)));
  gtk_list_box_append (self->bad_rows, GTK_WIDGET (expander));
  gtk_widget_set_visible (GTK_WIDGET (self->bad_rows), TRUE);
}

static void
offer_grid (SwDataSetView *self, const SwGrid *grid)
{
  g_autofree char *label = g_strdup_printf (_ ("Read as %u × %u"), grid->rows, grid->columns);
  g_autofree char *cause = g_strdup_printf (
      _ ("These patterns seem to be of a %u × %u grid, but were read on %u × %u."), grid->rows,
      grid->columns, self->source.grid->rows, self->source.grid->columns);

  show_status (self, "view-grid-symbolic", _ ("Another Grid?"), cause);
  gtk_button_set_label (self->better_grid, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->better_grid), "i", (int) grid->rows);
  gtk_widget_set_visible (GTK_WIDGET (self->better_grid), TRUE);
}

/* Returns: (transfer full): `cause`, and an example of what would do. */
static char *
add_example (const char *cause)
{
  return g_strconcat (
      cause, "\n\n",
      _ ("A data set is text, such as a CSV file, with a pattern in each row. For example:"),
      "\n\nid,pattern\n1,0-3-6-7\n2,0-1-2-5-8", NULL);
}

static char *
explain_failure (const GError *error)
{
  const SwTextPosition position = sw_text_error_get_position (error);

  /* These two are faults of the whole file, not of a line. */
  if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_EMPTY))
    return add_example (_ ("There is no pattern in this data set"));
  if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_ENCODING))
    return add_example (error->message);
  return position.line > 0 ? g_strdup_printf (_ ("Line %u: %s"), position.line, error->message)
                           : g_strdup (sw_describe_error (error));
}

static void
show_sheet (SwDataSetView *self, SwChartSheet *sheet)
{
  /* Its size, and then what the tests found, if there were any. */
  g_auto (GStrv) details = g_strsplit (sheet->details, "\n", -1);
  g_autofree char *findings = g_strjoinv ("\n\n", details + 1);

  self->sheet = sw_chart_sheet_ref (sheet);
  sw_label_show_text (self->summary, details[0]);
  sw_label_show_text (self->findings, details[1] != NULL ? findings : NULL);
  show_charts (self);
  sw_compat_announce (GTK_WIDGET (self), details[0]);
  g_signal_emit (self, sheet_changed_signal, 0);
}

static void
finish_study (SwJob *job, GObject *owner, const GError *error)
{
  const SwDataSetJob *work = (SwDataSetJob *) job;
  SwDataSetView *self = SW_DATA_SET_VIEW (owner);
  const gboolean needs_column = g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN);
  g_autofree char *cause =
      error != NULL ? explain_failure (error)
                    : g_strdup_printf (_ ("No row is a pattern on %u × %u."),
                                       work->source.grid->rows, work->source.grid->columns);

  if (self->source.text == NULL && work->source.text != NULL)
    self->source.text = g_bytes_ref (work->source.text);
  self->source.choices = work->source.choices;
  if (work->columns != NULL)
    sw_choice_list_offer (self->choices, work, needs_column);
  show_summary (self, NULL);
  sw_label_show_text (self->notes, work->notes->len > 0 ? work->notes->str : NULL);
  if (work->n_bad_rows > 0)
    show_bad_rows (self, work);
  if (work->sheet != NULL)
    show_sheet (self, work->sheet);

  if (work->better_grid != NULL)
    offer_grid (self, work->better_grid);
  else if (error != NULL && needs_column)
    show_status (self, "dialog-question-symbolic", _ ("Where Are the Patterns?"), error->message);
  else if (work->sheet == NULL)
    show_status (self, "dialog-warning-symbolic", _ ("No Pattern Could Be Read"), cause);
  /* The same text would fail again, but memory may be freed, and a file may come back. */
  gtk_widget_set_visible (self->start_again, error != NULL && error->domain != SW_TEXT_ERROR);
}

static void
study (SwDataSetView *self)
{
  static const SwJobType type = { sizeof (SwDataSetJob), sw_data_set_job_run, finish_study,
                                  sw_data_set_job_clear };
  const SwQuery *query = sw_pane_get_query (self);
  SwDataSetJob *job = (SwDataSetJob *) sw_job_new (&type);

  self->source.grid = query->grid;
  self->source.rules = query->rules;
  job->is_first_reading = !sw_choice_list_get_choices (self->choices, &self->source.choices);
  job->source = self->source;
  if (self->source.text != NULL)
    g_bytes_ref (job->source.text);
  else
    job->file = g_object_ref (self->file);
  job->name = g_strdup (self->name);
  sw_preferences_get_naming (query->grid, &job->spoken_naming);

  sw_runner_start (self->runner, &job->parent);
  show_no_result (self);
}

static void
study_if_stale (SwDataSetView *self)
{
  const SwQuery *query = sw_pane_get_query (self);

  if ((self->file != NULL || self->source.text != NULL) &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (query->grid != self->source.grid || query->rules != self->source.rules))
    study (self);
}

static void
on_stop (SwDataSetView *self)
{
  sw_runner_cancel (self->runner);
  show_no_result (self);
  show_summary (self, NULL);
  show_status (self, "process-stop-symbolic", _ ("Reading Stopped"), NULL);
  gtk_widget_set_visible (self->start_again, TRUE);
  gtk_widget_grab_focus (self->start_again);
}

static void
forget_data (SwDataSetView *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->source.text, g_bytes_unref);
  self->source = (SwDataSource){ 0 };
  g_clear_pointer (&self->name, g_free);
}

static void
sw_data_set_view_dispose (GObject *object)
{
  SwDataSetView *self = SW_DATA_SET_VIEW (object);

  forget_data (self);
  g_clear_object (&self->runner);
  g_clear_pointer (&self->sheet, sw_chart_sheet_unref);

  G_OBJECT_CLASS (sw_data_set_view_parent_class)->dispose (object);
}

static void
sw_data_set_view_class_init (SwDataSetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_data_set_view_dispose;
  sheet_changed_signal = sw_signal_new (klass, "sheet-changed");

  g_type_ensure (SW_TYPE_CHOICE_LIST);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "data-set-view");
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, heading);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, summary);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, progress);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, start_again);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, better_grid);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, notes);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, pair);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, choices);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, status);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, findings);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, bad_rows);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, charts);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, study);
  gtk_widget_class_bind_template_callback (widget_class, study_if_stale);
}

static void
sw_data_set_view_init (SwDataSetView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_progress_row_follow (self->progress, self->runner);
  sw_signal_follow (self->runner, "progressed", on_progressed, self);
  sw_pane_watch (self, study_if_stale, "workspace.query");
  sw_pane_watch (self, show_charts, "form");
}

void
sw_data_set_view_close (SwDataSetView *self)
{
  sw_runner_cancel (self->runner);
  forget_data (self);
  sw_choice_list_forget (self->choices);
  show_no_result (self);
  show_summary (self, NULL);
}

static void
begin (SwDataSetView *self, const char *name)
{
  sw_withdraw_notice (GTK_WIDGET (self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  self->name = g_strdup (name);
  gtk_label_set_label (self->heading, name != NULL ? name : _ ("Data set"));
  study (self);
}

void
sw_data_set_view_open_file (SwDataSetView *self, GFile *file)
{
  g_autofree char *name = sw_file_get_display_name (file);

  sw_data_set_view_close (self);
  self->file = g_object_ref (file);
  begin (self, name);
}

void
sw_data_set_view_open_text (SwDataSetView *self, GBytes *text, const char *name)
{
  sw_data_set_view_close (self);
  self->source.text = g_bytes_ref (text);
  begin (self, name);
}

SwChartSheet *
sw_data_set_view_get_sheet (SwDataSetView *self)
{
  return self->sheet;
}

const SwDataSource *
sw_data_set_view_get_source (SwDataSetView *self)
{
  return &self->source;
}
