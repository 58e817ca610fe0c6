/* A text is tried as JSON, then with its steadiest separator, then with spaces, and then as one
 * column. Almost any list can be cut into cells, so text that reads whole stays plain unless a
 * header or the user says otherwise. */
#include "reading/table.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_SAMPLE_BYTES = 1 << 20,
};

guint
sw_count_plain_records (SwCharacters text, SwDots *dots)
{
  SwScanner scanner = sw_dots_make_scanner (dots, text, SW_EXTENT_RECORD);
  guint n_records = 0;
  guint n_read = 0;

  scanner.characters.end = text.next + MIN (text.end - text.next, MAX_SAMPLE_BYTES);
  for (; n_records < SW_SAMPLED_ROWS && sw_scanner_next (&scanner, &dots->record); n_records++)
    n_read += sw_dots_is_record (dots);
  return 2 * n_read >= n_records ? n_read : 0;
}

/* Examines the rows of `sample`, and chooses the columns. The error is at `position`. */
static void
settle (SwTable *table, SwCharacters sample, SwTextPosition position,
        const SwReaderSettings *settings, SwDots *dots)
{
  g_auto (SwRows) rows = sw_rows_new (sample, table->separator);
  g_autoptr (GError) problem = NULL;

  table->n_sampled_rows = sw_columns_examine (table->columns, &rows, dots);
  if (table->n_sampled_rows == 0)
    sw_text_reject (&table->problem, position, _ ("This table has a header, but no rows under it"));
  else if (!sw_layout_choose (&table->layout, table->columns, table->separator, settings, &problem))
    sw_text_fail (&table->problem, problem->code, position, "%s", problem->message);
  else if (table->layout.kind == SW_LAYOUT_LINE && settings->kind == SW_RECORD_PATTERN)
    sw_text_reject (
        &table->problem, position,
        _ ("This table lists the lines of a shape, but a pattern is needed: its dots in order"));
}

static SwTable *
table_new (gunichar separator)
{
  const SwTable table = { separator, .columns = sw_columns_new () };

  return g_memdup2 (&table, sizeof table);
}

static SwTable *
read_json (SwCharacters values, const SwReaderSettings *settings, SwDots *dots)
{
  SwTable *table = table_new (SW_SEPARATOR_JSON);
  g_auto (SwRows) rows = sw_rows_new (values, SW_SEPARATOR_JSON);
  const GPtrArray *keys = sw_json_rows_get_keys (rows.json);
  g_autoptr (GError) fault = NULL;

  table->start.body = values;
  for (guint i = 0; i < SW_SAMPLED_ROWS && rows.rest.next - values.next < MAX_SAMPLE_BYTES &&
                    sw_rows_next (&rows);
       i++)
    if (fault == NULL)
      fault = g_steal_pointer (&rows.fault);
  for (guint i = 0; i < MAX (keys->len, 1); i++)
    sw_columns_append (table->columns, i < keys->len ? keys->pdata[i] : "");

  table->start.has_header = keys->len > 0;
  values.end = rows.rest.next;
  settle (table, values, values.position, settings, dots);
  if (table->problem != NULL && fault != NULL) {
    g_error_free (table->problem);
    table->problem = g_steal_pointer (&fault);
  }
  return table;
}

/* Returns: (transfer full) (nullable) */
static SwTable *
find_json (SwCharacters text, const SwReaderSettings *settings, SwDots *dots)
{
  g_autoptr (SwTable) table = table_new (SW_SEPARATOR_JSON);
  SwJsonOutline outline;

  if (!sw_json_rows_outline (text, &outline, &table->problem))
    return g_steal_pointer (&table);

  const gboolean has_elements = sw_json_rows_find_value (&outline.elements);

  if ((!outline.has_keys && (!has_elements || settings->kind == SW_RECORD_SHAPE)) ||
      sw_count_plain_records (text, dots) > 0)
    return NULL;

  g_autoptr (SwTable) of_array = has_elements ? read_json (outline.elements, settings, dots) : NULL;

  /* The array in {"id": 1, "pattern": [0,3,6,7]} is a cell, and not the rows. */
  if (of_array == NULL ||
      (of_array->problem != NULL && outline.is_object && !of_array->start.has_header))
    return read_json (text, settings, dots);
  return outline.has_keys || of_array->problem == NULL ? g_steal_pointer (&of_array) : NULL;
}

/* Whether a text that the user said nothing about is this table, rather than a plain list. */
static gboolean
is_table (const SwTable *table, SwRecordKind kind, SwDots *dots)
{
  const SwTableStart *start = &table->start;
  const gboolean is_spaced = table->separator == ' ';
  const gboolean is_list = sw_count_plain_records (start->body, dots) > 0;
  const SwColumn *chosen =
      table->problem == NULL
          ? sw_columns_get (table->columns, sw_indices_get (table->layout.read, 0))
          : NULL;
  const gboolean is_found = chosen != NULL && sw_column_holds_records (chosen);
  guint n_of_records = 0;
  guint n_of_dots = 0;
  guint n_full = 0;
  gboolean has_words = FALSE;
  gboolean has_row_numbers = FALSE;

  for (guint i = 0; i < table->columns->len; i++) {
    const SwColumn *column = sw_columns_get (table->columns, i);

    n_of_records += sw_column_holds_records (column);
    n_of_dots += sw_column_holds_dots (column);
    n_full += 2 * column->n_filled >= table->n_sampled_rows;
    has_words |= sw_column_is_mostly (column, column->n_words);
    has_row_numbers |=
        sw_column_counts_up (column, 3) && column->n_leading_zeros == 0 && column != chosen;
  }

  /* A list under one heading is a table only so that its cells are read as cells. */
  if (table->separator == SW_SEPARATOR_NONE)
    return start->has_header && is_found &&
           memchr (start->body.next, '#', start->body.end - start->body.next) == NULL;
  if (!start->has_header) {
    if (is_found && table->layout.count != SW_NO_COLUMN)
      return !is_list || !is_spaced;
    if (table->n_sampled_rows < 2 || (n_full < 2 && is_list))
      return FALSE;
    return is_found ? !is_list || has_row_numbers ||
                          (table->separator == '\t' && kind == SW_RECORD_PATTERN)
                    : !is_list && (n_of_records > 1 || (has_words && n_of_dots > 0));
  }

  if ((chosen != NULL && table->layout.kind != SW_LAYOUT_RECORD) ||
      g_error_matches (table->problem, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES))
    return TRUE;
  /* Which of these columns are the dots? A title seldom has a word for each of them. */
  if (n_of_dots >= 3 && (!is_spaced || table->n_sampled_rows > 1))
    return TRUE;
  if (is_spaced && is_list)
    return is_found &&
           (has_row_numbers || (start->n_known >= 2 && chosen->heading.kind == SW_HEADING_PATTERN));
  return n_of_records > 0 || (is_spaced ? start->n_known >= 2 : !is_list || start->n_known >= 2);
}

static gunichar
find_steadiest_separator (SwCharacters sample)
{
  /* The least likely to be part of a cell comes first. */
  static const gunichar separators[] = { '\t', ';', '|', ',', U'，' };
  gunichar best = SW_SEPARATOR_NONE;
  guint best_score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++) {
    const SwWidths widths = sw_widths_measure (sample, separators[i]);
    const guint score = 2 * widths.steadiness + (widths.usual > 1);

    if (score > best_score) {
      best = separators[i];
      best_score = score;
    }
  }
  return best;
}

/* Whole lines from the start of `text`. */
static SwCharacters
take_sample (SwCharacters text)
{
  if (text.end - text.next > MAX_SAMPLE_BYTES)
    for (text.end = text.next + MAX_SAMPLE_BYTES; text.end > text.next && text.end[-1] != '\n';)
      text.end--;
  return text;
}

SwTable *
sw_table_find (SwCharacters text, const SwReaderSettings *settings, gboolean *may_have_header)
{
  const SwColumnChoice *choice = &settings->columns;
  const gboolean is_asked_for = settings->has_header || choice->records != NULL ||
                                choice->group != NULL || choice->per != NULL ||
                                choice->attempts != NULL ||
                                (choice->count != NULL && !g_str_equal (choice->count, "none"));
  g_auto (SwDots) dots = sw_dots_new (settings);
  /* (nullable): the first that cannot be read, in case no later one can. */
  g_autoptr (SwTable) refused = find_json (text, settings, &dots);

  *may_have_header = FALSE;
  if (refused != NULL)
    return g_steal_pointer (&refused);

  const SwCharacters sample = take_sample (text);
  const gunichar separators[] = { find_steadiest_separator (sample), ' ', SW_SEPARATOR_NONE };

  for (gsize i = separators[0] == SW_SEPARATOR_NONE; i < G_N_ELEMENTS (separators); i++) {
    if (separators[i] == ' ' && sw_widths_measure (sample, ' ').usual < 2)
      continue;

    g_autoptr (SwTable) table = table_new (separators[i]);

    table->start = sw_find_table_start (sample, separators[i], settings, &dots, table->columns);
    settle (table, table->start.body, table->start.position, settings, &dots);
    *may_have_header |= table->start.n_counting > 2;
    if (sample.next == sample.end || !(is_asked_for || is_table (table, settings->kind, &dots)))
      continue;

    *may_have_header |= table->start.n_counting > 1;
    table->start.body.end = text.end;
    if ((table->problem == NULL && (refused == NULL || separators[i] == ' ')) ||
        (table->start.has_header && refused == NULL))
      return g_steal_pointer (&table);
    if (refused == NULL)
      refused = g_steal_pointer (&table);
  }
  return g_steal_pointer (&refused);
}

void
sw_table_free (SwTable *table)
{
  g_array_unref (table->columns);
  g_clear_error (&table->problem);
  sw_layout_clear (&table->layout);
  g_free (table);
}

char *
sw_table_describe_possible_counts (const SwTable *table)
{
  const SwLayout *layout = &table->layout;

  for (guint i = 0; i < table->columns->len && layout->count == SW_NO_COLUMN && !layout->joins_rows;
       i++) {
    const SwColumn *column = sw_columns_get (table->columns, i);

    /* A heading that is known to mean something else, such as "id" or "age", rules a column out. */
    if ((column->heading.kind == SW_HEADING_OTHER || !table->start.has_header) &&
        sw_indices_find (layout->read, i) < 0 && i != layout->group && column->n_filled > 0 &&
        column->n_numbers == column->n_filled && column->n_leading_zeros == 0 &&
        !sw_column_counts_up (column, 3) && !sw_column_holds_records (column))
      return sw_columns_describe (table->columns, i);
  }
  return NULL;
}

void
sw_table_add_notes (const SwTable *table, SwNaming naming, GPtrArray *notes)
{
  enum {
    /* About two patterns in five start at dot 0, so this many numbers without one are suspect. */
    ENOUGH_ROWS = 10,
  };
  const SwLayout *layout = &table->layout;
  const guint index = sw_indices_get (layout->read, 0);
  const SwColumn *column = sw_columns_get (table->columns, index);
  g_autofree char *first = sw_columns_describe (table->columns, index);
  g_autofree char *last =
      sw_columns_describe (table->columns, sw_indices_get (layout->read, layout->read->len - 1));
  g_autofree char *count =
      layout->count != SW_NO_COLUMN ? sw_columns_describe (table->columns, layout->count) : NULL;

  if (layout->read->len < table->columns->len)
    g_ptr_array_add (
        notes,
        layout->read->len == 1
            /* Translators: in these notes a column is its heading in quotes, or its number. */
            ? g_strdup_printf (_ ("Patterns were read from column %s"), first)
            : g_strdup_printf (layout->read->len == 2 ? _ ("Dots were read from columns %s and %s")
                                                      : _ ("Dots were read from columns %s to %s"),
                               first, last));
  if (count != NULL && layout->kind != SW_LAYOUT_LINE)
    g_ptr_array_add (notes, g_strdup_printf (_ ("Column %s was taken as counts, not dots"), count));
  if (layout->note != NULL)
    g_ptr_array_add (notes, g_strdup (layout->note));
  if (layout->kind == SW_LAYOUT_RECORD && naming == SW_NAMING_FROM_0 &&
      column->n_leading_zeros == 0 && column->n_numbers == column->n_filled &&
      (column->n_short > 0 || column->n_numbers >= ENOUGH_ROWS))
    g_ptr_array_add (
        notes,
        g_strdup (_ (
            "None of the first patterns starts with 0. A spreadsheet may have dropped each leading zero, making 01258 into 1258")));
}
