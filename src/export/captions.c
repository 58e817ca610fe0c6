#include "export/captions.h"

#include "phrases/clue-phrases.h"
#include "phrases/phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static void
append_lengths (GString *text, const SwClues *clues)
{
  const guint min = clues->min_length;
  const guint max = clues->max_length;

  if (min == 0 && max == 0)
    return;

  g_string_append_c (text, ' ');
  if (min == max)
    g_string_append_printf (text, ngettext ("Exactly %u dot.", "Exactly %u dots.", max), max);
  else if (min == 0)
    g_string_append_printf (text, ngettext ("At most %u dot.", "At most %u dots.", max), max);
  else if (max == 0)
    g_string_append_printf (text, ngettext ("At least %u dot.", "At least %u dots.", min), min);
  else
    g_string_append_printf (text, ngettext ("%u to %u dot.", "%u to %u dots.", max), min, max);
}

static void
append_if (GString *text, gboolean holds, const char *sentence)
{
  if (holds)
    g_string_append_printf (text, " %s", sentence);
}

static gboolean
has_clues_about_dots (const SwClues *clues)
{
  return (clues->start | clues->end | clues->uses | clues->avoids | clues->only | clues->within) !=
             0 ||
         clues->prefix.length > 0;
}

char *
sw_caption_query (const SwQuery *query)
{
  const guint n_tried = sw_query_get_n_tried (query);
  g_autofree char *heading = sw_describe_clue (&query->clues, SW_CLUE_HEADING);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("A %u×%u grid."), query->grid->rows, query->grid->columns);
  append_if (text, query->rules == SW_RULES_LINEAGE && sw_rules_differ_on (query->grid),
             _ ("LineageOS’s rules."));
  append_if (text, sw_query_is_partial (query),
             sw_marks_is_empty (&query->marks) ? _ ("Nothing is drawn, so any shape counts.")
                                               : _ ("There may be more lines."));
  append_if (text, has_clues_about_dots (&query->clues),
             _ ("The signs beside the dots are clues."));
  append_if (text, sw_clues_has (&query->clues, SW_CLUE_MOVES),
             _ ("An arrow is a move that it makes."));
  append_if (text, sw_clues_has (&query->clues, SW_CLUE_JOINS),
             _ ("A two-headed arrow is a move that it makes in either direction."));
  if (heading != NULL)
    /* Translators: makes a sentence of a clue, such as "First move: ↓". */
    g_string_append_printf (g_string_append_c (text, ' '), C_ ("clue", "%s."), heading);
  append_lengths (text, &query->clues);
  append_if (text, query->clues.no_knight_moves, _ ("No knight moves."));
  append_if (text, query->clues.no_jumps, _ ("No jumps."));
  append_if (text, query->clues.no_diagonals, _ ("No diagonals."));
  if (n_tried > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("%u tried pattern is left out.", "%u tried patterns are left out.", n_tried),
        n_tried);
  return g_string_free (text, FALSE);
}

char *
sw_caption_pattern (const SwGrid *grid, const SwPattern *pattern, const SwNaming *naming)
{
  if (naming == NULL)
    return sw_describe_start (grid, pattern);

  GString *text = g_string_new (NULL);

  /* With spaces, so that a long one wraps between its dots. */
  sw_append_pattern (text, pattern, sw_naming_fits (*naming, grid) ? *naming : SW_NAMING_FROM_0);
  g_string_replace (text, ",", ", ", 0);
  return g_string_free (text, FALSE);
}
