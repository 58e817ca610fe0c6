#include "search/pattern-set.h"

/* A pattern as a string, which GLib knows how to hash. */
typedef struct {
  char text[SW_MAX_DOTS + 1];
} Key;

static Key
get_key (const SwPattern *pattern)
{
  Key key = { 0 };

  for (guint i = 0; i < pattern->length; i++)
    key.text[i] = (char) ('0' + pattern->dots[i]);
  return key;
}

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
  const Key key = get_key (pattern);

  if (*set == NULL)
    *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (*set, g_strdup (key.text));
}

gboolean
sw_pattern_set_has (SwPatternSet *set, const SwPattern *pattern)
{
  if (set == NULL)
    return FALSE;

  const Key key = get_key (pattern);

  return g_hash_table_contains (set, key.text);
}

guint
sw_pattern_set_size (SwPatternSet *set)
{
  return set != NULL ? g_hash_table_size (set) : 0;
}
