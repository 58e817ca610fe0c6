#include "app/count/data-set-job.h"

#include "export/data-set-rows.h"
#include "export/study-charts.h"
#include "reading/input.h"
#include "reading/survey.h"

#include <glib/gi18n.h>

enum {
  ROWS_TO_TRY_A_GRID = 100,
};

static guint
find_group_column (const GArray *columns)
{
  for (guint i = 0; i < columns->len; i++) {
    const SwColumn *column = &g_array_index (columns, SwColumn, i);

    if (!column->holds_patterns && (g_ascii_strcasecmp (column->name, "group") == 0 ||
                                    g_ascii_strcasecmp (column->name, "condition") == 0))
      return i + 1;
  }
  return 0;
}

static void
add_note (SwDataSetJob *work, const char *note)
{
  if (note != NULL)
    g_string_append_printf (work->notes, "%s%s", work->notes->len > 0 ? "\n" : "", note);
}

static void
note_reading (SwDataSetJob *work, const SwReader *reader)
{
  g_autofree char *counts = sw_reader_describe_possible_counts (reader);
  g_autofree char *titles = sw_describe_titles (sw_reader_get_titles (reader));

  add_note (work, titles);
  for (const char *const *note = sw_reader_get_table_notes (reader); *note != NULL; note++)
    add_note (work, *note);
  if (counts != NULL) {
    g_autofree char *note = g_strdup_printf (
        /* Translators: %s is a column's heading in quotes, or its number. */
        _ ("Each row was taken as one person. If column %s holds counts, choose it under “Column of counts”"),
        counts);

    add_note (work, note);
  }
  if (sw_reader_get_n_attempts (reader) > 0)
    add_note (work, _ ("The last table below shows how well the patterns were remembered"));
  if (sw_reader_get_naming (reader).is_inferred_from_1)
    add_note (work, _ ("The dots were read as numbered from 1"));
  work->may_have_header = sw_reader_may_have_header (reader);
  work->naming_is_ambiguous =
      work->source.choices.dots_are_from_1 || sw_reader_get_naming (reader).is_ambiguous;
}

static void
keep_bad_row (SwTextPosition position, const GError *cause, gpointer user_data)
{
  SwDataSetJob *work = user_data;

  work->may_have_coordinates |=
      g_error_matches (cause, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES);
  if (work->n_bad_rows++ < SW_MAX_BAD_ROWS_KEPT) {
    g_autofree char *text = g_strdup_printf (_ ("Line %u: %s"), position.line, cause->message);

    g_ptr_array_add (work->bad_rows, g_utf8_make_valid (text, -1));
  }
}

/* Of the first rows, from 0 to 1. */
static double
find_share_read (GBytes *text, const SwReaderSettings *settings)
{
  g_autoptr (SwReader) reader = sw_reader_new_for_text (text, settings, NULL);
  guint n_rows = 0;
  guint n_read = 0;

  for (; reader != NULL && n_rows < ROWS_TO_TRY_A_GRID && sw_reader_advance (reader); n_rows++)
    n_read += sw_reader_read_pattern (reader, &(SwTypedPattern){ 0 }, NULL);
  return (double) n_read / MAX (n_rows, 1);
}

/* The smallest square grid on which nearly all rows can be read, if most cannot on the given one.
 */
static const SwGrid *
find_better_grid (GBytes *text, SwReaderSettings settings)
{
  const SwGrid *current = settings.grid;

  if (find_share_read (text, &settings) >= 0.5)
    return NULL;
  for (guint side = sw_grid_get_default ()->rows; side <= SW_MAX_SIDE; side++) {
    settings.grid = sw_grid_get (side, side);
    if (settings.grid != current && find_share_read (text, &settings) >= 0.9)
      return settings.grid;
  }
  return NULL;
}

/* The smallest square grid whose numbers, from 0 or from 1, are enough for nearly all the patterns.
 * A few mistyped rows may only be legal on a larger one. */
static const SwGrid *
find_smaller_grid (GBytes *text, SwReaderSettings settings, const SwDataSet *set)
{
  const guint n_dots = settings.grid->n_dots;
  const guint64 n_people = sw_data_set_count_people (set);

  for (guint side = sw_grid_get_default ()->rows; n_people > 0 && side * side < n_dots; side++) {
    settings.grid = sw_grid_get (side, side);

    const SwDotSet dots = sw_grid_all_dots (settings.grid);
    const guint64 n_from_0 = sw_data_set_count_within (set, dots);
    const guint64 n_from_1 = sw_data_set_count_within (set, dots << 1);

    if ((double) MAX (n_from_0, n_from_1) >= 0.9 * (double) n_people &&
        find_share_read (text, &settings) >= 0.5)
      return settings.grid;
  }
  return NULL;
}

static gboolean
make_charts (SwDataSetJob *work, const SwDataSet *set, SwStage *stage, GError **error)
{
  const SwMonitor monitor = sw_stage_get_monitor (stage);
  const SwMonitor quiet = sw_monitor_get_quiet (&monitor);
  const gboolean recovers = work->source.choices.n_attempts > 0;
  g_autoptr (SwAnalysis) analysis = sw_analysis_new (set, NULL, &monitor, error);
  g_autofree SwComparison *comparison =
      analysis != NULL ? sw_comparison_new (analysis, recovers ? &quiet : &monitor, error) : NULL;

  if (comparison != NULL && comparison->n_studies > 0)
    work->sheet = sw_chart_sheet_of_data_set (work->name, comparison, work->spoken_naming);
  return comparison != NULL;
}

static gboolean
study_text (SwDataSetJob *work, const SwMonitor *monitor, GError **error)
{
  SwStage reading = { monitor, 0, work->source.choices.n_attempts > 0 ? 0.02 : 0.7 };
  const SwMonitor reading_monitor = sw_stage_get_monitor (&reading);
  g_autoptr (GStringChunk) names = g_string_chunk_new (64);
  SwReaderSettings settings = sw_data_source_get_settings (&work->source, names, &reading_monitor);
  const SwRowListener listener = { .take_bad_row = keep_bad_row, .user_data = work };
  GBytes *text = work->source.text;
  g_autofree char *note = NULL;

  work->columns = sw_text_list_columns (text, &settings);
  if (work->is_first_reading) {
    work->source.choices.group = find_group_column (work->columns);
    settings = sw_data_source_get_settings (&work->source, names, &reading_monitor);
  }

  g_autoptr (SwReader) reader = sw_reader_new_for_text (text, &settings, error);

  if (reader != NULL)
    note_reading (work, reader);

  g_autoptr (SwDataSet) set =
      reader != NULL ? sw_data_set_read (reader, &settings, &listener, &note, error) : NULL;

  add_note (work, note);
  if (reader == NULL || work->n_bad_rows > 0)
    work->better_grid = find_better_grid (text, settings);
  /* Charts of the few rows that happen to fit the wrong grid would mislead. */
  if (set == NULL || work->better_grid != NULL)
    return set != NULL;
  work->better_grid = find_smaller_grid (text, settings, set);
  return make_charts (work, set, &(SwStage){ monitor, reading.end, 1 }, error);
}

gboolean
sw_data_set_job_run (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwDataSetJob *work = (SwDataSetJob *) job;

  work->notes = g_string_new (NULL);
  work->bad_rows = g_ptr_array_new_with_free_func (g_free);

  if (work->source.text == NULL)
    work->source.text = sw_input_read_file (work->file, monitor->cancellable, error);
  if (work->source.text == NULL)
    return FALSE;
  if (sw_input_is_saved_file (work->source.text))
    return sw_text_reject (
        error, SW_NOWHERE,
        _ ("This is saved work, not a data set. Choose Open in the main menu to go on with it"));
  if (sw_is_image (work->source.text))
    return sw_text_fail (error, SW_TEXT_ERROR_ENCODING, SW_NOWHERE, "%s",
                         _ ("This is an image, not a data set"));
  return study_text (work, monitor, error);
}

void
sw_data_set_job_clear (SwJob *job)
{
  SwDataSetJob *work = (SwDataSetJob *) job;

  g_clear_object (&work->file);
  g_clear_pointer (&work->source.text, g_bytes_unref);
  g_free (work->name);
  g_clear_pointer (&work->columns, g_array_unref);
  g_string_free (work->notes, TRUE);
  g_ptr_array_unref (work->bad_rows);
  g_clear_pointer (&work->sheet, sw_chart_sheet_unref);
}
