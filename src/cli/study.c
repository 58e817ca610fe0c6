#include "cli/command.h"
#include "cli/notes.h"
#include "cli/study-report.h"
#include "export/data-set-rows.h"
#include "export/picture.h"
#include "export/study-charts.h"
#include "phrases/phrases.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>

static gboolean
check (const SwOptions *options, GError **error)
{
  SwPictureFormat format;

  if (options->output != NULL && !sw_picture_format_of_name (options->output, &format))
    return sw_usage_fail (error, _ ("-o takes a file name that ends in .svg, .png or .pdf"));
  return TRUE;
}

typedef struct {
  const SwOptions *options;
  guint n_rows;
} BadRows;

static void
complain_of_row (SwTextPosition position, const GError *cause, gpointer user_data)
{
  BadRows *bad = user_data;

  sw_console_complain (SW_EXIT_FAILED, position, sw_describe_error (cause));
  sw_note_if_file_name (bad->options, position);
  if (bad->n_rows++ == 0)
    sw_note_remedy (cause);
}

static SwDataSet *
read_rows (const SwTask *task, const SwMonitor *monitor, GError **error)
{
  SwReaderSettings settings = *task->reader_settings;
  BadRows bad = { task->options, 0 };
  g_autofree char *counts = sw_reader_describe_possible_counts (task->reader);
  SwFilledRows filled;

  if (counts != NULL)
    sw_console_note (
        SW_NOWHERE,
        /* Translators: %s is a column's heading in quotes, or its number. */
        _ ("Each row was taken as one person. If column %s holds counts, choose it with --count-column"),
        counts);
  settings.monitor = monitor;

  SwDataSet *set =
      sw_data_set_read (task->reader, &settings, complain_of_row, &bad, &filled, error);
  g_autofree char *note = sw_describe_filled_rows (&filled);

  if (note != NULL)
    sw_console_note (SW_NOWHERE, "%s", note);
  return set;
}

static gboolean
print_groups (const SwTask *task, const SwDataSet *set, const SwGuessOrder *order, double start,
              GError **error)
{
  const guint n_groups = sw_data_set_get_n_groups (set);
  const double step = (1 - start) / n_groups;

  for (guint group = 0; group < n_groups; group++) {
    SwStage stage = { task->monitor, start + group * step, start + (group + 1) * step };
    const SwMonitor monitor = sw_stage_get_monitor (&stage);
    SwStudy study;

    if (!sw_study_measure (set, group, order, &monitor, &study, error))
      return FALSE;
    if (task->options->json)
      sw_print_study_json (task, &study);
    else
      sw_print_study_report (task, &study, group == 0);
  }
  return TRUE;
}

static gboolean
draw_figures (const SwTask *task, const SwDataSet *set, const SwGuessOrder *order, GError **error)
{
  const SwOptions *options = task->options;
  g_autofree SwComparison *comparison = sw_comparison_new (set, order, task->monitor, error);

  if (comparison == NULL)
    return FALSE;
  if (comparison->n_studies == 0) {
    sw_console_complain (SW_EXIT_FAILED, SW_NOWHERE, _ ("There is no pattern to draw figures of"));
    return TRUE;
  }
  if (comparison->n_studies < comparison->n_groups)
    sw_console_note (SW_NOWHERE,
                     ngettext ("The figures show the largest group only",
                               "The figures show the %u largest groups only",
                               comparison->n_studies),
                     comparison->n_studies);

  g_autofree char *name = options->file != NULL && !g_str_equal (options->file, "-")
                              ? g_filename_display_basename (options->file)
                              : NULL;
  g_autoptr (SwChartSheet) sheet = sw_chart_sheet_of_data_set (name, comparison, task->naming);
  g_autoptr (GFile) file = g_file_new_for_path (options->output);
  SwPictureFormat format;

  sw_picture_format_of_name (options->output, &format);

  g_autoptr (GBytes) picture = sw_chart_sheet_write (sheet, format, NULL, error);

  return picture != NULL && sw_private_file_replace (file, picture, NULL, error);
}

static gboolean
answer (const SwTask *task, GError **error)
{
  SwStage reading = { task->monitor, 0, 0.7 };
  const SwMonitor reading_monitor = sw_stage_get_monitor (&reading);
  g_autoptr (SwDataSet) set = read_rows (task, &reading_monitor, error);
  g_autoptr (SwGuessOrder) order =
      set != NULL ? sw_guess_order_new (task->query->grid, task->query->rules, NULL, error) : NULL;

  return order != NULL && print_groups (task, set, order, reading.end, error) &&
         (task->options->output == NULL || draw_figures (task, set, order, error));
}

const SwCommand sw_study_command = {
  .name = "study",
  .summary = N_ ("Describe a set of patterns, as papers do"),
  .examples = "swipeways-cli study --file survey.csv\n"
              "swipeways-cli study --file survey.csv --by hand -o figures.pdf\n"
              "swipeways-cli study --json --column pattern --count-column people <totals.tsv\n",
  .takes = SW_TAKES_DATA_SET,
  .options = SW_OPTION_LABELS | SW_OPTION_JSON | SW_OPTION_STUDY,
  .check = check,
  .answer = answer,
};
