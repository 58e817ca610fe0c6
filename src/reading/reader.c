#include "reading/reader.h"

#include "reading/source.h"

#include <glib/gi18n.h>

enum {
  /* A naming that has read this many more records than any other is not going to be overtaken. */
  DECISIVE_LEAD = 1000,
};

typedef struct {
  SwSource source;
  /* (nullable) */
  char *name;
  /* (element-type guint): for each column of its table, the index among the reader's headings. */
  GArray *places;
} Input;

struct SwReader {
  Input *inputs;
  guint n_inputs;
  Input *current;
  /* It has advanced at least once. */
  gboolean has_record;
  SwTextPosition position;
  SwDots dots;
  SwNamingChoice choice;
  GPtrArray *notes;
  /* (element-type utf8): borrowed from the tables. */
  GPtrArray *headings;
  GString *cell;
};

static SwReader *
reader_new (guint n_inputs, const SwReaderSettings *settings)
{
  SwReader *reader = g_new0 (SwReader, 1);

  reader->current = reader->inputs = g_new0 (Input, n_inputs);
  reader->n_inputs = n_inputs;
  reader->dots = sw_dots_new (settings);
  reader->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  reader->headings = g_ptr_array_new ();
  reader->cell = g_string_new (NULL);
  return reader;
}

void
sw_reader_free (SwReader *reader)
{
  for (guint i = 0; i < reader->n_inputs; i++) {
    sw_source_clear (&reader->inputs[i].source);
    g_free (reader->inputs[i].name);
    g_clear_pointer (&reader->inputs[i].places, g_array_unref);
  }
  g_free (reader->inputs);
  sw_dots_clear (&reader->dots);
  g_ptr_array_unref (reader->notes);
  g_ptr_array_unref (reader->headings);
  g_string_free (reader->cell, TRUE);
  g_free (reader);
}

static gboolean
is_decided (const SwNamingEvidence *evidence)
{
  const guint *n = evidence->n_records;
  const guint numbered = MAX (n[SW_NAMING_FROM_0], n[SW_NAMING_FROM_1]);

  return n[SW_NAMING_LETTERS] >= numbered + DECISIVE_LEAD ||
         numbered >=
             MIN (n[SW_NAMING_FROM_0], n[SW_NAMING_FROM_1]) + n[SW_NAMING_LETTERS] + DECISIVE_LEAD;
}

/* The form of the original puzzle, which is always numbered from 0. */
static gboolean
is_bracketed_pairs (const SwChains *chains)
{
  for (guint i = 0; i < chains->chains->len; i++)
    if (sw_chains_get (chains, i)->length != 2 || sw_chains_get (chains, i)->depth == 0)
      return FALSE;
  return TRUE;
}

/* The naming that reads most records. If none reads any, their names alone decide, so that errors
 * are about what is really wrong. */
static SwNamingChoice
infer_naming (SwReader *reader, const SwReaderSettings *settings)
{
  SwDots *dots = &reader->dots;
  SwNamingEvidence read = { 0 };
  SwNamingEvidence unread = { 0 };
  gboolean is_puzzle = TRUE;

  for (Input *input = reader->inputs; input < reader->inputs + reader->n_inputs; input++) {
    sw_source_rewind (&input->source, dots);
    while (!is_decided (&read) && sw_monitor_check (settings->monitor, NULL) &&
           sw_source_next (&input->source, dots) && !dots->record.is_too_long)
      if (sw_dots_try_namings (dots, &read))
        is_puzzle &= is_bracketed_pairs (&dots->chains);
      else
        sw_naming_evidence_add (&unread, &dots->record, settings->grid);
  }

  const gboolean is_unread = sw_naming_evidence_is_empty (&read);
  SwNamingChoice choice =
      sw_naming_choose (is_unread ? &unread : &read, &settings->clues, settings->grid);

  choice.is_ambiguous &= is_unread || !is_puzzle;
  return choice;
}

static void
get_ready (SwReader *reader, const SwReaderSettings *settings)
{
  reader->choice = settings->naming != NULL ? (SwNamingChoice){ .naming = *settings->naming }
                                            : infer_naming (reader, settings);
  reader->dots.dialect.naming = reader->choice.naming;
  for (guint i = 0; i < reader->n_inputs; i++)
    sw_source_rewind (&reader->inputs[i].source, &reader->dots);
}

/* Returns FALSE. */
static gboolean
blame (const Input *input, GError **error)
{
  if (input->name != NULL)
    g_prefix_error (error, "%s: ", input->name);
  return FALSE;
}

static void
add_notes (SwReader *reader, const Input *input)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  if (input->name != NULL && input->source.titles.first != 0)
    g_ptr_array_add (notes, sw_describe_titles (input->source.titles));
  if (input->source.table != NULL)
    sw_table_add_notes (input->source.table, reader->choice.naming, notes);
  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add (reader->notes, input->name != NULL
                                        ? g_strconcat (input->name, ": ", notes->pdata[i], NULL)
                                        : g_strdup (notes->pdata[i]));
}

static void
place_columns (SwReader *reader, Input *input)
{
  const GArray *columns = input->source.table->columns;
  const guint n_earlier = reader->headings->len;

  input->places = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < columns->len; i++) {
    char *name = sw_columns_get (columns, i)->name;
    guint place = 0;

    while (place < n_earlier && (!g_str_equal (reader->headings->pdata[place], name) ||
                                 sw_indices_find (input->places, place) >= 0))
      place++;
    if (place == n_earlier) {
      place = reader->headings->len;
      g_ptr_array_add (reader->headings, name);
    }
    g_array_append_val (input->places, place);
  }
}

SwReader *
sw_reader_new_for_texts (const GPtrArray *texts, const char *const *names,
                         const SwReaderSettings *settings, GError **error)
{
  g_return_val_if_fail (texts->len > 0 && settings->grid != NULL, NULL);

  g_autoptr (SwReader) reader = reader_new (texts->len, settings);

  for (guint i = 0; i < texts->len; i++) {
    Input *input = &reader->inputs[i];

    input->name = names != NULL ? g_filename_display_name (names[i]) : NULL;
    if (!sw_source_open (&input->source, texts->pdata[i], settings, error)) {
      blame (input, error);
      return NULL;
    }
    if (input->source.table != NULL)
      place_columns (reader, input);
  }

  get_ready (reader, settings);
  for (guint i = 0; i < texts->len; i++)
    add_notes (reader, &reader->inputs[i]);
  return sw_monitor_check (settings->monitor, error) ? g_steal_pointer (&reader) : NULL;
}

SwReader *
sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  g_ptr_array_add (texts, text);
  return sw_reader_new_for_texts (texts, NULL, settings, error);
}

SwReader *
sw_reader_new_for_arguments (const char *const *arguments, const SwReaderSettings *settings)
{
  g_return_val_if_fail (arguments[0] != NULL && settings->grid != NULL, NULL);

  SwReader *reader = reader_new (g_strv_length ((GStrv) arguments), settings);

  for (guint i = 0; i < reader->n_inputs; i++) {
    reader->inputs[i].source.text = sw_characters_of_string (arguments[i]);
    reader->inputs[i].source.text.position.line = i + 1;
  }
  get_ready (reader, settings);
  return reader;
}

SwNamingChoice
sw_reader_get_naming (const SwReader *reader)
{
  return reader->choice;
}

SwTitles
sw_reader_get_titles (const SwReader *reader)
{
  return reader->inputs->name == NULL ? reader->inputs->source.titles : (SwTitles){ 0 };
}

const char *const *
sw_reader_get_table_notes (const SwReader *reader)
{
  return (const char *const *) reader->notes->pdata;
}

gboolean
sw_reader_may_have_header (const SwReader *reader)
{
  for (guint i = 0; i < reader->n_inputs; i++)
    if (reader->inputs[i].source.may_have_header)
      return TRUE;
  return FALSE;
}

char *
sw_reader_describe_possible_counts (const SwReader *reader)
{
  const SwTable *table = reader->inputs->source.table;

  return table != NULL ? sw_table_describe_possible_counts (table) : NULL;
}

double
sw_reader_get_progress (const SwReader *reader)
{
  const SwSource *source = &reader->current->source;
  const SwCharacters *rest =
      source->table != NULL ? &source->picker.rows.rest : &source->scanner.characters;
  const double left = source->decoded != NULL ? (double) (rest->end - rest->next) /
                                                    (double) g_bytes_get_size (source->decoded)
                                              : 0;

  return ((double) (reader->current - reader->inputs) + 1 - left) / reader->n_inputs;
}

gboolean
sw_reader_advance (SwReader *reader)
{
  gboolean is_used_up = reader->has_record && reader->current->source.is_edge_list;

  reader->has_record = TRUE;
  for (; is_used_up || !sw_source_next (&reader->current->source, &reader->dots);
       is_used_up = FALSE) {
    if (reader->current + 1 == reader->inputs + reader->n_inputs)
      return FALSE;
    reader->current++;
  }
  reader->position = reader->current->source.table != NULL
                         ? reader->current->source.picker.rows.start.position
                         : reader->dots.record.position;
  return TRUE;
}

SwTextPosition
sw_reader_get_position (const SwReader *reader)
{
  return reader->position;
}

gboolean
sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error)
{
  g_return_val_if_fail (reader->has_record && reader->dots.kind == SW_RECORD_SHAPE, FALSE);

  SwSource *source = &reader->current->source;

  reader->dots.marks = (SwMarks){ 0 };
  do {
    if (!sw_source_read (source, &reader->dots, error))
      return blame (reader->current, error);
  } while (source->is_edge_list && sw_source_next (source, &reader->dots));
  *marks = reader->dots.marks;
  return TRUE;
}

gboolean
sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error)
{
  g_return_val_if_fail (reader->has_record && reader->dots.kind == SW_RECORD_PATTERN, FALSE);

  if (!sw_source_read (&reader->current->source, &reader->dots, error))
    return blame (reader->current, error);
  *typed = reader->dots.typed;
  return TRUE;
}

gboolean
sw_reader_read_count (SwReader *reader, guint64 *count, GError **error)
{
  const SwSource *source = &reader->current->source;

  *count = 1;
  return source->table == NULL || sw_picker_read_count (&source->picker, count, error) ||
         blame (reader->current, error);
}

const char *
sw_reader_get_group (SwReader *reader)
{
  const SwSource *source = &reader->current->source;

  return source->table == NULL ? ""
                               : sw_cell_get_text (sw_rows_get_cell (&source->picker.rows,
                                                                     source->table->layout.group),
                                                   reader->cell);
}

guint
sw_reader_get_n_attempts (const SwReader *reader)
{
  const SwTable *table = reader->current->source.table;

  return table != NULL ? table->layout.attempts->len : 0;
}

gboolean
sw_reader_read_attempt (SwReader *reader, guint index, SwTypedPattern *typed, GError **error)
{
  g_return_val_if_fail (reader->has_record && index < sw_reader_get_n_attempts (reader), FALSE);

  const SwSource *source = &reader->current->source;
  const guint column = sw_indices_get (source->table->layout.attempts, index);
  const SwCell cell = sw_rows_get_cell (&source->picker.rows, column);

  *typed = (SwTypedPattern){ 0 };
  if (sw_cell_is_padding (cell))
    return TRUE;

  reader->dots.may_be_padded = FALSE;
  sw_dots_scan (&reader->dots, sw_cell_get_value (cell), SW_EXTENT_CELL);
  if (sw_dots_read (&reader->dots, error)) {
    *typed = reader->dots.typed;
    return TRUE;
  }

  g_autofree char *name = sw_columns_describe (source->table->columns, column);

  /* Translators: put before what is wrong with a cell. %s is a heading in quotes, or a number. */
  g_prefix_error (error, _ ("Column %s: "), name);
  return blame (reader->current, error);
}

guint
sw_reader_get_n_columns (const SwReader *reader)
{
  return reader->headings->len;
}

const char *
sw_reader_get_heading (const SwReader *reader, guint column)
{
  g_return_val_if_fail (column < reader->headings->len, "");

  return reader->headings->pdata[column];
}

/* Which of the current table's columns it is, or -1. */
static int
find_own (const SwReader *reader, guint column)
{
  return reader->current->places != NULL ? sw_indices_find (reader->current->places, column) : -1;
}

const char *
sw_reader_get_cell (SwReader *reader, guint column)
{
  const int own = find_own (reader, column);

  return own < 0 ? ""
                 : sw_cell_get_text (sw_rows_get_cell (&reader->current->source.picker.rows, own),
                                     reader->cell);
}

gboolean
sw_reader_holds_record (const SwReader *reader, guint column)
{
  const int own = find_own (reader, column);

  return own >= 0 && sw_indices_find (reader->current->source.table->layout.read, own) >= 0;
}

int
sw_reader_find_attempt (const SwReader *reader, guint column)
{
  const int own = find_own (reader, column);

  return own < 0 ? -1 : sw_indices_find (reader->current->source.table->layout.attempts, own);
}

gboolean
sw_text_is_unfinished (const char *text)
{
  g_auto (SwDots) dots = sw_dots_new (&(SwReaderSettings){ .grid = sw_grid_get_default () });
  SwScanner scanner =
      sw_dots_make_scanner (&dots, sw_characters_of_string (text), SW_EXTENT_RECORD);

  return sw_scanner_next (&scanner, &dots.record) && dots.record.leaves_bracket_open &&
         !scanner.line_is_empty;
}
