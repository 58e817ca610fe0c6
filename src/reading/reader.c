#include "reading/reader.h"

#include "reading/picker.h"

#include <glib/gi18n.h>

enum {
  /* A naming that has read this many more records than any other is not going to be overtaken. */
  DECISIVE_LEAD = 1000,
};

struct SwReader {
  /* (element-type SwTable) */
  GPtrArray *tables;
  /* (nullable) */
  GStrv names;
  SwNamingChoice choice;
  GPtrArray *notes;

  /* The index of the current table, and the place in it. */
  guint index;
  SwPicker picker;
  /* Of the current record, which in an edge list is not the current row. */
  SwTextPosition position;
  SwDots dots;
  GString *cell;
};

/* Stands before the first row of a table. */
static void
go_to_table (SwReader *reader, guint index)
{
  const SwTable *table = reader->tables->pdata[index];

  if (reader->picker.table != NULL)
    sw_picker_clear (&reader->picker);
  reader->index = index;
  reader->picker = sw_picker_new (table, reader->dots.chains.coordinates);
  reader->dots.chains.is_in_table = table->columns->len > 0;
  reader->dots.may_be_padded = table->layout == SW_LAYOUT_DOTS && !table->joins_rows;
}

/* With `skips_rest`, from the next table. */
static gboolean
take_row (SwReader *reader, gboolean skips_rest)
{
  for (; skips_rest || !sw_picker_next (&reader->picker); skips_rest = FALSE) {
    if (reader->index + 1 == reader->tables->len)
      return FALSE;
    go_to_table (reader, reader->index + 1);
  }
  return TRUE;
}

static gboolean
is_decided (const SwNamingEvidence *evidence)
{
  const guint *n = evidence->n_records;
  const guint most = MAX (MAX (n[SW_NAMING_FROM_0], n[SW_NAMING_FROM_1]), n[SW_NAMING_LETTERS]);

  return 2 * most >=
         n[SW_NAMING_FROM_0] + n[SW_NAMING_FROM_1] + n[SW_NAMING_LETTERS] + DECISIVE_LEAD;
}

/* The naming that reads most records. If none reads any, their names alone decide, so that errors
 * are about what is really wrong. */
static SwNamingChoice
infer_naming (SwReader *reader, const SwReaderSettings *settings)
{
  const SwChains *chains = &reader->dots.chains;
  SwNamingEvidence read = { 0 };
  SwNamingEvidence unread = { 0 };
  /* Pairs in brackets are the form of the original puzzle, which is always numbered from 0. */
  gboolean is_puzzle = TRUE;

  go_to_table (reader, 0);
  while (!is_decided (&read) && sw_monitor_check (settings->monitor, NULL) &&
         take_row (reader, FALSE))
    if (reader->picker.fault != NULL)
      continue;
    else if (!sw_dots_try_namings (&reader->dots, reader->picker.text, &read))
      sw_chains_add_to_evidence (chains, &unread);
    else if (chains->links->len > 0)
      is_puzzle &=
          chains->links->len == 2 * chains->n_chains && sw_chains_get (chains, 0)->depth > 0;

  const gboolean is_unread = sw_naming_evidence_is_empty (&read);
  SwNamingChoice choice =
      sw_naming_choose (is_unread ? &unread : &read, &settings->clues, settings->grid);

  choice.is_ambiguous &= is_unread || !is_puzzle;
  return choice;
}

static void
add_notes (SwReader *reader, guint index)
{
  const SwTable *table = reader->tables->pdata[index];
  const guint n_earlier = reader->notes->len;

  if (reader->names != NULL && table->titles.first != 0)
    g_ptr_array_add (reader->notes, sw_describe_titles (table->titles));
  if (table->columns->len > 0)
    sw_table_add_notes (table, reader->choice.naming, reader->notes);
  for (guint i = n_earlier; reader->names != NULL && i < reader->notes->len; i++) {
    g_autofree char *note = reader->notes->pdata[i];

    reader->notes->pdata[i] = g_strconcat (reader->names[index], ": ", note, NULL);
  }
}

static SwReader *
reader_new (GPtrArray *tables, const char *const *names, const SwReaderSettings *settings)
{
  SwReader *reader = g_new0 (SwReader, 1);

  *reader = (SwReader){ g_ptr_array_ref (tables), g_strdupv ((GStrv) names),
                        .notes = g_ptr_array_new_null_terminated (1, g_free, TRUE),
                        .dots = sw_dots_new (settings), .cell = g_string_new (NULL) };
  reader->choice = settings->naming != NULL ? (SwNamingChoice){ .naming = *settings->naming }
                                            : infer_naming (reader, settings);
  reader->dots.dialect.naming = reader->choice.naming;
  go_to_table (reader, 0);
  for (guint i = 0; i < tables->len; i++)
    add_notes (reader, i);
  return reader;
}

SwReader *
sw_reader_new_for_texts (const GPtrArray *texts, const char *const *names,
                         const SwReaderSettings *settings, GError **error)
{
  g_return_val_if_fail (texts->len > 0 && settings->grid != NULL, NULL);

  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_table_free);

  for (guint i = 0; i < texts->len; i++) {
    SwTable *table = sw_table_open (texts->pdata[i], settings);

    g_ptr_array_add (tables, table);
    if (table->problem != NULL) {
      g_propagate_prefixed_error (error, g_steal_pointer (&table->problem),
                                  names != NULL ? "%s: " : "%s", names != NULL ? names[i] : "");
      return NULL;
    }
  }

  g_autoptr (SwReader) reader = reader_new (tables, names, settings);

  return sw_monitor_check (settings->monitor, error) ? g_steal_pointer (&reader) : NULL;
}

SwReader *
sw_reader_new_for_text (GBytes *text, const SwReaderSettings *settings, GError **error)
{
  return sw_reader_new_for_texts (&(GPtrArray){ (gpointer[]){ text }, 1 }, NULL, settings, error);
}

SwReader *
sw_reader_new_for_arguments (const char *const *arguments, const SwReaderSettings *settings)
{
  g_return_val_if_fail (arguments[0] != NULL && settings->grid != NULL, NULL);

  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_table_free);

  for (guint i = 0; arguments[i] != NULL; i++) {
    SwCharacters text = sw_characters_of_string (arguments[i]);

    text.position.line = i + 1;
    g_ptr_array_add (tables, sw_table_new (text, SW_SEPARATOR_ARGUMENT));
  }
  return reader_new (tables, NULL, settings);
}

void
sw_reader_free (SwReader *reader)
{
  sw_picker_clear (&reader->picker);
  g_ptr_array_unref (reader->tables);
  g_strfreev (reader->names);
  g_ptr_array_unref (reader->notes);
  sw_dots_clear (&reader->dots);
  g_string_free (reader->cell, TRUE);
  g_free (reader);
}

static const SwTable *
get_first (const SwReader *reader)
{
  return reader->tables->pdata[0];
}

SwNamingChoice
sw_reader_get_naming (const SwReader *reader)
{
  return reader->choice;
}

SwTitles
sw_reader_get_titles (const SwReader *reader)
{
  return reader->names == NULL ? get_first (reader)->titles : (SwTitles){ 0 };
}

const char *const *
sw_reader_get_table_notes (const SwReader *reader)
{
  return (const char *const *) reader->notes->pdata;
}

gboolean
sw_reader_may_have_header (const SwReader *reader)
{
  for (guint i = 0; i < reader->tables->len; i++)
    if (((const SwTable *) reader->tables->pdata[i])->may_have_header)
      return TRUE;
  return FALSE;
}

char *
sw_reader_describe_possible_counts (const SwReader *reader)
{
  const SwTable *table = get_first (reader);

  for (guint i = 0; i < table->columns->len && table->count == SW_NO_COLUMN && !table->joins_rows;
       i++) {
    const SwColumn *column = SW_COLUMN (table, i);

    /* A heading that is known to mean something else, such as "id" or "age", rules a column out,
     * unless the header may be a title such as "Control group". */
    if ((column->kind == SW_HEADING_OTHER || !table->has_header ||
         (table->separator == ' ' && table->columns->len == 2 && table->n_known < 2)) &&
        sw_indices_find (table->read, i) < 0 && i != table->group &&
        column->cells.n_numbers == MAX (column->cells.n_filled, 1) &&
        column->cells.n_leading_zeros == 0 && !sw_column_counts_up (column, 3) &&
        !column->holds_patterns)
      return sw_table_describe_column (table, i);
  }
  return NULL;
}

double
sw_reader_get_progress (const SwReader *reader)
{
  const SwCharacters body = reader->picker.table->body;
  const double share =
      (double) (reader->picker.rows.rest.next - body.next) / (double) MAX (body.end - body.next, 1);

  return (reader->index + share) / reader->tables->len;
}

gboolean
sw_reader_advance (SwReader *reader)
{
  const gboolean has_record =
      take_row (reader, reader->picker.text.next != NULL && reader->picker.table->is_edge_list);

  reader->position = reader->picker.rows.start.position;
  return has_record;
}

SwTextPosition
sw_reader_get_position (const SwReader *reader)
{
  return reader->position;
}

/* Says which text the error is in. Returns FALSE. */
static gboolean
blame (const SwReader *reader, GError **error)
{
  if (reader->names != NULL)
    g_prefix_error (error, "%s: ", reader->names[reader->index]);
  return FALSE;
}

static gboolean
read_row (SwReader *reader, GError **error)
{
  if (reader->picker.fault == NULL)
    return sw_dots_read (&reader->dots, reader->picker.text, error);
  g_propagate_error (error, g_steal_pointer (&reader->picker.fault));
  return FALSE;
}

gboolean
sw_reader_read_shape (SwReader *reader, SwMarks *marks, GError **error)
{
  g_return_val_if_fail (reader->picker.text.next != NULL && reader->dots.kind == SW_RECORD_SHAPE,
                        FALSE);

  const gboolean is_edge_list = reader->picker.table->is_edge_list;

  reader->dots.marks = (SwMarks){ 0 };
  do {
    if (!read_row (reader, error) ||
        (is_edge_list && !sw_chains_are_pair (&reader->dots.chains) &&
         !sw_text_reject (
             error, reader->picker.text.position,
             _ ("The first rows are pairs, so this is one list of lines, but this row is not a pair"))))
      return blame (reader, error);
  } while (is_edge_list && sw_picker_next (&reader->picker));
  *marks = reader->dots.marks;
  return TRUE;
}

gboolean
sw_reader_read_pattern (SwReader *reader, SwTypedPattern *typed, GError **error)
{
  g_return_val_if_fail (reader->picker.text.next != NULL && reader->dots.kind == SW_RECORD_PATTERN,
                        FALSE);

  const gboolean is_read = read_row (reader, error) || blame (reader, error);

  *typed = reader->dots.typed;
  return is_read;
}

gboolean
sw_reader_read_count (SwReader *reader, guint64 *count, GError **error)
{
  *count = 1;
  return reader->picker.table->count == SW_NO_COLUMN ||
         sw_picker_read_count (&reader->picker, count, error) || blame (reader, error);
}

const char *
sw_reader_get_group (SwReader *reader)
{
  return sw_cell_get_text (sw_rows_get_cell (&reader->picker.rows, reader->picker.table->group),
                           reader->cell);
}

guint
sw_reader_get_n_attempts (const SwReader *reader)
{
  return reader->picker.table->attempts->len;
}

gboolean
sw_reader_read_attempt (SwReader *reader, guint index, SwTypedPattern *typed, GError **error)
{
  g_return_val_if_fail (index < sw_reader_get_n_attempts (reader), FALSE);

  const guint column = SW_INDEX (reader->picker.table->attempts, index);
  const SwCell cell = sw_rows_get_cell (&reader->picker.rows, column);

  reader->dots.typed = (SwTypedPattern){ 0 };
  if (sw_cell_is_padding (cell) || sw_dots_read (&reader->dots, sw_cell_get_value (cell), error)) {
    *typed = reader->dots.typed;
    return TRUE;
  }

  g_autofree char *name = sw_table_describe_column (reader->picker.table, column);

  /* Translators: put before what is wrong with a cell. %s is a heading in quotes, or a number. */
  g_prefix_error (error, _ ("Column %s: "), name);
  return blame (reader, error);
}

guint
sw_reader_get_n_columns (const SwReader *reader)
{
  return get_first (reader)->columns->len;
}

const char *
sw_reader_get_heading (const SwReader *reader, guint column)
{
  g_return_val_if_fail (column < sw_reader_get_n_columns (reader), "");

  return SW_COLUMN (get_first (reader), column)->name;
}

/* The current table's column that has the heading of the first table's, or SW_NO_COLUMN. */
static guint
find_own (const SwReader *reader, guint column)
{
  const SwTable *table = reader->picker.table;

  for (guint i = 0; i < table->columns->len; i++)
    if (g_str_equal (SW_COLUMN (table, (column + i) % table->columns->len)->name,
                     sw_reader_get_heading (reader, column)))
      return (column + i) % table->columns->len;
  return SW_NO_COLUMN;
}

const char *
sw_reader_get_cell (SwReader *reader, guint column)
{
  return sw_cell_get_text (sw_rows_get_cell (&reader->picker.rows, find_own (reader, column)),
                           reader->cell);
}

gboolean
sw_reader_holds_record (const SwReader *reader, guint column)
{
  return sw_indices_find (reader->picker.table->read, find_own (reader, column)) >= 0;
}

int
sw_reader_find_attempt (const SwReader *reader, guint column)
{
  return sw_indices_find (reader->picker.table->attempts, find_own (reader, column));
}

gboolean
sw_text_is_unfinished (const char *text)
{
  g_auto (SwRows) rows = sw_rows_new (sw_characters_of_string (text), SW_SEPARATOR_RECORDS);

  return sw_rows_next (&rows) && rows.is_unfinished;
}
