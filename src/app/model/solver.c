#include "app/model/solver.h"

#include "app/model/signals.h"
#include "search/diagnosis.h"

enum {
  FIRST_PAGE_SIZE = 100,
  /* Large enough to outrun scrolling, small enough to append within a frame. */
  MAX_PAGE_SIZE = 50000,
  /* On such grids the whole list is cheap, and makes the scroll bar true. */
  MAX_DOTS_TO_LIST_ALL = 9,
  /* The tries that a phone allows before its first wait. */
  FREE_TRIES = 5,
};

struct _SwSolver {
  GObject parent_instance;

  SwDocument *document;
  SwAnswer answer;

  /* Pages have a runner of their own, so that scrolling never waits for a count. */
  SwRunner *pager;
  SwRunner *runner;
  /* NULL while a job has it, and once there is no more to list. */
  SwCursor *cursor;
  gboolean scored;
};

G_DEFINE_FINAL_TYPE (SwSolver, sw_solver, G_TYPE_OBJECT)

static guint changed_signal;

/* It owns the query, the cursor and the page. Each kind of job uses the fields it needs. A job
 * fails only when cancelled, and then is never finished. */
typedef struct {
  SwJob parent;
  SwQuery query;
  SwShape last_stroke;
  SwCursor *cursor;
  guint page_size;

  GArray *page;
  SwCount count;
  double share_of_first_five;
  SwDiagnosis diagnosis;
  SwClueSet clues_at_fault;
  gboolean last_stroke_is_pattern;
} Job;

static void load_page (SwSolver *self);
static void publish_and_go_on (SwSolver *self);

static gboolean
run_list (SwJob *job, const SwMonitor *monitor, GError **error)
{
  Job *work = (Job *) job;

  work->page = sw_cursor_next_page (work->cursor, work->page_size, monitor, error);
  return work->page != NULL;
}

static void
finish_list (SwJob *job, GObject *owner, const GError *error)
{
  Job *done = (Job *) job;
  SwSolver *self = SW_SOLVER (owner);
  SwFindings *findings = &self->answer.findings;

  sw_findings_add_page (findings, done->cursor, done->page);
  if (findings->listing == SW_CURSOR_MORE && findings->n_listed < SW_MAX_LISTED)
    self->cursor = g_steal_pointer (&done->cursor);
  /* Last, as a view may at once run low again. */
  sw_way_list_append (self->answer.ways, done->page);
  if (done->query.grid->n_dots <= MAX_DOTS_TO_LIST_ALL)
    load_page (self);
  publish_and_go_on (self);
}

static gboolean
run_count (SwJob *job, const SwMonitor *monitor, GError **error)
{
  Job *work = (Job *) job;

  return sw_count_solutions (&work->query, monitor, &work->count, error);
}

static void
finish_count (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  sw_findings_set_count (&self->answer.findings, ((Job *) job)->count);
  publish_and_go_on (self);
}

static gboolean
run_score (SwJob *job, const SwMonitor *monitor, GError **error)
{
  Job *work = (Job *) job;

  return sw_share_of_likeliest (&work->query, FREE_TRIES, monitor, &work->share_of_first_five,
                                error);
}

static void
finish_score (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  self->answer.share_of_first_five = ((Job *) job)->share_of_first_five;
  self->scored = TRUE;
  publish_and_go_on (self);
}

static gboolean
run_diagnosis (SwJob *job, const SwMonitor *monitor, GError **error)
{
  Job *work = (Job *) job;
  SwQuery stroke_alone = work->query;

  if (!sw_diagnose (&work->query, monitor, &work->diagnosis, error))
    return FALSE;
  if (work->diagnosis.reason == SW_REASON_CLUES)
    return sw_find_clues_at_fault (&work->query, monitor, &work->clues_at_fault, error);
  if (sw_shape_is_empty (&work->last_stroke))
    return TRUE;

  stroke_alone.marks = (SwMarks){ .sure = work->last_stroke };
  stroke_alone.partial = FALSE;
  if (!sw_count_solutions (&stroke_alone, monitor, &work->count, error))
    return FALSE;

  work->last_stroke_is_pattern = sw_count_to_double (&work->count) > 0;
  return TRUE;
}

static void
finish_diagnosis (SwJob *job, GObject *owner, const GError *error)
{
  const Job *done = (Job *) job;
  SwSolver *self = SW_SOLVER (owner);

  self->answer.findings.diagnosis = done->diagnosis;
  self->answer.findings.diagnosed = TRUE;
  self->answer.clues_at_fault = done->clues_at_fault;
  self->answer.last_stroke_is_pattern = done->last_stroke_is_pattern;
  publish_and_go_on (self);
}

static void
clear_job (SwJob *job)
{
  Job *work = (Job *) job;

  sw_query_clear (&work->query);
  g_clear_pointer (&work->cursor, sw_cursor_free);
  g_clear_pointer (&work->page, g_array_unref);
}

static const SwJobType list_job = { sizeof (Job), run_list, finish_list, clear_job };
static const SwJobType count_job = { sizeof (Job), run_count, finish_count, clear_job };
static const SwJobType score_job = { sizeof (Job), run_score, finish_score, clear_job };
static const SwJobType diagnosis_job = { sizeof (Job), run_diagnosis, finish_diagnosis, clear_job };

static Job *
make_job (SwSolver *self, const SwJobType *type)
{
  Job *job = (Job *) sw_job_new (type);

  sw_query_assign (&job->query, sw_document_get_query (self->document));
  job->last_stroke = *sw_document_get_last_stroke (self->document);
  return job;
}

static void
load_page (SwSolver *self)
{
  const guint n_listed = self->answer.findings.n_listed;

  if (self->cursor == NULL)
    return;

  Job *job = make_job (self, &list_job);
  job->cursor = g_steal_pointer (&self->cursor);
  job->page_size =
      MIN (CLAMP (n_listed * 2, FIRST_PAGE_SIZE, MAX_PAGE_SIZE), SW_MAX_LISTED - n_listed);
  sw_runner_start (self->pager, &job->parent);
}

static const SwJobType *
choose_next_job (const SwSolver *self)
{
  const SwFindings *findings = &self->answer.findings;

  if (!findings->counted)
    return &count_job;
  if (sw_answer_is_no_way (&self->answer) && !findings->diagnosed)
    return &diagnosis_job;
  return !self->scored && sw_findings_can_score (findings) ? &score_job : NULL;
}

static void
publish (SwSolver *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
publish_and_go_on (SwSolver *self)
{
  const SwJobType *next = choose_next_job (self);

  if (next != NULL && !sw_runner_is_busy (self->runner))
    sw_runner_start (self->runner, &make_job (self, next)->parent);
  publish (self);
}

static void
cancel_jobs (SwSolver *self)
{
  g_clear_pointer (&self->cursor, sw_cursor_free);
  sw_runner_cancel (self->pager);
  sw_runner_cancel (self->runner);
}

static void
drop_ways (SwSolver *self)
{
  if (self->answer.ways != NULL)
    g_signal_handlers_disconnect_by_data (self->answer.ways, self);
  g_clear_object (&self->answer.ways);
}

static void
sw_solver_dispose (GObject *object)
{
  SwSolver *self = SW_SOLVER (object);

  g_clear_object (&self->pager);
  g_clear_object (&self->runner);
  g_clear_pointer (&self->cursor, sw_cursor_free);
  drop_ways (self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_solver_parent_class)->dispose (object);
}

static void
sw_solver_class_init (SwSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_solver_dispose;
  changed_signal = sw_signal_new (klass, "changed");
}

static void
sw_solver_init (SwSolver *self)
{
  self->pager = sw_runner_new (G_OBJECT (self));
  self->runner = sw_runner_new (G_OBJECT (self));
  sw_signal_follow (self->pager, "progressed", publish, self);
  sw_signal_follow (self->runner, "progressed", publish, self);
}

SwSolver *
sw_solver_new (SwDocument *document)
{
  g_return_val_if_fail (SW_IS_DOCUMENT (document), NULL);

  SwSolver *self = g_object_new (SW_TYPE_SOLVER, NULL);

  self->document = g_object_ref (document);
  sw_solver_restart (self, SW_ORDER_LIKELY);
  return self;
}

const SwAnswer *
sw_solver_get_answer (SwSolver *self)
{
  g_return_val_if_fail (SW_IS_SOLVER (self), NULL);

  return &self->answer;
}

SwRunner *
sw_solver_get_slow_runner (SwSolver *self)
{
  g_return_val_if_fail (SW_IS_SOLVER (self), NULL);

  if (sw_runner_is_slow (self->runner))
    return self->runner;
  return sw_runner_is_slow (self->pager) ? self->pager : NULL;
}

void
sw_solver_restart (SwSolver *self, SwOrder order)
{
  g_return_if_fail (SW_IS_SOLVER (self));

  const SwQuery *query = sw_document_get_query (self->document);

  drop_ways (self);
  self->answer = (SwAnswer){ .findings = SW_NO_FINDINGS,
                             .ways = sw_way_list_new (query),
                             .share_of_first_five = -1 };
  self->scored = FALSE;
  sw_signal_follow (self->answer.ways, "running-low", load_page, self);

  cancel_jobs (self);
  if (!sw_query_is_blank (query)) {
    self->cursor = sw_cursor_new (query, order);
    load_page (self);
  }
  publish (self);
}

void
sw_solver_stop (SwSolver *self)
{
  g_return_if_fail (SW_IS_SOLVER (self));

  SwFindings *findings = &self->answer.findings;

  self->answer.stopped = TRUE;
  if (findings->n_listed > 0)
    sw_findings_set_count (findings, findings->count);
  cancel_jobs (self);
  publish (self);
}
