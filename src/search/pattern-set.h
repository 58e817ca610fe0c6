/* Patterns to leave out: those tried, and those already given. NULL is an empty set. */
#pragma once

#include "search/plan.h"

typedef GHashTable SwPatternSet;

/* The tried patterns that `plan` accepts, or all of them if it is NULL.
 * Returns: (transfer full) (nullable) */
SwPatternSet *sw_pattern_set_of_tried (const SwQuery *query, const SwPlan *plan);
void sw_pattern_set_add (SwPatternSet **set, const SwPattern *pattern);
gboolean sw_pattern_set_has (SwPatternSet *set, const SwPattern *pattern);
guint sw_pattern_set_size (SwPatternSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwPatternSet, g_hash_table_unref)
