#include "cli/run.h"

#include "cli/clues.h"
#include "cli/memory.h"
#include "cli/notes.h"
#include "cli/standard-input.h"
#include "phrases/json.h"
#include "phrases/phrases.h"
#include "reading/input.h"
#include "reading/reader.h"
#include "saved/memory-text.h"

#include <glib/gi18n.h>

typedef struct {
  const SwCommand *command;
  const SwOptions *options;
  SwReaderSettings settings;
  SwQuery query;
  SwTask task;
  guint n_records;
} Run;

static void
run_clear (Run *run)
{
  sw_query_clear (&run->query);
  g_string_free (run->task.line, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
answers_each_record (const SwCommand *command)
{
  return command->takes == SW_TAKES_SHAPES || command->takes == SW_TAKES_PATTERNS;
}

static SwRecordKind
get_record_kind (const SwCommand *command, const SwOptions *options)
{
  return command->takes == SW_TAKES_PATTERNS || command->takes == SW_TAKES_DATA_SET ||
                 command->takes == SW_TAKES_GUESSES || options->pattern
             ? SW_RECORD_PATTERN
             : SW_RECORD_SHAPE;
}

static void
introduce (Run *run)
{
  if (run->command->introduce != NULL)
    run->command->introduce (run->options, run->n_records);
  run->n_records++;
}

static void
report_bad_record (const Run *run, const GError *error)
{
  const SwTextPosition own = sw_text_error_get_position (error);
  const SwTextPosition position = own.line > 0 ? own : run->task.position;
  GString *line = g_string_truncate (run->task.line, 0);

  sw_console_complain (SW_EXIT_FAILED, error->domain == G_IO_ERROR ? SW_NOWHERE : position,
                       sw_describe_error (error));
  sw_note_remedy (error);
  if (!answers_each_record (run->command) && !run->options->json)
    return;

  if (run->options->json) {
    sw_json_begin_object (line, NULL);
    sw_json_string (line, "error", sw_describe_error (error));
    sw_json_integer (line, "line", position.line);
    sw_json_integer (line, "column", position.column);
    sw_json_end_object (line);
  } else {
    g_string_append (line, "error");
  }
  sw_console_print_line (line);
}

static void
report_bad_input (Run *run, const GError *error)
{
  introduce (run);
  report_bad_record (run, error);
}

/* The run's query becomes `query` with the clues and the memory of the command line. */
static gboolean
prepare_query (Run *run, const SwNamingChoice *choice, const SwQuery *query, GError **error)
{
  sw_query_assign (&run->query, query);
  run->task.naming = choice->naming;
  sw_note_naming (choice, query->grid);
  return sw_clues_apply (run->options, choice->naming, &run->query, error) &&
         sw_memory_options_apply (run->options, choice->naming, &run->query, error);
}

/* For a query that no text gave, so that only the clues can settle the naming. */
static gboolean
prepare_query_alone (Run *run, const SwQuery *query, GError **error)
{
  const SwNamingEvidence clues = sw_clues_get_naming_evidence (run->options, query->grid);
  const SwNamingChoice choice =
      run->options->has_naming ? (SwNamingChoice){ .naming = run->options->naming }
                               : sw_naming_choose (&(SwNamingEvidence){ 0 }, &clues, query->grid);

  return prepare_query (run, &choice, query, error);
}

static gboolean
answer_options_alone (Run *run, GError **error)
{
  const SwQuery query = sw_query_on_grid (run->options->grid, run->options->rules);

  return prepare_query_alone (run, &query, error) && run->command->answer (&run->task, error);
}

static gboolean
read_record (Run *run, SwReader *reader, GError **error)
{
  SwTypedPattern typed;

  if (run->settings.kind == SW_RECORD_SHAPE)
    return sw_reader_read_shape (reader, &run->query.marks, error);
  if (!sw_reader_read_pattern (reader, &typed, error))
    return FALSE;

  if (typed.was_filled)
    sw_note_filled_gaps (run->task.position, &typed.pattern, run->task.naming);
  run->task.pattern = typed.pattern;
  return TRUE;
}

static gboolean
check_no_further_record (const Run *run, SwReader *reader, GError **error)
{
  return run->command->takes != SW_TAKES_ONE_PICTURE || !sw_reader_advance (reader) ||
         sw_text_reject (error, sw_reader_get_position (reader),
                         _ ("A picture is of one shape or pattern, and a second starts here"));
}

/* One bad guess stops it: a list that left the guess out might well offer that very pattern. */
static gboolean
answer_guesses (Run *run, SwReader *reader, GError **error)
{
  const SwNamingChoice choice = sw_reader_get_naming (reader);
  g_auto (SwQuery) query = sw_query_on_grid (run->options->grid, run->options->rules);
  g_autoptr (GArray) failed_guesses = sw_pattern_list_new ();

  run->task.naming = choice.naming;
  run->task.failed_guesses = failed_guesses;
  while (sw_reader_advance (reader)) {
    g_autoptr (GError) failure = NULL;

    run->task.position = sw_reader_get_position (reader);
    if (!read_record (run, reader, &failure) ||
        !sw_take_drawing (&query.memory, SW_DRAWING_GUESS, &run->task.pattern, &failure)) {
      report_bad_record (run, failure);
      sw_note_if_file_name (run->options, run->task.position);
      return TRUE;
    }
    sw_query_add_tried (&query, &run->task.pattern);
    g_array_append_val (failed_guesses, run->task.pattern);
  }
  return prepare_query (run, &choice, &query, error) && run->command->answer (&run->task, error);
}

static gboolean
answer_records (Run *run, SwReader *reader, GError **error)
{
  const SwNamingChoice choice = sw_reader_get_naming (reader);
  const SwQuery query = sw_query_on_grid (run->options->grid, run->options->rules);

  sw_note_reading (reader);
  if (run->command->takes == SW_TAKES_GUESSES)
    return answer_guesses (run, reader, error);
  if (!prepare_query (run, &choice, &query, error))
    return FALSE;

  if (run->command->takes == SW_TAKES_DATA_SET) {
    run->task.reader = reader;
    run->task.reader_settings = &run->settings;
    return run->command->answer (&run->task, error);
  }

  while (sw_reader_advance (reader)) {
    g_autoptr (GError) failure = NULL;

    run->task.position = sw_reader_get_position (reader);
    introduce (run);
    if (read_record (run, reader, &failure) && check_no_further_record (run, reader, &failure) &&
        run->command->answer (&run->task, &failure))
      continue;

    report_bad_record (run, failure);
    sw_note_if_file_name (run->options, run->task.position);
    if (run->command->takes == SW_TAKES_ONE_PICTURE)
      break;
  }
  return TRUE;
}

static gboolean
answer_saved_file (Run *run, GBytes *contents, GError **error)
{
  const SwOptions *options = run->options;
  g_autoptr (GError) failure = NULL;
  g_autoptr (SwWork) work = sw_work_parse (contents, &failure);

  if (work != NULL && run->settings.kind == SW_RECORD_PATTERN &&
      run->command->takes != SW_TAKES_GUESSES)
    sw_text_reject (&failure, SW_NOWHERE,
                    _ ("A saved file holds a shape, and this needs a pattern"));
  if (work == NULL || failure != NULL) {
    report_bad_input (run, failure);
    return TRUE;
  }

  g_auto (SwQuery) query = sw_work_make_query (work);

  run->task.saved = work;
  if (options->has_grid && options->grid != query.grid)
    return sw_usage_fail (error, _ ("The saved file has another grid than --grid gives"));
  if (!sw_naming_fits (options->naming, query.grid))
    return sw_usage_fail (error, _ ("This grid has too many dots for letters. Use numbers"));
  if (options->has_rules)
    query.rules = options->rules;
  if (!prepare_query_alone (run, &query, error))
    return FALSE;

  introduce (run);
  if (!run->command->answer (&run->task, &failure))
    report_bad_record (run, failure);
  return TRUE;
}

static gboolean
is_blank (GBytes *text)
{
  gsize size = 0;
  const char *bytes = g_bytes_get_data (text, &size);

  while (size > 0 && g_ascii_isspace (bytes[size - 1]))
    size--;
  return size == 0;
}

static gboolean
answer_texts (Run *run, const GPtrArray *texts, GError **error)
{
  const char *const *names = texts->len > 1 ? (const char *const *) run->options->files : NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (SwReader) reader = sw_reader_new_for_texts (texts, names, &run->settings, &failure);

  if (reader != NULL)
    return answer_records (run, reader, error);

  report_bad_input (run, failure);
  return TRUE;
}

/* Each record is answered as soon as it is typed, in its own naming. */
static gboolean
answer_terminal (Run *run, GError **error)
{
  guint n_lines = 0;

  for (GBytes *next; (next = sw_terminal_read_record (&n_lines)) != NULL;) {
    g_autoptr (GBytes) text = next;
    g_autoptr (GError) failure = NULL;
    g_autoptr (SwReader) reader = sw_reader_new_for_text (text, &run->settings, &failure);

    run->settings.n_earlier_lines = n_lines;
    if (reader != NULL && !answer_records (run, reader, error))
      return FALSE;
    if (reader == NULL && failure->code != SW_TEXT_ERROR_EMPTY)
      report_bad_input (run, failure);
    sw_console_finish ();
  }

  g_autoptr (GPtrArray) nothing = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_ptr_array_add (nothing, g_bytes_new_static ("", 0));
  return run->n_records > 0 || answer_texts (run, nothing, error);
}

/* `paths` ends with NULL. The limit on an input holds for them all together. */
static gboolean
read_files (const char *const *paths, GPtrArray *texts, GError **error)
{
  for (guint64 size = 0; *paths != NULL; paths++) {
    g_autoptr (GFile) file = g_file_new_for_path (*paths);
    GBytes *contents = g_str_equal (*paths, "-") ? sw_standard_input_read (error)
                                                 : sw_input_read_file (file, NULL, error);

    if (contents == NULL)
      return FALSE;
    g_ptr_array_add (texts, contents);
    size += g_bytes_get_size (contents);
    if (!sw_input_check_size (size, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
answer_files (Run *run, GError **error)
{
  static const char *const standard_input[] = { "-", NULL };
  const char *const *paths =
      run->options->files != NULL ? (const char *const *) run->options->files : standard_input;
  const gboolean is_standard_input = g_strv_equal (paths, standard_input);
  const gboolean takes_guesses = run->command->takes == SW_TAKES_GUESSES;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GError) failure = NULL;

  if (is_standard_input && sw_standard_input_is_terminal () && answers_each_record (run->command))
    return answer_terminal (run, error);
  if (is_standard_input && sw_standard_input_is_terminal () && takes_guesses)
    sw_console_note (SW_NOWHERE, "%s",
                     _ ("Type the guesses that failed, one a line, and then press Ctrl+D"));

  if (!read_files (paths, texts, &failure)) {
    if (failure->domain != SW_TEXT_ERROR) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    report_bad_input (run, failure);
    return TRUE;
  }

  /* A file that is named and empty is an error, since it may be a save that was lost. */
  if (is_standard_input && takes_guesses && is_blank (texts->pdata[0]))
    return answer_options_alone (run, error);
  for (guint i = 0; i < texts->len; i++)
    if (sw_input_is_saved_file (texts->pdata[i]))
      return texts->len == 1
                 ? answer_saved_file (run, texts->pdata[i], error)
                 : sw_usage_fail (error, _ ("A saved file is read alone, with no other --file"));
  return answer_texts (run, texts, error);
}

gboolean
sw_run_command (const SwCommand *command, const SwOptions *options, GError **error)
{
  g_auto (Run) run = {
    .command = command,
    .options = options,
    .settings = {
      .kind = get_record_kind (command, options),
      .grid = options->grid,
      .rules = options->rules,
      .naming = options->has_naming ? &options->naming : NULL,
      .clues = sw_clues_get_naming_evidence (options, options->grid),
      .columns = { .records = options->column, .count = options->count_column, .group = options->group_column, .per = options->per_column, .attempts = options->attempt_columns },
      .has_header = options->has_header,
      .coordinates = options->coordinates,
    },
    .task = { .options = options, .monitor = sw_console_get_monitor (), .query = &run.query, .line = g_string_new (NULL) },
  };

  if (command->takes == SW_TAKES_NOTHING ||
      (options->inputs == NULL && options->files == NULL && sw_memory_options_are_given (options)))
    return answer_options_alone (&run, error);

  run.task.position = (SwTextPosition){ 1, 1 };
  if (options->inputs == NULL)
    return answer_files (&run, error);

  g_autoptr (SwReader) reader =
      sw_reader_new_for_arguments ((const char *const *) options->inputs, &run.settings);

  return answer_records (&run, reader, error);
}
