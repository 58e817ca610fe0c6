/* Titles, a header and damaged rows are all lines of words, so the header is found by comparing.
 * A candidate is a row of words above the data, and as wide as the data. The best candidate has the
 * most known headings (see headings.c), then the most cells, and then is usually the lowest. Rows
 * above it are titles, and every row under it is data. */
#include "reading/header.h"

#include "core/pattern.h"
#include "reading/headings.h"

#include <string.h>

enum {
  DATA = SW_LOOKS_NUMBER | SW_LOOKS_PATTERN | SW_LOOKS_MISSING,
  MAX_TITLES = 64,
};

typedef struct {
  guint n_filled;
  /* Headings that have a meaning, or that the user named. */
  guint n_known;
  /* It has an id or a count, or a heading that the user named. Misreading it would do harm. */
  gboolean is_telling;
  /* It says "pattern", or "from" and "to", so it is words even where all its letters name dots. */
  gboolean names_its_content;
  /* It has headings such as d1 and d2. */
  gboolean has_series;
  gboolean says_pattern;
  gboolean has_space;
  gboolean starts_with_id;
  gboolean starts_with_blank;
  gboolean starts_with_word_id;
} Wording;

static gboolean
is_chosen (const char *text, const SwColumnChoice *choice)
{
  const char *const names[] = { choice->records, choice->count, choice->group };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL && !g_ascii_isdigit (*names[i]) && sw_heading_matches (text, names[i]))
      return TRUE;
  return FALSE;
}

static Wording
examine_wording (const SwSampleRow *row, const SwColumnChoice *choice)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const SwCharacters *line = &row->row.text;
  Wording wording = { .has_space = memchr (line->next, ' ', line->end - line->next) != NULL };
  SwHeading previous = { 0 };
  guint kinds = 0;

  for (guint i = 0; i < row->row.width; i++) {
    const SwCell cell = sw_text_row_get_cell (&row->row, i);

    sw_cell_get_text (&cell, text);

    const SwHeading heading = sw_heading_parse (text->str);
    const SwHeadingKind kind = heading.kind;
    const gboolean chosen = is_chosen (text->str, choice);

    kinds |= 1U << kind;
    wording.n_filled += text->len > 0;
    wording.n_known += chosen || (kind != SW_HEADING_OTHER && kind != SW_HEADING_BLANK);
    wording.is_telling |= chosen || kind == SW_HEADING_ID || kind == SW_HEADING_COUNT;
    wording.names_its_content |= chosen || kind == SW_HEADING_PATTERN;
    wording.has_series |= sw_heading_is_followed_by (&previous, &heading);
    previous = heading;
    if (i == 0) {
      wording.starts_with_id = kind == SW_HEADING_ID;
      wording.starts_with_blank = kind == SW_HEADING_BLANK;
      wording.starts_with_word_id = sw_heading_matches (text->str, "id");
    }
  }
  wording.says_pattern = (kinds & 1U << SW_HEADING_PATTERN) != 0;
  wording.names_its_content |= kinds & 1U << SW_HEADING_SOURCE && kinds & 1U << SW_HEADING_TARGET;
  return wording;
}

/* Whether the row's numbers are 0, 1, 2… or 1, 2, 3…, as in id,1,2,3,4. */
static gboolean
has_series_of_numbers (const SwSampleRow *row)
{
  guint64 next = 0;
  guint n_numbers = 0;

  for (guint i = 0; i < row->cells->len; i++) {
    const SwSampleCell cell = sw_sample_row_get_cell (row, i);

    if (!(cell.looks & SW_LOOKS_NUMBER))
      continue;
    if (n_numbers++ == 0 ? cell.value > 1 : cell.value != next)
      return FALSE;
    next = cell.value + 1;
  }
  return n_numbers > 1;
}

/* pandas heads unnamed columns ",0,1,2", and numbers the rows from 0. */
static gboolean
is_header_of_numbers (const SwSample *sample, guint index)
{
  const SwSampleRow *row = sw_sample_get_row (sample, index);

  if (row->row.width < 2 || sw_sample_row_get_cell (row, 0).looks != 0 ||
      index + 1 == sample->rows->len)
    return FALSE;

  for (guint i = 1; i < row->row.width; i++)
    if (!(sw_sample_row_get_cell (row, i).looks & SW_LOOKS_NUMBER) ||
        sw_sample_row_get_cell (row, i).value != i - 1)
      return FALSE;
  for (guint i = index + 1; i < sample->rows->len; i++) {
    const SwSampleRow *below = sw_sample_get_row (sample, i);

    if (!(sw_sample_row_get_cell (below, 0).looks & SW_LOOKS_NUMBER) ||
        below->row.cells->len != row->row.cells->len)
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_numbers_under (const SwSample *sample, guint index)
{
  for (guint i = index + 1; i < sample->rows->len; i++)
    if (!sw_sample_get_row (sample, i)->row.is_comment &&
        (sw_sample_get_row (sample, i)->looks & SW_LOOKS_NUMBER ||
         (sw_sample_get_row (sample, i)->looks & (SW_LOOKS_READABLE | SW_LOOKS_LETTERED)) ==
             SW_LOOKS_READABLE))
      return TRUE;
  return FALSE;
}

static gboolean
is_row_of_words (const SwSample *sample, guint index, const Wording *wording)
{
  const SwSampleRow *row = sw_sample_get_row (sample, index);

  if (row->looks & DATA && wording->n_known < 2 &&
      !((wording->starts_with_id || row->row.is_comment) && has_series_of_numbers (row)))
    return FALSE;
  if (row->row.is_comment)
    return wording->n_known >= 2 || wording->starts_with_id || wording->starts_with_blank;
  return row->looks & SW_LOOKS_WORD || wording->names_its_content ||
         (row->looks & SW_LOOKS_LETTERED &&
          (!row->reads_as_plain_text || has_numbers_under (sample, index)));
}

static gboolean
some_row_is_wider (const SwSample *sample, guint index)
{
  for (guint i = index + 1; i < sample->rows->len; i++)
    if (sw_sample_get_row (sample, i)->row.width > sw_sample_get_row (sample, index)->row.width)
      return TRUE;
  return FALSE;
}

static gboolean
is_all_quoted (const SwTextRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    if (!sw_text_row_get_cell (row, i).is_quoted)
      return FALSE;
  return TRUE;
}

/* R's write.table() and a printed data frame start each row with its name or number, and give that
 * no heading. The header could as well lack its last cell, so more evidence is needed: R's quotes,
 * or rows that count up under a header that is indented, or is about patterns and has no id. */
static gboolean
lacks_heading_for_row_names (const SwSample *sample, guint index, const Wording *wording)
{
  const SwTextRow *header = &sw_sample_get_row (sample, index)->row;
  SwCharacters start = header->text;
  const gboolean is_indented = sw_characters_next (&start) == ' ';
  const guint n_rows = sample->rows->len - index - 1;
  gboolean are_quoted = is_all_quoted (header);
  const gboolean is_of_patterns =
      wording->says_pattern || (wording->has_series && wording->n_filled >= SW_MIN_PATTERN_LENGTH);
  gboolean count_up = is_indented ? n_rows >= 2 && (wording->n_known > 0 || wording->has_series)
                                  : n_rows >= 3 && is_of_patterns && !wording->starts_with_id;
  guint64 next = 1;

  if (n_rows == 0 || wording->n_filled < 2 || wording->starts_with_blank || header->is_comment)
    return FALSE;

  for (guint i = 0; i < n_rows; i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, index + 1 + i);
    const SwSampleCell name = sw_sample_row_get_cell (row, 0);

    if (row->row.cells->len != header->cells->len + 1)
      return FALSE;
    are_quoted &= sw_text_row_get_cell (&row->row, 0).is_quoted;
    /* R counts from 1, and pandas from 0. */
    if (i == 0 && is_indented && name.value == 0)
      next = 0;
    count_up &= name.looks & SW_LOOKS_NUMBER && name.value == next++;
  }
  /* A comma that ends every row also makes it a cell longer. */
  return (are_quoted || count_up) && some_row_is_wider (sample, index);
}

static gboolean
fits_rows_under (const SwSample *sample, guint index, const Wording *wording)
{
  const SwTextRow *header = &sw_sample_get_row (sample, index)->row;
  const SwLooks looks = sw_sample_get_row (sample, index)->looks;
  const gboolean may_be_prose = sample->delimiter == ' ' || header->is_comment;
  guint n_rows = 0;
  guint n_split = 0;
  guint n_within = 0;
  guint n_equal = 0;

  if (sample->delimiter == SW_NO_DELIMITER)
    return wording->names_its_content && !header->is_comment;
  /* One word and a row of commas is a title from a spreadsheet. */
  if (wording->n_filled < 2 && !(header->width == 2 && wording->starts_with_blank))
    return FALSE;

  for (guint i = index + 1; i < sample->rows->len; i++) {
    const SwTextRow *row = &sw_sample_get_row (sample, i)->row;

    if (row->is_comment)
      continue;
    n_rows++;
    n_split += row->cells->len > 1;
    n_within += row->cells->len > 1 && row->width <= header->width;
    n_equal += row->cells->len == header->cells->len && row->width <= header->width;
  }

  if (n_rows == 0)
    return !header->is_comment &&
           (wording->n_known >= 2 || (!may_be_prose && wording->has_series) ||
            (!may_be_prose && looks & SW_LOOKS_WORD && !(looks & SW_LOOKS_DOT)));
  if (may_be_prose && !wording->starts_with_word_id)
    return 2 * n_equal >= n_rows;
  return wording->is_telling ? n_split > 0 : 2 * n_within >= n_rows;
}

/* Whether the candidate at `index` beats `best`, which is above it. */
static gboolean
is_better (const SwSample *sample, guint index, const Wording *wording, const Wording *best)
{
  /* The last row is a header with nothing under it only if it is plainly one. */
  if (wording->n_known > 0 || best->n_known > 0 || index + 1 == sample->rows->len)
    return wording->n_known > best->n_known;
  if (wording->n_filled != best->n_filled)
    return wording->n_filled > best->n_filled;

  /* Among patterns, "Ann,forgot" under "who,code" is a row. A title would have spaces. */
  return best->has_space ||
         !(sw_sample_get_row (sample, sample->rows->len - 1)->looks & SW_LOOKS_PATTERN);
}

gboolean
sw_find_start_with_header (const SwSample *sample, const SwReaderSettings *settings,
                           SwTableStart *start)
{
  Wording best = { 0 };
  gboolean data_has_begun = FALSE;

  *start = (SwTableStart){ 0 };
  for (guint i = 0; i < MIN (sample->rows->len, MAX_TITLES); i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, i);
    const Wording wording = examine_wording (row, &settings->columns);
    const gboolean is_of_numbers = start->header == NULL && is_header_of_numbers (sample, i);

    if (!is_of_numbers && !is_row_of_words (sample, i, &wording)) {
      if (row->row.is_comment)
        continue;
      if (row->reads_as_plain_text || !(row->looks & SW_LOOKS_LETTERED))
        break;
      /* Unless it is a title such as "Year,2018", which only known headings can show. */
      data_has_begun |= row->looks & (SW_LOOKS_PATTERN | SW_LOOKS_DOT | SW_LOOKS_MISSING) &&
                        (start->header != NULL || row->looks & SW_LOOKS_PATTERN);
      continue;
    }

    const gboolean has_row_names = lacks_heading_for_row_names (sample, i, &wording);

    if ((data_has_begun && (wording.n_known <= best.n_known ||
                            (wording.n_known < 2 && !wording.names_its_content))) ||
        !(has_row_names || fits_rows_under (sample, i, &wording)))
      continue;
    if (start->header != NULL && !is_better (sample, i, &wording, &best))
      continue;

    best = wording;
    *start = (SwTableStart){ row, i + 1, row->row.cells->len + has_row_names, has_row_names };
    if (is_of_numbers)
      break;
  }
  return start->header != NULL;
}

static gboolean
may_be_data (const SwSampleRow *row)
{
  return !row->row.is_comment && (row->looks & DATA || !(row->looks & SW_LOOKS_WORD));
}

/* The number of cells that most rows of data have, if most have one: Boyer and Moore's vote. */
static guint
find_usual_width (const SwSample *sample)
{
  guint width = 0;
  guint lead = 0;

  for (guint i = 0; i < sample->rows->len; i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, i);

    if (!may_be_data (row))
      continue;
    if (lead == 0)
      width = row->row.cells->len;
    lead = width == row->row.cells->len ? lead + 1 : lead - 1;
  }
  return width;
}

gboolean
sw_find_start_without_header (const SwSample *sample, const SwReaderSettings *settings,
                              SwTableStart *start)
{
  const guint width = find_usual_width (sample);
  const gboolean is_chosen_by_user = sw_column_choice_is_made (&settings->columns);
  guint n_rows = 0;
  guint n_odd = 0;

  *start = (SwTableStart){ .n_columns = width };
  for (guint i = 0; i < sample->rows->len; i++) {
    const SwSampleRow *row = sw_sample_get_row (sample, i);
    const gboolean is_odd = row->row.cells->len != width;

    if (n_rows == 0 && (!may_be_data (row) || (is_odd && row->looks & SW_LOOKS_WORD))) {
      start->first_row++;
    } else if (!row->row.is_comment) {
      n_rows++;
      n_odd += is_odd;
      /* Rows of dots may differ in length. */
      if (is_chosen_by_user && !(row->looks & SW_LOOKS_PATTERN))
        start->n_columns = MAX (start->n_columns, row->row.width);
    }
  }
  return n_rows > 0 && (is_chosen_by_user || (width > 1 && 10 * n_odd <= n_rows));
}
