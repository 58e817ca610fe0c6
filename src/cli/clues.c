#include "cli/clues.h"

#include "cli/console.h"
#include "cli/memory.h"
#include "cli/notes.h"
#include "phrases/clue-phrases.h"
#include "reading/values.h"
#include "saved/clue-text.h"

#include <glib/gi18n.h>

SwNamingEvidence
sw_clues_get_naming_evidence (const SwOptions *options, const SwGrid *grid)
{
  SwNamingEvidence evidence = { 0 };

  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    for (GStrv text = options->clue_texts[clue]; text != NULL && *text != NULL; text++)
      if (sw_clue_get_info (clue)->kind != SW_VALUE_DIRECTIONS)
        sw_naming_evidence_add_text (&evidence, *text, grid);
  for (GStrv text = options->tried; text != NULL && *text != NULL; text++)
    sw_naming_evidence_add_text (&evidence, *text, grid);
  sw_memory_options_add_naming_evidence (options, grid, &evidence);
  return evidence;
}

static gboolean
apply_clue (const SwOptions *options, SwClue clue, const SwDialect *dialect, SwClues *clues,
            GError **error)
{
  g_autofree char *option = g_strconcat ("--", sw_clue_get_info (clue)->option, NULL);
  SwClues given = options->clues;
  gboolean was_filled = FALSE;

  /* Other clues add up when they are repeated. */
  if (sw_clue_get_info (clue)->kind == SW_VALUE_OPENING && options->clue_texts[clue] != NULL &&
      options->clue_texts[clue][1] != NULL)
    return sw_usage_refuse_repeat (option, error);
  for (GStrv text = options->clue_texts[clue]; text != NULL && *text != NULL; text++)
    if (!sw_parse_clue (*text, clue, dialect, &given, &was_filled, error))
      return sw_usage_blame_option (option, error);

  const SwClueValue value = sw_clues_get (&given, clue);

  if (was_filled)
    sw_note_filled_gaps (SW_NOWHERE, &value.opening, dialect->naming);
  if (sw_clues_has (&given, clue))
    sw_clues_set (clues, clue, &value);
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

static void
note_conflict (const SwClues *clues)
{
  g_autofree char *why = sw_explain_conflict (clues);

  if (sw_clues_find_conflict (clues) == SW_CONFLICT_TOO_FEW_DOTS)
    sw_console_note (SW_NOWHERE, "%s", why);
  else if (why != NULL)
    sw_console_note (SW_NOWHERE,
                     sw_clues_find_conflict (clues) == SW_CONFLICT_TOO_SHORT
                         /* Translators: %s is a sentence that says why no pattern fits. */
                         ? _ ("%s The command “census” counts shorter ones")
                         /* Translators: %s is a sentence that says why no pattern fits. */
                         : _ ("%s To let it use just some of them, write --within for --only"),
                     why);
}

gboolean
sw_clues_apply (const SwOptions *options, SwNaming naming, SwQuery *query, GError **error)
{
  const SwDialect dialect = { query->grid, query->rules, naming };

  query->partial |= options->partial;
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++)
    if (!apply_clue (options, clue, &dialect, &query->clues, error))
      return FALSE;
  if ((options->accepted & SW_OPTION_CLUES) != 0)
    note_conflict (&query->clues);
  return apply_tried (options->tried, &dialect, query, error);
}
