#include "export/captions.h"

#include "phrases/clue-phrases.h"
#include "phrases/phrases.h"
#include "phrases/writer.h"

#include <glib/gi18n.h>

static char *
caption_lengths (guint min, guint max)
{
  if (min == max)
    return g_strdup_printf (ngettext ("Exactly %u dot.", "Exactly %u dots.", max), max);
  if (min == 0)
    return g_strdup_printf (ngettext ("At most %u dot.", "At most %u dots.", max), max);
  if (max == 0)
    return g_strdup_printf (ngettext ("At least %u dot.", "At least %u dots.", min), min);
  return g_strdup_printf (ngettext ("%u to %u dot.", "%u to %u dots.", max), min, max);
}

/* For a clue that is given. Returns: (transfer full) */
static char *
caption_clue (const SwClues *clues, SwClue clue)
{
  const SwValueKind kind = sw_clue_get_info (clue)->kind;
  g_autofree char *words = sw_describe_clue (clues, clue);

  if (kind == SW_VALUE_DOTS || kind == SW_VALUE_OPENING)
    return g_strdup (_ ("The signs beside the dots are clues."));
  if (clue == SW_CLUE_MOVES)
    return g_strdup (_ ("An arrow from dot to dot is a move that it makes."));
  if (clue == SW_CLUE_JOINS)
    return g_strdup (_ ("A two-headed arrow is a move that it makes in either direction."));
  if (clue == SW_CLUE_LENGTH)
    return caption_lengths (clues->min_length, clues->max_length);
  /* Translators: gives a clue, such as "No jumps", the full stop of a sentence. */
  return g_strdup_printf (C_ ("clue", "%s."), words);
}

char *
sw_caption_query (const SwQuery *query)
{
  const guint n_tried = sw_query_get_n_tried (query);
  g_autofree char *tried = g_strdup_printf (
      ngettext ("%u tried pattern is left out.", "%u tried patterns are left out.", n_tried),
      n_tried);
  GString *text = g_string_new (NULL);

  /* Translators: rows, then columns. */
  g_string_printf (text, _ ("A %u×%u grid."), query->grid->rows, query->grid->columns);
  if (query->rules == SW_RULES_LINEAGE && sw_rules_differ_on (query->grid))
    sw_append_sentence (text, _ ("LineageOS’s rules."));
  if (sw_query_is_partial (query))
    sw_append_sentence (text, sw_marks_is_empty (&query->marks)
                                  ? _ ("Nothing is drawn, so any shape counts.")
                                  : _ ("There may be more lines."));
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    g_autofree char *sentence =
        sw_clues_has (&query->clues, clue) ? caption_clue (&query->clues, clue) : NULL;

    /* The clues about dots share one sentence. */
    if (sentence != NULL && !g_str_has_suffix (text->str, sentence))
      sw_append_sentence (text, sentence);
  }
  if (n_tried > 0)
    sw_append_sentence (text, tried);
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

const char *
sw_caption_notation (void)
{
  return _ ("Start at the ring and follow the numbers. An arc is a straight move over a dot.");
}
