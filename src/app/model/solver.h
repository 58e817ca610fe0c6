/* Answers a document's query, in jobs on worker threads. sw_solver_restart() empties the answer at
 * once, and its parts then arrive in turn: solutions, count, the rest.
 *
 * Its properties are read-only:
 *   "answer"     (const SwAnswer *) is notified whenever any part arrives or goes;
 *   "count"      (const SwCount *) and
 *   "diagnosis"  (const SwDiagnosis *) are two of the parts, and NULL until known;
 *   "progress"   runs from 0 to 1 while a search is slow, and is -1 otherwise. */
#pragma once

#include "app/model/document.h"
#include "app/model/runner.h"
#include "app/model/way-list.h"
#include "export/findings.h"

typedef struct {
  SwFindings findings;

  /* For a shape with an exact count, and with clues or tries: the ways that it would have if the
   * tried ones were put back, and if the clues were removed too. */
  SwCount without_tries;
  SwCount of_shape;
  gboolean recounted;

  /* The last stroke could be drawn alone, but not with the rest. */
  gboolean last_stroke_is_pattern;
  /* Of the likelihood, or negative if unknown. */
  double share_of_first_five;

  /* Indexed by SwWayKind. Each edit makes new lists, which is far cheaper for a view. */
  SwWayList *lists[SW_N_WAY_KINDS];
  gboolean similar_searched;
  gboolean stopped;
} SwAnswer;

#define SW_TYPE_SOLVER (sw_solver_get_type ())
G_DECLARE_FINAL_TYPE (SwSolver, sw_solver, SW, SOLVER, GObject)

/* Returns: (transfer full) */
SwSolver *sw_solver_new (SwDocument *document);
/* Returns: (transfer none) */
SwDocument *sw_solver_get_document (SwSolver *self);
/* Returns: (transfer none): it changes in place. */
const SwAnswer *sw_solver_get_answer (SwSolver *self);
/* Returns: (transfer none) (nullable): the runner of a slow search, to show its progress. */
SwRunner *sw_solver_get_slow_runner (SwSolver *self);

void sw_solver_set_order (SwSolver *self, SwOrder order);
/* Similar shapes are searched unasked only when there is no way. */
void sw_solver_find_similar (SwSolver *self);
/* Keeps what has been found so far. */
void sw_solver_stop (SwSolver *self);
/* Asks the document's query anew. Its owner calls this after each edit. */
void sw_solver_restart (SwSolver *self);
/* During a pause a restart only empties the answer. Its search begins when the pause ends. */
void sw_solver_set_paused (SwSolver *self, gboolean paused);

static inline gboolean
sw_answer_is_no_way (const SwAnswer *answer)
{
  return sw_count_is_proved_zero (&answer->findings.count);
}
