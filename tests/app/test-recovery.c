/* The Recover page's model, with no display. */

#include "app/model/memory-edits.h"
#include "app/model/recovery.h"
#include "support/literals.h"

typedef struct {
  SwDocument *search;
  SwRecovery *recovery;
  guint n_waits_ended;
} Fixture;

static SwPattern
wait_for_next (Fixture *fixture)
{
  while (sw_recovery_is_busy (fixture->recovery))
    g_main_context_iteration (NULL, TRUE);
  return sw_recovery_get_next (fixture->recovery)->pattern;
}

static void
count_ended_wait (Fixture *fixture)
{
  fixture->n_waits_ended++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->search = sw_document_new (SW_WORK_SEARCH, sw_grid_get_default ());
  fixture->recovery = sw_recovery_new (fixture->search);
  g_signal_connect_swapped (fixture->recovery, "wait-ended", G_CALLBACK (count_ended_wait),
                            fixture);
  wait_for_next (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  wait_for_next (fixture);
  g_assert_finalize_object (fixture->recovery);
  g_assert_finalize_object (fixture->search);
}

static void
test_one_verdict_for_a_pattern (Fixture *fixture, gconstpointer data)
{
  const SwWork *work = sw_document_get_work (fixture->search);
  const SwPattern first = wait_for_next (fixture);

  sw_recovery_fail_next (fixture->recovery);
  sw_recovery_fail_next (fixture->recovery);
  sw_recovery_skip_next (fixture->recovery);
  sw_recovery_accept_next (fixture->recovery);
  g_assert_cmpuint (sw_log_get_n_entries (&work->log), ==, 1);
  g_assert_true (sw_log_has_pattern (&work->log, &first));
  g_assert_cmpuint (work->query.memory.n_skips, ==, 0);
  g_assert_null (sw_recovery_get_found (fixture->recovery));

  const SwPattern second = wait_for_next (fixture);
  sw_recovery_skip_next (fixture->recovery);
  sw_recovery_fail_next (fixture->recovery);
  g_assert_true (sw_memory_has (&work->query.memory, SW_DRAWING_SKIP, &second));
  g_assert_cmpuint (sw_log_get_n_entries (&work->log), ==, 1);
}

static void
test_undo (Fixture *fixture, gconstpointer data)
{
  const SwWork *work = sw_document_get_work (fixture->search);

  sw_recovery_skip_next (fixture->recovery);
  wait_for_next (fixture);
  sw_recovery_fail_next (fixture->recovery);
  wait_for_next (fixture);
  sw_recovery_accept_next (fixture->recovery);
  g_assert_true (sw_document_has_unsaved_work (fixture->search));

  g_assert_true (sw_recovery_undo (fixture->recovery));
  g_assert_null (sw_recovery_get_found (fixture->recovery));
  g_assert_false (sw_recovery_undo (fixture->recovery));
  g_assert_cmpuint (work->query.memory.n_skips, ==, 1);
  g_assert_true (sw_recovery_undo (fixture->recovery));
  g_assert_cmpuint (work->query.memory.n_skips, ==, 0);
  g_assert_cmpuint (sw_log_get_n_entries (&work->log), ==, 1);
  g_assert_false (sw_recovery_can_undo (fixture->recovery));
}

/* A try must not be counted against a pattern of the search before. */
static void
test_replaced_search (Fixture *fixture, gconstpointer data)
{
  SwWork other = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  sw_recovery_accept_next (fixture->recovery);
  sw_memory_add (&other.query.memory, SW_DRAWING_GUESS, &SW_PATTERN (7, 3, 1, 5));
  sw_document_replace (fixture->search, &other, NULL);
  g_assert_null (sw_recovery_get_found (fixture->recovery));
  g_assert_null (sw_recovery_get_next (fixture->recovery));

  const SwPattern next = wait_for_next (fixture);
  g_assert_true (sw_pattern_equal (&next, &SW_PATTERN (7, 3, 1, 5)));
}

static void
read_screen (Fixture *fixture, guint wait)
{
  g_auto (SwWork) work = { 0 };

  sw_work_assign (&work, sw_document_get_work (fixture->search));
  sw_log_read_screen (&work.log, wait, sw_now ());
  sw_document_edit (fixture->search, &work);
}

static gboolean
has_timer (Fixture *fixture)
{
  return g_main_context_find_source_by_user_data (NULL, fixture->recovery) != NULL;
}

static void
test_clock_runs_only_in_a_wait (Fixture *fixture, gconstpointer data)
{
  g_assert_false (has_timer (fixture));
  read_screen (fixture, 60 * 60);
  g_assert_true (has_timer (fixture));
  read_screen (fixture, 0);
  g_assert_false (has_timer (fixture));
  g_assert_cmpuint (fixture->n_waits_ended, ==, 0);

  read_screen (fixture, 2);
  while (has_timer (fixture))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (fixture->n_waits_ended, ==, 1);
}

static void
test_details (void)
{
  const SwQuery blank = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);
  const SwDetail lengths = { SW_TOPIC_LENGTH, SW_REPLY_VALUE, .lengths = 1 << 5 | 1 << 7 };
  const SwDetail missed = { SW_TOPIC_DOT, SW_REPLY_NO, .dots = SW_DOTS (2, 4) };
  SwQuery query = blank;

  g_assert_true (sw_query_add_detail (&query, &lengths, FALSE));
  g_assert_true (sw_query_add_detail (&query, &missed, FALSE));
  g_assert_true (sw_clues_is_empty (&query.clues));
  g_assert_cmpint (sw_memory_get_answer (&query.memory, (SwQuestion){ SW_TOPIC_DOT, 4 }).reply, ==,
                   SW_REPLY_NO);

  g_assert_true (sw_query_add_detail (&query, &lengths, TRUE));
  g_assert_true (sw_query_add_detail (&query, &missed, TRUE));
  g_assert_true (sw_memory_is_empty (&query.memory));
  g_assert_true (sw_clues_equal (
      &query.clues, &(SwClues){ .avoids = SW_DOTS (2, 4), .min_length = 5, .max_length = 7 }));
  g_assert_false (
      sw_query_add_detail (&query, &(SwDetail){ SW_TOPIC_CROSSING, .reply = SW_REPLY_YES }, TRUE));
}

static void
test_unsure_part_rules_nothing_out (void)
{
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  sw_query_add_part (&query, &SW_PATTERN (6, 3, 4), TRUE, FALSE);
  g_autoptr (GArray) answered = sw_memory_list_answered (&query.memory);

  g_assert_true (sw_query_is_blank (&query));
  g_assert_cmpuint (answered->len, ==, 4);
  g_assert_cmpuint (sw_memory_get_answer (&query.memory, (SwQuestion){ SW_TOPIC_START, 0 }).dots,
                    ==, SW_DOTS (6));
  g_assert_cmpuint (
      sw_memory_get_answer (&query.memory, (SwQuestion){ SW_TOPIC_HEADING, 0 }).directions, ==,
      1U << SW_DIRECTION_UP);
}

static void
test_sent_shape_keeps_other_clues (void)
{
  const SwShape shape = sw_test_shape (sw_grid_get_default (), "0-2-8");
  SwQuery puzzle = sw_query_for_shape (sw_grid_get_default (), SW_RULES_LINEAGE, &shape);
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  query.clues = (SwClues){ .start = SW_DOTS (4), .end = SW_DOTS (8) };
  puzzle.clues.start = SW_DOTS (0);
  sw_query_take_shape (&query, &puzzle);
  g_assert_true (sw_shape_equal (&query.marks.sure, &shape));
  g_assert_true (
      sw_clues_equal (&query.clues, &(SwClues){ .start = SW_DOTS (0), .end = SW_DOTS (8) }));
  g_assert_cmpint (query.rules, ==, SW_RULES_STRICT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/recovery/one-verdict", Fixture, NULL, set_up, test_one_verdict_for_a_pattern,
              tear_down);
  g_test_add ("/recovery/undo", Fixture, NULL, set_up, test_undo, tear_down);
  g_test_add ("/recovery/replaced", Fixture, NULL, set_up, test_replaced_search, tear_down);
  g_test_add ("/recovery/clock", Fixture, NULL, set_up, test_clock_runs_only_in_a_wait, tear_down);
  g_test_add_func ("/memory-edits/details", test_details);
  g_test_add_func ("/memory-edits/unsure-part", test_unsure_part_rules_nothing_out);
  g_test_add_func ("/memory-edits/sent-shape", test_sent_shape_keeps_other_clues);
  return g_test_run ();
}
