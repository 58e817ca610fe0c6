#include "saved/work.h"

SwRules
sw_work_get_default_rules (SwWorkKind kind, const SwGrid *grid)
{
  g_return_val_if_fail (grid != NULL, SW_RULES_STRICT);

  return kind == SW_WORK_SEARCH && grid->rows == grid->columns && grid->rows >= 5 ? SW_RULES_LINEAGE
                                                                                  : SW_RULES_STRICT;
}

SwWork
sw_work_on_grid (SwWorkKind kind, const SwGrid *grid)
{
  return (SwWork){ kind, .query = sw_query_on_grid (grid, sw_work_get_default_rules (kind, grid)) };
}

void
sw_work_assign (SwWork *work, const SwWork *source)
{
  g_return_if_fail (work != NULL && source != NULL);

  work->kind = source->kind;
  sw_query_assign (&work->query, &source->query);
  sw_log_assign (&work->log, &source->log);
}

void
sw_work_clear (SwWork *work)
{
  sw_query_clear (&work->query);
  sw_log_clear (&work->log);
}

SwWork *
sw_work_copy (const SwWork *work)
{
  SwWork *copy = g_new0 (SwWork, 1);

  sw_work_assign (copy, work);
  return copy;
}

void
sw_work_free (SwWork *work)
{
  sw_work_clear (work);
  g_free (work);
}

gboolean
sw_work_equal (const SwWork *a, const SwWork *b)
{
  return a->kind == b->kind && sw_query_equal (&a->query, &b->query) &&
         sw_log_equal (&a->log, &b->log);
}

SwQuery
sw_work_make_query (const SwWork *work)
{
  g_autoptr (GArray) patterns = sw_log_list_patterns (&work->log);
  SwQuery query = { 0 };

  sw_query_assign (&query, &work->query);
  sw_query_add_all_tried (&query, patterns);
  return query;
}
