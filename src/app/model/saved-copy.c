#include "app/model/saved-copy.h"

#include <stdlib.h>

SwSavedCopy *
sw_saved_copy_new (void)
{
  return g_rc_box_new0 (SwSavedCopy);
}

SwSavedCopy *
sw_saved_copy_ref (SwSavedCopy *copy)
{
  return g_rc_box_acquire (copy);
}

static void
clear (SwSavedCopy *copy)
{
  g_clear_object (&copy->file);
  sw_query_clear (&copy->query);
}

void
sw_saved_copy_unref (SwSavedCopy *copy)
{
  g_rc_box_release_full (copy, (GDestroyNotify) clear);
}

void
sw_saved_copy_set (SwSavedCopy *copy, GFile *file, const SwQuery *query)
{
  g_set_object (&copy->file, file);
  sw_query_assign (&copy->query, query);
  copy->is_lost = FALSE;
}

/* Returns: (transfer full) (nullable) */
static char *
resolve_links (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL ? realpath (path, NULL) : NULL;
}

gboolean
sw_is_same_file (GFile *a, GFile *b)
{
  if (a == NULL || b == NULL)
    return FALSE;
  if (g_file_equal (a, b))
    return TRUE;

  g_autofree char *path_a = resolve_links (a);
  g_autofree char *path_b = resolve_links (b);
  return path_a != NULL && g_strcmp0 (path_a, path_b) == 0;
}

gboolean
sw_query_holds_work (const SwQuery *query)
{
  /* Found by taking the casual parts away, so that whatever a query gains counts as work. */
  SwQuery casual = sw_query_on_grid (query->grid, query->rules);

  casual.marks = query->marks;
  casual.partial = query->partial;
  casual.clues = query->clues;
  casual.phone = query->phone;
  return !sw_query_equal (query, &casual);
}

SwQuery
sw_query_with_record_of (const SwQuery *query, const SwQuery *other)
{
  SwQuery result = *query;

  result.tried = other->tried;
  result.phone = other->phone;
  result.memory = other->memory;
  return result;
}

gboolean
sw_query_has_record_of (const SwQuery *query, const SwQuery *other)
{
  const SwQuery combined = sw_query_with_record_of (query, other);

  return query->grid == other->grid && sw_query_equal (query, &combined);
}

SwQuery *
sw_query_merge_work (const SwQuery *ours, const SwQuery *theirs)
{
  g_autoptr (SwQuery) merged = sw_query_copy (ours);

  if (ours->grid != theirs->grid || !sw_memory_merge (&merged->memory, &theirs->memory) ||
      (theirs->tried != NULL && !sw_query_add_all_tried (merged, theirs->tried)))
    return NULL;

  /* Both count the same phone's tries, and the higher count is the safer. */
  merged->phone.n_other_tries = MAX (ours->phone.n_other_tries, theirs->phone.n_other_tries);
  merged->phone.last_try_time = MAX (ours->phone.last_try_time, theirs->phone.last_try_time);
  return g_steal_pointer (&merged);
}
