#include "app/model/solver-jobs.h"

#include "export/findings.h"
#include "search/diagnosis.h"
#include "search/similar.h"

enum {
  /* The tries that a phone allows before its first wait. */
  FREE_TRIES = 5,
};

gboolean
sw_solver_job_list (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;

  self->page = sw_cursor_next_page (self->cursor, self->page_size, monitor, error);
  return self->page != NULL;
}

gboolean
sw_solver_job_count (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;

  return sw_count_solutions (&self->query, monitor, &self->count, error);
}

gboolean
sw_solver_job_score (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;

  return sw_share_of_likeliest (&self->query, FREE_TRIES, monitor, &self->share_of_first_five,
                                error);
}

gboolean
sw_solver_job_diagnose (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;
  SwQuery stroke_alone = self->query;
  SwCount count;

  if (!sw_diagnose (&self->query, monitor, &self->diagnosis, error))
    return FALSE;
  if (sw_shape_is_empty (&self->last_stroke))
    return TRUE;

  stroke_alone.marks = (SwMarks){ .sure = self->last_stroke };
  stroke_alone.partial = FALSE;
  if (!sw_count_solutions (&stroke_alone, monitor, &count, error))
    return FALSE;

  self->last_stroke_is_pattern = sw_count_to_double (&count) > 0;
  return TRUE;
}

gboolean
sw_solver_job_find_similar (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;

  self->page = sw_find_similar (&self->query, SW_N_SIMILAR_LISTED, monitor, error);
  return self->page != NULL;
}

gboolean
sw_solver_job_recount (SwJob *job, const SwMonitor *monitor, GError **error)
{
  SwSolverJob *self = (SwSolverJob *) job;
  SwQuery wider = self->query;

  wider.partial = sw_query_is_partial (&wider);
  wider.tried = NULL;
  self->without_tries = self->count;
  if (sw_query_get_n_tried (&self->query) > 0 &&
      !sw_count_solutions (&wider, monitor, &self->without_tries, error))
    return FALSE;

  wider.clues = (SwClues){ 0 };
  self->of_shape = self->without_tries;
  return sw_clues_is_empty (&self->query.clues) ||
         sw_count_solutions (&wider, monitor, &self->of_shape, error);
}

void
sw_solver_job_clear (SwJob *job)
{
  SwSolverJob *self = (SwSolverJob *) job;

  sw_query_clear (&self->query);
  g_clear_pointer (&self->cursor, sw_cursor_free);
  g_clear_pointer (&self->page, g_array_unref);
}
