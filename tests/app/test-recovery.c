/* The search for a forgotten pattern, with no window. */

#include "app/model/memory-edits.h"
#include "support/literals.h"

typedef struct {
  SwWorkspace *workspace;
  SwDocument *document;
  SwRecovery *recovery;
  char *notice;
} Fixture;

static void
note (Fixture *fixture, const char *notice)
{
  g_free (fixture->notice);
  fixture->notice = g_strdup (notice);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->workspace = sw_workspace_new (sw_grid_get_default ());
  fixture->document = sw_workspace_get_document (fixture->workspace);
  fixture->recovery = sw_workspace_get_recovery (fixture->workspace);
  sw_recovery_set_watched (fixture->recovery, TRUE);
  g_signal_connect_swapped (fixture->workspace, "notice", G_CALLBACK (note), fixture);
  g_signal_connect_swapped (fixture->workspace, "undoable", G_CALLBACK (note), fixture);
}

static void
settle (Fixture *fixture)
{
  while (sw_recovery_is_busy (fixture->recovery))
    g_main_context_iteration (NULL, TRUE);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  settle (fixture);
  g_object_ref (fixture->recovery);
  g_assert_finalize_object (fixture->workspace);
  g_assert_finalize_object (fixture->recovery);
  g_free (fixture->notice);
}

static const SwQuery *
get_query (Fixture *fixture)
{
  return sw_document_get_query (fixture->document);
}

static void
guess (Fixture *fixture, const SwPattern *pattern, gboolean has_failed)
{
  sw_recovery_set_draft (fixture->recovery, pattern);
  sw_workspace_keep_draft (fixture->workspace, has_failed);
}

static SwPattern
wait_for_next (Fixture *fixture)
{
  settle (fixture);
  return sw_recovery_get_next (fixture->recovery)->pattern;
}

static void
test_follows_the_document (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpuint (sw_recovery_get_stage (fixture->recovery), ==, SW_RECOVERY_WELCOME);
  guess (fixture, &SW_PATTERN (2, 1, 3, 4, 5, 7, 6), TRUE);
  guess (fixture, &SW_PATTERN (2, 1, 0, 3, 4, 5, 8, 7), FALSE);
  g_assert_cmpuint (sw_recovery_get_stage (fixture->recovery), ==, SW_RECOVERY_SEARCH);
  g_assert_cmpuint (sw_recovery_get_draft (fixture->recovery)->length, ==, 0);
  g_assert_cmpuint (get_query (fixture)->memory.n_guesses, ==, 2);
  g_assert_cmpuint (sw_query_get_n_tried (get_query (fixture)), ==, 1);

  const SwPattern next = wait_for_next (fixture);
  g_autoptr (SwRecall) direct = sw_recall (get_query (fixture), 1, NULL, NULL);
  g_assert_true (sw_pattern_equal (&next, &sw_recall_get_candidate (direct, 0)->pattern));
}

static void
test_ranks_only_when_needed (Fixture *fixture, gconstpointer data)
{
  sw_recovery_set_watched (fixture->recovery, FALSE);
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), TRUE);
  g_assert_false (sw_recovery_is_busy (fixture->recovery));
  sw_recovery_set_watched (fixture->recovery, TRUE);
  g_assert_true (sw_recovery_is_busy (fixture->recovery));
  settle (fixture);

  SwQuery query = *get_query (fixture);
  query.phone.n_other_tries = 3;
  sw_document_set_query (fixture->document, &query);
  g_assert_false (sw_recovery_is_busy (fixture->recovery));
}

static void
test_new_grid_drops_old_dots (Fixture *fixture, gconstpointer data)
{
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), FALSE);
  settle (fixture);
  sw_recovery_choose_topic (fixture->recovery, SW_TOPIC_LINE);
  sw_recovery_set_draft (fixture->recovery, &SW_PATTERN (0, 1, 2, 5, 8));
  sw_document_set_grid (fixture->document, sw_grid_get (4, 4));

  g_assert_null (sw_recovery_get_recall (fixture->recovery));
  g_assert_null (sw_recovery_get_question (fixture->recovery));
  g_assert_cmpuint (sw_recovery_get_draft (fixture->recovery)->length, ==, 0);
}

static void
test_wrong_try_is_no_guess (Fixture *fixture, gconstpointer data)
{
  guess (fixture, &SW_PATTERN (0, 1, 2, 4, 6, 7), TRUE);
  const SwPattern first = wait_for_next (fixture);

  sw_workspace_reject_next (fixture->workspace, G_MAXINT);
  const SwPattern second = wait_for_next (fixture);
  g_assert_true (sw_query_was_tried (get_query (fixture), &first));
  g_assert_false (sw_pattern_equal (&first, &second));
  g_assert_cmpuint (get_query (fixture)->memory.n_guesses, ==, 1);

  /* The second half of a double click. */
  sw_workspace_reject_next (fixture->workspace, G_MAXINT);
  g_assert_false (sw_query_was_tried (get_query (fixture), &second));

  /* Until the next ranking arrives, the one on show is the only one that can be meant. */
  sw_workspace_reject_next (fixture->workspace, 0);
  sw_workspace_reject_next (fixture->workspace, 0);
  g_assert_cmpuint (sw_query_get_n_tried (get_query (fixture)), ==, 3);

  /* And it cannot have worked, once it has failed. */
  sw_recovery_accept_next (fixture->recovery);
  g_assert_null (sw_recovery_get_found (fixture->recovery));
}

static void
test_removed_guess_stays_tried (Fixture *fixture, gconstpointer data)
{
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), TRUE);
  sw_workspace_remove_guess (fixture->workspace, 0);
  g_assert_cmpuint (get_query (fixture)->memory.n_guesses, ==, 0);
  g_assert_cmpuint (sw_query_get_n_tried (get_query (fixture)), ==, 1);
  g_assert_true (g_str_has_prefix (fixture->notice, "Guess removed"));
}

static void
test_repeats_and_too_many (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  sw_recovery_set_watched (fixture->recovery, FALSE);
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), FALSE);
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), TRUE);
  g_assert_null (fixture->notice);
  guess (fixture, &SW_PATTERN (0, 1, 2, 5), TRUE);
  g_assert_cmpstr (fixture->notice, ==, "That is already one of your guesses");

  while (get_query (fixture)->memory.n_guesses < SW_MAX_GUESSES) {
    const SwPattern other =
        sw_test_random_pattern (rand, sw_grid_get_default (), SW_RULES_STRICT, 8);

    guess (fixture, &other, FALSE);
  }
  guess (fixture, &SW_PATTERN (0, 3, 6, 7), TRUE);
  g_assert_cmpstr (fixture->notice, ==, "There is room for only 50 guesses");
  g_assert_true (sw_query_was_tried (get_query (fixture), &SW_PATTERN (0, 3, 6, 7)));
}

static void
test_questions (Fixture *fixture, gconstpointer data)
{
  sw_recovery_start_from_questions (fixture->recovery);
  settle (fixture);
  const SwQuestion first = *sw_recovery_get_question (fixture->recovery);

  sw_recovery_answer (fixture->recovery, first, (SwResponse){ .reply = SW_REPLY_UNKNOWN });
  settle (fixture);
  g_assert_false (sw_question_equal (first, *sw_recovery_get_question (fixture->recovery)));

  /* Each dot is asked about once. */
  SwDotSet asked = 0;
  for (guint i = 0; i < 9; i++) {
    sw_recovery_choose_topic (fixture->recovery, SW_TOPIC_DOT);
    const SwQuestion question = *sw_recovery_get_question (fixture->recovery);

    asked |= sw_dot_set_of (question.subject);
    sw_recovery_answer (fixture->recovery, question, (SwResponse){ .reply = SW_REPLY_YES });
  }
  g_assert_cmpuint (sw_dot_set_size (asked), ==, 9);
  g_assert_cmpuint (wait_for_next (fixture).length, ==, 9);
}

static void
test_ending (Fixture *fixture, gconstpointer data)
{
  guess (fixture, &SW_PATTERN (0, 1, 2, 4, 6, 7), TRUE);
  const SwPattern next = wait_for_next (fixture);

  sw_recovery_accept_next (fixture->recovery);
  g_assert_true (sw_pattern_equal (sw_recovery_get_found (fixture->recovery), &next));
  g_assert_false (sw_document_has_unsaved_work (fixture->document));

  sw_recovery_resume (fixture->recovery);
  g_assert_cmpuint (sw_recovery_get_stage (fixture->recovery), ==, SW_RECOVERY_SEARCH);
  g_assert_true (sw_document_has_unsaved_work (fixture->document));

  sw_recovery_accept_next (fixture->recovery);
  sw_recovery_clear (fixture->recovery);
  g_assert_cmpuint (sw_recovery_get_stage (fixture->recovery), ==, SW_RECOVERY_WELCOME);
  g_assert_cmpuint (sw_query_get_n_wrong_tries (get_query (fixture)), ==, 0);
  g_assert_null (sw_recovery_get_recall (fixture->recovery));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/recovery/follows-the-document", test_follows_the_document);
  add ("/recovery/ranks-only-when-needed", test_ranks_only_when_needed);
  add ("/recovery/new-grid-drops-old-dots", test_new_grid_drops_old_dots);
  add ("/recovery/wrong-try-is-no-guess", test_wrong_try_is_no_guess);
  add ("/recovery/removed-guess-stays-tried", test_removed_guess_stays_tried);
  add ("/recovery/repeats-and-too-many", test_repeats_and_too_many);
  add ("/recovery/questions", test_questions);
  add ("/recovery/ending", test_ending);
  return g_test_run ();
}
