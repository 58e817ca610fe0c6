/* Choosing the columns to read. The user's choice comes first, and then headings that say what the
 * table is. Failing those, every column of patterns and every run of columns of single dots is a
 * candidate. If any candidate is convincing, those that are not drop out. Exactly one must be left:
 * nothing is guessed between two. */
#include "core/pattern.h"
#include "reading/columns.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED_COLUMNS = 12,
};

typedef struct {
  GArray *columns;
  const SwSample *sample;
  const SwTableStart *start;
  const SwReaderSettings *settings;
  /* Its count and group, which every candidate shares. */
  SwLayout base;
} Chooser;

/* Returns: (transfer full) */
static char *
list_columns (const GArray *columns, gboolean only_candidates)
{
  GString *list = g_string_new (NULL);
  guint n_listed = 0;

  for (guint i = 0; i < columns->len && n_listed <= MAX_LISTED_COLUMNS; i++) {
    if (only_candidates && !sw_columns_get (columns, i)->is_candidate)
      continue;

    g_autofree char *name = sw_columns_describe (columns, i);

    if (n_listed++ > 0)
      g_string_append (list, C_ ("between the columns in a list", ", "));
    g_string_append (list, n_listed > MAX_LISTED_COLUMNS ? "…" : name);
  }
  return g_string_free (list, FALSE);
}

/* `typed` (nullable) is a number from 1, or a heading. */
static gboolean
find_chosen (const GArray *columns, const char *typed, guint *index, GError **error)
{
  guint64 number = 0;
  guint n_found = 0;

  *index = SW_NO_COLUMN;
  if (typed == NULL)
    return TRUE;
  if (g_ascii_string_to_unsigned (typed, 10, 1, columns->len, &number, NULL)) {
    *index = number - 1;
    return TRUE;
  }

  for (guint i = 0; i < columns->len; i++)
    if (sw_columns_get (columns, i)->name != NULL &&
        sw_heading_matches (sw_columns_get (columns, i)->name, typed) && n_found++ == 0)
      *index = i;

  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autofree char *list = list_columns (columns, FALSE);

  if (n_found == 0)
    return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                         _ ("The table has no column “%s”. Its columns are: %s"), valid, list);
  return n_found == 1 ||
         sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                       _ ("Several columns are headed “%s”. Choose one by its number"), valid);
}

static guint
find_headed (const GArray *columns, SwHeadingKind kind)
{
  for (guint i = 0; i < columns->len; i++)
    if (sw_columns_get (columns, i)->heading.kind == kind)
      return i;
  return SW_NO_COLUMN;
}

static SwLayout
layout_of (const Chooser *chooser, SwLayoutKind kind, guint first, guint last)
{
  return (SwLayout){ kind, first, last, .count = chooser->base.count,
                     .group = chooser->base.group };
}

/* Whether anything but its cells rules the column out. */
static gboolean
is_set_aside (const Chooser *chooser, guint index)
{
  const SwHeadingKind kind = sw_columns_get (chooser->columns, index)->heading.kind;

  return index == chooser->base.count || kind == SW_HEADING_ID || kind == SW_HEADING_BLANK ||
         kind == SW_HEADING_COUNT || kind == SW_HEADING_MEASURE || kind == SW_HEADING_ROW;
}

static gboolean
holds_dots (const Chooser *chooser, guint index)
{
  const SwColumn *column = sw_columns_get (chooser->columns, index);

  return !is_set_aside (chooser, index) && index != chooser->base.group &&
         sw_column_is_mostly (column, column->n_dots) &&
         !(column->numbers_the_rows && column->n_dots < column->n_filled);
}

/* The last column of the series d1, d2… that starts at `first`, or `first` if none does. */
static guint
find_end_of_series (const GArray *columns, guint first)
{
  guint last = first;

  while (sw_columns_get (columns, first)->heading.number <= 1 && last + 1 < columns->len &&
         sw_heading_is_followed_by (&sw_columns_get (columns, last)->heading,
                                    &sw_columns_get (columns, last + 1)->heading))
    last++;
  return last;
}

static gboolean
is_first_or_last_dot (const Chooser *chooser, guint index)
{
  return index < chooser->columns->len && holds_dots (chooser, index) &&
         sw_columns_get (chooser->columns, index)->heading.kind == SW_HEADING_FIRST_OR_LAST;
}

/* A run whose headings are a series ends with the series, whatever its cells. Any other goes on
 * while the columns hold the same kind of dot, or nothing. */
static SwLayout
find_run (const Chooser *chooser, guint first)
{
  const GArray *columns = chooser->columns;
  const SwColumn *column = sw_columns_get (columns, first);
  const gboolean is_in_letters = sw_column_is_mostly (column, column->n_lettered);
  const guint series = first + (is_first_or_last_dot (chooser, first) && first + 1 < columns->len);
  SwLayout run = layout_of (chooser, SW_LAYOUT_DOT_COLUMNS, first, first);

  run.last = find_end_of_series (columns, series);
  run.is_headed = run.last > series;
  if (run.is_headed) {
    run.last += series > first && is_first_or_last_dot (chooser, run.last + 1);
    return run;
  }

  for (run.last = first; run.last + 1 < columns->len; run.last++) {
    const guint next = run.last + 1;

    column = sw_columns_get (columns, next);
    if (find_end_of_series (columns, next) > next ||
        (column->n_filled == 0
             ? is_set_aside (chooser, next)
             : !holds_dots (chooser, next) ||
                   sw_column_is_mostly (column, column->n_lettered) != is_in_letters))
      break;
  }
  return run;
}

/* Whether most rows have four or more different dots there, as answers on a scale seldom do. */
static gboolean
run_is_convincing (const Chooser *chooser, const SwLayout *run)
{
  guint n_patterns = 0;

  for (guint i = chooser->start->first_row; i < chooser->sample->rows->len; i++) {
    const SwSampleRow *row = sw_sample_get_row (chooser->sample, i);
    guint64 seen = 0;
    guint n_dots = 0;

    for (guint j = run->first; j <= run->last && j < row->cells->len; j++)
      if (sw_sample_row_get_cell (row, j).looks & SW_LOOKS_DOT) {
        seen |= G_GUINT64_CONSTANT (1) << sw_sample_row_get_cell (row, j).value % 64;
        n_dots++;
      }
    n_patterns += n_dots >= SW_MIN_PATTERN_LENGTH && sw_dot_set_size (seen) == n_dots;
  }
  return sw_column_is_mostly (sw_columns_get (chooser->columns, run->first), n_patterns);
}

/* Returns FALSE unless it has two columns of dots or more. Exactly two are a list of lines. */
static gboolean
settle_run (const Chooser *chooser, SwLayout *run)
{
  guint last_filled = run->last;

  while (last_filled > run->first && sw_columns_get (chooser->columns, last_filled)->n_filled == 0)
    last_filled--;

  run->is_convincing = run_is_convincing (chooser, run);
  if (last_filled == run->first + 1 && (!run->is_headed || run->last == last_filled) &&
      chooser->settings->coordinates == SW_COORDINATES_IF_JOINED) {
    run->kind = SW_LAYOUT_EDGE_LIST;
    run->last = last_filled;
  }
  return last_filled > run->first;
}

static SwLayout
layout_of_column (const Chooser *chooser, guint index)
{
  const SwColumn *column = sw_columns_get (chooser->columns, index);
  SwLayout layout = layout_of (chooser, SW_LAYOUT_ONE_COLUMN, index, index);

  layout.is_headed = column->heading.kind == SW_HEADING_PATTERN;
  layout.is_convincing =
      layout.is_headed || (column->n_patterns > 0 &&
                           sw_column_is_mostly (column, column->n_patterns + column->n_lost_zeros));
  return layout;
}

/* A series is read from its start even if that column is spoilt, or each pattern would lose a dot.
 */
static gboolean
starts_run (const Chooser *chooser, guint first)
{
  const guint last = find_end_of_series (chooser->columns, first);

  for (guint i = first; i <= last; i++)
    if (holds_dots (chooser, i))
      return i == first || !layout_of_column (chooser, first).is_convincing;
  return FALSE;
}

/* Returns: (transfer full) (element-type SwLayout) */
static GArray *
find_candidates (const Chooser *chooser)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (SwLayout));
  const gboolean has_pattern_heading =
      find_headed (chooser->columns, SW_HEADING_PATTERN) != SW_NO_COLUMN;
  gboolean any_is_convincing = FALSE;

  for (guint i = 0; i < chooser->columns->len; i++) {
    const SwColumn *column = sw_columns_get (chooser->columns, i);
    SwLayout layout = layout_of_column (chooser, i);

    if (is_set_aside (chooser, i))
      continue;
    if (!has_pattern_heading && starts_run (chooser, i)) {
      layout = find_run (chooser, i);
      i = layout.last;
      if (!settle_run (chooser, &layout))
        continue;
    } else if (!layout.is_convincing && column->n_patterns == 0 &&
               !sw_column_is_mostly (column, column->n_readable)) {
      continue;
    }
    any_is_convincing |= layout.is_convincing;
    g_array_append_val (candidates, layout);
  }

  for (guint i = candidates->len; i-- > 0;) {
    const SwLayout *layout = &g_array_index (candidates, SwLayout, i);
    SwColumn *column = sw_columns_get (chooser->columns, layout->first);

    column->is_convincing = layout->is_convincing;
    column->is_candidate = layout->is_convincing || !any_is_convincing;
    if (!column->is_candidate)
      g_array_remove_index (candidates, i);
  }
  return candidates;
}

/* For headings that make the whole table one record. */
static gboolean
find_headed_pair (const Chooser *chooser, SwLayout *layout)
{
  const GArray *columns = chooser->columns;
  const gboolean has_only_two = columns->len == 2;
  const guint source = find_headed (columns, SW_HEADING_SOURCE);
  const guint target = find_headed (columns, SW_HEADING_TARGET);
  const guint row = find_headed (columns, SW_HEADING_ROW);
  const guint column = find_headed (columns, SW_HEADING_COLUMN);
  const guint x = find_headed (columns, SW_HEADING_X);
  const guint y = find_headed (columns, SW_HEADING_Y);

  /* Among spaces, "from" and "to" that are apart are words of a title. */
  if (MAX (source, target) != SW_NO_COLUMN &&
      (chooser->sample->delimiter != ' ' || target == source + 1))
    *layout = layout_of (chooser, SW_LAYOUT_EDGE_LIST, source, target);
  else if (has_only_two && MAX (row, column) != SW_NO_COLUMN)
    *layout = layout_of (chooser, SW_LAYOUT_COORDINATES, row, column);
  else if (has_only_two && MAX (x, y) != SW_NO_COLUMN &&
           chooser->settings->coordinates != SW_COORDINATES_IF_JOINED)
    *layout = layout_of (chooser, SW_LAYOUT_COORDINATES, y, x);
  else
    return FALSE;

  layout->is_headed = layout->is_convincing = TRUE;
  return TRUE;
}

/* Whether the headed pair is what the table is about. Beside a column of patterns, "from" and "to"
 * may be dates, or each pattern's first and last dots. */
static gboolean
pair_comes_first (const Chooser *chooser, const SwLayout *pair, const GArray *candidates)
{
  const SwLayout *other = candidates->len > 0 ? &g_array_index (candidates, SwLayout, 0) : NULL;

  return other == NULL || !other->is_convincing ||
         (chooser->settings->kind == SW_RECORD_SHAPE && holds_dots (chooser, pair->first) &&
          find_headed (chooser->columns, SW_HEADING_PATTERN) == SW_NO_COLUMN);
}

/* As lines, numbers this small would all lie in the grid's top row. */
static gboolean
may_be_x_and_y (const Chooser *chooser)
{
  const GArray *columns = chooser->columns;
  const SwGrid *grid = chooser->settings->grid;

  if (columns->len != 2 || MAX (find_headed (columns, SW_HEADING_X),
                                find_headed (columns, SW_HEADING_Y)) == SW_NO_COLUMN)
    return FALSE;

  for (guint i = 0; i < columns->len; i++)
    if (sw_columns_get (columns, i)->n_numbers < 3 ||
        sw_columns_get (columns, i)->largest_number >= MAX (grid->rows, grid->columns))
      return FALSE;
  return TRUE;
}

/* A list such as "0367 95". A count may look like a pattern, but hardly all of them. */
static gboolean
is_list_with_counts (const Chooser *chooser)
{
  if (chooser->start->header != NULL || chooser->columns->len != 2 ||
      chooser->settings->kind != SW_RECORD_PATTERN ||
      (chooser->sample->delimiter != ' ' && chooser->sample->delimiter != '\t'))
    return FALSE;

  const SwColumn *patterns = sw_columns_get (chooser->columns, 0);
  const SwColumn *counts = sw_columns_get (chooser->columns, 1);

  return !is_set_aside (chooser, 0) && chooser->base.group != 1 &&
         sw_column_is_mostly (patterns, MAX (patterns->n_patterns, patterns->n_readable)) &&
         sw_column_is_mostly (counts, counts->n_numbers) && counts->n_leading_zeros == 0 &&
         (counts->n_patterns < counts->n_filled || patterns->n_joined > 0);
}

static SwLayout
follow_choice (const Chooser *chooser, guint chosen)
{
  const SwColumn *column = sw_columns_get (chooser->columns, chosen);
  SwLayout layout;

  if (find_headed_pair (chooser, &layout) && layout.first == chosen)
    return layout;
  if (sw_column_is_mostly (column, column->n_dots)) {
    layout = find_run (chooser, chosen);
    if (settle_run (chooser, &layout))
      return layout;
  }
  return layout_of_column (chooser, chosen);
}

static gboolean
reject_candidates (const Chooser *chooser, guint n_candidates, GError **error)
{
  g_autofree char *list = list_columns (chooser->columns, n_candidates > 0);
  const SwGrid *grid = chooser->settings->grid;

  if (n_candidates > 0)
    return sw_text_fail (error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
                         _ ("More than one column of this table could hold the patterns: %s"),
                         list);
  return sw_text_fail (
      error, SW_TEXT_ERROR_WHICH_COLUMN, SW_NOWHERE,
      _ ("No column of this table seems to hold patterns of the %u×%u grid. Its columns are: %s"),
      grid->rows, grid->columns, list);
}

/* Columns that were sorted as text, as d1, d10, d2, would give other patterns. */
static gboolean
check_order (const GArray *columns, const SwLayout *layout, GError **error)
{
  if (layout->kind != SW_LAYOUT_DOT_COLUMNS)
    return TRUE;

  for (guint i = layout->first; i <= layout->last && i + 1 < columns->len; i++) {
    const SwHeading *heading = &sw_columns_get (columns, i)->heading;
    const SwHeading *next = &sw_columns_get (columns, i + 1)->heading;
    const gboolean starts_another = i == layout->last && next->number <= 1;

    if (heading->is_numbered && next->is_numbered && heading->stem == next->stem &&
        !starts_another && !sw_heading_is_followed_by (heading, next)) {
      g_autofree char *name = sw_columns_describe (columns, i);
      g_autofree char *next_name = sw_columns_describe (columns, i + 1);

      return sw_text_fail (error, SW_TEXT_ERROR_INVALID, SW_NOWHERE,
                           /* Translators: each %s is a heading in quotes. */
                           _ ("Column %s is followed by %s. Put the columns of dots in order"),
                           name, next_name);
    }
  }
  return TRUE;
}

gboolean
sw_columns_choose (GArray *columns, const SwSample *sample, const SwTableStart *start,
                   const SwReaderSettings *settings, SwLayout *layout, GError **error)
{
  Chooser chooser = { columns, sample, start, .settings = settings };
  guint chosen;

  if (!find_chosen (columns, settings->columns.records, &chosen, error) ||
      !find_chosen (columns, settings->columns.count, &chooser.base.count, error) ||
      !find_chosen (columns, settings->columns.group, &chooser.base.group, error))
    return FALSE;
  if (chosen != SW_NO_COLUMN && chosen == chooser.base.count)
    return sw_text_reject (error, SW_NOWHERE,
                           _ ("One column cannot hold both the patterns and their counts"));
  if (chooser.base.count == SW_NO_COLUMN && find_headed (columns, SW_HEADING_COUNT) != chosen)
    chooser.base.count = find_headed (columns, SW_HEADING_COUNT);
  if (chooser.base.count == SW_NO_COLUMN && chosen != 1 && is_list_with_counts (&chooser))
    chooser.base.count = 1;

  g_autoptr (GArray) candidates = find_candidates (&chooser);

  if (chosen != SW_NO_COLUMN) {
    *layout = follow_choice (&chooser, chosen);
    return TRUE;
  }
  if (find_headed_pair (&chooser, layout) && pair_comes_first (&chooser, layout, candidates))
    return TRUE;
  if (may_be_x_and_y (&chooser))
    return sw_text_fail (
        error, SW_TEXT_ERROR_MAYBE_COORDINATES, SW_NOWHERE, "%s",
        /* Translators: the four headings in quotes stay in English. */
        _ ("Each row could be a line or the place of one dot. Head the columns “from” and “to” for lines, or “column” and “row” for dots"));
  if (candidates->len != 1)
    return reject_candidates (&chooser, candidates->len, error);

  *layout = g_array_index (candidates, SwLayout, 0);
  return start->header == NULL || check_order (columns, layout, error);
}
