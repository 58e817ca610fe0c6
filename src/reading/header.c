/* The header is a row of words above the first row that has a pattern or is plainly numbers. Of
 * several it is the one that is as wide as the data, then has most known headings, and then most
 * cells. Rows above it are titles, and full rows of words straight under it are more header. */
#include "reading/table.h"

enum {
  MAX_LINES = 64,
};

/* One row, summed up. */
typedef struct {
  SwCharacters start;
  guint n_cells;
  guint width;
  SwCellTally cells;
  guint n_known;
  gboolean has_series;
  /* A bit for each cell that is not empty; is not missing either; is a pattern; is a word that
   * could be one, or a dot; and says "pattern". */
  guint64 filled;
  guint64 present;
  guint64 patterns;
  guint64 lettered;
  guint64 named;
  SwCell first;
  SwHeadingKind first_kind;
} Line;

typedef struct {
  Line first[MAX_LINES];
  const Line *end;
  gunichar separator;
  guint usual_width;
} Lines;

static guint
count_lettered (SwCellTally cells)
{
  return cells.n_word_dots + cells.n_word_records;
}

/* `chosen` are the names that the user typed. */
static Line
sum_up (const SwRows *rows, GStrv chosen, SwDots *dots)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Line line = { rows->start, rows->cells->len, rows->width, .first = sw_rows_get_cell (rows, 0) };

  for (guint i = 0, stem = 0; i < rows->width; i++) {
    const SwCell cell = sw_rows_get_cell (rows, i);
    const SwCellTally before = line.cells;
    g_auto (SwColumn) heading = sw_column_new (sw_cell_get_text (cell, text));
    /* "No" is as often an answer. */
    gboolean is_known = heading.kind >= SW_HEADING_ID && g_ascii_strcasecmp (text->str, "no") != 0;

    sw_tally_add (&line.cells, cell, dots);
    for (GStrv name = chosen; *name != NULL && line.cells.n_words > before.n_words; name++)
      is_known |= sw_column_is_named (&heading, *name);
    line.n_known += is_known && line.cells.n_word_dots == before.n_word_dots;
    line.has_series |= line.cells.n_words > before.n_words && stem != 0 && stem == heading.stem;
    line.filled |= (guint64) !sw_cell_is_empty (cell) << i % 64;
    line.present |= (guint64) (line.cells.n_filled - before.n_filled) << i % 64;
    line.lettered |= (guint64) (count_lettered (line.cells) > count_lettered (before)) << i % 64;
    line.named |= (guint64) (heading.kind == SW_HEADING_PATTERN) << i % 64;
    line.patterns |= (guint64) (line.cells.n_records - before.n_records) << i % 64;
    line.first_kind = i == 0 ? heading.kind : line.first_kind;
    stem = heading.stem;
  }
  line.n_known += line.has_series;
  return line;
}

/* Words such as "head" and "a" are data where most of their column is so from there down, in rows
 * with no pattern in digits. Where many words are patterns, a known heading prevails.
 */
static void
settle_letters (Lines *lines, const SwGrid *grid)
{
  for (guint64 column = 1; column != 0; column <<= 1)
    for (int i = (int) (lines->end - lines->first) - 1, lead = 0; i >= 0; i--) {
      Line *line = &lines->first[i];
      const gboolean is_ragged = line->n_cells != lines->usual_width;
      const gboolean is_rare = line->cells.n_word_records > 0 && sw_few_words_are_patterns (grid);

      lead += line->cells.n_records == 0 && line->lettered & column
                  ? 1
                  : -((line->present & column) != 0);
      if (lead <= is_ragged)
        line->lettered &= is_rare ? G_MAXUINT64 : ~column;
      else if (is_rare || (line->n_known == 0 && (line->cells.n_word_records > 0 ||
                                                  line->cells.n_word_dots > (guint) is_ragged)))
        line->patterns |= line->lettered & column;
    }
}

static gboolean
is_words (const Line *line)
{
  return line->cells.n_words > 0 &&
         line->cells.n_numbers + line->cells.n_odd + line->cells.n_records == 0;
}

/* Whether all but its first `n_others` cells run 0, 1, 2… or 1, 2, 3… */
static gboolean
counts_up (const Line *line, guint n_others)
{
  const SwCellTally *cells = &line->cells;

  return cells->n_numbers + n_others == line->width && cells->n_steps + 1 == cells->n_numbers &&
         cells->largest <= cells->n_numbers;
}

static gboolean
may_be_header (const Lines *lines, const Line *line)
{
  const gboolean is_comment = sw_characters_peek (line->first.text) == '#';

  if (lines->separator == SW_SEPARATOR_NONE)
    return line->n_known > 0 && !is_comment;
  if (is_comment && line->n_known < 2 && !line->has_series &&
      (line->first_kind != SW_HEADING_BLANK || lines->separator == ' '))
    return FALSE;
  /* One word and a row of commas is a title from a spreadsheet. */
  if (sw_dot_set_size (line->filled) < 2 && !(line->filled == 2 && line->n_cells == 2))
    return FALSE;
  /* pandas heads its columns ",0,1,2" over numbered rows, and people write "id,1,2,3". */
  if (counts_up (line, 1))
    return (line->first_kind == SW_HEADING_ID || line->first_kind == SW_HEADING_BLANK) &&
           line + 1 < lines->end && line[1].filled & 1;
  return is_words (line) ||
         (line->n_known > 0 && line->cells.n_words > line->cells.n_numbers + line->cells.n_odd);
}

static guint64
get_rank (const Lines *lines, const Line *line)
{
  /* A sentence may have any number of known words, but it stands above the header. */
  const guint weight =
      lines->separator == ' ' && line->n_known > 0 && (is_words (line) || counts_up (line, 1))
          ? SW_MAX_COLUMNS + (guint) (line - lines->first)
          : line->n_known;

  return (guint64) (line->n_cells == lines->usual_width) << 32 | weight << 16 |
         sw_dot_set_size (line->filled);
}

/* How many more cells the rows have than the header: 1 if R or pandas gave their names no heading,
 * and -1 if the header is a comment, as NumPy writes it. */
static int
find_shift (const Lines *lines, const Line *header)
{
  gboolean has_names = TRUE;
  gboolean fills_last = FALSE;

  if (lines->separator == ' ' && header->first_kind == SW_HEADING_BLANK && !header->first.is_quoted)
    return -1;
  for (const Line *line = header + 1; line < lines->end; line++) {
    has_names &=
        line->n_cells == header->n_cells + 1 &&
        (line->first.is_quoted || lines->separator == ' ' || header->first_kind != SW_HEADING_ID);
    fills_last |= line->width == line->n_cells;
  }
  return has_names && fills_last;
}

/* Whether it is a phrase such as "User patterns", whose "patterns" is not over them. */
static gboolean
is_phrase (const Lines *lines, const Line *header)
{
  const int shift = find_shift (lines, header);
  const guint64 named = shift < 0 ? header->named >> 1 : header->named << shift;
  int lead = 0;

  for (const Line *line = header + 1; line < lines->end; line++)
    lead += line->patterns != 0 && (line->patterns & named) == 0 ? 1 : -1;
  return lines->separator == ' ' && named != 0 && lead > 0;
}

/* Any sentence can be cut at its spaces, so there the cells must match in number. */
static gboolean
fits_rows_under (const Lines *lines, const Line *header)
{
  const guint n_cells = header->n_cells + find_shift (lines, header);
  const gboolean may_be_short = lines->separator != ' ' || header->has_series;
  guint n_fitting = 0;

  if (lines->separator != ' ' && (header->n_known >= 2 || header->first_kind == SW_HEADING_ID))
    return TRUE;
  for (const Line *line = header + 1; line < lines->end; line++)
    n_fitting += (line->n_cells > 1 || n_cells == 1) &&
                 (may_be_short ? line->width <= n_cells : line->n_cells == n_cells);
  return n_fitting > 0 && 2 * n_fitting >= (guint) (lines->end - header - 1);
}

/* Returns: (nullable) */
static const Line *
find_header (const Lines *lines)
{
  const Line *header = NULL;
  const Line *line = lines->first;

  for (; line < lines->end && line->patterns == 0; line++)
    if (may_be_header (lines, line) && !is_phrase (lines, line))
      header = header == NULL || get_rank (lines, line) > get_rank (lines, header) ? line : header;
    else if (line->cells.n_numbers > MAX (1, line->cells.n_words))
      break;

  /* Words with nothing over the patterns are a row that lacks its pattern. */
  if (header == NULL ||
      (header->n_known == 0 && line < lines->end && line->patterns > 1 &&
       line->n_cells == header->n_cells && (line->patterns & header->filled) == 0))
    return NULL;
  return fits_rows_under (lines, header) ? header : NULL;
}

static gboolean
is_title (const Lines *lines, const Line *line)
{
  return line->patterns == 0 && line->cells.n_words >= MAX (1, line->cells.n_numbers) &&
         (sw_dot_set_size (line->filled) < 2 || line->n_cells != lines->usual_width ||
          is_phrase (lines, line));
}

/* Names the columns. Returns the first row of data. */
static const Line *
take_header (SwTable *table, const Lines *lines, const Line *header)
{
  g_auto (SwRows) rows = sw_rows_new (header->start, table->separator);
  g_autoptr (GString) text = g_string_new (NULL);
  const Line *data = header + 1;

  table->has_header = sw_rows_next (&rows);
  table->n_known = header->n_known;
  for (int i = -find_shift (lines, header); i < (int) header->n_cells; i++)
    sw_table_add_column (table, i < 0 ? "" : sw_cell_get_text (sw_rows_get_cell (&rows, i), text));
  while (data < lines->end && is_words (data) && (header->filled & ~data->filled) == 0 &&
         data->lettered == 0)
    data++;
  return data;
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

void
sw_table_find_header (SwTable *table, const SwReaderSettings *settings, SwDots *dots)
{
  const SwColumnChoice *choice = &settings->columns;
  g_autofree char *typed = g_strjoin ("..", or_empty (choice->records), or_empty (choice->count),
                                      or_empty (choice->group), or_empty (choice->per), NULL);
  g_auto (GStrv) chosen = g_strsplit (typed, "..", -1);
  g_auto (SwRows) rows = sw_rows_new (table->body, table->separator);
  Lines lines = { .end = lines.first, .separator = table->separator };

  sw_measure_steadiness (table->body, table->separator, &lines.usual_width);
  for (Line *line = lines.first; line < lines.first + MAX_LINES && sw_rows_next (&rows);
       lines.end = ++line)
    *line = sum_up (&rows, chosen, dots);
  settle_letters (&lines, settings->grid);

  const Line *header = find_header (&lines);
  const Line *data = header != NULL ? header : lines.first;

  while (header == NULL && data + 1 < lines.end && is_title (&lines, data))
    data++;
  if (header != NULL || (settings->has_header && data < lines.end))
    data = take_header (table, &lines, data);
  for (const Line *line = data; !table->has_header && line < lines.end; line++)
    while (table->columns->len < line->n_cells)
      sw_table_add_column (table, "");

  table->may_have_header = !table->has_header && data + 1 < lines.end && data->width > 2 &&
                           data->n_cells == table->columns->len && counts_up (data, 0) &&
                           data->cells.largest < data->width;
  table->body = data < lines.end ? data->start : rows.rest;
  if (data > lines.first)
    table->titles =
        (SwTitles){ lines.first->start.position.line, data[-1].start.position.line, FALSE };
}
