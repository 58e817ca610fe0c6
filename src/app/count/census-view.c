#include "app/count/census-view.h"

#include "app/count/cards.h"
#include "app/model/preferences.h"
#include "app/model/signals.h"
#include "app/widgets/picture.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"
#include "export/ordering-charts.h"
#include "export/study-charts.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"
#include "phrases/study-phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  EXAMPLE_SIZE = 64,
  /* A longer figure would leave no room beside it in a narrow row. */
  MAX_FIGURE_CHARACTERS = 18,
};

struct _SwCensusView {
  SwPane parent_instance;

  GtkLabel *heading;
  GtkLabel *strength;
  SwProgressRow *progress;
  AdwStatusPage *status;
  GtkWidget *results;
  GtkLabel *why;
  GtkLabel *explanation;
  GtkBox *pair;
  GtkGrid *ordering_charts;
  GtkListBox *lengths;
  GtkLabel *tie;
  GtkLabel *credit;
  GtkWidget *other_grid_note;
  GtkGrid *people_charts;
  GtkWidget *ways_section;
  GtkLabel *ways_note;
  GtkListBox *ways;

  SwRunner *runner;
  /* What is shown, or being counted. */
  const SwGrid *grid;
  SwRules rules;
  SwWaysCensus ways_census;
  SwChartSheet *sheets[SW_N_CENSUS_SHEETS];
};

G_DEFINE_FINAL_TYPE (SwCensusView, sw_census_view, SW_TYPE_PANE)

static guint sheets_changed_signal;

typedef struct {
  SwJob parent;
  const SwGrid *grid;
  SwRules rules;
  /* What people choose is the same for every grid, so only the first job finds it. */
  gboolean wants_built_in;

  SwOrderings orderings;
  SwWaysCensus ways;
  SwComparison *built_in;
} CensusJob;

static void
show_total (SwCensusView *self, const SwCount *total)
{
  const double value = sw_count_to_double (total);
  const guint pin_digits = (guint) floor (log10 (value));
  g_autofree char *heading = sw_describe_patterns (total);
  g_autofree char *strength = g_strdup_printf (
      _ ("That is about %.1f bits: between a PIN of %u digits and one of %u, if it is chosen at random. Patterns that people choose are far easier to guess."),
      log2 (value), pin_digits, pin_digits + 1);
  g_autofree char *note = g_strjoin (
      "\n", strength,
      self->rules == SW_RULES_LINEAGE ? _ ("Counted under LineageOS’s rules.") : NULL, NULL);

  gtk_label_set_label (self->heading, heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", total->kind != SW_COUNT_EXACT);
  sw_label_show_text (self->strength, note);
}

static void
open_on_solve (SwCensusView *self, const SwShape *shape, const SwClues *clues)
{
  /* In this order, since a change of page takes away the notice that offers Undo. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "solve");
  sw_workspace_ask_instead (sw_pane_get_workspace (self), shape, clues);
}

static void
on_length_activated (SwCensusView *self, GtkListBoxRow *row)
{
  const guint length = SW_MIN_PATTERN_LENGTH + gtk_list_box_row_get_index (row);

  open_on_solve (self, &(SwShape){ 0 }, &(SwClues){ .min_length = length, .max_length = length });
}

static void
on_ways_activated (SwCensusView *self, GtkListBoxRow *row)
{
  open_on_solve (self, &self->ways_census.example[1 + gtk_list_box_row_get_index (row)],
                 &(SwClues){ 0 });
}

static gboolean
has_long_figures (const SwOrderings *orderings)
{
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= orderings->grid->n_dots; length++) {
    g_autofree char *figure = sw_format_count (&orderings->by_length[length].legal);

    if (g_utf8_strlen (figure, -1) > MAX_FIGURE_CHARACTERS)
      return TRUE;
  }
  return FALSE;
}

static AdwActionRow *
add_length_row (SwCensusView *self, const char *title, const SwOrderingCounts *counts,
                gboolean figure_is_in_title)
{
  g_autofree char *subtraction = sw_describe_subtraction (counts);
  g_autofree char *figure = sw_format_count (&counts->legal);
  g_autofree char *long_title = g_strdup_printf (_ ("%s: %s"), title, figure);
  AdwActionRow *row = sw_row_new (figure_is_in_title ? long_title : title, subtraction);

  if (!figure_is_in_title) {
    GtkWidget *value = sw_row_add_value (row, figure);

    gtk_label_set_wrap (GTK_LABEL (value), FALSE);
    sw_widget_set_css_class (value, "estimate", counts->legal.kind != SW_COUNT_EXACT);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtraction, -1);
  gtk_list_box_append (self->lengths, GTK_WIDGET (row));
  return row;
}

static void
show_orderings (SwCensusView *self, const SwOrderings *orderings)
{
  SwChartSheet *sheet = sw_chart_sheet_of_orderings (orderings);
  g_autofree char *tie = sw_explain_tie (orderings);
  const gboolean are_long = has_long_figures (orderings);

  self->sheets[SW_CENSUS_SHEET_ORDERINGS] = sheet;
  gtk_label_set_label (self->why, sheet->title);
  gtk_label_set_label (self->explanation, sheet->details);
  /* In place of the table at its end, the list has rows that can be opened. */
  sw_grid_show_charts (self->ordering_charts, sheet, sheet->charts->len - 1, SW_FORM_PORTRAIT);
  sw_label_show_text (self->tie, tie);

  sw_list_box_clear (self->lengths);
  for (guint length = SW_MIN_PATTERN_LENGTH; length <= orderings->grid->n_dots; length++) {
    g_autofree char *title = sw_describe_length (length);

    sw_row_add_arrow (add_length_row (self, title, &orderings->by_length[length], are_long));
  }
  gtk_widget_add_css_class (
      GTK_WIDGET (add_length_row (self, _ ("All lengths"), &orderings->total, are_long)), "total");
}

static void
arrange (SwCensusView *self)
{
  sw_box_follow_form (self->pair, sw_pane_get_form (self));
  sw_grid_show_charts (self->people_charts, self->sheets[SW_CENSUS_SHEET_PEOPLE], G_MAXUINT,
                       sw_pane_get_form (self));
}

static void
show_people (SwCensusView *self, const SwComparison *built_in)
{
  SwNaming naming;

  sw_preferences_get_naming (built_in->orderings.grid, &naming);

  SwChartSheet *sheet = sw_chart_sheet_of_built_in (built_in, naming);

  self->sheets[SW_CENSUS_SHEET_PEOPLE] = sheet;
  gtk_label_set_label (self->credit, sheet->details);
  arrange (self);
}

static void
show_ways (SwCensusView *self, const SwWaysCensus *census)
{
  g_autofree char *n_shapes = sw_format_grouped (census->n_shapes);
  g_autofree char *note = g_strdup_printf (
      _ ("The patterns of this grid leave %s different shapes. Every one was checked, and none has more ways than %u. Choose an example to open it."),
      n_shapes, census->most_ways);

  self->ways_census = *census;
  gtk_widget_set_visible (self->ways_section, census->n_shapes > 0);
  gtk_label_set_label (self->ways_note, note);

  sw_list_box_clear (self->ways);
  for (guint n_ways = 1; n_ways <= census->most_ways; n_ways++) {
    const guint n = census->shapes_with[n_ways];
    g_autofree char *title = g_strdup_printf (ngettext ("%u way", "%u ways", n_ways), n_ways);
    g_autofree char *number = sw_format_grouped (n);
    g_autofree char *figure = g_strdup_printf (ngettext ("%s shape", "%s shapes", n), number);
    AdwActionRow *row = sw_row_new (title, NULL);

    sw_row_add_value (row, figure);
    sw_row_add_arrow (row);
    adw_action_row_add_prefix (
        row, sw_picture_new (self->grid, &(SwScene){ .marks.sure = census->example[n_ways] },
                             EXAMPLE_SIZE));
    gtk_widget_set_visible (GTK_WIDGET (row), n > 0);
    gtk_list_box_append (self->ways, GTK_WIDGET (row));
  }
}

static gboolean
run_census (SwJob *job, const SwMonitor *monitor, GError **error)
{
  CensusJob *work = (CensusJob *) job;
  const SwMonitor quiet = sw_monitor_get_quiet (monitor);

  if (work->wants_built_in && (work->built_in = sw_comparison_new_built_in (&quiet, error)) == NULL)
    return FALSE;
  return sw_orderings_count (work->grid, work->rules, monitor, &work->orderings, error) &&
         (work->grid->n_dots > SW_WAYS_CENSUS_MAX_DOTS ||
          sw_census_take_ways (work->grid, monitor, &work->ways, error));
}

static void
clear_census (SwJob *job)
{
  g_free (((CensusJob *) job)->built_in);
}

/* `cause` (nullable) is why the counting stopped, if it has. */
static void
show_no_result (SwCensusView *self, const char *cause)
{
  const gboolean is_counting = sw_runner_is_busy (self->runner);
  g_autofree char *markup = g_markup_escape_text (cause != NULL ? cause : "", -1);

  sw_label_show_text (self->heading, is_counting ? _ ("Counting…") : NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self->heading), "estimate");
  sw_label_show_text (self->strength, NULL);
  gtk_widget_set_visible (self->results, FALSE);
  g_object_set (self->status, "description", markup, "visible", !is_counting, NULL);
  g_clear_pointer (&self->sheets[SW_CENSUS_SHEET_ORDERINGS], sw_chart_sheet_unref);
  g_signal_emit (self, sheets_changed_signal, 0);
}

static void
finish_census (SwJob *job, GObject *owner, const GError *error)
{
  const CensusJob *work = (CensusJob *) job;
  SwCensusView *self = SW_CENSUS_VIEW (owner);

  if (error != NULL) {
    show_no_result (self, sw_describe_error (error));
    return;
  }

  show_total (self, &work->orderings.total.legal);
  show_orderings (self, &work->orderings);
  if (work->built_in != NULL)
    show_people (self, work->built_in);
  gtk_widget_set_visible (self->other_grid_note, work->grid != sw_grid_get_default ());
  show_ways (self, &work->ways);
  gtk_widget_set_visible (self->results, TRUE);
  g_signal_emit (self, sheets_changed_signal, 0);
}

static void
count (SwCensusView *self)
{
  static const SwJobType census_job = { sizeof (CensusJob), run_census, finish_census,
                                        clear_census };
  const SwQuery *query = sw_pane_get_query (self);
  CensusJob *job = (CensusJob *) sw_job_new (&census_job);

  job->grid = self->grid = query->grid;
  job->rules = self->rules = query->rules;
  job->wants_built_in = self->sheets[SW_CENSUS_SHEET_PEOPLE] == NULL;
  sw_runner_start (self->runner, &job->parent);
  show_no_result (self, NULL);
}

static void
on_stop (SwCensusView *self)
{
  sw_runner_cancel (self->runner);
  show_no_result (self, NULL);
}

/* A large census takes every core, so it runs only for someone who is looking. */
static void
count_if_stale (SwCensusView *self)
{
  const SwQuery *query = sw_pane_get_query (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (query->grid != self->grid || query->rules != self->rules))
    count (self);
}

static void
on_unmap (SwCensusView *self)
{
  if (self->runner == NULL || !sw_runner_is_busy (self->runner))
    return;

  sw_runner_cancel (self->runner);
  self->grid = NULL;
}

static void
sw_census_view_dispose (GObject *object)
{
  SwCensusView *self = SW_CENSUS_VIEW (object);

  g_clear_object (&self->runner);
  for (SwCensusSheet which = 0; which < SW_N_CENSUS_SHEETS; which++)
    g_clear_pointer (&self->sheets[which], sw_chart_sheet_unref);

  G_OBJECT_CLASS (sw_census_view_parent_class)->dispose (object);
}

static void
sw_census_view_class_init (SwCensusViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_census_view_dispose;
  sheets_changed_signal = sw_signal_new (klass, "sheets-changed");

  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "census-view");
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, heading);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, strength);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, progress);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, status);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, results);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, why);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, explanation);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, pair);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, ordering_charts);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, lengths);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, tie);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, credit);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, other_grid_note);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, people_charts);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, ways_section);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, ways_note);
  gtk_widget_class_bind_template_child (widget_class, SwCensusView, ways);
  gtk_widget_class_bind_template_callback (widget_class, count);
  gtk_widget_class_bind_template_callback (widget_class, count_if_stale);
  gtk_widget_class_bind_template_callback (widget_class, on_length_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_ways_activated);
}

static void
sw_census_view_init (SwCensusView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_progress_row_follow (self->progress, self->runner);
  sw_pane_watch (self, count_if_stale, "workspace.query");
  sw_pane_watch (self, arrange, "form");
}

SwChartSheet *
sw_census_view_get_sheet (SwCensusView *self, SwCensusSheet which)
{
  return gtk_widget_get_visible (self->results) ? self->sheets[which] : NULL;
}
