#include "app/count/data-set-view.h"

#include "app/compat.h"
#include "app/count/cards.h"
#include "app/count/data-set-job.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "phrases/study-phrases.h"
#include "reading/survey.h"

#include <glib/gi18n.h>

enum {
  /* More would push the charts out of sight, so they start folded away. */
  MAX_BAD_ROWS_UNFOLDED = 3,
};

struct _SwDataSetView {
  SwPane parent_instance;

  GtkLabel *heading;
  GtkLabel *summary;
  SwProgressRow *progress;
  GtkWidget *start_again;
  GtkButton *better_grid;
  GtkLabel *notes;
  GtkWidget *choices;
  AdwComboRow *patterns_row;
  AdwComboRow *group_row;
  AdwComboRow *count_row;
  AdwComboRow *naming_row;
  GtkListBox *bad_rows;
  GtkBox *charts;

  SwRunner *runner;
  /* Both are NULL while nothing is open. A file is read once, and its text then kept. */
  GFile *file;
  GBytes *text;
  char *name;
  /* Whether the rows offer this text's columns. Until they do, they choose nothing. */
  gboolean has_choices;
  /* What the data is shown for, or being read for. */
  const SwGrid *grid;
  SwRules rules;
  SwChartSheet *sheet;
};

G_DEFINE_FINAL_TYPE (SwDataSetView, sw_data_set_view, SW_TYPE_PANE)

static guint sheet_changed_signal;

static void
show_charts (SwDataSetView *self)
{
  sw_box_show_charts (self->charts, self->sheet, sw_pane_get_form (self) == SW_FORM_PORTRAIT);
}

/* Takes away everything that a reading gave, except the choices. */
static void
show_no_result (SwDataSetView *self, const char *summary)
{
  gtk_label_set_label (self->summary, summary);
  gtk_widget_remove_css_class (GTK_WIDGET (self->summary), "error");
  gtk_widget_set_visible (self->start_again, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->better_grid), FALSE);
  sw_label_show_text (self->notes, NULL);
  sw_list_box_clear (self->bad_rows);
  gtk_widget_set_visible (GTK_WIDGET (self->bad_rows), FALSE);
  g_clear_pointer (&self->sheet, sw_chart_sheet_unref);
  show_charts (self);
  g_signal_emit (self, sheet_changed_signal, 0);
}

/* Item N of the row is then column N, from 1. */
static void
offer_columns (AdwComboRow *row, const char *no_column, const GArray *columns, guint chosen)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ no_column, NULL });

  for (guint i = 0; i < columns->len; i++)
    gtk_string_list_take (names,
                          sw_describe_group (g_array_index (columns, SwColumnSummary, i).name));
  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (row, chosen);
}

static void
show_choices (SwDataSetView *self, const SwDataSetJob *work, gboolean needs_column)
{
  const gboolean is_table = work->columns->len > 1;

  if (!self->has_choices) {
    offer_columns (self->patterns_row, C_ ("column", "Automatic"), work->columns, 0);
    offer_columns (self->group_row, C_ ("column", "None"), work->columns, work->choices.group);
    offer_columns (self->count_row, C_ ("column", "Automatic"), work->columns, 0);
    adw_combo_row_set_selected (self->naming_row, 0);
    self->has_choices = TRUE;
  }
  gtk_widget_set_visible (GTK_WIDGET (self->patterns_row),
                          needs_column || work->choices.patterns != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->group_row), is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->count_row), is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->naming_row), work->naming_is_ambiguous);
  gtk_widget_set_visible (self->choices, is_table || needs_column || work->naming_is_ambiguous);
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
  for (guint i = 0; i < work->bad_rows->len; i++) {
    const SwBadRow *row = &g_array_index (work->bad_rows, SwBadRow, i);
    g_autofree char *text = g_strdup_printf (_ ("Line %u: %s"), row->position.line, row->cause);

    adw_expander_row_add_row (expander, GTK_WIDGET (sw_row_new (text, NULL)));
  }
  gtk_list_box_append (self->bad_rows, GTK_WIDGET (expander));
  gtk_widget_set_visible (GTK_WIDGET (self->bad_rows), TRUE);
}

static void
offer_grid (SwDataSetView *self, const SwGrid *grid)
{
  g_autofree char *label = g_strdup_printf (_ ("Read as %u × %u"), grid->rows, grid->columns);

  gtk_button_set_label (self->better_grid, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->better_grid), "i", (int) grid->rows);
  gtk_widget_set_visible (GTK_WIDGET (self->better_grid), TRUE);
}

/* Such a fault is of the whole file, not of a line. */
static gboolean
holds_no_table (const GError *error)
{
  return g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_ENCODING) ||
         g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_EMPTY);
}

static void
show_example (SwDataSetView *self)
{
  g_autofree char *text = g_strconcat (
      _ ("A data set is text, such as a CSV file, with a pattern in each row. For example:"),
      "\n\nid,pattern\n1,0-3-6-7\n2,0-1-2-5-8", NULL);

  sw_label_show_text (self->notes, text);
}

static char *
summarise (const SwDataSetJob *work, const GError *error)
{
  const SwTextPosition position = error != NULL ? sw_text_error_get_position (error) : SW_NOWHERE;

  if (work->better_grid != NULL)
    return g_strdup_printf (_ ("These patterns seem to be of a %u × %u grid."),
                            work->better_grid->rows, work->better_grid->columns);
  if (error != NULL && g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN))
    /* Translators: %s says why, as in “Several columns hold patterns”. */
    return g_strdup_printf (_ ("%s. Choose the column of patterns below."), error->message);
  if (g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_EMPTY))
    return g_strdup (_ ("There is no pattern in this data set"));
  if (position.line > 0 && !holds_no_table (error))
    return g_strdup_printf (_ ("Line %u: %s"), position.line, error->message);
  if (error != NULL)
    return g_utf8_make_valid (sw_describe_error (error), -1);
  if (work->smaller_grid != NULL)
    return g_strdup_printf (
        _ ("These patterns seem to be of a %u × %u grid, but the charts read them on %u × %u."),
        work->smaller_grid->rows, work->smaller_grid->columns, work->grid->rows,
        work->grid->columns);
  if (work->sheet != NULL)
    return g_strdup (work->sheet->details);
  return g_strdup_printf (_ ("No pattern could be read on %u × %u."), work->grid->rows,
                          work->grid->columns);
}

static void
finish_study (SwJob *job, GObject *owner, const GError *error)
{
  const SwDataSetJob *work = (SwDataSetJob *) job;
  SwDataSetView *self = SW_DATA_SET_VIEW (owner);
  g_autofree char *summary = summarise (work, error);
  const gboolean needs_column = g_error_matches (error, SW_TEXT_ERROR, SW_TEXT_ERROR_WHICH_COLUMN);

  if (self->text == NULL && work->text != NULL)
    self->text = g_bytes_ref (work->text);
  if (work->columns != NULL)
    show_choices (self, work, needs_column);
  gtk_label_set_label (self->summary, summary);
  sw_widget_set_css_class (GTK_WIDGET (self->summary), "error",
                           work->sheet == NULL && !needs_column && work->better_grid == NULL);
  /* The same text would fail again, but memory may be freed, and a file may come back. */
  gtk_widget_set_visible (self->start_again, error != NULL && error->domain != SW_TEXT_ERROR);
  if (holds_no_table (error))
    show_example (self);
  else
    sw_label_show_text (self->notes, work->notes->len > 0 ? work->notes->str : NULL);
  if (work->better_grid != NULL)
    offer_grid (self, work->better_grid);
  else if (work->smaller_grid != NULL)
    offer_grid (self, work->smaller_grid);
  if (work->n_bad_rows > 0)
    show_bad_rows (self, work);
  if (work->sheet != NULL)
    self->sheet = sw_chart_sheet_ref (work->sheet);
  show_charts (self);
  sw_compat_announce (GTK_WIDGET (self), summary);
  g_signal_emit (self, sheet_changed_signal, 0);
}

static void
study (SwDataSetView *self)
{
  static const SwJobType type = { sizeof (SwDataSetJob), sw_data_set_job_run, finish_study,
                                  sw_data_set_job_clear };
  const SwQuery *query = sw_pane_get_query (self);
  SwDataSetJob *job = (SwDataSetJob *) sw_job_new (&type);

  if (self->text != NULL)
    job->text = g_bytes_ref (self->text);
  else
    job->file = g_object_ref (self->file);
  job->name = g_strdup (self->name);
  job->grid = self->grid = query->grid;
  job->rules = self->rules = query->rules;
  sw_preferences_get_naming (job->grid, &job->spoken_naming);
  job->is_first_reading = !self->has_choices;
  if (self->has_choices)
    job->choices = (SwDataSetChoices){
      .patterns = adw_combo_row_get_selected (self->patterns_row),
      .count = adw_combo_row_get_selected (self->count_row),
      .group = adw_combo_row_get_selected (self->group_row),
      .dots_are_from_1 = adw_combo_row_get_selected (self->naming_row) == 1,
    };

  sw_runner_start (self->runner, &job->parent);
  show_no_result (self, _ ("Reading the data…"));
}

static void
study_if_stale (SwDataSetView *self)
{
  const SwQuery *query = sw_pane_get_query (self);

  if ((self->file != NULL || self->text != NULL) && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (query->grid != self->grid || query->rules != self->rules))
    study (self);
}

static void
on_choice_changed (SwDataSetView *self)
{
  if (self->has_choices)
    study (self);
}

static void
on_stop (SwDataSetView *self)
{
  sw_runner_cancel (self->runner);
  show_no_result (self, _ ("Reading stopped"));
  gtk_widget_set_visible (self->start_again, TRUE);
  gtk_widget_grab_focus (self->start_again);
}

static void
forget_data (SwDataSetView *self)
{
  self->has_choices = FALSE;
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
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

  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "data-set-view");
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, heading);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, summary);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, progress);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, start_again);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, better_grid);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, notes);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, choices);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, patterns_row);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, group_row);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, count_row);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, naming_row);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, bad_rows);
  gtk_widget_class_bind_template_child (widget_class, SwDataSetView, charts);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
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
  sw_pane_watch (self, study_if_stale, "workspace.query");
  sw_pane_watch (self, show_charts, "form");
}

void
sw_data_set_view_close (SwDataSetView *self)
{
  sw_runner_cancel (self->runner);
  forget_data (self);
  gtk_widget_set_visible (self->choices, FALSE);
  show_no_result (self, "");
}

static void
begin (SwDataSetView *self, const char *name)
{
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
  self->text = g_bytes_ref (text);
  begin (self, name);
}

SwChartSheet *
sw_data_set_view_get_sheet (SwDataSetView *self)
{
  return self->sheet;
}
