#include "reading/titles.h"

#include "reading/missing-values.h"

#include <glib/gi18n.h>

typedef enum {
  WORDING_NO_NAMES,
  WORDING_DIGITS,
  /* Letters that all name dots. */
  WORDING_DOT_LETTERS,
  WORDING_OTHER_LETTERS,
} Wording;

static Wording
get_wording (const SwRecord *record, const SwGrid *grid)
{
  Wording wording = WORDING_NO_NAMES;

  for (guint i = 0; i < record->tokens->len; i++) {
    const SwToken *token = sw_record_get_token (record, i);

    if (token->kind == SW_TOKEN_NUMBER)
      wording = MAX (wording, WORDING_DIGITS);
    else if (token->kind == SW_TOKEN_LETTER)
      wording = MAX (wording, sw_name_find_dot (token, grid, SW_NAMING_LETTERS) != SW_NO_DOT
                                  ? WORDING_DOT_LETTERS
                                  : WORDING_OTHER_LETTERS);
  }
  return wording;
}

static gboolean
has_line (SwScanner scanner, SwRecord *record, Wording wording)
{
  while (sw_scanner_next (&scanner, record))
    if (wording == WORDING_NO_NAMES || get_wording (record, scanner.grid) == wording)
      return TRUE;
  return FALSE;
}

/* A line that opens with a bracket and leaves it open only starts a record, whereas a line of words
 * is a title whatever its brackets. */
static gboolean
may_be_title (const SwRecord *record)
{
  const SwToken *first = sw_record_get_token (record, 0);

  return !record->is_too_long && sw_check_nothing_is_missing (record->text, NULL) &&
         !(record->leaves_bracket_open &&
           first[first->kind == SW_TOKEN_SPACE].kind == SW_TOKEN_OPEN);
}

SwTitles
sw_skip_titles (SwCharacters *text, SwDots *dots)
{
  SwScanner lines = sw_dots_make_scanner (dots, *text, SW_EXTENT_LINE);
  SwRecord *record = &dots->record;
  SwCharacters last = *text;
  gboolean digits_follow = FALSE;
  SwTitles titles = { 0 };

  while (sw_scanner_next (&lines, record) && may_be_title (record)) {
    const Wording wording = get_wording (record, lines.grid);
    const SwCharacters line = record->text;

    if (wording == WORDING_DOT_LETTERS && !digits_follow)
      digits_follow = has_line (lines, record, WORDING_DIGITS);
    if (!(wording == WORDING_DOT_LETTERS && digits_follow) &&
        !(wording == WORDING_OTHER_LETTERS && has_line (lines, record, WORDING_NO_NAMES)))
      break;

    titles.last = line.position.line;
    titles.first = titles.first != 0 ? titles.first : titles.last;
    last = line;
    *text = lines.characters;
  }

  g_autofree char *last_title = g_strndup (last.next, text->next - last.next);

  titles.last_may_be_data =
      g_regex_match_simple ("(^|[,;])[ \"]*+\\d++[ \"]*+([,;]|$)", last_title, G_REGEX_RAW, 0);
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
