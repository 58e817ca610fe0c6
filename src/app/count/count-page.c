#include "app/count/count-page.h"

#include "app/count/chart.h"
#include "app/model/signals.h"
#include "app/page.h"
#include "app/widgets/picture.h"
#include "app/widgets/progress-row.h"
#include "app/widgets/widget-utils.h"
#include "phrases/numbers.h"
#include "phrases/phrases.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  EXAMPLE_SIZE = 64,
};

struct _SwCountPage {
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *strength;
  SwProgressRow *progress;
  GtkWidget *count_again;
  GtkWidget *results;
  SwChart *chart;
  GtkLabel *legend;
  GtkListBox *lengths;
  GtkWidget *ways_section;
  GtkLabel *ways_note;
  GtkListBox *ways;

  SwWorkspace *workspace;
  SwRunner *runner;
  /* What is shown, or being counted. */
  const SwGrid *grid;
  SwRules rules;
  SwWaysCensus ways_census;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwCountPage, sw_count_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SW_TYPE_PAGE, NULL))

typedef struct {
  SwJob parent;
  const SwGrid *grid;
  SwRules rules;
  SwCensus census;
  SwWaysCensus ways;
} CensusJob;

static void
show_total (SwCountPage *self, const SwCount *total)
{
  const double value = sw_count_to_double (total);
  const gulong n = sw_count_get_plural_number (total);
  const guint pin_digits = (guint) floor (log10 (value));
  g_autofree char *number = sw_format_count_number (total);
  g_autofree char *heading =
      g_strdup_printf (total->kind == SW_COUNT_EXACT ? ngettext ("%s pattern", "%s patterns", n)
                                                     : ngettext ("About %s pattern (estimate)",
                                                                 "About %s patterns (estimate)", n),
                       number);
  g_autofree char *strength = g_strdup_printf (
      _ ("That is about %.1f bits: between a PIN of %u digits and one of %u, if it is chosen at random. Patterns that people choose are far easier to guess."),
      log2 (value), pin_digits, pin_digits + 1);
  g_autofree char *note = g_strjoin (
      " ", strength,
      self->rules == SW_RULES_LINEAGE ? _ ("Counted under LineageOS’s rules.") : NULL, NULL);

  gtk_label_set_label (self->heading, heading);
  sw_widget_set_css_class (GTK_WIDGET (self->heading), "estimate", total->kind != SW_COUNT_EXACT);
  sw_label_show_text (self->strength, note);
}

static GtkWidget *
make_figure_row (const char *title, const char *figure, gboolean is_estimate)
{
  AdwActionRow *row = sw_row_new (title, NULL);
  GtkWidget *label = sw_row_add_value (row, figure);

  sw_widget_set_css_class (label, "estimate", is_estimate);
  sw_row_add_arrow (row);
  return GTK_WIDGET (row);
}

static void
show_lengths (SwCountPage *self, const SwCensus *census)
{
  sw_chart_show (self->chart, census);
  gtk_label_set_label (self->legend, sw_chart_get_legend (self->chart));

  sw_list_box_clear (self->lengths);
  for (guint length = census->min_length; length <= census->max_length; length++) {
    g_autofree char *title = g_strdup_printf (ngettext ("%u dot", "%u dots", length), length);
    g_autofree char *figure = sw_format_count (&census->by_length[length]);

    gtk_list_box_append (
        self->lengths,
        make_figure_row (title, figure, census->by_length[length].kind != SW_COUNT_EXACT));
  }
}

static void
show_ways (SwCountPage *self, const SwWaysCensus *census)
{
  g_autofree char *n_shapes = sw_format_grouped (census->n_shapes);
  g_autofree char *note = g_strdup_printf (
      _ ("These patterns leave %s different shapes. Every one was checked, and none has more ways than %u. Choose an example to open it."),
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
    GtkWidget *row = make_figure_row (title, figure, FALSE);

    adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                               sw_picture_new (self->grid,
                                               &(SwScene){ .marks.sure = census->example[n_ways] },
                                               EXAMPLE_SIZE));
    gtk_widget_set_visible (row, n > 0);
    gtk_list_box_append (self->ways, row);
  }
}

static gboolean
run_census (SwJob *job, const SwMonitor *monitor, GError **error)
{
  CensusJob *work = (CensusJob *) job;

  return sw_census_take (work->grid, work->rules, SW_MIN_PATTERN_LENGTH, work->grid->n_dots,
                         monitor, &work->census, error) &&
         (work->grid->n_dots > SW_WAYS_CENSUS_MAX_DOTS ||
          sw_census_take_ways (work->grid, monitor, &work->ways, error));
}

static void
show_no_result (SwCountPage *self, const char *heading, const char *cause)
{
  gtk_label_set_label (self->heading, heading);
  gtk_widget_remove_css_class (GTK_WIDGET (self->heading), "estimate");
  sw_label_show_text (self->strength, cause);
  gtk_widget_set_visible (self->results, FALSE);
  gtk_widget_set_visible (self->count_again, !sw_runner_is_busy (self->runner));
}

static void
finish_census (SwJob *job, GObject *owner, const GError *error)
{
  const CensusJob *work = (CensusJob *) job;
  SwCountPage *self = SW_COUNT_PAGE (owner);

  if (error != NULL) {
    show_no_result (self, _ ("Counting stopped"), sw_describe_error (error));
    return;
  }

  show_total (self, &work->census.total);
  show_lengths (self, &work->census);
  show_ways (self, &work->ways);
  gtk_widget_set_visible (self->results, TRUE);
}

static void
count (SwCountPage *self)
{
  static const SwJobType census_job = { sizeof (CensusJob), run_census, finish_census, NULL };
  const SwQuery *query = sw_workspace_get_query (self->workspace);
  CensusJob *job = (CensusJob *) sw_job_new (&census_job);

  job->grid = self->grid = query->grid;
  job->rules = self->rules = query->rules;
  sw_runner_start (self->runner, &job->parent);
  show_no_result (self, _ ("Counting…"), NULL);
}

static void
on_stop (SwCountPage *self)
{
  sw_runner_cancel (self->runner);
  show_no_result (self, _ ("Counting stopped"), NULL);
}

/* A large census takes every core, so it runs only for someone who is looking. */
static void
count_if_stale (SwCountPage *self)
{
  const SwQuery *query = sw_workspace_get_query (self->workspace);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (query->grid != self->grid || query->rules != self->rules))
    count (self);
}

static void
on_unmap (SwCountPage *self)
{
  if (self->runner == NULL || !sw_runner_is_busy (self->runner))
    return;

  sw_runner_cancel (self->runner);
  self->grid = NULL;
}

static void
open_on_solve (SwCountPage *self, const SwShape *shape, const SwClues *clues)
{
  sw_workspace_ask_instead (self->workspace, shape, clues);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "solve");
}

static void
open_length (SwCountPage *self, guint length)
{
  open_on_solve (self, &(SwShape){ 0 }, &(SwClues){ .min_length = length, .max_length = length });
}

static void
on_length_activated (SwCountPage *self, GtkListBoxRow *row)
{
  open_length (self, SW_MIN_PATTERN_LENGTH + gtk_list_box_row_get_index (row));
}

static void
on_ways_activated (SwCountPage *self, GtkListBoxRow *row)
{
  open_on_solve (self, &self->ways_census.example[1 + gtk_list_box_row_get_index (row)],
                 &(SwClues){ 0 });
}

static void
sw_count_page_dispose (GObject *object)
{
  g_clear_object (&SW_COUNT_PAGE (object)->runner);

  G_OBJECT_CLASS (sw_count_page_parent_class)->dispose (object);
}

static void
sw_count_page_class_init (SwCountPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_count_page_dispose;

  g_type_ensure (SW_TYPE_CHART);
  g_type_ensure (SW_TYPE_PROGRESS_ROW);
  sw_template_set (widget_class, "count-page");
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, strength);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, count_again);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, results);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, chart);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, legend);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, lengths);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, ways_section);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, ways_note);
  gtk_widget_class_bind_template_child (widget_class, SwCountPage, ways);
  gtk_widget_class_bind_template_callback (widget_class, count);
  gtk_widget_class_bind_template_callback (widget_class, count_if_stale);
  gtk_widget_class_bind_template_callback (widget_class, on_length_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_ways_activated);
  gtk_widget_class_bind_template_callback (widget_class, open_length);
}

static void
sw_count_page_init (SwCountPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_progress_row_follow (self->progress, self->runner);
}

GtkWidget *
sw_count_page_new (SwWorkspace *workspace)
{
  SwCountPage *self = g_object_new (SW_TYPE_COUNT_PAGE, NULL);

  self->workspace = workspace;
  sw_signal_follow (sw_workspace_get_document (workspace), "changed", count_if_stale, self);
  return GTK_WIDGET (self);
}
