#include "reading/reader.h"

#include "reading/input.h"

#include <glib/gi18n.h>

/* Where the records come from. A copy is a bookmark. */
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

  characters.position.line = ++source->n_arguments_taken;
  source->scanner = sw_scanner_new (characters, source->scanner.grid, SW_EXTENT_ALL);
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

static gboolean
starts_with_two_rows (SwReader *reader)
{
  Source source = reader->source;

  for (guint i = 0; i < 2; i++)
    if (!next_record (&source, &reader->record) ||
        !sw_chains_parse (&reader->chains, &reader->record, NULL) ||
        !is_edge_list_row (&reader->chains))
      return FALSE;
  return TRUE;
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

static SwNamingChoice
infer_naming (SwReader *reader, const SwNamingEvidence *clues)
{
  SwNamingEvidence evidence = { 0 };
  Source source = reader->source;

  while (!sw_naming_evidence_is_final (&evidence) && next_record (&source, &reader->record))
    sw_naming_evidence_add (&evidence, &reader->record, reader->dialect.grid);

  SwNamingChoice choice = sw_naming_choose (&evidence, clues, reader->dialect.grid);

  if (choice.is_ambiguous && evidence.names_a_dot && has_only_bracketed_pairs (reader))
    choice.is_ambiguous = FALSE;
  return choice;
}

static void
settle_naming (SwReader *reader, const SwReaderSettings *settings)
{
  reader->choice = settings->naming != NULL ? (SwNamingChoice){ .naming = *settings->naming }
                                            : infer_naming (reader, &settings->clues);
  reader->dialect.naming = reader->choice.naming;
}

static SwReader *
reader_new (const SwReaderSettings *settings)
{
  SwReader *reader = g_new0 (SwReader, 1);

  reader->kind = settings->kind;
  reader->dialect = (SwDialect){ .grid = settings->grid, .rules = settings->rules };
  reader->source.scanner.grid = settings->grid;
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

SwReader *
sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error)
{
  g_autoptr (SwReader) reader = reader_new (settings);
  SwCharacters characters = sw_characters_of_bytes (text);

  characters.position.line += settings->n_earlier_lines;
  if (!sw_input_check_size (g_bytes_get_size (text), error) ||
      !sw_characters_check_encoding (&characters, error))
    return NULL;

  reader->text = g_bytes_ref (text);
  reader->source.scanner = sw_scanner_new (characters, settings->grid, SW_EXTENT_RECORD);
  reader->titles = sw_skip_titles (&reader->source.scanner, settings->naming);

  Source first = reader->source;

  if (!next_record (&first, &reader->record)) {
    reject_empty (reader, characters.position, error);
    return NULL;
  }

  reader->is_edge_list = reader->kind == SW_RECORD_SHAPE && starts_with_two_rows (reader);
  settle_naming (reader, settings);
  return g_steal_pointer (&reader);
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

gboolean
sw_reader_advance (SwReader *reader)
{
  if ((reader->is_edge_list && reader->has_started) ||
      !next_record (&reader->source, &reader->record))
    return FALSE;

  reader->has_started = TRUE;
  reader->position = reader->record.position;
  return TRUE;
}

SwTextPosition
sw_reader_get_position (const SwReader *reader)
{
  return reader->position;
}

static gboolean
parse_record (SwReader *reader, GError **error)
{
  if (reader->record.tokens->len == 0 && !reader->record.is_too_long)
    return reject_empty (reader, reader->record.position, error);
  return sw_chains_parse (&reader->chains, &reader->record, error);
}

gboolean
sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error)
{
  *marks = (SwMarks){ 0 };

  do {
    if (!parse_record (reader, error))
      return FALSE;
    if (reader->is_edge_list && !is_edge_list_row (&reader->chains))
      return sw_text_reject (
          error, reader->record.position,
          _ ("The first rows are pairs, so this is one list of lines, but this row is not a pair"));
    if (!sw_chains_add_to_marks (&reader->chains, &reader->dialect, marks, error))
      return FALSE;
  } while (reader->is_edge_list && next_record (&reader->source, &reader->record));

  return TRUE;
}

gboolean
sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error)
{
  return parse_record (reader, error) &&
         sw_chains_to_pattern (&reader->chains, &reader->dialect, SW_MIN_PATTERN_LENGTH,
                               reader->position, typed, error);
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
