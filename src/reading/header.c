/* The header is a row of words above the first row that has a pattern or is plainly numbers. Of
 * several it is the one that is as wide as the data, then has most known headings, and then most
 * cells. Rows above it are titles, and full rows of words straight under it are more header. */
#include "reading/header.h"

#include <string.h>

enum {
  MAX_LINES = 64,
};

/* One row, summed up. */
typedef struct {
  SwCharacters start;
  guint n_cells;
  guint width;
  guint n_words;
  guint n_numbers;
  guint n_missing;
  guint n_known;
  /* A bit for each cell that is not empty. */
  guint64 filled;
  /* Of the first pattern that is not in letters, or SW_NO_COLUMN. */
  guint pattern_column;
  /* It has a dot or a pattern in letters, which may as well be a word. */
  gboolean is_lettered;
  /* Its numbers run 0, 1, 2… or 1, 2, 3…, and it has no others. */
  gboolean counts_up;
  gboolean has_series;
  SwCell first;
  SwHeadingKind first_kind;
} Line;

SwWidths
sw_widths_measure (SwCharacters sample, gunichar separator)
{
  g_auto (SwRows) rows = sw_rows_new (sample, separator);
  SwWidths widths = { 0 };

  for (guint i = 0, above = 0; i < SW_SAMPLED_ROWS && sw_rows_next (&rows); i++) {
    const guint n_cells = rows.cells->len;
    const gboolean is_steady = n_cells > 1 && n_cells == above;

    if (is_steady || widths.steadiness == 0)
      widths.usual = n_cells;
    widths.steadiness += is_steady;
    widths.most = MAX (widths.most, n_cells);
    above = n_cells;
  }
  return widths;
}

static gboolean
is_chosen (const char *heading, const SwColumnChoice *choice)
{
  const char *const texts[] = { choice->records, choice->count, choice->group, choice->per };
  gboolean is_found = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (GStrv) names = g_strsplit (texts[i] != NULL ? texts[i] : "", "..", 2);

    for (GStrv name = names; *name != NULL; name++)
      is_found |= !g_ascii_isdigit (**name) && sw_heading_matches (heading, *name);
  }
  return is_found;
}

static Line
sum_up (const SwRows *rows, const SwColumnChoice *choice, SwDots *dots)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Line line = { rows->start,       rows->cells->len,
                rows->width,       .pattern_column = SW_NO_COLUMN,
                .counts_up = TRUE, .first = sw_rows_get_cell (rows, 0) };
  guint stem = 0;

  for (guint64 i = 0, number = 0, next = 0; i < rows->width; i++) {
    const SwCell cell = sw_rows_get_cell (rows, i);
    const SwLooks looks = sw_cell_examine (cell, dots, &number);
    const SwHeading heading = sw_heading_parse (sw_cell_get_text (cell, text));
    const gboolean is_word = (looks & SW_LOOKS_WORD) != 0;

    line.first_kind = i == 0 ? heading.kind : line.first_kind;
    line.filled |= (guint64) !sw_cell_is_empty (cell) << i % 64;
    line.n_words += is_word;
    line.n_missing +=
        looks == 0 ? !sw_cell_is_empty (cell)
                   : !(looks & (SW_LOOKS_WORD | SW_LOOKS_NUMBER)) && g_ascii_isdigit (*text->str);
    line.n_known += is_word && ((heading.kind > SW_HEADING_BLANK && heading.kind < SW_HEADING_X) ||
                                is_chosen (text->str, choice));
    line.has_series |= is_word && heading.stem != 0 && heading.stem == stem;
    line.is_lettered |= is_word && looks & (SW_LOOKS_DOT | SW_LOOKS_RECORD);
    if (!is_word && looks & SW_LOOKS_RECORD)
      line.pattern_column = MIN (line.pattern_column, i);
    if (looks & SW_LOOKS_NUMBER) {
      line.counts_up &= line.n_numbers++ == 0 ? number <= 1 : number == next;
      next = number + 1;
    }
    stem = heading.stem;
  }
  line.n_known += line.has_series;
  return line;
}

static gboolean
is_comment (const Line *line)
{
  return sw_characters_peek (line->first.text) == '#';
}

static gboolean
is_words (const Line *line)
{
  return line->n_words > 0 && line->n_numbers + line->n_missing == 0 &&
         line->pattern_column == SW_NO_COLUMN;
}

/* `below` (nullable) is the next row. */
static gboolean
may_be_header (const Line *line, const Line *below, gunichar separator)
{
  const gboolean starts_blank = sw_cell_is_empty (line->first);

  if (separator == SW_SEPARATOR_NONE)
    return line->n_known > 0 && !is_comment (line);
  if (is_comment (line) && line->n_known < 2 && !line->has_series &&
      (line->first_kind != SW_HEADING_BLANK || separator == ' '))
    return FALSE;
  /* One word and a row of commas is a title from a spreadsheet. */
  if (sw_dot_set_size (line->filled) < 2 && !(starts_blank && line->n_cells == 2))
    return FALSE;
  /* pandas heads its columns ",0,1,2" over numbered rows, and people write "id,1,2,3". */
  if (line->n_numbers > 0 && line->counts_up && line->n_numbers + 1 == line->width)
    return (line->first_kind == SW_HEADING_ID || line->first_kind == SW_HEADING_BLANK) &&
           below != NULL && !sw_cell_is_empty (below->first);
  return is_words (line) ||
         (line->n_known > 0 && line->n_words > line->n_numbers + line->n_missing);
}

static guint64
get_rank (const Line *line, const SwWidths *widths)
{
  return (guint64) (line->n_cells == widths->usual) << 32 | line->n_known << 16 |
         sw_dot_set_size (line->filled);
}

/* How many more cells the rows have than the header: 1 if R or pandas gave their names no heading,
 * and -1 if the header is a comment, as NumPy writes it. */
static int
find_shift (const Line *header, const Line *end, gunichar separator)
{
  gboolean has_names = header + 1 < end;
  gboolean fills_last = FALSE;

  if (separator == ' ' && is_comment (header) && header->first_kind == SW_HEADING_BLANK)
    return -1;
  for (const Line *line = header + 1; line < end; line++) {
    has_names &= line->n_cells == header->n_cells + 1 &&
                 (line->first.is_quoted || separator == ' ' || header->first_kind != SW_HEADING_ID);
    fills_last |= line->width == line->n_cells;
  }
  return has_names && fills_last;
}

/* Any sentence can be cut at its spaces, so there the cells must match in number. */
static gboolean
fits_rows_under (const Line *header, const Line *end, gunichar separator)
{
  const guint n_cells = header->n_cells + find_shift (header, end, separator);
  const gboolean may_be_short = separator != ' ' || header->has_series;
  int balance = 0;

  if (separator != ' ' && (header->n_known >= 2 || header->first_kind == SW_HEADING_ID))
    return TRUE;
  for (const Line *line = header + 1; line < end; line++)
    balance += (line->n_cells > 1 || n_cells == 1) && line->width <= n_cells &&
                       (may_be_short || line->width == n_cells)
                   ? 1
                   : -1;
  return header + 1 < end && balance >= 0;
}

/* Whether lettered rows outnumber rows of digits, so that they are data. */
static gboolean
is_in_letters (const Line *lines, const Line *end)
{
  int balance = 0;

  for (const Line *line = lines; line < end; line++)
    if (line->pattern_column != SW_NO_COLUMN || (!line->is_lettered && line->n_numbers > 0))
      balance--;
    else
      balance += line->is_lettered;
  return balance > 0;
}

/* Returns: (nullable) */
static const Line *
find_header (const Line *lines, const Line *end, gunichar separator, const SwWidths *widths)
{
  const gboolean letters_are_data = is_in_letters (lines, end);
  const Line *header = NULL;
  const Line *line = lines;

  for (; line < end && line->pattern_column == SW_NO_COLUMN; line++) {
    if (letters_are_data && line->is_lettered && line->n_known == 0)
      break;
    if (!may_be_header (line, line + 1 < end ? line + 1 : NULL, separator)) {
      if (line->n_numbers >= 2 && line->n_numbers > line->n_words)
        break;
    } else if (header == NULL || get_rank (line, widths) > get_rank (header, widths)) {
      header = line;
    }
  }

  /* Words with nothing over the patterns are a row that lacks its pattern. */
  if (header != NULL && header->n_known == 0 && line < end && line->pattern_column > 0 &&
      line->pattern_column < MIN (header->n_cells, 64) &&
      !(header->filled >> line->pattern_column & 1))
    return NULL;
  return header != NULL && fits_rows_under (header, end, separator) ? header : NULL;
}

static gboolean
is_title (const Line *line, const SwWidths *widths)
{
  return line->pattern_column == SW_NO_COLUMN && line->n_missing == 0 &&
         (is_comment (line) ||
          (line->n_words > 0 && line->n_words >= line->n_numbers &&
           (sw_dot_set_size (line->filled) < 2 || line->n_cells != widths->usual)));
}

static void
name_columns (const Line *header, int shift, gunichar separator, GArray *columns)
{
  g_auto (SwRows) rows = sw_rows_new (header->start, separator);
  g_autoptr (GString) text = g_string_new (NULL);

  sw_rows_next (&rows);
  for (int i = -shift; i < (int) header->n_cells; i++)
    sw_columns_append (columns, i < 0 ? "" : sw_cell_get_text (sw_rows_get_cell (&rows, i), text));
}

SwTableStart
sw_find_table_start (SwCharacters sample, gunichar separator, const SwReaderSettings *settings,
                     SwDots *dots, GArray *columns)
{
  const SwWidths widths = sw_widths_measure (sample, separator);
  g_auto (SwRows) rows = sw_rows_new (sample, separator);
  Line lines[MAX_LINES];
  Line *end = lines;

  while (end < lines + MAX_LINES && sw_rows_next (&rows))
    *end++ = sum_up (&rows, &settings->columns, dots);

  const Line *header = find_header (lines, end, separator, &widths);
  const Line *data = header != NULL ? header : lines;
  const gboolean letters_are_data = is_in_letters (lines, end);
  SwTableStart start = { 0 };

  while (header == NULL && data + 1 < end && is_title (data, &widths))
    data++;
  if (header == NULL && settings->has_header && data < end)
    header = data;

  if (header != NULL) {
    const int shift = find_shift (header, end, separator);

    name_columns (header, shift, separator, columns);
    start = (SwTableStart){ .has_header = TRUE, header->n_known, .has_row_names = shift > 0 };
    do
      data++;
    while (data < end && is_words (data) && (header->filled & ~data->filled) == 0 &&
           !(letters_are_data && data->is_lettered));
  } else if (data + 1 < end && data->counts_up && data->n_numbers == data->width &&
             sw_characters_peek (data->first.text) == '0') {
    start.n_counting = data->width;
  }

  for (const Line *line = data; header == NULL && line < end; line++)
    while (columns->len < line->n_cells)
      sw_columns_append (columns, "");
  start.body = data < end ? data->start : rows.rest;
  start.position = header != NULL ? header->start.position : start.body.position;
  start.first_line = data > lines ? lines->start.position.line : 0;
  start.last_line = data > lines ? data[-1].start.position.line : 0;
  return start;
}
