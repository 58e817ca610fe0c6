#include "search/pattern-set.h"

SwPatternSet *
sw_pattern_set_of_tried (const SwQuery *query, const SwPlan *plan)
{
  SwPatternSet *set = NULL;

  for (guint i = 0; i < sw_query_get_n_tried (query); i++)
    if (plan == NULL || sw_plan_accepts (plan, sw_query_get_tried (query, i)))
      sw_pattern_set_add (&set, sw_query_get_tried (query, i));
  return set;
}

void
sw_pattern_set_add (SwPatternSet **set, const SwPattern *pattern)
{
  if (*set == NULL)
    *set = sw_pattern_table_new (g_free, NULL);
  g_hash_table_add (*set, g_memdup2 (pattern, sizeof *pattern));
}

gboolean
sw_pattern_set_has (SwPatternSet *set, const SwPattern *pattern)
{
  return set != NULL && g_hash_table_contains (set, pattern);
}

guint
sw_pattern_set_size (SwPatternSet *set)
{
  return set != NULL ? g_hash_table_size (set) : 0;
}
