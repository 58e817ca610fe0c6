/* A text is tried as JSON, then with its steadiest separator, then with spaces, and then as one
 * column. Almost any list can be cut into cells, so text that reads whole stays plain unless a
 * header or the user says otherwise. */
#include "reading/input.h"
#include "reading/notation.h"
#include "reading/table.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_SAMPLE_BYTES = 1 << 20,
};

static SwCharacters
take_sample (SwCharacters text)
{
  text.end = text.next + MIN (text.end - text.next, MAX_SAMPLE_BYTES);
  return text;
}

guint
sw_count_plain_records (SwCharacters text, const SwReaderSettings *settings)
{
  g_auto (SwDots) dots = sw_dots_new (settings);
  g_auto (SwRows) rows = sw_rows_new (take_sample (text), SW_SEPARATOR_RECORDS);
  guint n_records = 0;
  guint n_read = 0;

  for (; n_records < SW_SAMPLED_ROWS && sw_rows_next (&rows); n_records++)
    n_read += sw_dots_is_record (&dots, sw_rows_get_cell (&rows, 0).text);
  return 2 * n_read >= n_records ? n_read : 0;
}

/* Two pairs at the start make an edge list. A missing value is taken for the dot that it replaces,
 * so that it fails the whole list. Returns: (transfer full) */
static SwTable *
read_plain (SwCharacters text, const SwReaderSettings *settings)
{
  SwTable *table = sw_table_new (text, SW_SEPARATOR_RECORDS);
  g_auto (SwChains) chains = sw_chains_new (settings->grid, settings->coordinates);
  guint n_pairs = 0;
  guint n_damaged = 0;

  table->titles = sw_skip_titles (&table->body, settings);

  g_auto (SwRows) rows = sw_rows_new (table->body, SW_SEPARATOR_RECORDS);

  if (!sw_rows_next (&rows))
    sw_reject_empty (settings->kind, text.position, &table->problem);
  while (table->problem == NULL && n_pairs < 2) {
    if (sw_chains_parse (&chains, sw_rows_get_cell (&rows, 0).text, NULL) &&
        sw_chains_are_pair (&chains))
      n_pairs++;
    else if (!sw_check_nothing_is_missing (chains.text, NULL))
      n_damaged++;
    else
      return table;
    if (!sw_rows_next (&rows))
      break;
  }
  table->is_edge_list =
      settings->kind == SW_RECORD_SHAPE && n_pairs > 0 && n_pairs + n_damaged >= 2;
  return table;
}

/* Finds the header, tallies the columns, and chooses among them. Returns: (transfer full) */
static SwTable *
examine (SwCharacters text, gunichar separator, const SwReaderSettings *settings)
{
  SwTable *table = sw_table_new (take_sample (text), separator);
  g_auto (SwDots) dots = sw_dots_new (settings);
  g_autoptr (GError) problem = NULL;

  dots.chains.is_in_table = TRUE;
  if (separator != SW_SEPARATOR_JSON)
    sw_table_find_header (table, settings, &dots);

  g_auto (SwRows) rows = sw_rows_new (table->body, separator);
  const GPtrArray *keys = rows.json != NULL ? sw_json_rows_get_keys (rows.json) : NULL;
  const SwTextPosition position = { table->has_header ? table->titles.last
                                                      : table->body.position.line,
                                    1 };

  for (; table->n_sampled_rows < SW_SAMPLED_ROWS && sw_rows_next (&rows); table->n_sampled_rows++) {
    while (keys != NULL && table->columns->len < MAX (keys->len, rows.width))
      sw_table_add_column (table,
                           table->columns->len < keys->len ? keys->pdata[table->columns->len] : "");
    for (guint i = 0; i < MIN (table->columns->len, rows.width); i++)
      sw_column_add_cell (SW_COLUMN (table, i), sw_rows_get_cell (&rows, i), &dots);
    if (table->problem == NULL)
      table->problem = g_steal_pointer (&rows.fault);
  }

  for (guint i = 0; i < table->columns->len; i++)
    table->n_columns_of_patterns += SW_COLUMN (table, i)->holds_patterns;
  table->has_header |= keys != NULL && keys->len > 0;
  if (table->n_sampled_rows == 0 || table->columns->len == 0)
    sw_text_reject (&problem, position, _ ("This table has a header, but no rows under it"));
  else if (sw_table_choose_layout (table, settings, &problem))
    g_clear_error (&table->problem);
  table->body.end = text.end;
  /* A row that is not JSON is the better cause. */
  if (problem != NULL && table->problem == NULL)
    sw_text_fail (&table->problem, problem->code, position, "%s", problem->message);
  return table;
}

/* Returns: (transfer full) (nullable) */
static SwTable *
find_json (SwCharacters text, const SwReaderSettings *settings)
{
  SwJsonOutline outline = sw_json_rows_outline (text);
  const gboolean has_elements = sw_json_rows_find_value (&outline.elements);

  if (!outline.has_keys && (!has_elements || settings->kind == SW_RECORD_SHAPE))
    return NULL;

  g_autoptr (SwTable) of_array =
      has_elements ? examine (outline.elements, SW_SEPARATOR_JSON, settings) : NULL;

  if (of_array != NULL && (of_array->problem == NULL || !outline.is_object || of_array->has_header))
    return outline.has_keys || of_array->problem == NULL ? g_steal_pointer (&of_array) : NULL;

  /* JSON Lines, or one row such as {"id": 1, "pattern": [0,3,6,7]}. */
  SwTable *table = examine (text, SW_SEPARATOR_JSON, settings);

  if (table->n_sampled_rows == 1 && table->has_header && table->n_columns_of_patterns == 0 &&
      (table->problem != NULL || table->layout == SW_LAYOUT_RECORD)) {
    g_clear_error (&table->problem);
    sw_text_reject (
        &table->problem, text.position,
        /* Translators: the words in quotes are code. */
        _ ("No pattern was found in this JSON. Write one array, with a value for each row, as pandas does with orient=\"records\""));
  }
  return table;
}

/* Whether a text that the user said nothing about is this table, rather than a plain list. */
static gboolean
is_table (const SwTable *table, const SwReaderSettings *settings)
{
  const gboolean is_spaced = table->separator == ' ';
  const guint n_plain = sw_count_plain_records (table->body, settings);
  const SwColumn *chosen =
      table->problem == NULL ? SW_COLUMN (table, SW_INDEX (table->read, 0)) : NULL;
  const gboolean is_found = chosen != NULL && chosen->holds_patterns;
  guint n_of_dots = 0;
  gboolean has_words = FALSE;
  gboolean has_row_numbers = FALSE;

  for (const SwColumn *column = SW_COLUMN (table, 0);
       column < SW_COLUMN (table, table->columns->len); column++) {
    n_of_dots += SW_IS_MOSTLY (
        column->cells, column->cells.n_dots + (table->has_header ? column->cells.n_word_dots : 0));
    has_words |= SW_IS_MOSTLY (column->cells, column->cells.n_words);
    has_row_numbers |=
        sw_column_counts_up (column, 3) && column->cells.n_leading_zeros == 0 && column != chosen;
  }

  /* Rows that leave a column of remarks empty read whole, but as a table more rows are read. */
  const gboolean is_list =
      n_plain > 0 &&
      !(is_found && has_words && (table->has_header || settings->kind == SW_RECORD_PATTERN) &&
        n_plain < chosen->cells.n_records + chosen->cells.n_word_records);

  /* A list under one heading is a table only so that its cells are read as cells. */
  if (table->separator == SW_SEPARATOR_NONE)
    return table->has_header && is_found &&
           memchr (table->body.next, '#', table->body.end - table->body.next) == NULL;
  if (!table->has_header && is_found)
    return table->count != SW_NO_COLUMN
               ? !is_list || !is_spaced
               : (table->n_sampled_rows > 1 || (has_words && !is_spaced)) &&
                     (!is_list || has_row_numbers ||
                      (!is_spaced && settings->kind == SW_RECORD_PATTERN));
  if (!table->has_header)
    return table->n_sampled_rows > 1 && !is_list &&
           (table->n_columns_of_patterns > 1 || (has_words && n_of_dots > 0));
  if (table->layout != SW_LAYOUT_RECORD ||
      g_error_matches (table->problem, SW_TEXT_ERROR, SW_TEXT_ERROR_MAYBE_COORDINATES))
    return TRUE;
  /* Which of these columns are the dots? A title seldom has a word for each of them. */
  if (n_of_dots >= 3 && (!is_spaced || table->n_sampled_rows > 1))
    return TRUE;
  if (is_spaced && is_list)
    return is_found &&
           (has_row_numbers || (table->n_known >= 2 && chosen->kind == SW_HEADING_PATTERN));
  return table->n_columns_of_patterns > 0 || table->n_known >= 2 || (!is_spaced && !is_list);
}

/* Of `separators`, which end with 0. Returns 0 if none of them parts the rows. */
static gunichar
find_steadiest (SwCharacters text, const gunichar *separators)
{
  gunichar best = 0;

  for (guint best_score = 0, usual = 0; *separators != 0; separators++) {
    const guint steadiness = sw_measure_steadiness (take_sample (text), *separators, &usual);

    if (usual > 1 && steadiness >= best_score) {
      best = *separators;
      best_score = steadiness + 1;
    }
  }
  return best;
}

/* Returns: (transfer full) (nullable) */
static SwTable *
find_table (SwCharacters text, const SwReaderSettings *settings, gboolean *may_have_header)
{
  const SwColumnChoice *choice = &settings->columns;
  const gboolean is_asked_for = settings->has_header || choice->records != NULL ||
                                choice->group != NULL || choice->per != NULL ||
                                choice->attempts != NULL ||
                                (choice->count != NULL && !g_str_equal (choice->count, "none"));
  /* The least likely to be part of a cell comes first. */
  const gunichar separators[] = { find_steadiest (text, U"\t;|,，"), find_steadiest (text, U" "),
                                  SW_SEPARATOR_NONE };
  /* (nullable): the first that cannot be read, in case no later one can. */
  g_autoptr (SwTable) refused = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (separators) && (refused == NULL || separators[i] == ' ');
       i++) {
    g_autoptr (SwTable) table = separators[i] != 0 ? examine (text, separators[i], settings) : NULL;

    *may_have_header |= table != NULL && table->may_have_header;
    if (table == NULL || table->columns->len == 0 || !(is_asked_for || is_table (table, settings)))
      continue;
    if (table->problem == NULL || (table->has_header && refused == NULL))
      return g_steal_pointer (&table);
    if (refused == NULL)
      refused = g_steal_pointer (&table);
  }
  return g_steal_pointer (&refused);
}

/* A list with counts has comments, as any list does. Returns: (transfer full) (nullable) */
static SwTable *
find_commented_list (SwCharacters text, const SwReaderSettings *settings)
{
  const gsize size = text.end - text.next;
  char *copy = g_strndup (text.next, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (copy, size);

  text = (SwCharacters){ copy, copy + size, text.position };
  for (char *mark = copy; (mark = strchr (mark, '#')) != NULL; mark += strcspn (mark, "\n"))
    if (sw_is_comment ((SwCharacters){ mark + 1, text.end, text.position }))
      memset (mark, ' ', strcspn (mark, "\n"));

  g_autoptr (SwTable) table = find_table (text, settings, &(gboolean){ FALSE });

  if (table == NULL || !table->is_list_with_counts)
    return NULL;
  table->text = g_steal_pointer (&bytes);
  return g_steal_pointer (&table);
}

SwTable *
sw_table_open (GBytes *contents, const SwReaderSettings *settings)
{
  static GRegex *bracket;
  GError *problem = NULL;
  g_autoptr (GBytes) decoded =
      sw_check_kind_of_file (contents, &problem) ? sw_text_decode (contents, &problem) : NULL;
  SwCharacters text =
      decoded != NULL ? sw_characters_of_bytes (decoded) : sw_characters_of_string ("");
  gboolean may_have_header = FALSE;

  text.position.line += settings->n_earlier_lines;
  if (memchr (text.next, '\0', text.end - text.next) != NULL)
    sw_text_fail (&problem, SW_TEXT_ERROR_ENCODING, text.position,
                  _ ("This is not text, or it is damaged: it has bytes that are zero"));

  SwTable *table = problem != NULL ? sw_table_new (text, SW_SEPARATOR_RECORDS) : NULL;

  /* What is inside brackets is no header, and is JSON only if it cannot be read whole. */
  if (table == NULL && !(sw_characters_match (text, &bracket, "\\A(?:\\s|#.*)*+[[({]", NULL) &&
                         sw_count_plain_records (text, settings) > 0)) {
    table = find_json (text, settings);
    table = table != NULL ? table : find_table (text, settings, &may_have_header);
  }
  if (problem == NULL &&
      (table == NULL || !table->has_header || table->n_columns_of_patterns == 0) &&
      memchr (text.next, '#', text.end - text.next) != NULL) {
    g_autoptr (SwTable) other = table;

    table = find_commented_list (text, settings);
    table = table != NULL ? table : g_steal_pointer (&other);
  }
  table = table != NULL ? table : read_plain (text, settings);
  table->problem = problem != NULL ? problem : table->problem;
  table->may_have_header = may_have_header;
  table->text = table->text != NULL ? table->text : g_steal_pointer (&decoded);
  return table;
}
