#include "cli/command.h"
#include "cli/notes.h"
#include "cli/study-report.h"
#include "export/data-set-csv.h"
#include "export/picture.h"
#include "export/study-charts.h"
#include "phrases/phrases.h"
#include "reading/input.h"
#include "saved/private-file.h"

#include <glib/gi18n.h>
#include <unistd.h>

static gboolean
check (const SwOptions *options, GError **error)
{
  g_autofree char *names = g_strjoinv (", ", (GStrv) sw_chart_names);
  g_autofree char *unknown_chart = g_strdup_printf (_ ("--chart takes one of: %s"), names);
  SwPictureFormat format;

  if (options->output != NULL && !sw_picture_format_of_name (options->output, &format))
    return sw_usage_fail (error, _ ("-o takes a file name that ends in .svg, .png or .pdf"));
  if (options->csv && options->json)
    return sw_usage_fail (error, _ ("Choose either --csv or --json"));
  if (options->csv && options->train_file != NULL && options->output == NULL)
    return sw_usage_fail (error, _ ("--csv has no column for --train"));
  if (options->chart != NULL && !g_strv_contains (sw_chart_names, options->chart))
    return sw_usage_fail (error, unknown_chart);
  if (options->chart != NULL && options->output == NULL)
    return sw_usage_fail (error, _ ("--chart needs -o, to name the file"));
  return TRUE;
}

/* The rows of one file, as they are read. */
typedef struct {
  const SwTask *task;
  /* (nullable): that of the training file, for notes. NULL for the main input. */
  const char *name;
  guint n_bad_rows;
  gboolean prints_to_terminal;
} Rows;

static void
complain_of_row (SwTextPosition position, const GError *cause, gpointer user_data)
{
  Rows *rows = user_data;

  sw_console_complain (SW_EXIT_FAILED, position, sw_describe_error (cause));
  /* Further down an argument of several lines, the line is no longer the argument's number. */
  if (rows->name == NULL && position.line == sw_reader_get_position (rows->task->reader).line)
    sw_note_if_file_name (rows->task->options, position);
  if (rows->n_bad_rows++ == 0)
    sw_note_remedy (cause);
}

/* A file or a pipe gets the user's cells as they are. */
static void
print_csv_line (const Rows *rows)
{
  if (rows->prints_to_terminal) {
    g_autofree char *harmless = sw_console_make_harmless (rows->task->line->str);

    g_string_assign (rows->task->line, harmless);
  }
  sw_console_print_line (rows->task->line);
}

static gboolean
print_csv_row (const SwDataRow *row, gpointer user_data, GError **error)
{
  const Rows *rows = user_data;

  if (!sw_csv_append_row (rows->task->line, row, error))
    return FALSE;
  print_csv_line (rows);
  return TRUE;
}

static void
note_of_rows (const Rows *rows, const char *note)
{
  if (note != NULL && rows->name != NULL)
    sw_console_note (SW_NOWHERE, _ ("%s: %s"), rows->name, note);
  else if (note != NULL)
    sw_console_note (SW_NOWHERE, "%s", note);
}

static SwDataSet *
read_rows (Rows *rows, SwReader *reader, const SwReaderSettings *settings, GError **error)
{
  const gboolean prints_csv = rows->task->options->csv && rows->name == NULL;
  const SwRowListener listener = { prints_csv ? print_csv_row : NULL, complain_of_row, rows };
  g_autofree char *counts = sw_reader_describe_possible_counts (reader);
  g_autofree char *filled = NULL;

  if (counts != NULL) {
    g_autofree char *note = g_strdup_printf (
        /* Translators: %s is a column's heading in quotes, or its number. */
        _ ("Each row was taken as one person. If column %s holds counts, choose it with --count-column"),
        counts);

    note_of_rows (rows, note);
  }
  if (prints_csv) {
    sw_csv_append_header (rows->task->line, reader, settings);
    print_csv_line (rows);
  }

  SwDataSet *set = sw_data_set_read (reader, settings, &listener, &filled, error);

  note_of_rows (rows, filled);
  return set;
}

/* The file may be laid out as the main one is, but need not be. So the options that name columns
 * are dropped, a few at a time, until the rest fit it. Returns: (transfer full) */
static SwReader *
open_training (GBytes *text, const char *name, SwReaderSettings *settings, GError **error)
{
  const SwColumnChoice all = settings->columns;
  const SwColumnChoice choices[] = {
    { .records = all.records, .per = all.per, .count = all.count },
    { .per = all.per, .count = all.count, .attempts = all.attempts },
    { .records = all.records, .per = all.per },
    { .count = all.count },
    { 0 },
  };
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  SwReader *reader = NULL;

  g_ptr_array_add (texts, text);
  for (guint i = 0; reader == NULL && i < G_N_ELEMENTS (choices); i++) {
    g_clear_error (error);
    settings->columns = choices[i];
    reader = sw_reader_new_for_texts (texts, (const char *[]){ name, NULL }, settings, error);
  }
  return reader;
}

static SwDataSet *
read_training (const SwTask *task, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (task->options->train_file);
  g_autofree char *name = g_filename_display_name (task->options->train_file);
  g_autoptr (GBytes) text = sw_input_read_file (file, NULL, error);
  SwReaderSettings settings = *task->reader_settings;
  g_autoptr (SwReader) reader = text != NULL ? open_training (text, name, &settings, error) : NULL;
  Rows rows = { .task = task, .name = name };

  /* Digits that could count from 0 or from 1 do as the main input's do. */
  if (reader != NULL && sw_reader_get_naming (reader).is_ambiguous &&
      task->naming == SW_NAMING_FROM_1) {
    sw_reader_free (reader);
    settings.naming = &task->naming;
    reader = open_training (text, name, &settings, error);
  }
  if (reader == NULL)
    return NULL;
  sw_note_reading (reader);
  if (sw_reader_get_naming (reader).is_inferred_from_1)
    note_of_rows (&rows, _ ("The dots were read as numbered from 1"));

  g_autoptr (SwDataSet) set = read_rows (&rows, reader, &settings, error);

  if (set != NULL && sw_data_set_count_people (set) == 0) {
    sw_text_reject (error, SW_NOWHERE, _ ("There is no pattern in this data set"));
    return NULL;
  }
  return g_steal_pointer (&set);
}

/* The report has room for only so many groups side by side, and then starts again. */
static gboolean
print_groups (const SwTask *task, const SwAnalysis *analysis, SwStage *stage, GError **error)
{
  const guint n_groups = sw_data_set_get_n_groups (sw_analysis_get_data_set (analysis));
  SwStudy studies[SW_MAX_COMPARED_GROUPS];

  for (guint group = 0; group < n_groups; group++) {
    const guint column = group % SW_MAX_COMPARED_GROUPS;

    sw_stage_report ((double) group / n_groups, stage);
    if (!sw_analysis_measure (analysis, group, task->monitor, &studies[column], error))
      return FALSE;
    if (task->options->json) {
      sw_print_study_json (task, &studies[column]);
    } else if (column + 1 == SW_MAX_COMPARED_GROUPS || group + 1 == n_groups) {
      sw_print_study_report (task, studies, column + 1);
      sw_console_print (group + 1 < n_groups ? "\n\n" : "");
    }
  }
  return TRUE;
}

static gboolean
draw_figures (const SwTask *task, const SwAnalysis *analysis, GError **error)
{
  const SwOptions *options = task->options;
  g_autofree SwComparison *comparison = sw_comparison_new (analysis, task->monitor, error);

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

  g_autofree char *name = options->files != NULL && !g_str_equal (options->files[0], "-")
                              ? g_filename_display_basename (options->files[0])
                              : NULL;
  g_autoptr (SwChartSheet) sheet =
      options->chart != NULL
          ? sw_chart_sheet_of_one (options->chart, options->title, comparison, task->naming)
          : sw_chart_sheet_of_data_set (options->title != NULL ? options->title : name, comparison,
                                        task->naming);
  g_autoptr (GFile) file = g_file_new_for_path (options->output);
  SwPictureFormat format;

  if (sheet == NULL)
    return sw_usage_fail (
        error,
        _ ("--chart tests needs two groups from --by, trained needs --train, and recall needs --attempts"));
  sw_picture_format_of_name (options->output, &format);

  g_autoptr (GBytes) picture = sw_chart_sheet_write (sheet, format, NULL, error);

  return picture != NULL && sw_private_file_replace (file, picture, NULL, error);
}

static gboolean
answer (const SwTask *task, GError **error)
{
  const SwOptions *options = task->options;
  const gboolean recovers = options->attempt_columns != NULL;
  SwStage reading = { task->monitor, 0, options->csv ? 1 : recovers ? 0.02 : 0.7 };
  SwStage recovering = { task->monitor, reading.end, recovers ? 1 : reading.end };
  SwStage printing = { task->monitor, recovering.end, 1 };
  const SwMonitor reading_monitor = sw_stage_get_monitor (&reading);
  const SwMonitor recovering_monitor = sw_stage_get_monitor (&recovering);
  g_autoptr (SwDataSet) training = options->train_file != NULL ? read_training (task, error) : NULL;
  SwReaderSettings settings = *task->reader_settings;
  Rows rows = { .task = task, .prints_to_terminal = isatty (STDOUT_FILENO) };

  if (options->train_file != NULL && training == NULL) {
    g_prefix_error (error, "--train: ");
    return FALSE;
  }
  settings.monitor = &reading_monitor;

  g_autoptr (SwDataSet) set = read_rows (&rows, task->reader, &settings, error);

  if (set == NULL || (options->csv && options->output == NULL))
    return set != NULL;

  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, training, &recovering_monitor, error);

  return analysis != NULL && (options->csv || print_groups (task, analysis, &printing, error)) &&
         (options->output == NULL || draw_figures (task, analysis, error));
}

const SwCommand sw_study_command = {
  .name = "study",
  .summary = N_ ("Describe a set of patterns, as papers do"),
  .examples = "swipeways-cli study --file survey.csv\n"
              "swipeways-cli study --file survey.csv --by hand -o figures.pdf\n"
              "swipeways-cli study --file survey.csv --column chosen --attempts day2,day7 --csv\n"
              "swipeways-cli study --json --column pattern --count-column people <totals.tsv\n",
  .takes = SW_TAKES_DATA_SET,
  .options = SW_OPTION_LABELS | SW_OPTION_JSON | SW_OPTION_STUDY,
  .check = check,
  .answer = answer,
};
