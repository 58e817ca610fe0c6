/* Unless the user chose, there is a candidate for each column of patterns, each series of numbered
 * headings over dots, and each pair of headings such as "from" and "to". Only the strongest count,
 * and if they are several the user is asked. */
#include "reading/layout.h"

#include <glib/gi18n.h>
#include <string.h>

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
  const GArray *columns;
  const SwReaderSettings *settings;
  SwLayout *layout;
  /* Of the strongest candidates so far. The layout has the last. */
  Strength strength;
  /* (element-type guint): the first column of each. */
  GArray *rivals;
} Chooser;

static GArray *
new_indices (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

int
sw_indices_find (const GArray *indices, guint column)
{
  for (guint i = 0; i < indices->len; i++)
    if (sw_indices_get (indices, i) == column)
      return (int) i;
  return -1;
}

/* All of them, if `indices` is NULL. Returns: (transfer full) */
static char *
list_columns (const GArray *columns, const GArray *indices)
{
  enum {
    MAX_LISTED = 12,
  };
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < (indices != NULL ? indices : columns)->len && i <= MAX_LISTED; i++) {
    g_autofree char *name =
        sw_columns_describe (columns, indices != NULL ? sw_indices_get (indices, i) : i);

    g_string_append (list, i > 0 ? C_ ("between the columns in a list", ", ") : "");
    g_string_append (list, i < MAX_LISTED ? name : "…");
  }
  return g_string_free (list, FALSE);
}

/* `typed` (nullable) is a number from 1, or a heading. */
static gboolean
find_column (const GArray *columns, const char *typed, guint *index, GError **error)
{
  guint64 number = 0;
  guint n_found = 0;

  *index = SW_NO_COLUMN;
  if (typed == NULL)
    return TRUE;
  if (columns->len > 0 && g_ascii_string_to_unsigned (typed, 10, 1, columns->len, &number, NULL)) {
    *index = number - 1;
    return TRUE;
  }

  for (guint i = 0; i < columns->len; i++)
    if (sw_heading_matches (sw_columns_get (columns, i)->name, typed) && n_found++ == 0)
      *index = i;

  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *list = list_columns (columns, NULL);

  if (n_found == 0)
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                         _ ("The table has no column “%s”. Its columns are: %s"), valid, list);
  return n_found == 1 ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       _ ("Several columns are headed “%s”. Choose one by its number"), valid);
}

/* Adds one column, or those of "FIRST..LAST", which may run backwards. */
static gboolean
add_range (const GArray *columns, const char *typed, GArray *indices, GError **error)
{
  guint first;
  guint last;
  /* R makes headings such as "Time..s.". */
  const int n_ends = find_column (columns, typed, &first, NULL) || *typed == '\0' ? 1 : 2;
  g_auto (GStrv) ends = g_strsplit (typed, "..", n_ends);

  if (!find_column (columns, ends[0] != NULL ? ends[0] : "", &first, error) ||
      !find_column (columns, ends[g_strv_length (ends) - 1], &last, error))
    return FALSE;

  for (guint i = first; i != last; i = first < last ? i + 1 : i - 1)
    g_array_append_val (indices, i);
  g_array_append_val (indices, last);
  return TRUE;
}

static const char *
unless_none (const char *typed)
{
  return g_strcmp0 (typed, "none") == 0 ? NULL : typed;
}

static gboolean
find_chosen (const GArray *columns, const SwColumnChoice *choice, SwLayout *layout, GError **error)
{
  g_auto (GStrv) attempts = g_strsplit (choice->attempts != NULL ? choice->attempts : "", ",", -1);

  for (guint i = 0; attempts[i] != NULL; i++)
    if (!add_range (columns, g_strstrip (attempts[i]), layout->attempts, error))
      return FALSE;
  return (choice->records == NULL || add_range (columns, choice->records, layout->read, error)) &&
         find_column (columns, unless_none (choice->count), &layout->count, error) &&
         find_column (columns, choice->group, &layout->group, error) &&
         find_column (columns, unless_none (choice->per), &layout->per, error);
}

static gboolean
is_taken (const SwLayout *layout, guint column)
{
  return column == layout->count || column == layout->per ||
         sw_indices_find (layout->attempts, column) >= 0;
}

static gboolean
check_one_use_each (const GArray *columns, const SwLayout *layout, GError **error)
{
  for (guint i = 0; i < columns->len; i++) {
    guint n_uses =
        (i == layout->count) + (i == layout->per) + (sw_indices_find (layout->read, i) >= 0);

    for (guint j = 0; j < layout->attempts->len; j++)
      n_uses += sw_indices_get (layout->attempts, j) == i;
    if (n_uses > 1) {
      g_autofree char *name = sw_columns_describe (columns, i);

      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           /* Translators: %s is a heading in quotes, or a number. */
                           _ ("Column %s is chosen twice, and can hold only one thing"), name);
    }
  }
  return TRUE;
}

static guint
find_headed (const GArray *columns, SwHeadingKind kind)
{
  for (guint i = 0; i < columns->len; i++)
    if (sw_columns_get (columns, i)->heading.kind == kind)
      return i;
  return SW_NO_COLUMN;
}

/* A list such as "0367 95". A count may look like a pattern, but hardly all of them. */
static gboolean
is_list_with_counts (const GArray *columns)
{
  const SwColumn *patterns = sw_columns_get (columns, 0);
  const SwColumn *counts = sw_columns_get (columns, 1);

  return *counts->name == '\0' && sw_column_holds_records (patterns) &&
         sw_column_is_mostly (counts, counts->n_numbers) && counts->n_leading_zeros == 0 &&
         (counts->n_records < counts->n_filled || patterns->n_numbers == 0);
}

static void
find_counts (const Chooser *chooser, gunichar separator)
{
  const GArray *columns = chooser->columns;
  SwLayout *layout = chooser->layout;

  for (guint i = 0; i < columns->len && layout->count == SW_NO_COLUMN; i++) {
    const SwColumn *column = sw_columns_get (columns, i);

    if (is_taken (layout, i) || i == layout->group || sw_indices_find (layout->read, i) >= 0)
      continue;
    if (i == 1 && columns->len == 2 && (separator == ' ' || separator == '\t') &&
        chooser->settings->kind == SW_RECORD_PATTERN && is_list_with_counts (columns))
      layout->count = i;
    if (column->heading.kind != SW_HEADING_COUNT)
      continue;

    g_autofree char *name = sw_columns_describe (columns, i);

    /* Counts of 1 and 2 are common, but not in the first column. */
    if (!sw_column_counts_up (column, i == 0 ? 2 : 3) || column->largest_number > column->n_filled)
      layout->count = i;
    else if (layout->note == NULL)
      layout->note =
          g_strdup_printf (_ ("Column %s runs 1, 2, 3…, so it was not taken as counts"), name);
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
  g_array_append_vals (g_array_set_size (chooser->layout->read, 0), indices, n_indices);
}

static Strength
weigh_column (const SwColumn *column)
{
  const SwHeadingKind kind = column->heading.kind;

  if (!sw_column_holds_records (column))
    return kind == SW_HEADING_PATTERN && !sw_column_holds_dots (column) ? STRENGTH_HEADING_ALONE
                                                                        : STRENGTH_NONE;
  if (kind == SW_HEADING_ID || kind == SW_HEADING_MEASURE ||
      (kind != SW_HEADING_PATTERN && sw_column_is_mostly (column, column->n_words)))
    return STRENGTH_DOUBTFUL;
  return STRENGTH_FULL;
}

/* The columns of dots that are numbered on from `first`, as d1, d2… are, wherever they stand. Empty
 * unless all with that stem are in it. Returns: (transfer full) */
static GArray *
find_series (const Chooser *chooser, guint first)
{
  const SwHeading *start = &sw_columns_get (chooser->columns, first)->heading;
  g_autoptr (GArray) series = g_array_new (FALSE, TRUE, sizeof (guint));
  guint n_found = 0;

  for (guint i = 0; i < chooser->columns->len && start->stem != 0 && start->number <= 1; i++) {
    const SwColumn *column = sw_columns_get (chooser->columns, i);
    const guint place = column->heading.number - start->number;

    if (column->heading.stem != start->stem || is_taken (chooser->layout, i))
      continue;
    if (place > 2 * SW_MAX_DOTS || (column->n_filled > 0 && !sw_column_holds_dots (column)))
      return new_indices ();
    g_array_set_size (series, MAX (series->len, place + 1));
    g_array_index (series, guint, place) = i;
    n_found++;
  }
  return n_found == series->len && n_found > 1 ? g_steal_pointer (&series) : new_indices ();
}

/* The column that goes with a heading such as "from" or "row", or SW_NO_COLUMN. */
static guint
find_partner (const Chooser *chooser, guint first)
{
  const SwHeadingKind kind = sw_columns_get (chooser->columns, first)->heading.kind;

  if (kind == SW_HEADING_Y && chooser->settings->coordinates != SW_COORDINATES_IF_JOINED)
    return find_headed (chooser->columns, SW_HEADING_X);
  if (kind == SW_HEADING_ROW)
    return find_headed (chooser->columns, SW_HEADING_COLUMN);
  return kind == SW_HEADING_SOURCE ? find_headed (chooser->columns, SW_HEADING_TARGET)
                                   : SW_NO_COLUMN;
}

/* The dots that start at this column. Headings such as "from" may be over dates, or cities. */
static void
offer_dots (Chooser *chooser, guint first, Strength at_most)
{
  const SwColumn *column = sw_columns_get (chooser->columns, first);
  const guint pair[] = { first, find_partner (chooser, first) };
  const gboolean wants_shape = chooser->settings->kind == SW_RECORD_SHAPE;
  g_autoptr (GArray) series = find_series (chooser, first);

  if (series->len > 0 && column->n_filled > 0)
    offer (chooser, (const guint *) (gpointer) series->data, series->len,
           series->len >= SW_MIN_PATTERN_LENGTH ? at_most : STRENGTH_SECOND);
  if (pair[1] != SW_NO_COLUMN &&
      (sw_column_holds_dots (column) ||
       sw_column_holds_dots (sw_columns_get (chooser->columns, pair[1]))))
    offer (chooser, pair, 2, wants_shape ? at_most : STRENGTH_SECOND);
}

static gboolean
ask (const Chooser *chooser, GError **error)
{
  const SwGrid *grid = chooser->settings->grid;
  const GArray *columns = chooser->columns;
  g_autoptr (GArray) of_dots = new_indices ();
  guint n_small_axes = 0;

  for (guint i = 0; i < columns->len; i++) {
    const SwColumn *column = sw_columns_get (columns, i);

    if (sw_column_holds_dots (column) && column->largest_number <= grid->n_dots)
      g_array_append_val (of_dots, i);
    n_small_axes += column->heading.kind >= SW_HEADING_X && column->n_numbers >= 3 &&
                    column->largest_number < MAX (grid->rows, grid->columns);
  }

  const GArray *listed = chooser->rivals->len > 0 ? chooser->rivals : of_dots;
  g_autofree char *list = list_columns (columns, listed->len > 0 ? listed : NULL);

  if (chooser->rivals->len > 0)
    return sw_text_fail (error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
                         _ ("More than one column of this table could hold the patterns: %s"),
                         list);
  /* As lines, numbers this small would all lie in the grid's top row. */
  if (n_small_axes == 2)
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, SW_NOWHERE, "%s",
        /* Translators: the four headings in quotes stay in English. */
        _ ("Each row could be a line or the place of one dot. Head the columns “from” and “to” for lines, or “column” and “row” for dots"));
  return sw_text_fail (
      error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
      of_dots->len > 0
          ? _ ("No column of this table holds whole patterns of the %u×%u grid. These could hold single dots: %s")
          : _ ("No column of this table seems to hold patterns of the %u×%u grid. Its columns are: %s"),
      grid->rows, grid->columns, list);
}

static gboolean
find_candidate (Chooser *chooser, GError **error)
{
  const guint headed = find_headed (chooser->columns, SW_HEADING_PATTERN);
  const gboolean has_headed =
      headed != SW_NO_COLUMN && sw_column_holds_records (sw_columns_get (chooser->columns, headed));

  for (guint i = 0; i < chooser->columns->len; i++)
    if (!is_taken (chooser->layout, i)) {
      offer (chooser, &i, 1, weigh_column (sw_columns_get (chooser->columns, i)));
      offer_dots (chooser, i, has_headed ? STRENGTH_SECOND : STRENGTH_FULL);
    }
  return chooser->rivals->len == 1 || ask (chooser, error);
}

/* One chosen column of dots stands for those that its heading ties it to. */
static gboolean
follow_choice (Chooser *chooser, GError **error)
{
  const guint chosen = sw_indices_get (chooser->layout->read, 0);
  g_autofree char *name = sw_columns_describe (chooser->columns, chosen);

  if (chooser->layout->read->len > 1 || chooser->layout->joins_rows ||
      !sw_column_holds_dots (sw_columns_get (chooser->columns, chosen)))
    return TRUE;

  offer_dots (chooser, chosen, STRENGTH_FULL);
  return chooser->rivals->len == 1 ||
         sw_text_fail (
             error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
             _ ("Column %s has one dot in each row. The rest of a pattern may be in further columns, or in further rows"),
             name);
}

static gboolean
settle_kind (const Chooser *chooser, GError **error)
{
  SwLayout *layout = chooser->layout;
  guint *read = &g_array_index (layout->read, guint, 0);

  if (layout->read->len != 2) {
    layout->kind =
        layout->read->len == 1 && !layout->joins_rows ? SW_LAYOUT_RECORD : SW_LAYOUT_DOTS;
    return TRUE;
  }
  if (find_partner (chooser, read[1]) == read[0])
    memcpy (read, (guint[]){ read[1], read[0] }, 2 * sizeof *read);

  if (find_partner (chooser, read[0]) != read[1] ||
      sw_columns_get (chooser->columns, read[0])->heading.kind == SW_HEADING_SOURCE) {
    layout->kind = chooser->settings->coordinates == SW_COORDINATES_IF_JOINED ? SW_LAYOUT_LINE
                                                                              : SW_LAYOUT_DOTS;
    return TRUE;
  }

  layout->kind = SW_LAYOUT_COORDINATES;
  for (guint i = 0; i < chooser->columns->len && !layout->joins_rows; i++) {
    const SwColumn *column = sw_columns_get (chooser->columns, i);
    g_autofree char *name = sw_columns_describe (chooser->columns, i);

    if (i != read[0] && i != read[1] && sw_column_groups_rows (column) &&
        column->n_repeats + 1 < column->n_filled)
      return sw_text_fail (error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
                           _ ("Each row is one dot, and column %s may say which pattern it is of"),
                           name);
  }
  layout->joins_rows = TRUE;
  return TRUE;
}

gboolean
sw_layout_choose (SwLayout *layout, const GArray *columns, gunichar separator,
                  const SwReaderSettings *settings, GError **error)
{
  const SwColumnChoice *choice = &settings->columns;
  g_autoptr (GArray) rivals = new_indices ();
  Chooser chooser = { columns, settings, layout, .rivals = rivals };

  *layout = (SwLayout){ .read = new_indices (),
                        .attempts = new_indices (),
                        .count = SW_NO_COLUMN,
                        .joins_rows = choice->per != NULL };
  if (!find_chosen (columns, choice, layout, error) || !check_one_use_each (columns, layout, error))
    return FALSE;
  if (choice->count == NULL)
    find_counts (&chooser, separator);
  return (choice->records != NULL ? follow_choice (&chooser, error)
                                  : find_candidate (&chooser, error)) &&
         settle_kind (&chooser, error);
}

void
sw_layout_clear (SwLayout *layout)
{
  g_clear_pointer (&layout->read, g_array_unref);
  g_clear_pointer (&layout->attempts, g_array_unref);
  g_clear_pointer (&layout->note, g_free);
}
