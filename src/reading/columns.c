#include "reading/columns.h"

#include <string.h>

/* Each word has a space on both sides. pandas writes "Unnamed: 0" over an index that it read back.
 */
static const char *const vocabulary[] = {
  [SW_HEADING_OTHER] = "",
  [SW_HEADING_BLANK] = "  ",
  [SW_HEADING_ID] =
      " id participant participantid user userid subject subjectid trial pid index no nr unnamed0 ",
  [SW_HEADING_MEASURE] =
      " group condition sex gender age session round attempt score rating weight length step order position date year ",
  [SW_HEADING_COUNT] = " count frequency freq n ",
  [SW_HEADING_PATTERN] = " pattern patterns shape shapes ",
  [SW_HEADING_SOURCE] = " source sourceid from ",
  [SW_HEADING_TARGET] = " target targetid to ",
  [SW_HEADING_ROW] = " row ",
  [SW_HEADING_COLUMN] = " column col clmn ",
  [SW_HEADING_X] = " x ",
  [SW_HEADING_Y] = " y ",
};

SwColumn
sw_column_new (const char *name)
{
  static GRegex *last_number;
  SwColumn column = { .name = g_utf8_make_valid (name, -1) };
  g_autoptr (GString) word = g_string_new (" ");
  g_autoptr (GMatchInfo) match = NULL;

  for (const char *next = column.name; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_isalnum (g_utf8_get_char (next)))
      g_string_append_unichar (word, g_unichar_tolower (g_utf8_get_char (next)));
  g_string_append_c (word, ' ');
  for (SwHeadingKind kind = 0; kind < G_N_ELEMENTS (vocabulary); kind++)
    column.kind = strstr (vocabulary[kind], word->str) != NULL ? kind : column.kind;

  if (column.kind == SW_HEADING_OTHER &&
      sw_characters_match (sw_characters_of_string (column.name), &last_number,
                           "(?<!\\d)(\\d{1,9})[])]?\\z", &match)) {
    g_autofree char *digits = g_match_info_fetch (match, 1);

    column.stem = g_str_hash (g_string_truncate (word, word->len - strlen (digits) - 1)->str);
    column.number = g_ascii_strtoull (digits, NULL, 10);
  }
  return column;
}

void
sw_column_clear (SwColumn *column)
{
  g_free (column->name);
}

static char *
fold_heading (const char *text)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

gboolean
sw_column_is_named (const SwColumn *column, const char *typed)
{
  g_autofree char *folded_name = fold_heading (column->name);
  g_autofree char *folded_typed = fold_heading (typed);

  return *folded_name != '\0' && g_str_equal (folded_name, folded_typed);
}

/* For a cell that is filled, and no number of a dot. */
static void
add_text (SwCellTally *tally, SwCharacters text, gboolean is_number, SwDots *dots)
{
  /* It has a letter, and before that under three digits: not a pattern with a remark after it. */
  static GRegex *word;
  const SwRecordKind kind = dots->kind;
  const SwChains *chains = &dots->chains;

  dots->kind = SW_RECORD_PATTERN;

  const gboolean is_pattern = sw_dots_try_namings (dots, text, NULL);
  const gboolean is_joined = strpbrk (chains->plain->str, "(->") != NULL;
  const guint n_names = chains->links->len;
  const gboolean has_letter = sw_characters_match (
      sw_characters_of_string (chains->plain->str), &word,
      "\\A(?:[^\\dA-Za-z\\x02]*+\\d){0,2}[^\\dA-Za-z\\x02]*+[A-Za-z\\x02]", NULL);
  gboolean is_record =
      is_pattern ? n_names + is_joined >= SW_MIN_PATTERN_LENGTH : sw_dots_is_record (dots, text);

  dots->kind = kind;
  is_record = is_record || (kind == SW_RECORD_SHAPE && is_joined && n_names > 2 &&
                            sw_dots_try_namings (dots, text, NULL));

  /* The letters of Point(0, 1) are no word. */
  const gboolean is_word =
      has_letter && !(is_record && memchr (text.next, '(', text.end - text.next) != NULL);

  tally->n_words += is_word;
  tally->n_records += is_record && !is_word;
  tally->n_word_records += is_record && is_word;
  tally->n_word_dots +=
      is_word && chains->plain->len == 1 &&
      (guint) (g_ascii_tolower (*chains->plain->str) - 'a') < chains->grid->n_dots;
  tally->n_short += !is_record && (is_pattern || sw_dots_may_have_lost_zero (dots));
  tally->n_odd += !is_word && !is_number && g_ascii_isdigit (*text.next);
}

void
sw_tally_add (SwCellTally *tally, SwCell cell, SwDots *dots)
{
  const SwCharacters text = sw_cell_get_value (cell);
  guint64 value = 0;
  const gboolean is_number = sw_cell_parse_number (cell, &value);

  if (!is_number && (sw_cell_is_padding (cell) || !sw_check_nothing_is_missing (text, NULL))) {
    tally->n_odd += !sw_cell_is_empty (cell);
    return;
  }

  for (const char *byte = text.next; !is_number && byte < text.end; byte++)
    value = value * 31 + (guchar) *byte;
  tally->n_repeats += tally->n_filled++ > 0 && value == tally->last;
  tally->n_steps += is_number && tally->n_numbers++ > 0 && value == tally->last + 1;
  tally->n_leading_zeros += is_number && *text.next == '0' && text.end - text.next > 1;
  tally->largest = MAX (tally->largest, is_number ? value : 0);
  tally->last = value;
  if (is_number && value <= SW_MAX_DOTS)
    tally->n_dots++;
  else
    add_text (tally, text, is_number, dots);
}

void
sw_column_add_cell (SwColumn *column, SwCell cell, SwDots *dots)
{
  sw_tally_add (&column->cells, cell, dots);

  const SwCellTally cells = column->cells;
  const guint n_records = cells.n_records + cells.n_word_records;

  column->holds_patterns = n_records > 0 && SW_IS_MOSTLY (cells, n_records + cells.n_short);
  column->holds_dots = SW_IS_MOSTLY (cells, cells.n_dots + cells.n_word_dots);
  column->groups_rows =
      cells.n_repeats + 1 < cells.n_filled && 3 * cells.n_repeats >= 2 * cells.n_filled;
}
