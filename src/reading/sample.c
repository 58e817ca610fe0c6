#include "reading/sample.h"

#include "reading/meaning.h"
#include "reading/missing-values.h"

enum {
  MAX_ROWS = 256,
  MAX_BYTES = 256 << 10,
};

/* The settings, and room to read one cell in. */
typedef struct {
  const SwReaderSettings *settings;
  SwRecord record;
  SwChains chains;
} Examiner;

/* Whether the chains that were last parsed are a record of this kind, in any naming allowed. */
static gboolean
chains_are (const Examiner *examiner, SwRecordKind kind)
{
  const SwReaderSettings *settings = examiner->settings;

  for (SwNaming naming = SW_NAMING_FROM_0; naming <= SW_NAMING_LETTERS; naming++) {
    const SwDialect dialect = { settings->grid, settings->rules, naming };
    SwTypedPattern typed;
    SwMarks marks = { 0 };

    if (settings->naming != NULL && naming != *settings->naming)
      continue;
    if (kind == SW_RECORD_SHAPE
            ? sw_chains_add_to_marks (&examiner->chains, &dialect, &marks, NULL)
            : sw_chains_to_pattern (&examiner->chains, &dialect, SW_MIN_PATTERN_LENGTH, SW_NOWHERE,
                                    &typed, NULL))
      return TRUE;
  }
  return FALSE;
}

/* How many tokens of each kind a record has. */
typedef struct {
  guint of[SW_TOKEN_IGNORED + 1];
  guint n_letters_off_grid;
  guint n_coordinates;
} Tally;

static Tally
tally_tokens (const SwRecord *record, const SwGrid *grid)
{
  Tally tally = { 0 };

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    tally.of[token->kind]++;
    tally.n_coordinates += token->is_coordinate;
    tally.n_letters_off_grid += token->kind == SW_TOKEN_LETTER &&
                                sw_name_find_dot (token, grid, SW_NAMING_LETTERS) == SW_NO_DOT;
  }
  return tally;
}

/* For a cell whose chains have been parsed. `n_others` counts its tokens that are not names. */
static SwLooks
examine_chains (const Examiner *examiner, const Tally *tally, guint n_others)
{
  const SwReaderSettings *settings = examiner->settings;
  const guint n_names = examiner->chains.links->len;
  const SwToken *first = sw_chains_get_link (&examiner->chains, 0)->name;
  const gboolean is_in_letters = tally->of[SW_TOKEN_LETTER] > 0;

  if (n_names == 1)
    return (is_in_letters ? tally->n_letters_off_grid == 0 : first->value <= settings->grid->n_dots)
               ? SW_LOOKS_DOT
               : 0;

  const gboolean is_pattern = chains_are (examiner, SW_RECORD_PATTERN);
  const gboolean is_shape =
      settings->kind == SW_RECORD_SHAPE && chains_are (examiner, SW_RECORD_SHAPE);
  const gboolean has_leading_zero = !is_in_letters && n_others == 0 && first->value == 0;
  const gboolean is_small_number = !is_in_letters && n_others == 0 && !has_leading_zero &&
                                   n_names < SW_MIN_PATTERN_LENGTH && tally->n_coordinates == 0;
  const gboolean may_be_word = is_in_letters && n_others == tally->of[SW_TOKEN_SPACE] &&
                               n_others + 1 < n_names && settings->naming == NULL;
  const gboolean may_be_fraction = n_others == 1 && tally->of[SW_TOKEN_FULL_STOP] == 1;
  SwLooks looks = has_leading_zero ? SW_LOOKS_LEADING_ZERO : 0;

  if (is_pattern || (is_shape && !is_small_number && !may_be_fraction))
    looks |= SW_LOOKS_READABLE | (n_others > 0 && !may_be_fraction ? SW_LOOKS_JOINED : 0);
  if ((is_pattern && !is_small_number && !may_be_word && !may_be_fraction) ||
      (is_shape && tally->of[SW_TOKEN_OPEN] > 0 && n_names >= SW_MIN_PATTERN_LENGTH))
    looks |= SW_LOOKS_PATTERN;
  return looks;
}

static SwSampleCell
examine_cell (Examiner *examiner, const SwCell *cell)
{
  const SwReaderSettings *settings = examiner->settings;
  SwRecord *record = &examiner->record;
  SwSampleCell found = { .looks = SW_LOOKS_FILLED };

  if (sw_cell_is_empty (cell))
    return (SwSampleCell){ 0 };
  if (sw_cell_parse_number (cell, &found.value))
    found.looks |= SW_LOOKS_NUMBER;

  /* A number alone is no pair, but may be half of one that spans two cells. */
  const SwCoordinates coordinates = found.looks & SW_LOOKS_NUMBER && found.value < SW_MAX_SIDE
                                        ? SW_COORDINATES_IF_JOINED
                                        : settings->coordinates;

  if (sw_cell_scan (cell, settings->grid, coordinates, record))
    found.looks |= SW_LOOKS_DECIMAL;

  const Tally tally = tally_tokens (record, settings->grid);
  const guint n_others =
      record->tokens->len - tally.of[SW_TOKEN_LETTER] - tally.of[SW_TOKEN_NUMBER];

  if (sw_record_find_missing_value (record, settings->grid) != NULL)
    return (SwSampleCell){ .looks = SW_LOOKS_FILLED | SW_LOOKS_MISSING };
  if (tally.of[SW_TOKEN_LETTER] > 0)
    found.looks |= SW_LOOKS_LETTERED | (tally.n_letters_off_grid > 0 ? SW_LOOKS_WORD : 0);
  if (sw_record_may_have_lost_zero (record, settings->grid, settings->rules))
    found.looks |= SW_LOOKS_LOST_ZERO;
  if (!(found.looks & SW_LOOKS_WORD) && sw_chains_parse (&examiner->chains, record, NULL) &&
      examiner->chains.links->len > 0)
    found.looks |= examine_chains (examiner, &tally, n_others);
  if (found.looks & SW_LOOKS_DOT)
    found.value = sw_chains_get_link (&examiner->chains, 0)->name->value;
  return found;
}

/* As in "#12,0367", unlike "#0,1", which is a line that was commented out. */
static gboolean
has_id_with_hash (const SwSampleRow *row)
{
  SwCharacters id = sw_text_row_get_cell (&row->row, 0).text;

  sw_characters_next (&id);
  return g_unichar_isdigit (sw_characters_next (&id)) && row->looks & SW_LOOKS_PATTERN;
}

static void
examine_row (Examiner *examiner, SwSampleRow *row)
{
  const SwReaderSettings *settings = examiner->settings;
  SwScanner scanner = sw_scanner_new (row->row.text, settings->grid, SW_EXTENT_ALL);

  for (guint i = 0; i < row->row.width; i++) {
    const SwCell cell = sw_text_row_get_cell (&row->row, i);
    const SwSampleCell found = examine_cell (examiner, &cell);

    g_array_append_val (row->cells, found);
    row->looks |= found.looks;
  }

  if (row->row.is_comment && has_id_with_hash (row))
    row->row.is_comment = FALSE;
  scanner.coordinates = settings->coordinates;
  row->reads_as_plain_text = sw_scanner_next (&scanner, &examiner->record) &&
                             sw_chains_parse (&examiner->chains, &examiner->record, NULL) &&
                             chains_are (examiner, settings->kind);
}

static void
clear_row (gpointer data)
{
  SwSampleRow *row = data;

  sw_text_row_clear (&row->row);
  g_array_unref (row->cells);
}

/* Returns whether any row has the delimiter. */
static gboolean
split_rows (SwSample *sample, SwCharacters text)
{
  const gboolean is_cut_short = text.end - text.next > MAX_BYTES;
  gboolean has_delimiter = FALSE;

  if (is_cut_short)
    text.end = text.next + MAX_BYTES;

  while (sample->rows->len < MAX_ROWS) {
    SwSampleRow row = { sw_text_row_new (),
                        .cells = g_array_new (FALSE, FALSE, sizeof (SwSampleCell)) };

    if (!sw_text_row_split_next (&row.row, &text, sample->delimiter) ||
        (is_cut_short && text.next == text.end)) {
      sample->is_whole_text = !is_cut_short;
      clear_row (&row);
      break;
    }
    has_delimiter |= row.row.cells->len > 1;
    g_array_append_val (sample->rows, row);
  }
  return has_delimiter;
}

SwSample
sw_sample_take (SwCharacters text, gunichar delimiter, const SwReaderSettings *settings)
{
  SwSample sample = { delimiter, .rows = g_array_new (FALSE, FALSE, sizeof (SwSampleRow)) };
  Examiner examiner = { settings, sw_record_new (), sw_chains_new () };

  g_array_set_clear_func (sample.rows, clear_row);
  if (!split_rows (&sample, text) && delimiter != SW_NO_DELIMITER)
    g_array_set_size (sample.rows, 0);
  for (guint i = 0; i < sample.rows->len; i++)
    examine_row (&examiner, &g_array_index (sample.rows, SwSampleRow, i));

  sw_record_clear (&examiner.record);
  sw_chains_clear (&examiner.chains);
  return sample;
}

void
sw_sample_clear (SwSample *sample)
{
  g_clear_pointer (&sample->rows, g_array_unref);
}
