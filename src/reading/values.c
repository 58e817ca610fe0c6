#include "reading/values.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const rules_names[] = {
  [SW_RULES_STRICT] = "strict",
  [SW_RULES_LINEAGE] = "lineage",
};

/* In lower-case ASCII, without spaces. Returns: (transfer full) */
static char *
simplify (const char *text)
{
  SwCharacters characters = sw_characters_of_string (text);
  GString *simple = g_string_new (NULL);
  gboolean after_space = FALSE;

  for (gunichar c; (c = sw_characters_next (&characters)) != SW_CHARACTER_END;
       after_space = c == ' ') {
    /* Two numbers must not run into one. */
    if (after_space && g_unichar_isdigit (c) && simple->len > 0 &&
        g_ascii_isdigit (simple->str[simple->len - 1]))
      g_string_append_c (simple, ' ');
    if (c == U'×')
      g_string_append_c (simple, 'x');
    else if (c != ' ')
      g_string_append_c (simple, c <= '~' ? g_ascii_tolower ((char) c) : '?');
  }
  return g_string_free (simple, FALSE);
}

gboolean
sw_parse_grid (const char *text, const SwGrid **grid, GError **error)
{
  g_autofree char *simple = simplify (text);
  const gsize length = strlen (simple);

  if (length == 1 || (length == 3 && simple[1] == 'x')) {
    const int rows = g_ascii_digit_value (simple[0]);
    const int columns = g_ascii_digit_value (simple[length - 1]);

    if (MIN (rows, columns) >= SW_MIN_SIDE && MAX (rows, columns) <= SW_MAX_SIDE) {
      *grid = sw_grid_get (rows, columns);
      return TRUE;
    }
  }
  return sw_text_reject (error, SW_NOWHERE,
                         _ ("A grid is written like 4 or 3x4, with 2 to 6 dots on each side"));
}

gboolean
sw_parse_rules (const char *text, SwRules *rules, GError **error)
{
  g_autofree char *simple = simplify (text);

  for (guint i = 0; i < G_N_ELEMENTS (rules_names); i++)
    if (g_str_equal (simple, rules_names[i])) {
      *rules = i;
      return TRUE;
    }
  /* Translators: leave the two values in English. */
  return sw_text_reject (error, SW_NOWHERE, _ ("The rules are “strict” or “lineage”"));
}

const char *
sw_rules_to_string (SwRules rules)
{
  return rules_names[rules];
}

gboolean
sw_parse_coordinates (const char *text, SwCoordinates *coordinates, GError **error)
{
  g_autofree char *simple = simplify (text);

  *coordinates = g_str_equal (simple, "x,y") ? SW_COORDINATES_X_Y : SW_COORDINATES_ROW_COLUMN;
  return *coordinates == SW_COORDINATES_X_Y || g_str_equal (simple, "row,column") ||
         /* Translators: leave the two values in English. */
         sw_text_reject (error, SW_NOWHERE, _ ("Coordinates are “row,column” or “x,y”"));
}

static gboolean
parse_number_of_dots (const char *text, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, NULL);
}

gboolean
sw_parse_length (const char *text, guint *length, GError **error)
{
  guint64 number = 0;

  if (!parse_number_of_dots (text, &number) || number == 0)
    return sw_text_reject (error, SW_NOWHERE, _ ("A length is a whole number of dots, from 1"));

  *length = MIN (number, SW_MAX_DOTS + 1);
  return TRUE;
}

gboolean
sw_parse_length_range (const char *text, SwClues *clues, GError **error)
{
  g_autofree char *shortest = simplify (text);
  char *dash = strchr (shortest, '-');
  const char *longest = dash != NULL ? dash + 1 : shortest;
  guint64 min = 0;
  guint64 max = G_MAXUINT64;

  if (dash != NULL)
    *dash = '\0';
  if ((*shortest == '\0' && *longest == '\0') ||
      (*shortest != '\0' && !parse_number_of_dots (shortest, &min)) ||
      (*longest != '\0' && !parse_number_of_dots (longest, &max)) || max == 0)
    return sw_text_reject (error, SW_NOWHERE,
                           _ ("A length is a number of dots, written like 6, 5-7, 5- or -7"));
  if (min > max)
    return sw_text_reject (error, SW_NOWHERE, _ ("Write the shorter length first, as in 5-7"));

  clues->min_length = *shortest != '\0' ? CLAMP (min, 1, SW_MAX_DOTS + 1) : 0;
  clues->max_length = *longest != '\0' ? MIN (max, SW_MAX_DOTS + 1) : 0;
  return TRUE;
}

gboolean
sw_parse_marks (const char *text, const SwDialect *dialect, SwMarks *marks, GError **error)
{
  g_auto (SwChains) chains = sw_chains_new (dialect->grid, SW_COORDINATES_IF_JOINED);

  *marks = (SwMarks){ 0 };
  return sw_chains_parse (&chains, sw_characters_of_string (text), error) &&
         sw_chains_add_to_marks (&chains, dialect, marks, error);
}

gboolean
sw_parse_dots (const char *text, const SwDialect *dialect, SwDotSet *dots, GError **error)
{
  g_auto (SwChains) chains = sw_chains_new (dialect->grid, SW_COORDINATES_IF_JOINED);

  if (!sw_chains_parse (&chains, sw_characters_of_string (text), error) ||
      !sw_chains_find_plain_dots (&chains, dialect, error))
    return FALSE;
  for (guint i = 0; i < chains.links->len; i++)
    *dots |= sw_dot_set_of (sw_chains_get (&chains, i)->dot);
  return TRUE;
}

gboolean
sw_parse_moves (const char *text, const SwDialect *dialect, gboolean either_way, SwMoveSet *moves,
                GError **error)
{
  g_auto (SwChains) chains = sw_chains_new (dialect->grid, SW_COORDINATES_IF_JOINED);

  /* A move is written like a line, so it has the same mistakes. */
  if (!sw_chains_parse (&chains, sw_characters_of_string (text), error) ||
      !sw_chains_find_plain_dots (&chains, dialect, error) ||
      !sw_chains_add_to_marks (&chains, dialect, &(SwMarks){ 0 }, error))
    return FALSE;
  for (guint i = 1; i < chains.links->len; i++) {
    const SwLink *link = sw_chains_get (&chains, i);
    const gboolean is_turned = either_way && link->dot < link[-1].dot;

    if (!link->starts_chain)
      moves->to[link[is_turned ? 0 : -1].dot] |= sw_dot_set_of (link[is_turned ? -1 : 0].dot);
  }
  return TRUE;
}

gboolean
sw_parse_pattern (const char *text, const SwDialect *dialect, guint min_length,
                  SwTypedPattern *typed, GError **error)
{
  g_auto (SwChains) chains = sw_chains_new (dialect->grid, SW_COORDINATES_IF_JOINED);

  return sw_chains_parse (&chains, sw_characters_of_string (text), error) &&
         sw_chains_to_pattern (&chains, dialect, min_length, typed, error);
}

gboolean
sw_parse_tried (const char *const *texts, const SwDialect *dialect, SwQuery *query, GArray *filled,
                GError **error)
{
  g_autoptr (GArray) patterns = sw_pattern_list_new ();

  for (guint i = 0; texts[i] != NULL; i++) {
    SwTypedPattern typed = { 0 };

    if (!sw_parse_pattern (texts[i], dialect, SW_MIN_PATTERN_LENGTH, &typed, error)) {
      /* Translators: put before what is wrong with one pattern of a list. */
      g_prefix_error (error, _ ("Pattern %u: "), i + 1);
      return FALSE;
    }
    g_array_append_val (patterns, typed.pattern);
    if (typed.was_filled && filled != NULL)
      g_array_append_val (filled, typed.pattern);
  }

  return patterns->len == 0 || sw_query_add_all_tried (query, patterns) ||
         sw_text_fail (error, SW_TEXT_ERROR_LIMIT, SW_NOWHERE, "%s",
                       _ ("There are more tried patterns than the limit of 10,000"));
}

void
sw_naming_evidence_add_text (SwNamingEvidence *evidence, const char *text, const SwGrid *grid)
{
  g_auto (SwChains) chains = sw_chains_new (grid, SW_COORDINATES_IF_JOINED);

  sw_chains_parse (&chains, sw_characters_of_string (text), NULL);
  sw_chains_add_to_evidence (&chains, evidence);
}
