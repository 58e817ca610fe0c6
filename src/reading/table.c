/* A text is tried as a table with each delimiter in turn, first with a header and then without:
 *
 * 1. sample.c cuts the first rows into cells, and notes what each cell could be.
 * 2. header.c finds the titles, the header and the first row of data.
 * 3. columns.c sums up each column, and layout.c chooses the ones to read.
 * 4. This file weighs that reading against plain text. Almost any list can be cut into cells, so a
 *    table needs evidence: the user's choice of a column, a heading that means something, or rows
 *    that make no sense whole. Without it, the text is plain.
 */
#include "reading/table.h"

#include <glib/gi18n.h>
#include <string.h>

/* The least likely to be part of a cell comes first. */
static const gunichar delimiters[] = { '\t', ';', '|', ',', U'，', ' ', SW_NO_DELIMITER };

/* What speaks for a table or for plain text, in the sample. */
typedef struct {
  guint n_rows;
  /* Those that are records when taken whole. */
  guint n_plain_rows;
  /* Of the columns that are filled but not read, some: */
  gboolean has_id_or_count;
  gboolean has_row_numbers;
  gboolean has_words;
  /* cannot be chains of a shape; */
  gboolean has_no_chains;
  /* are chains with dashes. */
  gboolean has_chains;
  /* Of the cells that are read. */
  guint n_cells;
  guint n_decimals;
} Evidence;

static Evidence
gather_evidence (SwTable *table, const SwSample *sample, const SwTableStart *start)
{
  Evidence evidence = { 0 };
  guint n_lettered = 0;

  for (guint i = start->first_row; i < sample->rows->len; i++) {
    evidence.n_rows += !sw_sample_get_row (sample, i)->row.is_comment;
    evidence.n_plain_rows += sw_sample_get_row (sample, i)->reads_as_plain_text;
  }

  for (guint i = 0; i < table->columns->len; i++) {
    const SwColumn *column = sw_columns_get (table->columns, i);
    const SwHeadingKind kind = column->heading.kind;

    if (table->problem == NULL && sw_layout_reads (&table->layout, i)) {
      evidence.n_cells += column->n_filled;
      evidence.n_decimals += column->n_decimals;
      /* Words are mistakes, and must not outvote the dots. */
      if (2 * column->n_lettered > column->n_filled)
        n_lettered += MIN (column->n_lettered, column->n_dots + column->n_readable);
    } else if (column->n_filled > 0) {
      const gboolean is_words = column->n_lettered == column->n_filled && column->n_dots == 0 &&
                                column->n_readable < column->n_filled;

      table->has_other_columns = TRUE;
      evidence.has_id_or_count |= kind == SW_HEADING_ID || kind == SW_HEADING_COUNT;
      evidence.has_row_numbers |= column->numbers_the_rows;
      evidence.has_words |= is_words;
      evidence.has_no_chains |= is_words || column->n_dots == column->n_filled;
      evidence.has_chains |= column->n_joined == column->n_filled;
    }
  }

  table->is_in_letters = n_lettered > 0 && 2 * n_lettered >= evidence.n_cells;
  table->n_sampled_rows = evidence.n_rows;
  return evidence;
}

static gboolean
is_mostly_plain (const Evidence *evidence)
{
  return 2 * evidence->n_plain_rows >= evidence->n_rows;
}

/* A single column under "pattern" is a table only so that its cells are read as cells. */
static gboolean
is_single_column (const SwTable *table, const SwSample *sample, const SwTableStart *start)
{
  const SwColumn *column = sw_columns_get (table->columns, 0);
  const SwSampleRow *first = sw_sample_get_row (sample, start->first_row);
  g_autoptr (GString) text = g_string_new (NULL);
  const SwCell cell = sw_text_row_get_cell (&first->row, 0);

  /* A sentence there is a second title. */
  sw_cell_get_text (&cell, text);
  if (first->looks & SW_LOOKS_LETTERED && !first->reads_as_plain_text &&
      strpbrk (text->str, " ,;") != NULL)
    return FALSE;

  /* Anything else in it may be the start of a record of several lines. */
  for (guint i = start->first_row; i < sample->rows->len; i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, i);

    if (!row->reads_as_plain_text && !row->row.is_comment &&
        !(row->looks & (SW_LOOKS_NUMBER | SW_LOOKS_MISSING | SW_LOOKS_LETTERED | SW_LOOKS_PATTERN)))
      return FALSE;
  }
  return sw_column_is_mostly (column, column->n_patterns + column->n_lost_zeros);
}

static gboolean
is_table_with_header (const SwTable *table, const Evidence *evidence, const SwTableStart *start)
{
  const SwLayout *layout = &table->layout;
  /* Any title can be cut at spaces, and so can a comment. */
  const gboolean may_be_prose = table->delimiter == ' ';

  if (table->problem != NULL)
    return may_be_prose ? evidence->has_id_or_count && !is_mostly_plain (evidence)
                        : evidence->has_id_or_count ||
                              (evidence->n_plain_rows == 0 && evidence->has_words) ||
                              sw_columns_count_convincing (table->columns) > 1;

  if (layout->kind == SW_LAYOUT_ONE_COLUMN) {
    const SwColumn *column = sw_columns_get (table->columns, layout->first);

    /* "User patterns" over pairs of dots is a title. */
    if (may_be_prose && sw_column_is_mostly (column, column->n_dots))
      return FALSE;
    if (evidence->has_row_numbers || layout->count != SW_NO_COLUMN)
      return TRUE;
    if (!is_mostly_plain (evidence))
      return layout->is_convincing || !may_be_prose || evidence->has_words;
    if (evidence->has_chains && (may_be_prose || !layout->is_headed))
      return FALSE;
    return may_be_prose ? layout->is_headed && evidence->n_rows > 1
                        : layout->is_convincing || evidence->has_id_or_count;
  }

  if (layout->is_headed && layout->kind != SW_LAYOUT_DOT_COLUMNS && layout->is_convincing)
    return TRUE;
  if (table->has_other_columns)
    return !may_be_prose || layout->is_headed || evidence->has_words ||
           (evidence->has_id_or_count && evidence->has_row_numbers);
  return evidence->n_decimals > 0 || (!may_be_prose && !start->header->row.is_comment &&
                                      evidence->n_plain_rows < evidence->n_rows);
}

static gboolean
is_table_without_header (const SwTable *table, const Evidence *evidence, SwRecordKind kind)
{
  const SwLayout *layout = &table->layout;

  if (table->problem != NULL)
    return evidence->n_rows > 1 && evidence->n_plain_rows == 0 &&
           sw_columns_count_convincing (table->columns) > 1;
  if (layout->count != SW_NO_COLUMN)
    return table->delimiter == '\t' || evidence->n_plain_rows == 0;
  if (evidence->n_rows < 2)
    return FALSE;

  if (layout->kind == SW_LAYOUT_ONE_COLUMN)
    return layout->is_convincing && table->has_other_columns &&
           (kind == SW_RECORD_PATTERN ? evidence->n_plain_rows == 0
                                      : evidence->has_no_chains || evidence->has_row_numbers) &&
           evidence->n_plain_rows < evidence->n_rows;
  if (table->has_other_columns)
    return evidence->has_words && evidence->n_plain_rows < evidence->n_rows;
  /* 4.0 may also be the line from 4 to 0, but not where it is one of many. */
  return evidence->n_decimals > 1 && evidence->n_plain_rows < evidence->n_rows;
}

static SwTitles
find_titles (const SwTable *table, const SwSample *sample, const SwTableStart *start)
{
  const gboolean note_names_column = start->header != NULL && table->has_other_columns;
  SwTitles titles = { 0 };

  for (guint i = 0; i + note_names_column < start->first_row; i++) {
    const SwTextRow *row = &sw_sample_get_row (sample, i)->row;

    if (!row->is_comment) {
      titles.last = row->text.position.line;
      titles.first = titles.first != 0 ? titles.first : titles.last;
    }
  }
  return titles;
}

/* Returns: (transfer full) (nullable) */
static SwTable *
try_start (const SwSample *sample, const SwTableStart *start, const SwReaderSettings *settings)
{
  g_autoptr (SwTable) table = g_new0 (SwTable, 1);
  g_autoptr (GError) problem = NULL;
  const SwSampleRow *top =
      start->header != NULL ? start->header : sw_sample_get_row (sample, start->first_row);
  const SwTextPosition position = top->row.text.position;

  table->delimiter = sample->delimiter;
  table->columns = sw_columns_examine (sample, start);
  if (!sw_columns_choose (table->columns, sample, start, settings, &table->layout, &problem))
    sw_text_fail (&table->problem, problem->code, position, "%s", problem->message);

  const Evidence evidence = gather_evidence (table, sample, start);

  if (evidence.n_rows == 0) {
    g_clear_error (&table->problem);
    sw_text_reject (&table->problem, position, _ ("This table has a header, but no rows under it"));
    return sample->is_whole_text ? g_steal_pointer (&table) : NULL;
  }

  /* Past any comments, which the reading of rows would skip too. */
  table->body = sw_sample_get_row (sample, start->first_row)->row.text;
  table->titles = find_titles (table, sample, start);

  gboolean is_table;

  if (sw_column_choice_is_made (&settings->columns) || start->has_row_names ||
      g_error_matches (table->problem, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES))
    is_table = TRUE;
  else if (start->header == NULL)
    is_table = is_table_without_header (table, &evidence, settings->kind);
  else if (sample->delimiter == SW_NO_DELIMITER)
    is_table = table->problem == NULL && is_single_column (table, sample, start);
  else
    is_table = is_table_with_header (table, &evidence, start);
  return is_table ? g_steal_pointer (&table) : NULL;
}

/* Where the user chose a column, every delimiter gives a table, and they have to be compared. */
static guint
get_merit (const SwTable *table)
{
  if (table == NULL)
    return 0;
  if (table->problem != NULL)
    return 1;
  if (!table->layout.is_convincing)
    return 2;
  /* "0,3,6,7 12" is better cut at its space than at its commas. */
  return table->layout.kind == SW_LAYOUT_ONE_COLUMN && table->columns->len > 1 ? 4 : 3;
}

SwTable *
sw_table_find (SwCharacters text, const SwReaderSettings *settings)
{
  const gboolean is_chosen = sw_column_choice_is_made (&settings->columns);
  /* The best with a header, and the best without. */
  g_autoptr (SwTable) headed = NULL;
  g_autoptr (SwTable) bare = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (delimiters) && (is_chosen || headed == NULL); i++) {
    g_auto (SwSample) sample = sw_sample_take (text, delimiters[i], settings);
    SwTableStart start;
    const gboolean has_header = sw_find_start_with_header (&sample, settings, &start);
    SwTable *table = has_header ? try_start (&sample, &start, settings) : NULL;
    SwTable **best = table != NULL ? &headed : &bare;

    if (table == NULL && sw_find_start_without_header (&sample, settings, &start))
      table = try_start (&sample, &start, settings);
    if (*best == NULL || (is_chosen && get_merit (table) > get_merit (*best))) {
      SwTable *worse = *best;

      *best = table;
      table = worse;
    }
    g_clear_pointer (&table, sw_table_free);
  }

  SwTable *table = headed != NULL ? g_steal_pointer (&headed) : g_steal_pointer (&bare);

  if (table != NULL)
    table->body.end = text.end;
  return table;
}

void
sw_table_free (SwTable *table)
{
  g_array_unref (table->columns);
  g_clear_error (&table->problem);
  g_free (table);
}

/* About two patterns in five start at dot 0, so a column of numbers without one is suspect. */
static gboolean
may_have_lost_zeros (const SwColumn *column)
{
  enum {
    ENOUGH_ROWS = 10,
  };

  return column->n_leading_zeros == 0 &&
         (column->n_lost_zeros > 0 ||
          (column->n_numbers >= ENOUGH_ROWS && column->n_numbers == column->n_filled));
}

/* Of two columns without headings, the one that is not read, if it may be counts. */
static guint
find_possible_counts (const SwTable *table)
{
  const SwLayout *layout = &table->layout;

  if (table->columns->len != 2 || layout->kind != SW_LAYOUT_ONE_COLUMN ||
      layout->count != SW_NO_COLUMN || layout->group != SW_NO_COLUMN)
    return SW_NO_COLUMN;

  const guint index = 1 - layout->first;
  const SwColumn *other = sw_columns_get (table->columns, index);

  return other->name == NULL && other->heading.kind == SW_HEADING_OTHER &&
                 !other->numbers_the_rows && sw_column_is_mostly (other, other->n_numbers)
             ? index
             : SW_NO_COLUMN;
}

/* A heading that is known to mean something else, such as "id" or "age", rules a column out. */
static gboolean
may_be_counts (const SwColumn *column)
{
  return column->heading.kind == SW_HEADING_OTHER && column->n_filled > 0 &&
         column->n_numbers == column->n_filled && column->n_leading_zeros == 0 &&
         !column->rises_by_one && !column->is_convincing;
}

char *
sw_table_describe_possible_counts (const SwTable *table)
{
  const SwLayout *layout = &table->layout;

  /* The table's own notes speak of that one. */
  if (layout->count != SW_NO_COLUMN || find_possible_counts (table) != SW_NO_COLUMN)
    return NULL;
  for (guint i = 0; i < table->columns->len; i++)
    if (!sw_layout_reads (layout, i) && i != layout->group &&
        may_be_counts (sw_columns_get (table->columns, i)))
      return sw_columns_describe (table->columns, i);
  return NULL;
}

GStrv
sw_table_make_notes (const SwTable *table, SwNaming naming)
{
  const SwLayout *layout = &table->layout;
  g_autofree char *first = sw_columns_describe (table->columns, layout->first);
  g_autofree char *last = sw_columns_describe (table->columns, layout->last);
  GPtrArray *notes = g_ptr_array_new ();

  if (layout->kind == SW_LAYOUT_ONE_COLUMN && table->columns->len > 1)
    /* Translators: in these notes a column is its heading in quotes, or its number. */
    g_ptr_array_add (notes, g_strdup_printf (_ ("Patterns were read from column %s"), first));
  else if (layout->kind == SW_LAYOUT_DOT_COLUMNS && table->has_other_columns)
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("Dots were read from columns %s to %s"), first, last));
  else if (layout->kind == SW_LAYOUT_EDGE_LIST && table->has_other_columns)
    g_ptr_array_add (notes,
                     g_strdup_printf (_ ("Lines were read from columns %s and %s"), first, last));

  if (layout->count != SW_NO_COLUMN && layout->kind != SW_LAYOUT_EDGE_LIST) {
    g_autofree char *count = sw_columns_describe (table->columns, layout->count);

    g_ptr_array_add (notes, g_strdup_printf (_ ("Column %s was taken as counts, not dots"), count));
  }
  if (find_possible_counts (table) != SW_NO_COLUMN)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            /* Translators: “count” stays in English. */
            _ ("Column %u was not read. If it holds counts, add a header that calls it “count”"),
            find_possible_counts (table) + 1));
  if (layout->kind == SW_LAYOUT_ONE_COLUMN && naming == SW_NAMING_FROM_0 &&
      may_have_lost_zeros (sw_columns_get (table->columns, layout->first)))
    g_ptr_array_add (
        notes,
        g_strdup (_ (
            "None of the first patterns starts with 0. A spreadsheet may have dropped each leading zero, making 01258 into 1258")));

  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}
