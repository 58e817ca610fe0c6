#include "export/tries-sheet.h"

#include "core/search-error.h"
#include "export/captions.h"
#include "phrases/next-tries.h"
#include "phrases/phrases.h"
#include "phrases/recall-phrases.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((guint) SW_MAX_SHEET_CELLS <= (guint) SW_RECALL_MAX_LIMIT);

static char *
explain (const SwQuery *query, const SwRecall *recall)
{
  const guint n_allowed = sw_count_allowed_tries (query, recall->candidates->len);
  g_autofree char *too_long = sw_warn_of_length (query, recall->candidates->len);
  GString *text = g_string_new (_ ("Try them in order, and tick each one that is wrong."));

  sw_append_sentence (text, _ ("Each wait runs from the wrong try before it."));
  g_string_append_printf (text, "\n%s\n%s", sw_caption_notation (),
                          _ ("The chances are estimates."));
  if (recall->is_approximate)
    sw_append_sentence (text, _ ("On this grid, only some patterns were weighed."));
  if (n_allowed > 1) {
    g_autofree char *joint =
        sw_describe_joint_chance (n_allowed, sw_recall_sum_chances (recall, n_allowed));

    sw_append_sentence (text, joint);
  }
  g_string_append_printf (text, "\n%s", sw_warn_of_erasing (query));
  if (too_long != NULL)
    sw_append_sentence (text, too_long);
  return g_string_free (text, FALSE);
}

static void
add_try (SwSheet *sheet, const SwQuery *query, const SwCandidate *candidate, guint n_ahead,
         const SwNaming *naming)
{
  SwScene scene = { .pattern = candidate->pattern };
  g_autofree char *caption =
      g_strdup_printf (_ ("Try %u"), sw_query_get_n_wrong_tries (query) + n_ahead + 1);
  g_autofree char *wait = sw_next_try_describe_wait (query, n_ahead);
  g_autofree char *chance = sw_describe_chance (candidate->chance);
  /* Translators: %s is such as "About 1 in 3". */
  g_autofree char *estimate = g_strdup_printf (_ ("%s (estimated chance)"), chance);
  g_autofree char *grounds = sw_describe_grounds (&candidate->grounds, &query->memory);
  g_autofree char *dots =
      naming != NULL ? sw_caption_pattern (query->grid, &candidate->pattern, naming) : NULL;
  g_autofree char *detail = g_strjoin ("\n", wait, estimate, grounds, dots, NULL);

  if (naming != NULL) {
    scene.show_names = TRUE;
    scene.naming = *naming;
  }
  sw_sheet_add_cell (sheet, &scene, caption, detail);
}

SwSheet *
sw_tries_sheet_compose (const SwQuery *query, guint limit, const SwNaming *naming,
                        const SwMonitor *monitor, GError **error)
{
  g_autoptr (SwRecall) recall = sw_recall (query, limit, monitor, error);

  if (recall == NULL)
    return NULL;
  if (recall->candidates->len == 0) {
    g_set_error_literal (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION,
                         sw_describe_empty_recall (recall));
    return NULL;
  }

  const guint n_allowed = sw_count_allowed_tries (query, recall->candidates->len);
  g_autofree char *details = explain (query, recall);
  SwSheet *sheet = sw_sheet_new (query->grid, NULL, _ ("Patterns to try"), details);

  sw_sheet_add_tick_boxes (sheet);
  for (guint i = 0; i < recall->candidates->len; i++) {
    if (i == n_allowed)
      sw_sheet_add_heading (sheet, _ ("Beyond the tries that are left"));
    add_try (sheet, query, sw_recall_get_candidate (recall, i), i, naming);
  }
  return sheet;
}
