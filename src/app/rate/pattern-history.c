#include "app/rate/pattern-history.h"

const SwPattern *
sw_pattern_history_get (const SwPatternHistory *history)
{
  return &history->steps[history->current];
}

void
sw_pattern_history_push (SwPatternHistory *history, const SwPattern *pattern)
{
  const SwPattern added = *pattern;
  const SwPattern *current = sw_pattern_history_get (history);

  if (sw_pattern_equal (&added, current))
    return;

  /* An empty board between two patterns is not worth a step of its own. */
  if (current->length > 0 || history->current == 0) {
    if (history->current + 1 < SW_MAX_REMEMBERED_PATTERNS)
      history->current++;
    else
      memmove (history->steps, history->steps + 1, history->current * sizeof added);
  }
  history->steps[history->current] = added;
  history->newest = history->current;
}

void
sw_pattern_history_amend (SwPatternHistory *history, const SwPattern *pattern)
{
  history->steps[history->current] = *pattern;
  history->newest = history->current;
}

gboolean
sw_pattern_history_can_undo (const SwPatternHistory *history)
{
  return history->current > 0;
}

gboolean
sw_pattern_history_can_redo (const SwPatternHistory *history)
{
  return history->current < history->newest;
}

const SwPattern *
sw_pattern_history_undo (SwPatternHistory *history)
{
  history->current -= sw_pattern_history_can_undo (history);
  return sw_pattern_history_get (history);
}

const SwPattern *
sw_pattern_history_redo (SwPatternHistory *history)
{
  history->current += sw_pattern_history_can_redo (history);
  return sw_pattern_history_get (history);
}
