#include "reading/reader.h"

#include "reading/coordinates.h"
#include "reading/file-kinds.h"
#include "reading/input.h"
#include "reading/missing-values.h"
#include "reading/table-rows.h"

#include <glib/gi18n.h>

/* Where the records come from, unless from a table. A copy is a bookmark. */
typedef struct {
  SwScanner scanner;
  /* (nullable) */
  const char *const *arguments;
  guint n_arguments_taken;
} Source;

struct SwReader {
  /* (nullable) */
  GBytes *text;
  SwRecordKind kind;
  SwDialect dialect;
  SwNamingChoice choice;
  SwTitles titles;
  gboolean is_edge_list;
  Source source;
  /* (nullable): with one, `rows` takes the place of `source`. */
  SwTable *table;
  SwTableRows rows;
  GStrv table_notes;
  GString *group;
  gboolean has_started;
  SwTextPosition position;
  SwRecord record;
  SwChains chains;
};

static gboolean
next_record (Source *source, SwRecord *record)
{
  if (source->arguments == NULL)
    return sw_scanner_next (&source->scanner, record);
  if (source->arguments[source->n_arguments_taken] == NULL)
    return FALSE;

  SwCharacters characters = sw_characters_of_string (source->arguments[source->n_arguments_taken]);
  const SwCoordinates coordinates = source->scanner.coordinates;

  characters.position.line = ++source->n_arguments_taken;
  source->scanner = sw_scanner_new (characters, source->scanner.grid, SW_EXTENT_ALL);
  source->scanner.coordinates = coordinates;
  if (!sw_scanner_next (&source->scanner, record))
    *record = (SwRecord){ g_array_set_size (record->tokens, 0), .position = characters.position };
  return TRUE;
}

static gboolean
is_edge_list_row (const SwChains *chains)
{
  return chains->chains->len == 1 && chains->links->len == 2 &&
         sw_chains_get (chains, 0)->depth <= 1;
}

/* A missing value is taken for the dot that it replaces, so that it fails the whole list. */
static gboolean
starts_with_two_pairs (SwReader *reader)
{
  Source source = reader->source;
  guint n_pairs = 0;
  guint n_damaged = 0;

  while (n_pairs < 2 && next_record (&source, &reader->record)) {
    if (sw_record_find_missing_value (&reader->record, reader->dialect.grid) != NULL)
      n_damaged++;
    else if (sw_chains_parse (&reader->chains, &reader->record, NULL) &&
             is_edge_list_row (&reader->chains))
      n_pairs++;
    else
      return FALSE;
  }
  return n_pairs > 0 && n_pairs + n_damaged >= 2;
}

/* The form of the original puzzle, which is always numbered from 0. */
static gboolean
has_only_bracketed_pairs (SwReader *reader)
{
  Source source = reader->source;

  while (next_record (&source, &reader->record)) {
    if (!sw_chains_parse (&reader->chains, &reader->record, NULL))
      continue;
    for (guint i = 0; i < reader->chains.chains->len; i++)
      if (sw_chains_get (&reader->chains, i)->length != 2 ||
          sw_chains_get (&reader->chains, i)->depth == 0)
        return FALSE;
  }
  return TRUE;
}

static SwNamingEvidence
gather_plain_evidence (SwReader *reader, const SwMonitor *monitor)
{
  SwNamingEvidence evidence = { 0 };
  Source source = reader->source;

  while (!sw_naming_evidence_is_final (&evidence) && sw_monitor_check (monitor, NULL) &&
         next_record (&source, &reader->record))
    sw_naming_evidence_add (&evidence, &reader->record, reader->dialect.grid);
  return evidence;
}

/* Only the cells that are read count, and not one that holds a word or a lone 0 for "no answer". */
static SwNamingEvidence
gather_table_evidence (SwReader *reader, const SwReaderSettings *settings)
{
  g_auto (SwTableRows) rows = sw_table_rows_new (reader->table, settings);
  const gboolean is_in_letters = reader->table->is_in_letters;
  SwNamingEvidence evidence = { .names_a_dot = is_in_letters, .is_in_letters = is_in_letters };

  while (!sw_naming_evidence_is_final (&evidence) && sw_monitor_check (settings->monitor, NULL) &&
         sw_table_rows_advance (&rows))
    if (sw_table_rows_scan (&rows, &reader->record, NULL) && reader->record.tokens->len > 1) {
      sw_naming_evidence_add (&evidence, &reader->record, settings->grid);
      evidence.is_in_letters = FALSE;
    }
  return evidence;
}

static SwNamingChoice
infer_naming (SwReader *reader, const SwReaderSettings *settings)
{
  const SwNamingEvidence evidence = reader->table != NULL
                                        ? gather_table_evidence (reader, settings)
                                        : gather_plain_evidence (reader, settings->monitor);
  SwNamingChoice choice = sw_naming_choose (&evidence, &settings->clues, settings->grid);

  if (choice.is_ambiguous && evidence.names_a_dot && reader->table == NULL &&
      has_only_bracketed_pairs (reader))
    choice.is_ambiguous = FALSE;
  return choice;
}

static void
settle_naming (SwReader *reader, const SwReaderSettings *settings)
{
  reader->choice = settings->naming != NULL ? (SwNamingChoice){ .naming = *settings->naming }
                                            : infer_naming (reader, settings);
  reader->dialect.naming = reader->choice.naming;
}

static SwReader *
reader_new (const SwReaderSettings *settings)
{
  SwReader *reader = g_new0 (SwReader, 1);

  reader->kind = settings->kind;
  reader->dialect = (SwDialect){ .grid = settings->grid, .rules = settings->rules };
  reader->source.scanner.grid = settings->grid;
  reader->source.scanner.coordinates = settings->coordinates;
  reader->group = g_string_new (NULL);
  reader->record = sw_record_new ();
  reader->chains = sw_chains_new ();
  return reader;
}

static gboolean
reject_empty (const SwReader *reader, SwTextPosition position, GError **error)
{
  return sw_text_fail (error, SW_TEXT_ERROR_EMPTY, position, "%s",
                       reader->kind == SW_RECORD_SHAPE
                           ? _ ("There is no shape to read. Write one like 0-2-4-7")
                           : _ ("There is no pattern to read. Write one like 0-1-2-4-7"));
}

/* Whether a text that has no record has cells, as an empty sheet that was saved does. */
static gboolean
starts_with_empty_cells (SwCharacters text)
{
  gunichar character;

  do
    character = sw_characters_next_unfolded (&text);
  while (character == ' ' || character == '\n' || character == '"');
  return character == ',' || character == ';' || character == '\t';
}

static gboolean
open_plain_text (SwReader *reader, SwCharacters text, const SwReaderSettings *settings,
                 GError **error)
{
  reader->source.scanner = sw_scanner_new (text, settings->grid, SW_EXTENT_RECORD);
  reader->source.scanner.coordinates = settings->coordinates;
  reader->titles = sw_skip_titles (&reader->source.scanner, settings->naming);

  Source first = reader->source;

  if (next_record (&first, &reader->record)) {
    reader->is_edge_list = reader->kind == SW_RECORD_SHAPE && starts_with_two_pairs (reader);
    return TRUE;
  }
  if (!starts_with_empty_cells (text))
    return reject_empty (reader, text.position, error);
  return sw_text_fail (error, SW_TEXT_ERROR_EMPTY, text.position, "%s",
                       reader->kind == SW_RECORD_SHAPE
                           ? _ ("There is no shape to read: the table is empty")
                           : _ ("There is no pattern to read: the table is empty"));
}

static gboolean
open_table (SwReader *reader, const SwReaderSettings *settings, GError **error)
{
  SwTable *table = reader->table;

  if (table->problem != NULL) {
    g_propagate_error (error, g_steal_pointer (&table->problem));
    return FALSE;
  }

  reader->rows = sw_table_rows_new (table, settings);
  reader->titles = table->titles;
  reader->is_edge_list = table->layout.kind == SW_LAYOUT_EDGE_LIST;
  return !reader->is_edge_list || reader->kind == SW_RECORD_SHAPE ||
         sw_text_reject (
             error, table->body.position,
             _ ("This table lists the lines of a shape, but a pattern is needed: its dots in order"));
}

SwReader *
sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error)
{
  g_autoptr (SwReader) reader = reader_new (settings);
  SwCharacters characters = sw_characters_of_bytes (text);

  characters.position.line += settings->n_earlier_lines;
  if (!sw_input_check_size (g_bytes_get_size (text), error) || !sw_check_is_text (text, error))
    return NULL;

  reader->text = g_bytes_ref (text);
  reader->table = sw_table_find (characters, settings);
  if (!(reader->table != NULL ? open_table (reader, settings, error)
                              : open_plain_text (reader, characters, settings, error)))
    return NULL;

  settle_naming (reader, settings);
  if (reader->table != NULL)
    reader->table_notes = sw_table_make_notes (reader->table, reader->choice.naming);
  return sw_monitor_check (settings->monitor, error) ? g_steal_pointer (&reader) : NULL;
}

SwReader *
sw_reader_new_for_arguments (const char *const *arguments, const SwReaderSettings *settings)
{
  SwReader *reader = reader_new (settings);

  reader->source.arguments = arguments;
  settle_naming (reader, settings);
  return reader;
}

void
sw_reader_free (SwReader *reader)
{
  g_clear_pointer (&reader->text, g_bytes_unref);
  g_clear_pointer (&reader->table, sw_table_free);
  sw_table_rows_clear (&reader->rows);
  g_strfreev (reader->table_notes);
  g_string_free (reader->group, TRUE);
  sw_record_clear (&reader->record);
  sw_chains_clear (&reader->chains);
  g_free (reader);
}

SwNamingChoice
sw_reader_get_naming (const SwReader *reader)
{
  return reader->choice;
}

SwTitles
sw_reader_get_titles (const SwReader *reader)
{
  return reader->titles;
}

const char *const *
sw_reader_get_table_notes (const SwReader *reader)
{
  static const char *const none[] = { NULL };

  return reader->table_notes != NULL ? (const char *const *) reader->table_notes : none;
}

char *
sw_reader_describe_possible_counts (const SwReader *reader)
{
  return reader->table != NULL ? sw_table_describe_possible_counts (reader->table) : NULL;
}

gboolean
sw_reader_is_reading_table (const SwReader *reader)
{
  return reader->table != NULL && reader->table->columns->len > 1;
}

double
sw_reader_get_progress (const SwReader *reader)
{
  const SwCharacters *rest =
      reader->table != NULL ? &reader->rows.rest : &reader->source.scanner.characters;

  if (reader->text == NULL)
    return 0;
  return 1 - (double) (rest->end - rest->next) / (double) g_bytes_get_size (reader->text);
}

/* A table's row is only scanned when it is read, since that can fail. */
static gboolean
next_row_or_record (SwReader *reader)
{
  return reader->table != NULL ? sw_table_rows_advance (&reader->rows)
                               : next_record (&reader->source, &reader->record);
}

gboolean
sw_reader_advance (SwReader *reader)
{
  const gboolean is_one_record =
      reader->is_edge_list ||
      (reader->table != NULL && reader->table->layout.kind == SW_LAYOUT_COORDINATES);

  if ((is_one_record && reader->has_started) || !next_row_or_record (reader))
    return FALSE;

  reader->has_started = TRUE;
  reader->position =
      reader->table != NULL ? reader->rows.row.text.position : reader->record.position;
  return TRUE;
}

SwTextPosition
sw_reader_get_position (const SwReader *reader)
{
  return reader->position;
}

static gboolean
scan_row (SwReader *reader, GError **error)
{
  return reader->table == NULL || sw_table_rows_scan (&reader->rows, &reader->record, error);
}

static gboolean
parse_record (SwReader *reader, GError **error)
{
  if (reader->record.tokens->len == 0 && !reader->record.is_too_long)
    return reject_empty (reader, reader->record.position, error);
  return sw_chains_parse (&reader->chains, &reader->record, error);
}

/* Gives a better cause for a record that failed, if it has a well-known fault. Returns FALSE. */
static gboolean
explain_failure (const SwReader *reader, GError **error)
{
  const SwRecord *record = &reader->record;
  const SwDialect *dialect = &reader->dialect;

  if (error == NULL || record->is_too_long)
    return FALSE;

  const SwToken *missing = sw_record_find_missing_value (record, dialect->grid);
  g_autoptr (GError) cause = g_steal_pointer (error);

  if (missing != NULL)
    return sw_reject_missing_value (missing, error);
  if (dialect->naming == SW_NAMING_FROM_0 &&
      sw_record_may_have_lost_zero (record, dialect->grid, dialect->rules))
    return sw_text_fail (
        error, SW_TEXT_ERROR_INVALID, record->position,
        _ ("A pattern needs at least four dots. If this was 0%u%u%u, a spreadsheet dropped its leading zero: format the column as text"),
        sw_record_get_token (record, 0)->value, sw_record_get_token (record, 1)->value,
        sw_record_get_token (record, 2)->value);
  if (sw_record_may_be_coordinates (record, dialect->grid))
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, sw_text_error_get_position (cause),
        /* Translators: %s is why the text could not be read, without a full stop. */
        _ ("%s. Listed pairs are lines; if these are rows and columns, join them, as in (0,0)-(1,1)"),
        cause->message);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
add_record_to_marks (SwReader *reader, SwMarks *marks, GError **error)
{
  if (!parse_record (reader, error))
    return FALSE;
  if (reader->is_edge_list && !is_edge_list_row (&reader->chains))
    return sw_text_reject (
        error, reader->record.position,
        _ ("The first rows are pairs, so this is one list of lines, but this row is not a pair"));
  return sw_chains_add_to_marks (&reader->chains, &reader->dialect, marks, error);
}

gboolean
sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error)
{
  *marks = (SwMarks){ 0 };

  do {
    if (!scan_row (reader, error))
      return FALSE;
    if (!add_record_to_marks (reader, marks, error))
      return explain_failure (reader, error);
  } while (reader->is_edge_list && next_row_or_record (reader));

  return TRUE;
}

gboolean
sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error)
{
  if (!scan_row (reader, error))
    return FALSE;
  return (parse_record (reader, error) &&
          sw_chains_to_pattern (&reader->chains, &reader->dialect, SW_MIN_PATTERN_LENGTH,
                                reader->record.position, typed, error)) ||
         explain_failure (reader, error);
}

gboolean
sw_reader_read_count (SwReader *reader, guint64 *count, GError **error)
{
  *count = 1;
  return reader->table == NULL || sw_table_rows_read_count (&reader->rows, count, error);
}

const char *
sw_reader_get_group (SwReader *reader)
{
  if (reader->table == NULL)
    return "";

  const SwCell cell = sw_text_row_get_cell (&reader->rows.row, reader->table->layout.group);

  sw_cell_get_exact_text (&cell, reader->group);
  return reader->group->str;
}

gboolean
sw_text_is_unfinished (const char *text)
{
  g_auto (SwRecord) record = sw_record_new ();
  SwScanner scanner =
      sw_scanner_new (sw_characters_of_string (text), sw_grid_get_default (), SW_EXTENT_RECORD);

  return sw_scanner_next (&scanner, &record) && record.leaves_bracket_open &&
         !scanner.line_is_empty;
}
