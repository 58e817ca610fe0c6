#include "reading/notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* What follows the #. Spreadsheets translate these, but keep their form. */
#define SPREADSHEET_ERROR "(?:N/[A-Z]|NV|[A-Z][A-Z/0]++[!?])"
/* A number, and a key before it if there is one. */
#define COORDINATE "(?:(row|y|column|clmn|col|x)[ \\x01]*+[=:][ \\x01]*+)?(\\d++)"

gboolean
sw_is_comment (SwCharacters text)
{
  static GRegex *regex;

  /* "#N/A means missing" is a comment. */
  return !g_unichar_isupper (sw_characters_peek (text)) ||
         !sw_characters_match (text, &regex, "\\A" SPREADSHEET_ERROR " *+(?![A-Za-z])", NULL);
}

gboolean
sw_check_nothing_is_missing (SwCharacters text, GError **error)
{
  static GRegex *regex;
  static const char pattern[] =
      "\\A[^A-Za-z#]*+(#" SPREADSHEET_ERROR "|(?<=\\d)[eE]\\+\\d|(?i:nan|n/?a|null|none|nil))"
      "(?:[^A-Za-z#]++|(?1))*+\\z";
  g_autoptr (GMatchInfo) match = NULL;
  const char *message =
      _ ("This is a missing value, such as NaN or n/a, not a dot. Fill it in, or remove the row");
  int offset = 0;

  if (!sw_characters_match (text, &regex, pattern, &match))
    return TRUE;

  g_match_info_fetch_pos (match, 1, &offset, NULL);
  for (const char *value = text.next + offset; text.next < value;)
    sw_characters_next (&text);
  if (*text.next == '#')
    message =
        _ ("This is a spreadsheet’s error, such as #N/A, not a dot. Fill it in, or remove the row");
  if (g_ascii_tolower (*text.next) == 'e')
    message = _ (
        "A spreadsheet has shortened this to a number such as 1.2E+08. Format the column as text, and save it again");
  return sw_text_reject (error, text.position, message);
}

/* People paste a question with its answer: "-> {…}" after a closing bracket. `plain` ends with the
 * arrow, and `rest` follows it. */
static gboolean
is_answer (const GString *plain, SwCharacters rest)
{
  static GRegex *answer;
  gsize before = plain->len - 1;

  while (before > 0 && (plain->str[before - 1] == ' ' || plain->str[before - 1] == SW_BYTE_IGNORED))
    before--;
  return before > 0 && plain->str[before - 1] == ')' &&
         sw_characters_match (rest, &answer, "\\A\\s*+\\{[^{}:=]*+\\}\\s*+(#.*)?\\z", NULL);
}

void
sw_notation_fold (GString *plain, SwCharacters text, gboolean has_comments)
{
  static const char same[128] = {
    ['['] = '(', ['{'] = '(', [']'] = ')', ['}'] = ')', ['\''] = '"', ['`'] = '"', ['\n'] = ' '
  };
  gboolean is_in_comment = FALSE;

  g_string_truncate (plain, 0);
  for (gunichar c; (c = sw_characters_next (&text)) != SW_CHARACTER_END;) {
    is_in_comment = is_in_comment ? c != '\n' : c == '#' && has_comments && sw_is_comment (text);
    if (is_in_comment)
      c = ' ';
    else if (c == U'→' || (c == '-' && sw_characters_peek (text) == '>'))
      c = c == '-' ? SW_BYTE_IGNORED : '>';
    else if (c < G_N_ELEMENTS (same) && (c >= ' ' || c == '\n'))
      c = same[c] != '\0' ? (gunichar) same[c] : c;
    /* Invisible: direction marks from a chat, or the byte-order mark of a second file. */
    else if (g_unichar_type (c) == G_UNICODE_FORMAT)
      c = SW_BYTE_IGNORED;
    else
      c = g_unichar_isalpha (c) ? SW_BYTE_FOREIGN : SW_BYTE_STRAY;
    g_string_append_c (plain, (char) c);
    if (c == '>' && is_answer (plain, text)) {
      plain->str[plain->len - 1] = ' ';
      break;
    }
  }
}

/* Makes a group of the match ignored, and returns where it starts. */
static guint
erase (GString *plain, const GMatchInfo *match, int group)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (match, group, &start, &end);
  memset (plain->str + start, SW_BYTE_IGNORED, end - start);
  return start;
}

/* A pair of numbers is a dot if it has keys, as in (row=0,clmn=1); if the record joins pairs, as in
 * (0,0)-(1,1); or if the user said that pairs are dots. Any other is a line, and so are those of
 * (0,2) -> (2,4), where each starts as the last ended. A word may come first, as in Point(0, 2). */
static const char *
resolve_coordinates (GString *plain, const SwGrid *grid, SwCoordinates coordinates, guint *offset)
{
  static GRegex *joined;
  static GRegex *pair;
  const SwCharacters text = sw_characters_of_string (plain->str);
  const gboolean all_are_dots = coordinates != SW_COORDINATES_IF_JOINED;
  const gboolean is_joined = sw_characters_match (
      text, &joined, "(?i)\\b(\\d++) *+\\)[ \\x01]*+(?:-|>(?! *+\\w*+\\( *+\\1\\b)) *+[a-z]*+\\(",
      NULL);
  g_autoptr (GMatchInfo) match = NULL;

  sw_characters_match (text, &pair,
                       "(?i)(?<![\\w.])([a-z._]*+\\([ \\x01]*+)?" COORDINATE
                       "[ ,;\\x01]++" COORDINATE "(?(1)[ \\x01]*+\\))",
                       &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);
    const gboolean has_keys = *parts[2] != '\0' && *parts[4] != '\0';
    const gboolean row_is_last =
        has_keys ? strchr ("rRyY", *parts[4]) != NULL : coordinates == SW_COORDINATES_X_Y;
    const guint64 row = g_ascii_strtoull (parts[row_is_last ? 5 : 3], NULL, 10);
    const guint64 column = g_ascii_strtoull (parts[row_is_last ? 3 : 5], NULL, 10);

    if (!all_are_dots && (*parts[1] == '\0' || !(is_joined || has_keys)))
      continue;
    *offset = erase (plain, match, 0);
    if (row >= grid->rows || column >= grid->columns)
      return _ ("These coordinates are off the grid. Rows and columns are numbered from 0");
    plain->str[*offset] = (char) (SW_BYTE_DOT + sw_grid_dot_at (grid, (int) row, (int) column));
  }

  *offset = strcspn (plain->str, "0123456789");
  return all_are_dots && *offset < plain->len
             ? _ ("This number is not one of a pair of coordinates, such as (0,1)")
             : NULL;
}

const char *
sw_notation_reduce (GString *plain, const SwGrid *grid, SwCoordinates coordinates, guint *offset)
{
  static GRegex *quoted;
  g_autoptr (GMatchInfo) of_quotes = NULL;
  const gboolean has_bracket = strchr (plain->str, '(') != NULL;

  if (strchr (plain->str, '"') != NULL)
    sw_characters_match (sw_characters_of_string (plain->str), &quoted, "(\"{1,2})\\w++(\\1)",
                         &of_quotes);
  for (; of_quotes != NULL && g_match_info_matches (of_quotes);
       g_match_info_next (of_quotes, NULL)) {
    erase (plain, of_quotes, 1);
    erase (plain, of_quotes, 2);
  }
  return coordinates != SW_COORDINATES_IF_JOINED ||
                 (has_bracket && strpbrk (plain->str, "->=:") != NULL)
             ? resolve_coordinates (plain, grid, coordinates, offset)
             : NULL;
}
