/* The work behind each part of an answer. These functions run on worker threads. */
#pragma once

#include "app/model/runner.h"
#include "core/reason.h"
#include "search/solve.h"

/* It owns the query, the cursor and the page. Each kind of job uses the fields it needs. */
typedef struct {
  SwJob parent;
  SwQuery query;
  SwShape last_stroke;
  SwCursor *cursor;
  guint page_size;

  GArray *page;
  SwCount count;
  SwDiagnosis diagnosis;
  gboolean last_stroke_is_pattern;
  double share_of_first_five;
  SwCount without_tries;
  SwCount of_shape;
} SwSolverJob;

gboolean sw_solver_job_list (SwJob *job, const SwMonitor *monitor, GError **error);
gboolean sw_solver_job_count (SwJob *job, const SwMonitor *monitor, GError **error);
gboolean sw_solver_job_score (SwJob *job, const SwMonitor *monitor, GError **error);
gboolean sw_solver_job_diagnose (SwJob *job, const SwMonitor *monitor, GError **error);
gboolean sw_solver_job_find_similar (SwJob *job, const SwMonitor *monitor, GError **error);
/* Given `count`, it counts again without the tried patterns, and then without the clues too. */
gboolean sw_solver_job_recount (SwJob *job, const SwMonitor *monitor, GError **error);
void sw_solver_job_clear (SwJob *job);
