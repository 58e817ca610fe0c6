#include "core/query.h"

void
sw_marks_set (SwMarks *marks, const SwShape *segments, SwMark mark)
{
  const SwShape changed = *segments;
  SwShape *const layers[] = {
    [SW_MARK_SURE] = &marks->sure,
    [SW_MARK_MAYBE] = &marks->maybe,
    [SW_MARK_ABSENT] = &marks->absent,
  };

  for (SwMark layer = SW_MARK_SURE; layer <= SW_MARK_ABSENT; layer++)
    *layers[layer] = layer == mark ? sw_shape_union (layers[layer], &changed)
                                   : sw_shape_difference (layers[layer], &changed);
}

SwShape
sw_marks_get_drawn (const SwMarks *marks)
{
  return sw_shape_union (&marks->sure, &marks->maybe);
}

gboolean
sw_marks_is_empty (const SwMarks *marks)
{
  return sw_marks_equal (marks, &(SwMarks){ 0 });
}

gboolean
sw_marks_equal (const SwMarks *a, const SwMarks *b)
{
  return sw_shape_equal (&a->sure, &b->sure) && sw_shape_equal (&a->maybe, &b->maybe) &&
         sw_shape_equal (&a->absent, &b->absent);
}

SwQuery
sw_query_on_grid (const SwGrid *grid, SwRules rules)
{
  return (SwQuery){ .grid = grid, .rules = rules };
}

SwQuery
sw_query_for_shape (const SwGrid *grid, SwRules rules, const SwShape *shape)
{
  return (SwQuery){ .grid = grid, .rules = rules, .marks.sure = *shape };
}

void
sw_query_assign (SwQuery *query, const SwQuery *source)
{
  if (source->tried != NULL)
    g_array_ref (source->tried);
  if (query->tried != NULL)
    g_array_unref (query->tried);
  *query = *source;
}

void
sw_query_clear (SwQuery *query)
{
  g_clear_pointer (&query->tried, g_array_unref);
}

SwQuery *
sw_query_copy (const SwQuery *query)
{
  SwQuery *copy = g_new0 (SwQuery, 1);

  sw_query_assign (copy, query);
  return copy;
}

void
sw_query_free (SwQuery *query)
{
  sw_query_clear (query);
  g_free (query);
}

static gboolean
tried_equal (const SwQuery *a, const SwQuery *b)
{
  if (a->tried == b->tried)
    return TRUE;
  if (sw_query_get_n_tried (a) != sw_query_get_n_tried (b))
    return FALSE;

  for (guint i = 0; i < sw_query_get_n_tried (a); i++)
    if (!sw_pattern_equal (sw_query_get_tried (a, i), sw_query_get_tried (b, i)))
      return FALSE;
  return TRUE;
}

gboolean
sw_query_equal (const SwQuery *a, const SwQuery *b)
{
  return a->grid == b->grid && a->rules == b->rules && a->partial == b->partial &&
         sw_marks_equal (&a->marks, &b->marks) && sw_clues_equal (&a->clues, &b->clues) &&
         tried_equal (a, b) && sw_memory_equal (&a->memory, &b->memory);
}

gboolean
sw_query_is_blank (const SwQuery *query)
{
  return sw_marks_is_empty (&query->marks) && !sw_query_is_partial (query);
}

gboolean
sw_query_is_partial (const SwQuery *query)
{
  const SwShape drawn = sw_marks_get_drawn (&query->marks);

  return query->partial || (sw_shape_is_empty (&drawn) && (sw_query_get_n_tried (query) > 0 ||
                                                           !sw_clues_is_empty (&query->clues)));
}

guint
sw_query_get_n_tried (const SwQuery *query)
{
  return query->tried != NULL ? query->tried->len : 0;
}

const SwPattern *
sw_query_get_tried (const SwQuery *query, guint index)
{
  return &g_array_index (query->tried, SwPattern, index);
}

gboolean
sw_query_was_tried (const SwQuery *query, const SwPattern *pattern)
{
  for (guint i = 0; i < sw_query_get_n_tried (query); i++)
    if (sw_pattern_equal (sw_query_get_tried (query, i), pattern))
      return TRUE;
  return FALSE;
}

gboolean
sw_query_add_tried (SwQuery *query, const SwPattern *pattern)
{
  g_autoptr (GArray) one = sw_pattern_list_new ();

  return sw_query_add_all_tried (query, g_array_append_vals (one, pattern, 1));
}

static void
append_unseen (GArray *list, GHashTable *seen, const GArray *patterns)
{
  for (guint i = 0; patterns != NULL && i < patterns->len; i++) {
    SwPattern *pattern = &g_array_index (patterns, SwPattern, i);

    if (g_hash_table_add (seen, pattern))
      g_array_append_vals (list, pattern, 1);
  }
}

gboolean
sw_query_add_all_tried (SwQuery *query, const GArray *patterns)
{
  g_autoptr (GHashTable) seen = sw_pattern_table_new (NULL, NULL);
  g_autoptr (GArray) tried = sw_pattern_list_new ();

  append_unseen (tried, seen, query->tried);
  append_unseen (tried, seen, patterns);
  if (tried->len > SW_MAX_TRIED)
    return FALSE;

  sw_query_clear (query);
  query->tried = g_steal_pointer (&tried);
  return TRUE;
}
