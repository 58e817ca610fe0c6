/* The pattern on a board, with those before and after it for Undo and Redo. It is a plain value,
 * and all zeros is an empty board with no past. */
#pragma once

#include "core/pattern.h"

enum {
  SW_MAX_REMEMBERED_PATTERNS = 100,
};

typedef struct {
  /* Oldest first. */
  SwPattern steps[SW_MAX_REMEMBERED_PATTERNS];
  guint current;
  guint newest;
} SwPatternHistory;

/* Returns: (transfer none): valid until the history changes. */
const SwPattern *sw_pattern_history_get (const SwPatternHistory *history);
/* Makes `pattern` the current one, and forgets what could be redone. */
void sw_pattern_history_push (SwPatternHistory *history, const SwPattern *pattern);
/* The same, in place of the current pattern, of which it is only a later stage. */
void sw_pattern_history_amend (SwPatternHistory *history, const SwPattern *pattern);

gboolean sw_pattern_history_can_undo (const SwPatternHistory *history);
gboolean sw_pattern_history_can_redo (const SwPatternHistory *history);
/* Both return the new current pattern, as sw_pattern_history_get() does. */
const SwPattern *sw_pattern_history_undo (SwPatternHistory *history);
const SwPattern *sw_pattern_history_redo (SwPatternHistory *history);
