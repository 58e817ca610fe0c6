#include "cli/clues.h"

#include "cli/notes.h"
#include "reading/values.h"

SwNamingEvidence
sw_clues_get_naming_evidence (const SwOptions *options, const SwGrid *grid)
{
  const SwClueTexts *texts = &options->clue_texts;
  char *prefix[] = { texts->prefix, NULL };
  const GStrv lists[] = { texts->start,  texts->end,  prefix,      texts->uses,
                          texts->avoids, texts->only, texts->tried };
  SwNamingEvidence evidence = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (gsize j = 0; lists[i] != NULL && lists[i][j] != NULL; j++)
      sw_naming_evidence_add_text (&evidence, lists[i][j], grid);
  return evidence;
}

static gboolean
apply_dots (const char *option, GStrv texts, const SwDialect *dialect, SwDotSet *dots,
            GError **error)
{
  if (texts == NULL)
    return TRUE;

  *dots = 0;
  for (gsize i = 0; texts[i] != NULL; i++)
    if (!sw_parse_dots (texts[i], dialect, dots, error))
      return sw_usage_blame_option (option, error);
  return TRUE;
}

static gboolean
apply_prefix (const char *text, const SwDialect *dialect, SwPattern *prefix, GError **error)
{
  SwTypedPattern typed = { 0 };

  if (text == NULL)
    return TRUE;
  if (!sw_parse_pattern (text, dialect, 1, &typed, error))
    return sw_usage_blame_option ("--prefix", error);

  if (typed.was_filled)
    sw_note_filled_gaps (SW_NOWHERE, &typed.pattern, dialect->naming);
  *prefix = typed.pattern;
  return TRUE;
}

static gboolean
apply_tried (GStrv texts, const SwDialect *dialect, SwQuery *query, GError **error)
{
  g_autoptr (GArray) filled = sw_pattern_list_new ();

  if (texts != NULL && !sw_parse_tried ((const char *const *) texts, dialect, query, filled, error))
    return sw_usage_blame_option ("--tried", error);

  for (guint i = 0; i < filled->len; i++)
    sw_note_filled_gaps (SW_NOWHERE, &g_array_index (filled, SwPattern, i), dialect->naming);
  return TRUE;
}

gboolean
sw_clues_apply (const SwOptions *options, SwNaming naming, SwQuery *query, GError **error)
{
  const SwDialect dialect = { query->grid, query->rules, naming };
  const SwClueTexts *texts = &options->clue_texts;
  SwClues *clues = &query->clues;

  query->partial |= options->partial;
  clues->no_knight_moves |= options->clues.no_knight_moves;
  clues->no_jumps |= options->clues.no_jumps;
  if (options->clues.min_length != 0 || options->clues.max_length != 0) {
    clues->min_length = options->clues.min_length;
    clues->max_length = options->clues.max_length;
  }

  return apply_dots ("--start", texts->start, &dialect, &clues->start, error) &&
         apply_dots ("--end", texts->end, &dialect, &clues->end, error) &&
         apply_prefix (texts->prefix, &dialect, &clues->prefix, error) &&
         apply_dots ("--uses", texts->uses, &dialect, &clues->uses, error) &&
         apply_dots ("--avoids", texts->avoids, &dialect, &clues->avoids, error) &&
         apply_dots ("--only", texts->only, &dialect, &clues->only, error) &&
         apply_tried (texts->tried, &dialect, query, error);
}
