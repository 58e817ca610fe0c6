#include "app/model/solver.h"

#include "app/model/signals.h"
#include "app/model/solver-jobs.h"

enum {
  FIRST_PAGE_SIZE = 100,
  /* Large enough to outrun scrolling, small enough to append within a frame. */
  MAX_PAGE_SIZE = 50000,
  /* On such grids the whole list is cheap, and makes the scroll bar true. */
  MAX_DOTS_TO_LIST_ALL = 9,
};

struct _SwSolver {
  GObject parent_instance;

  SwDocument *document;
  SwOrder order;
  SwAnswer answer;

  /* Pages have a runner of their own, so that scrolling never waits for a count. */
  SwRunner *pager;
  SwRunner *runner;
  /* Its work only adds a remark, so it shows no progress and delays nothing. */
  SwRunner *recounter;
  /* NULL while a job has it, and once there is no more to list. */
  SwCursor *cursor;
  gboolean first_page_arrived;
  gboolean scored;
  gboolean similar_wanted;
  gboolean paused;
  /* Whether the last restart came during a pause, and so began no search. */
  gboolean postponed;
};

G_DEFINE_FINAL_TYPE (SwSolver, sw_solver, G_TYPE_OBJECT)

typedef enum {
  PROP_ANSWER = 1,
  PROP_COUNT,
  PROP_DIAGNOSIS,
  PROP_PROGRESS,
  N_PROPERTIES
} Property;

static GParamSpec *properties[N_PROPERTIES];

static void advance (SwSolver *self);
static void load_page (SwSolver *self);

static void
notify (SwSolver *self, Property property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
set_count (SwSolver *self, SwCount count)
{
  sw_findings_set_count (&self->answer.findings, count);
  notify (self, PROP_COUNT);
}

static void
publish (SwSolver *self)
{
  advance (self);
  notify (self, PROP_ANSWER);
}

/* These jobs fail only when cancelled, and then are never finished. */
static void
finish_list (SwJob *job, GObject *owner, const GError *error)
{
  SwSolverJob *done = (SwSolverJob *) job;
  SwSolver *self = SW_SOLVER (owner);
  SwFindings *findings = &self->answer.findings;

  self->first_page_arrived = TRUE;
  sw_findings_add_page (findings, done->cursor, done->page);
  if (findings->listing == SW_CURSOR_MORE && findings->n_listed < SW_MAX_LISTED)
    self->cursor = g_steal_pointer (&done->cursor);
  /* Last, as a view may at once run low again. */
  sw_way_list_append (self->answer.lists[SW_WAY_SOLUTION], done->page);
  if (done->query.grid->n_dots <= MAX_DOTS_TO_LIST_ALL)
    load_page (self);
  /* The page may have settled the count, or shown it to be too low. */
  if (findings->counted)
    notify (self, PROP_COUNT);
  publish (self);
}

static void
finish_count (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  set_count (self, ((SwSolverJob *) job)->count);
  publish (self);
}

static void
finish_recount (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  self->answer.without_tries = ((SwSolverJob *) job)->without_tries;
  self->answer.of_shape = ((SwSolverJob *) job)->of_shape;
  self->answer.recounted = TRUE;
  publish (self);
}

static void
finish_score (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  self->answer.share_of_first_five = ((SwSolverJob *) job)->share_of_first_five;
  self->scored = TRUE;
  publish (self);
}

static void
finish_diagnose (SwJob *job, GObject *owner, const GError *error)
{
  const SwSolverJob *done = (SwSolverJob *) job;
  SwSolver *self = SW_SOLVER (owner);

  self->answer.findings.diagnosis = done->diagnosis;
  self->answer.last_stroke_is_pattern = done->last_stroke_is_pattern;
  self->answer.findings.diagnosed = TRUE;
  notify (self, PROP_DIAGNOSIS);
  publish (self);
}

static void
finish_similar (SwJob *job, GObject *owner, const GError *error)
{
  SwSolver *self = SW_SOLVER (owner);

  sw_way_list_append (self->answer.lists[SW_WAY_SIMILAR], ((SwSolverJob *) job)->page);
  self->answer.similar_searched = TRUE;
  publish (self);
}

#define JOB_TYPE(run, finish)                                                                      \
  {                                                                                                \
    sizeof (SwSolverJob), run, finish, sw_solver_job_clear                                         \
  }

static const SwJobType list_job = JOB_TYPE (sw_solver_job_list, finish_list);
static const SwJobType count_job = JOB_TYPE (sw_solver_job_count, finish_count);
static const SwJobType recount_job = JOB_TYPE (sw_solver_job_recount, finish_recount);
static const SwJobType score_job = JOB_TYPE (sw_solver_job_score, finish_score);
static const SwJobType diagnose_job = JOB_TYPE (sw_solver_job_diagnose, finish_diagnose);
static const SwJobType similar_job = JOB_TYPE (sw_solver_job_find_similar, finish_similar);

static SwSolverJob *
make_job (SwSolver *self, const SwJobType *type)
{
  SwSolverJob *job = (SwSolverJob *) sw_job_new (type);

  sw_query_assign (&job->query, sw_document_get_query (self->document));
  job->last_stroke = *sw_document_get_last_stroke (self->document);
  job->count = self->answer.findings.count;
  return job;
}

static void
load_page (SwSolver *self)
{
  const guint n_listed = self->answer.findings.n_listed;

  if (self->cursor == NULL)
    return;

  SwSolverJob *job = make_job (self, &list_job);
  job->cursor = g_steal_pointer (&self->cursor);
  job->page_size =
      MIN (CLAMP (n_listed * 2, FIRST_PAGE_SIZE, MAX_PAGE_SIZE), SW_MAX_LISTED - n_listed);
  sw_runner_start (self->pager, &job->parent);
}

static const SwJobType *
choose_next_job (const SwSolver *self)
{
  const SwAnswer *answer = &self->answer;
  const gboolean no_way = sw_answer_is_no_way (answer);

  if (!answer->findings.counted)
    return &count_job;
  if (no_way && !answer->findings.diagnosed)
    return &diagnose_job;
  if ((no_way || self->similar_wanted) && !answer->similar_searched)
    return &similar_job;
  if (!self->scored && sw_findings_can_score (&answer->findings))
    return &score_job;
  return NULL;
}

static gboolean
needs_recount (const SwSolver *self)
{
  const SwQuery *query = sw_document_get_query (self->document);

  return self->answer.findings.count.kind == SW_COUNT_EXACT && !self->answer.recounted &&
         !sw_marks_is_empty (&query->marks) &&
         (sw_query_get_n_tried (query) > 0 || !sw_clues_is_empty (&query->clues));
}

static void
advance (SwSolver *self)
{
  const SwJobType *next = choose_next_job (self);

  if (!self->first_page_arrived || self->answer.stopped)
    return;

  if (next != NULL && !sw_runner_is_busy (self->runner))
    sw_runner_start (self->runner, &make_job (self, next)->parent);
  if (needs_recount (self) && !sw_runner_is_busy (self->recounter))
    sw_runner_start (self->recounter, &make_job (self, &recount_job)->parent);
}

static void
cancel_jobs (SwSolver *self)
{
  sw_runner_cancel (self->pager);
  sw_runner_cancel (self->runner);
  sw_runner_cancel (self->recounter);
  g_clear_pointer (&self->cursor, sw_cursor_free);
}

static void
drop_lists (SwSolver *self)
{
  for (SwWayKind kind = 0; kind < SW_N_WAY_KINDS; kind++) {
    if (self->answer.lists[kind] != NULL)
      g_signal_handlers_disconnect_by_data (self->answer.lists[kind], self);
    g_clear_object (&self->answer.lists[kind]);
  }
}

void
sw_solver_restart (SwSolver *self)
{
  const SwQuery *query = sw_document_get_query (self->document);
  SwAnswer *answer = &self->answer;

  drop_lists (self);
  *answer = (SwAnswer){ .findings = SW_NO_FINDINGS, .share_of_first_five = -1 };
  for (SwWayKind kind = 0; kind < SW_N_WAY_KINDS; kind++)
    answer->lists[kind] = sw_way_list_new (kind, query);
  if (query->tried != NULL)
    sw_way_list_append (answer->lists[SW_WAY_TRIED], query->tried);
  sw_signal_follow (answer->lists[SW_WAY_SOLUTION], "running-low", load_page, self);
  self->first_page_arrived = self->scored = self->similar_wanted = FALSE;

  cancel_jobs (self);
  self->postponed = self->paused;
  if (!self->postponed && !sw_query_is_blank (query)) {
    self->cursor = sw_cursor_new (query, self->order);
    load_page (self);
  }
  for (Property part = PROP_ANSWER; part <= PROP_DIAGNOSIS; part++)
    notify (self, part);
}

static void
relay_progress (SwSolver *self)
{
  notify (self, PROP_PROGRESS);
}

static void
sw_solver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SwAnswer *answer = &SW_SOLVER (object)->answer;
  SwRunner *slow = sw_solver_get_slow_runner (SW_SOLVER (object));

  if (id == PROP_ANSWER)
    g_value_set_pointer (value, answer);
  else if (id == PROP_COUNT)
    g_value_set_pointer (value, answer->findings.counted ? &answer->findings.count : NULL);
  else if (id == PROP_DIAGNOSIS)
    g_value_set_pointer (value, answer->findings.diagnosed ? &answer->findings.diagnosis : NULL);
  else
    g_value_set_double (value, slow != NULL ? sw_runner_get_progress (slow) : -1);
}

static void
sw_solver_dispose (GObject *object)
{
  SwSolver *self = SW_SOLVER (object);

  g_clear_object (&self->pager);
  g_clear_object (&self->runner);
  g_clear_object (&self->recounter);
  g_clear_pointer (&self->cursor, sw_cursor_free);
  drop_lists (self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sw_solver_parent_class)->dispose (object);
}

static void
sw_solver_class_init (SwSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_solver_dispose;
  G_OBJECT_CLASS (klass)->get_property = sw_solver_get_property;

  properties[PROP_ANSWER] = g_param_spec_pointer ("answer", NULL, NULL, SW_PARAM_READABLE);
  properties[PROP_COUNT] = g_param_spec_pointer ("count", NULL, NULL, SW_PARAM_READABLE);
  properties[PROP_DIAGNOSIS] = g_param_spec_pointer ("diagnosis", NULL, NULL, SW_PARAM_READABLE);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, -1, 1, -1, SW_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
}

static void
sw_solver_init (SwSolver *self)
{
  self->order = SW_ORDER_LIKELY;
  self->pager = sw_runner_new (G_OBJECT (self));
  self->runner = sw_runner_new (G_OBJECT (self));
  self->recounter = sw_runner_new (G_OBJECT (self));
  sw_signal_follow (self->pager, "progressed", relay_progress, self);
  sw_signal_follow (self->runner, "progressed", relay_progress, self);
}

SwSolver *
sw_solver_new (SwDocument *document)
{
  SwSolver *self = g_object_new (SW_TYPE_SOLVER, NULL);

  self->document = g_object_ref (document);
  sw_solver_restart (self);
  return self;
}

SwDocument *
sw_solver_get_document (SwSolver *self)
{
  return self->document;
}

const SwAnswer *
sw_solver_get_answer (SwSolver *self)
{
  return &self->answer;
}

SwRunner *
sw_solver_get_slow_runner (SwSolver *self)
{
  if (sw_runner_is_slow (self->runner))
    return self->runner;
  return sw_runner_is_slow (self->pager) ? self->pager : NULL;
}

void
sw_solver_set_order (SwSolver *self, SwOrder order)
{
  if (order == self->order)
    return;

  self->order = order;
  sw_solver_restart (self);
}

void
sw_solver_find_similar (SwSolver *self)
{
  self->similar_wanted = TRUE;
  advance (self);
}

void
sw_solver_set_paused (SwSolver *self, gboolean paused)
{
  self->paused = paused;
  if (!paused && self->postponed)
    sw_solver_restart (self);
}

void
sw_solver_stop (SwSolver *self)
{
  self->answer.stopped = TRUE;
  if (self->answer.findings.n_listed > 0)
    set_count (self, self->answer.findings.count);
  cancel_jobs (self);
  publish (self);
}
