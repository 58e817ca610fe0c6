#include "app/model/memory-edits.h"

#include <glib/gi18n.h>

/* Returns: (transfer full) (nullable): why it was not added. */
static char *
try_to_add_guess (SwWorkspace *self, const SwPattern *guess)
{
  SwQuery query = *sw_workspace_get_query (self);

  if (sw_memory_has_guess (&query.memory, guess))
    return g_strdup (_ ("That is already one of your guesses"));
  if (!sw_memory_add_guess (&query.memory, guess))
    return g_strdup_printf (_ ("There is room for only %d guesses"), SW_MAX_GUESSES);

  sw_document_set_query (sw_workspace_get_document (self), &query);
  return NULL;
}

void
sw_workspace_keep_draft (SwWorkspace *self, gboolean has_failed)
{
  SwRecovery *recovery = sw_workspace_get_recovery (self);
  const SwPattern guess = *sw_recovery_get_draft (recovery);
  const gboolean is_new_try =
      has_failed && !sw_query_was_tried (sw_workspace_get_query (self), &guess);
  const gboolean is_repeat = sw_memory_has_guess (&sw_workspace_get_query (self)->memory, &guess);

  if (guess.length < SW_MIN_PATTERN_LENGTH)
    return;

  sw_recovery_set_draft (recovery, &(SwPattern){ 0 });
  g_autofree char *refusal = try_to_add_guess (self, &guess);
  if (is_new_try)
    sw_workspace_mark_tried (self, &guess, SW_TRIED_EARLIER);
  if (refusal != NULL && !(is_repeat && is_new_try))
    sw_workspace_give_notice (self, refusal);
}

void
sw_workspace_add_guess (SwWorkspace *self, const SwPattern *guess)
{
  g_autofree char *refusal = try_to_add_guess (self, guess);

  sw_workspace_give_notice (self, refusal != NULL ? refusal : _ ("Added to your guesses"));
}

static void
remove_with_undo (SwWorkspace *self, const SwQuery *rest, const char *notice)
{
  sw_document_set_query (sw_workspace_get_document (self), rest);
  sw_workspace_offer_undo (self, notice);
}

void
sw_workspace_remove_guess (SwWorkspace *self, guint index)
{
  SwQuery query = *sw_workspace_get_query (self);

  if (index >= query.memory.n_guesses)
    return;

  const gboolean has_failed = sw_query_was_tried (&query, &query.memory.guesses[index]);
  sw_memory_remove_guess (&query.memory, index);
  remove_with_undo (self, &query,
                    has_failed ? _ ("Guess removed. It still counts as a wrong try")
                               : _ ("Guess removed"));
}

void
sw_workspace_remove_shape (SwWorkspace *self)
{
  SwQuery query = *sw_workspace_get_query (self);

  query.marks = (SwMarks){ 0 };
  query.partial = FALSE;
  remove_with_undo (self, &query, _ ("Shape removed"));
}

void
sw_workspace_remove_answer (SwWorkspace *self, SwQuestion question)
{
  SwQuery query = *sw_workspace_get_query (self);

  sw_memory_set_answer (&query.memory, question, (SwResponse){ .reply = SW_REPLY_NONE });
  remove_with_undo (self, &query, _ ("Answer removed"));
}

void
sw_workspace_remove_clue (SwWorkspace *self, SwClue clue)
{
  SwQuery query = *sw_workspace_get_query (self);

  sw_clues_remove (&query.clues, clue);
  remove_with_undo (self, &query, _ ("Clue removed"));
}

static const char *
describe_undo (const SwMemory *before, const SwMemory *after)
{
  if (after->n_guesses < before->n_guesses)
    return _ ("Undo removed a guess. It never takes back a try");
  if (!sw_memory_equal (after, before))
    return _ ("Undo changed an answer. It never takes back a try");
  return _ ("Undo changed the shape or a clue. It never takes back a try");
}

static void
undo_and_tell (SwWorkspace *self)
{
  const SwGrid *grid = sw_workspace_get_query (self)->grid;
  const SwMemory before = sw_workspace_get_query (self)->memory;

  sw_document_undo (sw_workspace_get_document (self));

  const SwQuery *query = sw_workspace_get_query (self);
  if (query->grid != grid || query->memory.n_guesses > before.n_guesses ||
      sw_query_get_n_tried (query) == 0)
    return;

  sw_workspace_give_notice (self, describe_undo (&before, &query->memory));
}

void
sw_workspace_undo_memory_edit (SwWorkspace *self)
{
  SwRecovery *recovery = sw_workspace_get_recovery (self);

  if (sw_recovery_get_found (recovery) != NULL)
    sw_recovery_resume (recovery);
  else if (sw_recovery_release_undo (recovery))
    sw_workspace_give_notice (self, _ ("A try is not undone. Use “Take Back the Last Try”"));
  else
    undo_and_tell (self);
}

void
sw_workspace_reject_next (SwWorkspace *self, int double_click_ms)
{
  SwRecovery *recovery = sw_workspace_get_recovery (self);
  const SwCandidate *next = sw_recovery_get_next (recovery);

  /* Just after a wrong try, that is still the first of the ranking. */
  if (next == NULL || !sw_recovery_accept_press (recovery, SW_PRESS_ON_PATTERN, double_click_ms) ||
      sw_query_was_tried (sw_workspace_get_query (self), &next->pattern))
    return;

  /* A copy, since the edit may drop the ranking. */
  const SwPattern pattern = next->pattern;
  sw_workspace_mark_tried (self, &pattern, SW_TRIED_NOW);
  sw_recovery_hold_undo (recovery);
}

static const SwPattern *
get_last_try (const SwQuery *query)
{
  return sw_query_get_tried (query, sw_query_get_n_tried (query) - 1);
}

gboolean
sw_workspace_can_take_back_suggestion (SwWorkspace *self)
{
  const SwQuery *query = sw_workspace_get_query (self);

  return sw_query_get_n_tried (query) > 0 &&
         !sw_memory_has_guess (&query->memory, get_last_try (query));
}

void
sw_workspace_take_back_suggestion (SwWorkspace *self, int double_click_ms)
{
  if (!sw_workspace_can_take_back_suggestion (self) ||
      !sw_recovery_accept_press (sw_workspace_get_recovery (self), SW_PRESS_ON_PATTERN,
                                 double_click_ms))
    return;

  const SwPattern last = *get_last_try (sw_workspace_get_query (self));
  sw_document_remove_tried (sw_workspace_get_document (self), &last);
}
