/* The reason is the first of a few plain tests that holds.
 *
 * The clues at fault are found by a deletion filter. Each clue in turn is left out, and stays out
 * if the rest are still proved to allow no solution. So those that remain always rule out every
 * solution. None of them is idle: without it even the larger set of its turn allowed one, unless
 * that search ran out of budget. */

#include "search/diagnosis.h"

#include "search/budget.h"
#include "search/pattern-set.h"
#include "search/solve.h"

/* There is one search for each clue, so each gets a share of the work. */
static const gint64 WORK_PER_CLUE = SW_FULL_BUDGET / 8;

/* SW_CURSOR_MORE if there is a solution, and SW_CURSOR_FINISHED if there is proved to be none. */
static SwCursorState
look_for_solution (const SwQuery *query, gint64 work, const SwMonitor *monitor)
{
  g_autoptr (SwCursor) cursor = sw_cursor_new (query, SW_ORDER_DOTS);

  sw_cursor_set_budget (cursor, work);
  g_autoptr (GArray) nothing = sw_cursor_next_page (cursor, 0, monitor, NULL);

  return nothing != NULL ? sw_cursor_get_state (cursor) : SW_CURSOR_GAVE_UP;
}

static gboolean
has_solution (const SwQuery *query, const SwMonitor *monitor)
{
  return look_for_solution (query, SW_FULL_BUDGET, monitor) == SW_CURSOR_MORE;
}

static gboolean
tried_any_solution (const SwQuery *query)
{
  g_autofree SwPlan *plan = sw_plan_new (query);
  g_autoptr (SwPatternSet) tried = sw_pattern_set_of_tried (query, plan);

  return tried != NULL;
}

static SwQuery
keep_only_lines (const SwQuery *query)
{
  SwQuery bare = sw_query_on_grid (query->grid, query->rules);

  bare.marks = query->marks;
  bare.partial = sw_query_is_partial (query);
  return bare;
}

static gboolean
clues_are_to_blame (const SwQuery *query, const SwMonitor *monitor)
{
  const SwQuery bare = keep_only_lines (query);

  return !sw_clues_is_empty (&query->clues) && has_solution (&bare, monitor);
}

static gboolean
rules_are_to_blame (const SwQuery *query, const SwMonitor *monitor)
{
  SwQuery lenient = *query;

  lenient.rules = SW_RULES_LINEAGE;
  return query->rules == SW_RULES_STRICT && sw_rules_differ_on (query->grid) &&
         has_solution (&lenient, monitor);
}

static SwDotSet
find_part (const SwGrid *grid, const SwShape *shape, SwDot seed)
{
  SwDotSet part = 0;

  for (SwDotSet fresh = sw_dot_set_of (seed); fresh != 0; fresh &= ~part) {
    const SwDot dot = sw_dot_set_first (fresh);

    part |= sw_dot_set_of (dot);
    fresh |= sw_shape_get_neighbours (shape, grid, dot);
  }
  return part;
}

/* The dots of sure segments outside the part that holds most of them. */
static SwDotSet
find_cut_off_dots (const SwQuery *query, const SwShape *allowed)
{
  const SwDotSet sure_dots = sw_shape_get_dots (&query->marks.sure, query->grid);
  SwDotSet largest = 0;

  for (SwDotSet left = sure_dots; left != 0;) {
    const SwDotSet part = find_part (query->grid, allowed, sw_dot_set_first (left)) & sure_dots;

    if (sw_dot_set_size (part) > sw_dot_set_size (largest))
      largest = part;
    left &= ~part;
  }
  return sure_dots & ~largest;
}

static SwDiagnosis
inspect_dots (const SwGrid *grid, const SwShape *shape)
{
  const SwDotSet dots = sw_shape_get_dots (shape, grid);
  gboolean has_loose_end = FALSE;
  SwDotSet crowded = 0;

  SW_FOR_EACH_DOT (dot, dots) {
    const SwDotSet neighbours = sw_shape_get_neighbours (shape, grid, dot);
    guint n_stopping = 0;

    SW_FOR_EACH_DOT (neighbour, neighbours) {
      const SwDot opposite = sw_find_dot_beyond (grid, neighbour, dot);

      n_stopping += opposite == SW_NO_DOT || !sw_dot_set_has (neighbours, opposite);
    }
    has_loose_end |= sw_dot_set_size (neighbours) == 1;
    crowded |= n_stopping >= 3 ? sw_dot_set_of (dot) : 0;
  }

  if (!has_loose_end)
    return (SwDiagnosis){ SW_REASON_NO_LOOSE_END, dots };
  return (SwDiagnosis){ crowded != 0 ? SW_REASON_CROWDED_DOT : SW_REASON_NO_ORDER, crowded };
}

static SwDiagnosis
diagnose (const SwQuery *query, const SwMonitor *monitor)
{
  const SwShape allowed = sw_find_allowed_segments (query);
  const SwDotSet touched = sw_shape_get_dots (&allowed, query->grid);
  const SwDotSet cut_off = find_cut_off_dots (query, &allowed);

  if (tried_any_solution (query))
    return (SwDiagnosis){ SW_REASON_ALL_TRIED, 0 };
  if (clues_are_to_blame (query, monitor))
    return (SwDiagnosis){ SW_REASON_CLUES, 0 };
  if (touched == 0)
    return (SwDiagnosis){ SW_REASON_EMPTY, 0 };
  if (sw_dot_set_size (touched) < SW_MIN_PATTERN_LENGTH)
    return (SwDiagnosis){ SW_REASON_TOO_FEW_DOTS, touched };
  if (cut_off != 0)
    return (SwDiagnosis){ SW_REASON_DISCONNECTED, cut_off };
  if (rules_are_to_blame (query, monitor))
    return (SwDiagnosis){ SW_REASON_RULES, 0 };
  if (sw_shape_equal (&allowed, &query->marks.sure))
    return inspect_dots (query->grid, &allowed);
  return (SwDiagnosis){ SW_REASON_NO_ORDER, 0 };
}

gboolean
sw_diagnose (const SwQuery *query, const SwMonitor *monitor, SwDiagnosis *diagnosis, GError **error)
{
  g_return_val_if_fail (query != NULL && diagnosis != NULL, FALSE);

  *diagnosis = diagnose (query, monitor);
  return sw_monitor_check (monitor, error);
}

gboolean
sw_find_clues_at_fault (const SwQuery *query, const SwMonitor *monitor, SwClueSet *at_fault,
                        GError **error)
{
  g_return_val_if_fail (query != NULL && at_fault != NULL, FALSE);

  SwQuery kept = keep_only_lines (query);

  kept.clues = query->clues;
  *at_fault = 0;
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    SwQuery fewer = kept;

    if (!sw_clues_has (&kept.clues, clue))
      continue;

    sw_clues_remove (&fewer.clues, clue);
    if (look_for_solution (&fewer, WORK_PER_CLUE, monitor) == SW_CURSOR_FINISHED)
      kept = fewer;
    else
      *at_fault |= 1U << clue;
  }
  return sw_monitor_check (monitor, error);
}
