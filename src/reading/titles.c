#include "reading/titles.h"

#include "reading/columns.h"
#include "reading/notation.h"
#include "reading/rows.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  WORDING_BLANK,
  /* No letters, or else a pattern, a missing value, or the start of a record of several lines. */
  WORDING_DATA,
  /* Letters that all name dots. */
  WORDING_DOT_LETTERS,
  WORDING_WORDS,
} Wording;

/* In digits, in one cell or in several, however the line is cut. */
static gboolean
has_pattern (SwCharacters line, const SwReaderSettings *settings)
{
  g_auto (SwDots) dots = sw_dots_new (settings);

  for (const char *separator = " \t,;|"; *separator != '\0'; separator++) {
    g_auto (SwRows) rows = sw_rows_new (line, *separator);
    SwCellTally cells = { 0 };

    sw_rows_next (&rows);
    for (guint i = 0; i < rows.width; i++)
      sw_tally_add (&cells, sw_rows_get_cell (&rows, i), &dots);
    if (cells.n_records > 0 || cells.n_dots >= SW_MIN_PATTERN_LENGTH)
      return TRUE;
  }
  return FALSE;
}

/* Moves past one line, and leaves it in `plain`. */
static Wording
take_line (SwCharacters *text, const SwReaderSettings *settings, GString *plain)
{
  static GRegex *unfinished;
  const char *newline = memchr (text->next, '\n', text->end - text->next);
  const SwCharacters line = { text->next, newline != NULL ? newline + 1 : text->end,
                              text->position };
  Wording wording = WORDING_BLANK;

  *text = (SwCharacters){ line.end, text->end, { line.position.line + 1, 1 } };
  if (line.end - line.next > SW_MAX_RECORD_BYTES)
    return WORDING_DATA;

  sw_notation_fold (plain, line, TRUE);
  for (const char *byte = plain->str; *byte != '\0'; byte++)
    if (g_ascii_isalpha (*byte) || *byte == SW_BYTE_FOREIGN)
      wording = MAX (wording, (guint) (g_ascii_tolower (*byte) - 'a') < settings->grid->n_dots
                                  ? WORDING_DOT_LETTERS
                                  : WORDING_WORDS);
    else if (strchr (" ,;\"\x01", *byte) == NULL)
      wording = MAX (wording, WORDING_DATA);
  if (wording > WORDING_DATA &&
      (!sw_check_nothing_is_missing (line, NULL) ||
       (wording == WORDING_WORDS &&
        line.position.line <= settings->n_earlier_lines + SW_SAMPLED_ROWS &&
        has_pattern (line, settings)) ||
       sw_characters_match (line, &unfinished, "\\A *+[[({].*[,[({]\\s*+\\z", NULL)))
    return WORDING_DATA;
  return wording;
}

/* The titles are the lines of words before the last line. They go on through letters that name
 * dots, such as "a,b", if a line without letters comes later. Two such lines are seldom chance. */
SwTitles
sw_skip_titles (SwCharacters *text, const SwReaderSettings *settings)
{
  static GRegex *number_cell;
  g_autoptr (GString) plain = g_string_new (NULL);
  SwCharacters rest = *text;
  SwCharacters after_above = *text;
  SwTitles above = { 0 };
  SwTitles titles = { 0 };
  gboolean is_lettered = FALSE;

  for (Wording wording = WORDING_BLANK; wording != WORDING_DATA && rest.next < rest.end;) {
    const guint line = rest.position.line;

    wording = take_line (&rest, settings, plain);
    if (wording == WORDING_BLANK)
      continue;
    if (is_lettered && wording == WORDING_DOT_LETTERS && sw_few_words_are_patterns (settings->grid))
      break;
    if (!is_lettered || (wording == WORDING_DATA && strpbrk (plain->str, "0123456789") != NULL)) {
      titles = above;
      *text = after_above;
    }
    is_lettered |= wording == WORDING_DOT_LETTERS;
    after_above = rest;
    above = (SwTitles){ above.first != 0 ? above.first : line, line,
                        !is_lettered &&
                            sw_characters_match (sw_characters_of_string (plain->str), &number_cell,
                                                 "(^|[,;])[ \"]*+\\d++[ \"]*+([,;]|$)", NULL) };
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
