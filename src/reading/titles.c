#include "reading/titles.h"

#include "reading/missing-values.h"
#include "reading/names.h"

#include <glib/gi18n.h>

typedef enum {
  WORDING_NO_NAMES,
  WORDING_DIGITS,
  /* Letters that all name dots. */
  WORDING_DOT_LETTERS,
  WORDING_OTHER_LETTERS,
} Wording;

static Wording
get_wording (const SwRecord *record, const SwGrid *grid, const SwNaming *naming)
{
  const SwNaming lettering = naming != NULL ? *naming : SW_NAMING_LETTERS;
  Wording wording = WORDING_NO_NAMES;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (token->kind == SW_TOKEN_NUMBER)
      wording = MAX (wording, WORDING_DIGITS);
    else if (token->kind == SW_TOKEN_LETTER &&
             sw_name_find_dot (token, grid, lettering) == SW_NO_DOT)
      return WORDING_OTHER_LETTERS;
    else if (token->kind == SW_TOKEN_LETTER)
      wording = WORDING_DOT_LETTERS;
  }
  return wording;
}

static gboolean
has_line_in_digits (SwScanner scanner, SwRecord *record)
{
  while (sw_scanner_next (&scanner, record))
    if (get_wording (record, scanner.grid, NULL) == WORDING_DIGITS)
      return TRUE;
  return FALSE;
}

/* A line that opens with a bracket and leaves it open only starts a record, whereas a line of words
 * is a title whatever its brackets. */
static gboolean
is_whole_line (const SwRecord *record)
{
  guint first = 0;

  if (record->is_too_long)
    return FALSE;
  if (sw_record_get_token (record, first)->kind == SW_TOKEN_SPACE)
    first++;
  return !record->leaves_bracket_open || sw_record_get_token (record, first)->kind != SW_TOKEN_OPEN;
}

static gboolean
has_number_cell (const SwRecord *record)
{
  Wording cell = WORDING_NO_NAMES;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwTokenKind kind = sw_record_get_token (record, i)->kind;

    if (kind == SW_TOKEN_COMMA || kind == SW_TOKEN_SEMICOLON) {
      if (cell == WORDING_DIGITS)
        break;
      cell = WORDING_NO_NAMES;
    } else if (kind != SW_TOKEN_SPACE && kind != SW_TOKEN_QUOTE) {
      cell = MAX (cell, kind == SW_TOKEN_NUMBER ? WORDING_DIGITS : WORDING_OTHER_LETTERS);
    }
  }
  return cell == WORDING_DIGITS;
}

SwTitles
sw_skip_titles (SwScanner *scanner, const SwNaming *naming)
{
  g_auto (SwRecord) record = sw_record_new ();
  SwScanner lines = sw_scanner_new (scanner->characters, scanner->grid, SW_EXTENT_LINE);
  gboolean digits_follow = FALSE;
  SwTitles titles = { 0 };

  while (sw_scanner_next (&lines, &record) && is_whole_line (&record) &&
         sw_record_find_missing_value (&record, scanner->grid) == NULL) {
    const Wording wording = get_wording (&record, scanner->grid, naming);
    const guint line = record.position.line;
    const gboolean may_be_data = has_number_cell (&record);
    SwScanner rest = lines;

    if (wording == WORDING_DOT_LETTERS && naming == NULL && !digits_follow)
      digits_follow = has_line_in_digits (rest, &record);
    if (!(wording == WORDING_DOT_LETTERS && digits_follow) &&
        !(wording == WORDING_OTHER_LETTERS && sw_scanner_next (&rest, &record)))
      break;

    titles = (SwTitles){ titles.first != 0 ? titles.first : line, line, may_be_data };
    scanner->characters = lines.characters;
  }
  return titles;
}

char *
sw_describe_titles (SwTitles titles)
{
  if (titles.first == 0)
    return NULL;
  if (titles.first == titles.last)
    return g_strdup_printf (_ ("Line %u was skipped as a title or a header"), titles.first);
  return g_strdup_printf (_ ("Lines %u to %u were skipped as titles or headers"), titles.first,
                          titles.last);
}
