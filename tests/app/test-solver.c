/* The answer that follows a document, with real searches on worker threads. */

#include "app/model/solver.h"
#include "support/literals.h"
#include "support/oracle.h"

static void
set_shape (SwSolver *solver, const SwShape *shape)
{
  sw_document_start_over (sw_solver_get_document (solver), shape, &(SwClues){ 0 });
  sw_solver_restart (solver);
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
  g_autoptr (SwDocument) document = sw_document_new (grid);
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const SwAnswer *answer = sw_solver_get_answer (solver);

  for (guint i = 0; i < 300; i++) {
    const SwPattern pattern = sw_test_random_pattern (rand, grid, SW_RULES_STRICT, 4 + i % 6);
    const SwShape shape = sw_pattern_get_shape (&pattern, grid);

    set_shape (solver, &shape);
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
  g_assert_cmpuint (sw_way_list_get_length (answer->lists[SW_WAY_SOLUTION]), ==, ways->len);
}

static void
test_no_way_brings_reason_and_similar (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get_default ());
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  const SwShape square = sw_test_shape (sw_grid_get_default (), "0-1-4-3-0");
  const SwAnswer *answer = sw_solver_get_answer (solver);

  set_shape (solver, &square);
  wait_for (&answer->similar_searched);
  g_assert_true (sw_answer_is_no_way (answer));
  g_assert_cmpint (answer->findings.diagnosis.reason, ==, SW_REASON_NO_LOOSE_END);
  g_assert_cmpuint (sw_way_list_get_length (answer->lists[SW_WAY_SIMILAR]), >, 0);
}

static void
test_stopped_is_not_no_way (void)
{
  g_autoptr (SwDocument) document = sw_document_new (sw_grid_get (4, 4));
  g_autoptr (SwSolver) solver = sw_solver_new (document);
  const SwAnswer *answer = sw_solver_get_answer (solver);

  sw_document_start_over (document, &(SwShape){ 0 }, &(SwClues){ .max_length = 4 });
  sw_solver_restart (solver);
  sw_solver_stop (solver);
  g_assert_true (answer->stopped);
  g_assert_false (sw_answer_is_no_way (answer));

  sw_solver_restart (solver);
  wait_for (&answer->findings.counted);
  g_assert_cmpuint (answer->findings.count.tally, ==, 16880);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/quick-edits", test_quick_edits);
  g_test_add_func ("/solver/no-way-brings-reason-and-similar",
                   test_no_way_brings_reason_and_similar);
  g_test_add_func ("/solver/stopped-is-not-no-way", test_stopped_is_not_no_way);
  return g_test_run ();
}
