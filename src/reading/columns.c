#include "reading/columns.h"

#include "reading/missing-values.h"

#include <glib/gi18n.h>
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

SwHeading
sw_heading_parse (const char *text)
{
  g_autoptr (GString) word = g_string_new (" ");
  const char *digits = NULL;
  gsize n_before_digits = 0;
  SwHeading heading = { 0 };

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next)) {
    if (g_ascii_isdigit (*next) && (next == text || !g_ascii_isdigit (next[-1]))) {
      digits = next;
      n_before_digits = word->len;
    }
    if (g_unichar_isalpha (g_utf8_get_char (next)))
      digits = NULL;
    if (g_unichar_isalnum (g_utf8_get_char (next)))
      g_string_append_unichar (word, g_unichar_tolower (g_utf8_get_char (next)));
  }

  g_string_append_c (word, ' ');
  for (SwHeadingKind kind = 0; kind < G_N_ELEMENTS (vocabulary); kind++)
    if (strstr (vocabulary[kind], word->str) != NULL)
      return (SwHeading){ .kind = kind };
  if (digits != NULL) {
    heading.stem = g_str_hash (g_string_truncate (word, n_before_digits)->str);
    heading.number = MIN (g_ascii_strtoull (digits, NULL, 10), G_MAXINT);
  }
  return heading;
}

static char *
fold_heading (const char *text)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

gboolean
sw_heading_matches (const char *text, const char *typed)
{
  g_autofree char *folded_text = fold_heading (text);
  g_autofree char *folded_typed = fold_heading (typed);

  return *text != '\0' && g_str_equal (folded_text, folded_typed);
}

static SwLooks
examine_record (SwDots *dots, gboolean is_joined)
{
  const SwRecordKind kind = dots->kind;
  SwLooks looks = sw_dots_may_have_lost_zero (dots) ? SW_LOOKS_SHORT : 0;

  dots->kind = SW_RECORD_PATTERN;
  if (sw_dots_try_namings (dots, &(SwNamingEvidence){ 0 }))
    looks = dots->chains.links->len >= SW_MIN_PATTERN_LENGTH ||
                    (is_joined && dots->chains.links->len > 2)
                ? SW_LOOKS_RECORD
                : SW_LOOKS_SHORT;
  else if (sw_dots_is_record (dots))
    looks = SW_LOOKS_RECORD;

  dots->kind = kind;
  if (kind == SW_RECORD_SHAPE && is_joined &&
      sw_dots_try_namings (dots, &(SwNamingEvidence){ 0 }) && dots->chains.links->len > 2)
    looks = SW_LOOKS_RECORD;
  return looks;
}

SwLooks
sw_cell_examine (SwCell cell, SwDots *dots, guint64 *number)
{
  const SwCharacters value = sw_cell_get_value (cell);
  SwLooks looks = SW_LOOKS_FILLED;
  gboolean is_joined = FALSE;
  guint n_digits = 0;

  if (sw_cell_parse_number (cell, number)) {
    looks |= SW_LOOKS_NUMBER;
    if (*value.next == '0' && value.end - value.next > 1)
      looks |= SW_LOOKS_LEADING_ZERO;
    if (*number <= SW_MAX_DOTS)
      return looks | SW_LOOKS_DOT;
  } else if (sw_cell_is_padding (cell) || !sw_check_nothing_is_missing (value, NULL)) {
    return 0;
  }

  sw_dots_scan (dots, value, SW_EXTENT_CELL);
  for (guint i = 0; i < dots->record.tokens->len; i++) {
    const SwToken *token = sw_record_get_token (&dots->record, i);

    n_digits += token->kind == SW_TOKEN_NUMBER;
    /* Not a pattern with a stray letter, such as 0367x. */
    if (token->kind == SW_TOKEN_LETTER && n_digits < 3)
      looks |= SW_LOOKS_WORD;
    if (dots->record.tokens->len == 1 &&
        sw_name_find_dot (token, dots->dialect.grid, SW_NAMING_LETTERS) != SW_NO_DOT)
      looks |= SW_LOOKS_DOT;
    is_joined |= token->kind == SW_TOKEN_OPEN || token->kind == SW_TOKEN_DASH ||
                 token->kind == SW_TOKEN_ARROW;
  }
  return looks | examine_record (dots, is_joined);
}

static void
add_cell (SwColumn *column, SwLooks looks, guint64 number)
{
  column->n_filled += (looks & SW_LOOKS_FILLED) != 0;
  column->n_numbers += (looks & SW_LOOKS_NUMBER) != 0;
  column->n_leading_zeros += (looks & SW_LOOKS_LEADING_ZERO) != 0;
  column->n_words += (looks & SW_LOOKS_WORD) != 0;
  column->n_dots += (looks & SW_LOOKS_DOT) != 0;
  column->n_records += (looks & SW_LOOKS_RECORD) != 0;
  column->n_short += (looks & SW_LOOKS_SHORT) != 0;
  if (looks & SW_LOOKS_NUMBER)
    column->largest_number = MAX (column->largest_number, number);
}

guint
sw_columns_examine (GArray *columns, SwRows *rows, SwDots *dots)
{
  /* For each column, the number in the cell above, or else a hash of its text. */
  g_autofree guint64 *above = g_new0 (guint64, columns->len);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_rows = 0;

  for (; n_rows < SW_SAMPLED_ROWS && sw_rows_next (rows); n_rows++)
    for (guint i = 0; i < MIN (columns->len, rows->width); i++) {
      SwColumn *column = sw_columns_get (columns, i);
      const SwCell cell = sw_rows_get_cell (rows, i);
      guint64 value = 0;
      const SwLooks looks = sw_cell_examine (cell, dots, &value);

      if (looks == 0)
        continue;
      if (!(looks & SW_LOOKS_NUMBER))
        value = g_str_hash (sw_cell_get_text (cell, text));
      column->n_steps += column->n_numbers > 0 && value == above[i] + 1;
      column->n_repeats += column->n_filled > 0 && value == above[i];
      above[i] = value;
      add_cell (column, looks, value);
    }
  return n_rows;
}

static void
clear_column (gpointer column)
{
  g_free (((SwColumn *) column)->name);
}

GArray *
sw_columns_new (void)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (SwColumn));

  g_array_set_clear_func (columns, clear_column);
  return columns;
}

void
sw_columns_append (GArray *columns, const char *name)
{
  SwColumn column = { .name = g_utf8_make_valid (name, -1) };

  column.heading = sw_heading_parse (column.name);
  g_array_append_val (columns, column);
}

char *
sw_columns_describe (const GArray *columns, guint index)
{
  enum {
    MAX_QUOTED_CHARACTERS = 40,
  };
  const char *name = sw_columns_get (columns, index)->name;

  if (*name == '\0')
    return g_strdup_printf ("%u", index + 1);

  const glong length = g_utf8_strlen (name, -1);
  g_autofree char *start = g_utf8_substring (name, 0, MIN (length, MAX_QUOTED_CHARACTERS));

  return g_strdup_printf (length > MAX_QUOTED_CHARACTERS ? C_ ("a long heading, cut short", "“%s…”")
                                                         : C_ ("the heading of a column", "“%s”"),
                          g_strdelimit (start, "\n\t", ' '));
}
