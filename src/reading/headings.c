#include "reading/headings.h"

#include <string.h>

static const struct {
  SwHeadingKind kind;
  const char *words[12];
} vocabulary[] = {
  /* pandas writes "Unnamed: 0" over an index that it has read back. */
  { SW_HEADING_ID,
    { "id", "participant", "user", "index", "no", "nr", "pid", "subject", "trial", "unnamed0" } },
  { SW_HEADING_COUNT, { "count", "frequency", "freq", "n" } },
  { SW_HEADING_MEASURE,
    { "weight", "length", "age", "score", "rating", "step", "order", "position", "date", "year" } },
  { SW_HEADING_MEASURE, { "group", "condition", "sex", "gender", "session", "round", "attempt" } },
  { SW_HEADING_PATTERN, { "pattern", "patterns", "shape", "shapes" } },
  { SW_HEADING_SOURCE, { "source", "from" } },
  { SW_HEADING_TARGET, { "target", "to" } },
  { SW_HEADING_FIRST_OR_LAST, { "start", "first", "begin", "end", "last" } },
  { SW_HEADING_ROW, { "row" } },
  { SW_HEADING_COLUMN, { "column", "col", "clmn" } },
  { SW_HEADING_X, { "x" } },
  { SW_HEADING_Y, { "y" } },
};

static SwHeadingKind
look_up (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (g_strv_contains (vocabulary[i].words, word))
      return vocabulary[i].kind;
  return *word == '\0' ? SW_HEADING_BLANK : SW_HEADING_OTHER;
}

/* user_id is as user, and source_id as source. */
static SwHeadingKind
look_up_without_id (const char *word)
{
  if (!g_str_has_suffix (word, "id"))
    return SW_HEADING_OTHER;

  g_autofree char *stem = g_strndup (word, strlen (word) - strlen ("id"));
  const SwHeadingKind kind = look_up (stem);

  if (kind == SW_HEADING_PATTERN)
    return SW_HEADING_ID;
  return kind == SW_HEADING_ID || kind == SW_HEADING_SOURCE || kind == SW_HEADING_TARGET
             ? kind
             : SW_HEADING_OTHER;
}

SwHeading
sw_heading_parse (const char *text)
{
  g_autoptr (GString) word = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalnum (g_utf8_get_char (text)))
      g_string_append_unichar (word, g_unichar_tolower (g_utf8_get_char (text)));

  SwHeading heading = { .kind = look_up (word->str) };
  gsize n_letters = word->len;

  if (heading.kind == SW_HEADING_OTHER)
    heading.kind = look_up_without_id (word->str);
  while (n_letters > 0 && g_ascii_isdigit (word->str[n_letters - 1]))
    n_letters--;

  heading.is_numbered = n_letters < word->len && heading.kind == SW_HEADING_OTHER;
  heading.number = MIN (g_ascii_strtoull (word->str + n_letters, NULL, 10), G_MAXINT);
  heading.stem = g_str_hash (g_string_truncate (word, n_letters)->str);
  return heading;
}

gboolean
sw_heading_is_followed_by (const SwHeading *heading, const SwHeading *next)
{
  return heading->is_numbered && next->is_numbered && heading->stem == next->stem &&
         heading->number + 1 == next->number;
}

gboolean
sw_heading_matches (const char *text, const char *typed)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (typed, -1));
  g_autofree char *folded_typed = g_utf8_casefold (valid, -1);
  g_autofree char *folded_text = g_strstrip (g_utf8_casefold (text, -1));

  return g_str_equal (folded_text, folded_typed);
}
