#include "reading/missing-values.h"

#include "core/lazy.h"
#include "reading/text-limits.h"

#include <glib/gi18n.h>

/* After the #. Spreadsheets translate these, but keep their form. */
#define ERROR_NAME "N/[A-Z]|NV|[A-Z][A-Z/0]++[!?]"

/* `match` (nullable) needs freeing in any case. */
static gboolean
match_start (GRegex **slot, const char *pattern, SwCharacters text, GMatchInfo **match)
{
  /* Raw, so that the text is not first validated to its end. */
  if (g_atomic_pointer_get (slot) == NULL)
    sw_publish_once (slot, g_regex_new (pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL),
                     g_regex_unref);
  return g_regex_match_full (g_atomic_pointer_get (slot), text.next,
                             MIN (text.end - text.next, SW_MAX_RECORD_BYTES), 0, 0, match, NULL);
}

gboolean
sw_is_spreadsheet_error (SwCharacters text)
{
  static GRegex *regex;

  /* "#N/A means missing" is a comment. */
  return g_unichar_isupper (sw_characters_peek (text)) &&
         match_start (&regex, "(?:" ERROR_NAME ") *+(?![A-Za-z])", text, NULL);
}

gboolean
sw_check_nothing_is_missing (SwCharacters text, GError **error)
{
  static GRegex *regex;
  static const char pattern[] =
      "[^A-Za-z#]*+"
      "(#(?:" ERROR_NAME ")|(?<=\\d)[eE]\\+\\d|(?i:nan|n/?a|null|none|nil))"
      "(?:[^A-Za-z#]++|(?1))*+\\z";
  g_autoptr (GMatchInfo) match = NULL;
  int offset = 0;

  if (!match_start (&regex, pattern, text, &match))
    return TRUE;

  g_match_info_fetch_pos (match, 1, &offset, NULL);
  for (const char *value = text.next + offset; text.next < value;)
    sw_characters_next (&text);
  if (g_ascii_tolower (*text.next) == 'e')
    return sw_text_reject (
        error, text.position,
        _ ("A spreadsheet has shortened this to a number such as 1.2E+08. Format the column as text, and save it again"));
  return sw_text_reject (
      error, text.position,
      *text.next == '#'
          ? _ ("This is a spreadsheet’s error, such as #N/A, not a dot. Fill it in, or remove the row")
          : _ ("This is a missing value, such as NaN or n/a, not a dot. Fill it in, or remove the row"));
}
