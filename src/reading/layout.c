/* Unless the user chose, there is a candidate for each column of patterns, each series of numbered
 * headings over dots, and each pair of headings such as "from" and "to". Only the strongest count,
 * and if they are several the user is asked. */
#include "reading/table.h"

#include <glib/gi18n.h>

typedef enum {
  STRENGTH_NONE,
  /* A column that is headed "pattern" and holds none. Each of its rows will say why. */
  STRENGTH_HEADING_ALONE,
  /* Patterns that may be chance: words such as "cafe", or numbers under "id". */
  STRENGTH_DOUBTFUL,
  /* Too few columns of dots for a pattern, or any beside a column of patterns that is so headed. */
  STRENGTH_SECOND,
  STRENGTH_FULL,
} Strength;

typedef struct {
  SwTable *table;
  const SwReaderSettings *settings;
  /* Of the strongest candidates so far. The table reads the last. */
  Strength strength;
  /* (element-type guint): the first column of each. */
  GArray *rivals;
} Chooser;

/* All of them, if `indices` is NULL. Returns: (transfer full) */
static char *
list_columns (const SwTable *table, const GArray *indices)
{
  /* In characters. */
  const glong long_enough = 140;
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < (indices != NULL ? indices : table->columns)->len; i++) {
    g_autofree char *name =
        sw_table_describe_column (table, indices != NULL ? SW_INDEX (indices, i) : i);
    const gboolean is_full = g_utf8_strlen (list->str, -1) > long_enough;

    g_string_append (list, i > 0 ? C_ ("between the columns in a list", ", ") : "");
    g_string_append (list, is_full ? "…" : name);
    if (is_full)
      break;
  }
  return g_string_free (list, FALSE);
}

/* `typed` (nullable) is a number from 1, or a heading. */
static gboolean
find_column (const SwTable *table, const char *typed, guint *index, GError **error)
{
  guint64 number = 0;
  guint n_found = 0;

  if (typed == NULL ||
      g_ascii_string_to_unsigned (typed, 10, 1, table->columns->len, &number, NULL)) {
    *index = typed != NULL ? number - 1 : SW_NO_COLUMN;
    return TRUE;
  }
  for (guint i = 0; i < table->columns->len; i++)
    if (sw_column_is_named (SW_COLUMN (table, i), typed) && n_found++ == 0)
      *index = i;

  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *list = list_columns (table, NULL);

  if (n_found == 0)
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                         _ ("The table has no column “%s”. Its columns are: %s"), valid, list);
  return n_found == 1 ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       _ ("Several columns are headed “%s”. Choose one by its number"), valid);
}

static gboolean
is_taken (const SwTable *table, guint column)
{
  return column == table->count || column == table->per ||
         sw_indices_find (table->attempts, column) >= 0;
}

/* Adds one column, or those of "FIRST..LAST", which may run backwards. */
static gboolean
add_range (const SwTable *table, const char *typed, GArray *indices, GError **error)
{
  guint first = 0;
  guint last = 0;
  /* R makes headings such as "Time..s.". */
  g_auto (GStrv) ends = g_strsplit (*typed != '\0' ? typed : " ", "..",
                                    find_column (table, typed, &first, NULL) ? 1 : 2);

  if (!find_column (table, ends[0], &first, error) ||
      !find_column (table, ends[ends[1] != NULL], &last, error))
    return FALSE;
  for (guint i = first; i >= MIN (first, last) && i <= MAX (first, last);
       i += first < last ? 1 : -1) {
    g_autofree char *name = sw_table_describe_column (table, i);

    if (is_taken (table, i))
      /* Translators: %s is a heading in quotes, or a number. */
      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           _ ("Column %s is chosen twice, and can hold only one thing"), name);
    g_array_append_val (indices, i);
  }
  return TRUE;
}

static gboolean
find_chosen (SwTable *table, const SwColumnChoice *choice, GError **error)
{
  g_auto (GStrv) attempts = g_strsplit (choice->attempts != NULL ? choice->attempts : "", ",", -1);

  table->joins_rows = choice->per != NULL;
  if (!find_column (table, g_strcmp0 (choice->count, "none") != 0 ? choice->count : NULL,
                    &table->count, error) ||
      !find_column (table, g_strcmp0 (choice->per, "none") != 0 ? choice->per : NULL, &table->per,
                    error) ||
      !find_column (table, choice->group, &table->group, error))
    return FALSE;
  for (guint i = 0; attempts[i] != NULL; i++)
    if (!add_range (table, g_strstrip (attempts[i]), table->attempts, error))
      return FALSE;
  return choice->records == NULL || add_range (table, choice->records, table->read, error);
}

/* A list such as "0367 95". A count may look like a pattern, but hardly all of them. */
static gboolean
is_list_with_counts (const SwTable *table)
{
  guint usual_width = 0;
  guint n_further = 0;

  if (table->has_header || table->columns->len < 2 ||
      (table->separator != ' ' && table->separator != '\t'))
    return FALSE;

  const SwCellTally counts = SW_COLUMN (table, 1)->cells;

  sw_measure_steadiness (table->body, table->separator, &usual_width);
  for (guint i = 2; i < table->columns->len; i++)
    n_further += SW_COLUMN (table, i)->cells.n_filled;
  return (usual_width == 2 || n_further == 0) && SW_COLUMN (table, 0)->holds_patterns &&
         SW_IS_MOSTLY (counts, counts.n_numbers) && counts.n_leading_zeros == 0 &&
         (counts.n_records < counts.n_filled || SW_COLUMN (table, 0)->cells.n_numbers == 0);
}

static void
find_counts (SwTable *table)
{
  for (guint i = 0; i < table->columns->len && table->count == SW_NO_COLUMN; i++) {
    const SwColumn *column = SW_COLUMN (table, i);
    /* Counts of 1 and 2 are common, but not in the first column. */
    const gboolean numbers_rows = sw_column_counts_up (column, i == 0 ? 2 : 3) &&
                                  column->cells.largest <= column->cells.n_filled;

    if (!is_taken (table, i) && i != table->group && sw_indices_find (table->read, i) < 0 &&
        (column->kind == SW_HEADING_COUNT || (i == 1 && table->is_list_with_counts)))
      *(numbers_rows && table->has_header ? &table->false_count : &table->count) = i;
  }
}

static void
offer (Chooser *chooser, const guint *indices, guint n_indices, Strength strength)
{
  if (strength == STRENGTH_NONE || strength < chooser->strength)
    return;
  if (strength > chooser->strength)
    g_array_set_size (chooser->rivals, 0);
  chooser->strength = strength;
  g_array_append_val (chooser->rivals, indices[0]);
  g_array_append_vals (g_array_set_size (chooser->table->read, 0), indices, n_indices);
}

static Strength
weigh_column (const SwColumn *column)
{
  if (!column->holds_patterns)
    return column->kind == SW_HEADING_PATTERN && !column->holds_dots ? STRENGTH_HEADING_ALONE
                                                                     : STRENGTH_NONE;
  if (column->kind == SW_HEADING_ID || column->kind == SW_HEADING_MEASURE ||
      (column->kind != SW_HEADING_PATTERN &&
       column->cells.n_word_records > column->cells.n_records))
    return STRENGTH_DOUBTFUL;
  return STRENGTH_FULL;
}

/* The columns that are numbered on from `first`, as d1, d2… are, wherever they stand. All with that
 * stem must be in the series, and hold dots or nothing. */
static void
offer_series (Chooser *chooser, guint first, Strength at_most)
{
  const SwTable *table = chooser->table;
  const SwColumn *start = SW_COLUMN (table, first);
  guint series[2 * SW_MAX_DOTS];
  guint length = 0;
  guint n_found = 0;

  for (guint i = 0; i < table->columns->len && start->stem != 0 && start->number <= 1; i++) {
    const SwColumn *column = SW_COLUMN (table, i);
    const guint place = column->number - start->number;

    if (column->stem != start->stem || is_taken (table, i))
      continue;
    if (place >= G_N_ELEMENTS (series) || (column->cells.n_filled > 0 && !column->holds_dots))
      return;
    for (; length <= place; length++)
      series[length] = SW_NO_COLUMN;
    if (series[place] != SW_NO_COLUMN)
      return;
    series[place] = i;
    n_found++;
  }
  if (n_found == length && length > 1 && start->cells.n_filled > 0)
    offer (chooser, series, length, length >= SW_MIN_PATTERN_LENGTH ? at_most : STRENGTH_SECOND);
}

/* The column that goes with a heading such as "from" or "row", or SW_NO_COLUMN. */
static guint
find_partner (const Chooser *chooser, guint first)
{
  const SwHeadingKind kind = SW_COLUMN (chooser->table, first)->kind;
  const gboolean has_partner =
      kind == SW_HEADING_SOURCE || kind == SW_HEADING_ROW ||
      (kind == SW_HEADING_Y && chooser->settings->coordinates != SW_COORDINATES_IF_JOINED);

  for (guint i = 0; has_partner && i < chooser->table->columns->len; i++)
    if (SW_COLUMN (chooser->table, i)->kind == kind + 1)
      return i;
  return SW_NO_COLUMN;
}

/* The dots that start at this column. Headings such as "from" may be over dates, or cities. */
static void
offer_dots (Chooser *chooser, guint first, Strength at_most)
{
  const guint pair[] = { first, find_partner (chooser, first) };

  offer_series (chooser, first, at_most);
  if (pair[1] != SW_NO_COLUMN && (SW_COLUMN (chooser->table, first)->holds_dots ||
                                  SW_COLUMN (chooser->table, pair[1])->holds_dots))
    offer (chooser, pair, 2,
           chooser->settings->kind == SW_RECORD_SHAPE ? at_most : STRENGTH_SECOND);
}

static gboolean
ask (const Chooser *chooser, GError **error)
{
  const SwGrid *grid = chooser->settings->grid;
  const SwTable *table = chooser->table;
  const gboolean has_rivals = chooser->rivals->len > 0;
  guint n_small_axes = 0;

  for (guint i = 0; i < table->columns->len && !has_rivals; i++) {
    const SwColumn *column = SW_COLUMN (table, i);

    if (column->holds_dots && column->cells.largest <= grid->n_dots)
      g_array_append_val (chooser->rivals, i);
    /* As lines, numbers this small would all lie in the grid's top row. */
    n_small_axes += (column->kind == SW_HEADING_X || column->kind == SW_HEADING_Y) &&
                    column->cells.n_numbers >= 3 &&
                    column->cells.largest < MAX (grid->rows, grid->columns);
  }

  g_autofree char *list = list_columns (table, chooser->rivals->len > 0 ? chooser->rivals : NULL);

  if (has_rivals)
    return sw_text_fail (error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
                         _ ("More than one column of this table could hold the patterns: %s"),
                         list);
  if (n_small_axes == 2)
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, SW_NOWHERE,
        /* Translators: the four headings in quotes stay in English. */
        _ ("Each row could be a line or the place of one dot. Head the columns “from” and “to” for lines, or “column” and “row” for dots"));
  return sw_text_fail (
      error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
      chooser->rivals->len > 0
          ? _ ("No column of this table holds whole patterns of the %u×%u grid. These could hold single dots: %s")
          : _ ("No column of this table seems to hold patterns of the %u×%u grid. Its columns are: %s"),
      grid->rows, grid->columns, list);
}

static gboolean
find_candidate (Chooser *chooser, GError **error)
{
  const SwTable *table = chooser->table;
  Strength of_dots = STRENGTH_FULL;

  for (guint i = 0; i < table->columns->len; i++)
    if (SW_COLUMN (table, i)->kind == SW_HEADING_PATTERN && SW_COLUMN (table, i)->holds_patterns)
      of_dots = STRENGTH_SECOND;
  for (guint i = 0; i < table->columns->len; i++)
    if (!is_taken (table, i)) {
      offer (chooser, &i, 1, weigh_column (SW_COLUMN (table, i)));
      offer_dots (chooser, i, of_dots);
    }
  return chooser->rivals->len == 1 || ask (chooser, error);
}

/* One chosen column of dots stands for those that its heading ties it to. */
static gboolean
follow_choice (Chooser *chooser, GError **error)
{
  const SwTable *table = chooser->table;
  const guint chosen = SW_INDEX (table->read, 0);
  g_autofree char *name = sw_table_describe_column (table, chosen);

  if (table->read->len > 1 || table->joins_rows || !SW_COLUMN (table, chosen)->holds_dots)
    return TRUE;
  offer_dots (chooser, chosen, STRENGTH_FULL);
  return chooser->rivals->len == 1 ||
         sw_text_fail (
             error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
             _ ("Column %s has one dot in each row. The rest of a pattern may be in further columns, or in further rows"),
             name);
}

/* For two columns. */
static gboolean
settle_pair (const Chooser *chooser, GError **error)
{
  SwTable *table = chooser->table;
  const guint pair[] = { SW_INDEX (table->read, 0), SW_INDEX (table->read, 1) };
  const guint lead = find_partner (chooser, pair[1]) == pair[0];

  if (find_partner (chooser, pair[lead]) != pair[!lead] ||
      SW_COLUMN (table, pair[lead])->kind == SW_HEADING_SOURCE) {
    table->layout = chooser->settings->coordinates == SW_COORDINATES_IF_JOINED ? SW_LAYOUT_LINE
                                                                               : SW_LAYOUT_DOTS;
    table->is_edge_list = table->layout == SW_LAYOUT_LINE && !table->joins_rows;
    return table->layout != SW_LAYOUT_LINE || chooser->settings->kind == SW_RECORD_SHAPE ||
           sw_text_fail (
               error, SW_TEXT_ERROR_SHAPE, SW_NOWHERE,
               _ ("This table lists the lines of a shape, but a pattern is needed: its dots in order"));
  }

  for (guint i = 0; i < table->columns->len && !table->joins_rows; i++) {
    g_autofree char *name = sw_table_describe_column (table, i);

    if (i != pair[0] && i != pair[1] && SW_COLUMN (table, i)->groups_rows)
      return sw_text_fail (error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
                           _ ("Each row is one dot, and column %s may say which pattern it is of"),
                           name);
  }
  SW_INDEX (table->read, 0) = pair[lead];
  SW_INDEX (table->read, 1) = pair[!lead];
  table->layout = SW_LAYOUT_COORDINATES;
  table->joins_rows = TRUE;
  return TRUE;
}

gboolean
sw_table_choose_layout (SwTable *table, const SwReaderSettings *settings, GError **error)
{
  g_autoptr (GArray) rivals = g_array_new (FALSE, FALSE, sizeof (guint));
  Chooser chooser = { table, settings, .rivals = rivals };

  table->is_list_with_counts = settings->kind == SW_RECORD_PATTERN && is_list_with_counts (table);
  if (!find_chosen (table, &settings->columns, error))
    return FALSE;
  if (settings->columns.count == NULL)
    find_counts (table);
  if (!(table->read->len > 0 ? follow_choice (&chooser, error) : find_candidate (&chooser, error)))
    return FALSE;
  table->layout = table->read->len == 1 && !table->joins_rows ? SW_LAYOUT_RECORD : SW_LAYOUT_DOTS;
  return table->read->len != 2 || settle_pair (&chooser, error);
}
