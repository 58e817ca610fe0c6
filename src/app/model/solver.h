/* Answers a document's query, in jobs on worker threads. sw_solver_restart() empties the answer at
 * once, and its parts then arrive in turn: solutions, count, the rest.
 *
 * Emits "changed" whenever a part arrives or goes, and as a slow search progresses. */
#pragma once

#include "app/model/document.h"
#include "app/model/runner.h"
#include "app/model/way-list.h"
#include "export/findings.h"

typedef struct {
  SwFindings findings;
  /* Each edit makes a new list, which is far cheaper for a view. */
  SwWayList *ways;
  /* Of the likelihood, or negative if unknown. */
  double share_of_first_five;

  /* With no way: the clues that rule them all out, if the shape has some. */
  SwClueSet clues_at_fault;
  /* With no way: whether the last stroke could be drawn alone. */
  gboolean last_stroke_is_pattern;
  gboolean stopped;
} SwAnswer;

#define SW_TYPE_SOLVER (sw_solver_get_type ())
G_DECLARE_FINAL_TYPE (SwSolver, sw_solver, SW, SOLVER, GObject)

/* Returns: (transfer full) */
SwSolver *sw_solver_new (SwDocument *document);
/* Returns: (transfer none): it changes in place. */
const SwAnswer *sw_solver_get_answer (SwSolver *self);
/* Returns: (transfer none) (nullable): the runner of a slow search, to show its progress. */
SwRunner *sw_solver_get_slow_runner (SwSolver *self);

/* Asks the document's query anew. Its owner calls this after each edit. */
void sw_solver_restart (SwSolver *self, SwOrder order);
/* Keeps what has been found so far. */
void sw_solver_stop (SwSolver *self);

static inline gboolean
sw_answer_is_no_way (const SwAnswer *answer)
{
  return sw_count_is_proved_zero (&answer->findings.count);
}
