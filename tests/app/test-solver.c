/* The answer that follows a document, with real searches on worker threads. */

#include "app/model/solver.h"
#include "support/literals.h"
#include "support/oracle.h"

static void
ask (SwSolver *solver, SwDocument *document, const SwShape *shape, const SwClues *clues)
{
  SwQuery query =
      sw_query_for_shape (sw_document_get_query (document)->grid, SW_RULES_STRICT, shape);

  query.clues = *clues;
  sw_document_set_query (document, &query);
  sw_solver_restart (solver, SW_ORDER_LIKELY);
}

static void
wait_for (const gboolean *part)
{
  while (!*part)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_quick_edits (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, grid);
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const SwAnswer *answer = sw_solver_get_answer (solver);

  for (guint i = 0; i < 300; i++) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, 4 + i % 6);
    const SwShape shape = sw_pattern_get_shape (&pattern, grid);

    ask (solver, document, &shape, &(SwClues){ 0 });
    g_assert_false (answer->findings.counted);
    /* Each edit finds the last one's jobs at another stage. */
    if (i % 3 == 1)
      wait_for (&answer->findings.counted);
    else if (i % 3 == 2)
      g_main_context_iteration (NULL, TRUE);
  }
  wait_for (&answer->findings.counted);

  g_autoptr (GArray) ways = sw_oracle_solve (sw_document_get_query (document));
  g_assert_cmpuint (answer->findings.count.tally, ==, ways->len);
  g_assert_cmpuint (sw_way_list_get_length (answer->ways), ==, ways->len);
}

static void
test_no_way_brings_reason (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get_default ());
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  const SwShape square = sw_test_shape (sw_grid_get_default (), "0-1-4-3-0");
  const SwAnswer *answer = sw_solver_get_answer (solver);

  ask (solver, document, &square, &(SwClues){ .no_jumps = TRUE });
  wait_for (&answer->findings.diagnosed);
  g_assert_true (sw_answer_is_no_way (answer));
  g_assert_cmpint (answer->findings.diagnosis.reason, ==, SW_REASON_NO_LOOSE_END);
  g_assert_cmpuint (answer->clues_at_fault, ==, 0);
}

static void
test_stopped_is_not_no_way (void)
{
  g_autoptr (SwDocument) document = sw_document_new (SW_WORK_PUZZLE, sw_grid_get (4, 4));
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  const SwAnswer *answer = sw_solver_get_answer (solver);

  ask (solver, document, &(SwShape){ 0 }, &(SwClues){ .max_length = 4 });
  sw_solver_stop (solver);
  g_assert_true (answer->stopped);
  g_assert_false (sw_answer_is_no_way (answer));

  sw_solver_restart (solver, SW_ORDER_LIKELY);
  wait_for (&answer->findings.counted);
  g_assert_cmpuint (answer->findings.count.tally, ==, 16880);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/quick-edits", test_quick_edits);
  g_test_add_func ("/solver/no-way-brings-reason", test_no_way_brings_reason);
  g_test_add_func ("/solver/stopped-is-not-no-way", test_stopped_is_not_no_way);
  return g_test_run ();
}
