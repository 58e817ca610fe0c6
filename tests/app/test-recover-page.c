/* What the owner can say on the Recover page, and what the page then suggests. */

#include "app/page.h"
#include "app/recover/recover-page.h"
#include "support/desktop/layout.h"
#include "support/desktop/recover.h"
#include "support/literals.h"

#define assert_same_pattern(a, b) g_assert_true (sw_pattern_equal (a, b))

static const SwQuery *
get_query (void)
{
  return &sw_recover_get_work ()->query;
}

static void
open_memory (void)
{
  sw_recover_open ();
  sw_user_press ("Next");
}

static SwPattern
find_pattern (void)
{
  sw_user_press ("Find My Pattern");
  return sw_recover_wait_for_next ();
}

static void
test_nothing_answered (void)
{
  sw_recover_open ();
  sw_widgets_find ("If your fingerprint or face still works*");
  sw_user_press ("Next");
  find_pattern ();
  sw_widgets_find ("Narrow it down first*");
  g_assert_true (sw_document_is_blank (sw_app_get_search ()));
}

static void
test_kinds_of_drawing (void)
{
  const SwMemory *memory = &get_query ()->memory;

  open_memory ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_guess ("6-0-2", "An Old Pattern");
  sw_user_draw ("Guess", "7-3-1-5");
  SW_WAIT_UNTIL (!gtk_widget_is_sensitive (sw_widgets_find ("Find My Pattern")));
  sw_user_press ("Not Yet");
  sw_recover_guess ("0-6-8", "Discard This Drawing");

  g_assert_cmpuint (memory->n_guesses, ==, 2);
  assert_same_pattern (&memory->old_patterns[0], &SW_PATTERN (6, 3, 0, 1, 2));
  sw_widgets_find ("Failed");
  sw_widgets_find ("Not tried");
  sw_widgets_find ("An old pattern. Row 3, column 1; *");
  const SwPattern next = find_pattern ();
  assert_same_pattern (&next, &SW_PATTERN (7, 3, 1, 5));

  sw_user_press ("2 Memory");
  sw_user_press ("Remove: An old pattern");
  sw_user_press ("Remove: Guess 1");
  sw_widgets_find ("Guess removed. It still counts as a wrong try");
  g_assert_cmpuint (memory->n_guesses, ==, 1);
  g_assert_cmpuint (memory->n_old_patterns, ==, 0);
  g_assert_true (sw_log_has_pattern (&sw_recover_get_work ()->log, &SW_PATTERN (0, 1, 2, 5, 8)));
}

static void
test_added_goes_with_undo (void)
{
  open_memory ();
  sw_recover_guess ("0-1-2-5", "Not Yet");
  sw_widgets_find ("Added. Draw another, or go on");
  sw_user_press_keys ("Control_L+z");
  sw_widgets_wait_until_gone ("Added. Draw another, or go on");
  sw_widgets_find ("Draw what you remember, or a part of it");
}

static void
test_old_pattern_may_open_a_samsung (void)
{
  open_memory ();
  sw_recover_guess ("6-0-2", "An Old Pattern");
  sw_widgets_find ("A Samsung phone may take your previous pattern");
  sw_user_press ("Other Ways In");
  sw_widgets_find ("From One UI 6.1, *");
}

static void
test_parts (void)
{
  open_memory ();
  sw_recover_guess ("7-3-4", "It Starts Like This");
  sw_user_press ("I’m Sure");
  sw_recover_guess ("0-2-5", "Only a Part");
  sw_user_press ("It Has This in It");
  sw_user_press ("I’m Sure");
  sw_widgets_find ("It has this in it");

  const SwPattern next = find_pattern ();
  const SwDot *corner = memchr (next.dots, 0, next.length);
  g_assert_cmpmem (next.dots, 3, SW_PATTERN (7, 3, 4).dots, 3);
  g_assert_nonnull (corner);
  g_assert_cmpmem (corner, 4, SW_PATTERN (0, 1, 2, 5).dots, 4);
}

static void
test_letters (void)
{
  open_memory ();
  sw_user_press ("Like a Letter…");
  sw_user_press ("M");
  sw_user_press ("L");
  sw_user_press ("W");
  sw_user_press ("L");
  sw_user_press ("Done");
  g_assert_cmpuint (get_query ()->memory.letters, ==,
                    sw_letter_set_of ('M') | sw_letter_set_of ('W'));
  sw_widgets_find ("What you remember (1)");
  sw_user_press ("Remove: Like M or W");
  sw_widgets_find ("Nothing yet. *");
}

static void
test_details (void)
{
  const SwClues *clues = &get_query ()->clues;

  open_memory ();
  sw_recover_choose_topic (SW_TOPIC_START);
  g_assert_false (gtk_widget_is_sensitive (sw_widgets_find ("I Think So")));
  sw_user_press_dots ("Dots of the question", "6-8");
  sw_user_press ("I’m Sure");
  g_assert_cmpuint (clues->start, ==, SW_DOTS (6, 8));

  sw_recover_choose_topic (SW_TOPIC_LENGTH);
  sw_user_press ("5");
  sw_user_press ("7");
  sw_user_press ("I Think So");
  sw_widgets_find ("About 6 dots");
  g_assert_false (sw_clues_has (clues, SW_CLUE_LENGTH));

  sw_recover_choose_topic (SW_TOPIC_LINE);
  sw_user_draw ("Dots of the question", "0-1");
  sw_user_press ("No");
  sw_user_press ("I’m Sure");
  sw_widgets_find ("It lacks the crossed-out lines");

  /* No clue says that lines cross, so it cannot be certain. */
  sw_recover_choose_topic (SW_TOPIC_CROSSING);
  sw_user_press ("Yes");
  g_assert_false (gtk_widget_is_sensitive (sw_widgets_find ("I’m Sure")));
  sw_user_press_keys ("Escape");
  sw_user_press ("Add: It never goes back over a dot");
  g_assert_true (clues->no_jumps);
  g_assert_true (sw_dot_set_has (SW_DOTS (6, 8), find_pattern ().dots[0]));
}

static void
test_skip_and_look_again (void)
{
  sw_recover_start_trying ();
  const SwPattern first = sw_recover_wait_for_next ();
  const guint n_tries = sw_recover_get_status ().n_wrong_tries;

  sw_user_press ("Not This One");
  const SwPattern second = sw_recover_wait_for_next ();
  g_assert_false (sw_pattern_equal (&second, &first));
  sw_user_press ("Not This One");
  g_assert_cmpuint (sw_recover_get_status ().n_wrong_tries, ==, n_tries);

  sw_user_press ("Look again at 2 skipped patterns");
  sw_user_press ("Bring Back Skipped 1");
  const SwPattern again = sw_recover_wait_for_next ();
  assert_same_pattern (&again, &first);
  sw_widgets_find ("Look again at 1 skipped pattern");
}

static void
test_more_like_this (void)
{
  sw_recover_start_trying ();
  const SwPattern liked = sw_app_get_scene (sw_widgets_find ("More like this. *"))->pattern;

  sw_user_press ("More like this. *");
  sw_widgets_find ("Patterns like that one now count for more");
  g_assert_true (sw_memory_has (&get_query ()->memory, SW_DRAWING_LIKED, &liked));
  g_assert_false (sw_log_has_begun (&sw_recover_get_work ()->log));
}

static void
test_shared_first_dot (void)
{
  open_memory ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_guess ("0-2-6", "Yes, It Failed");
  find_pattern ();
  sw_widgets_find ("2 failed guesses start on the same dot*");
  sw_user_press_dots ("Dots of the question", "3");
  sw_user_press ("I’m Sure");
  g_assert_cmpuint (sw_recover_wait_for_next ().dots[0], ==, 3);
  g_assert_null (sw_widgets_look_for ("Where did it start?"));
}

static void
test_nothing_fits (void)
{
  SwQuery query = *get_query ();

  query.clues = (SwClues){ .start = SW_DOTS (0), .avoids = SW_DOTS (0) };
  sw_document_set_query (sw_app_get_search (), &query);
  sw_recover_open ();
  sw_user_press ("3 Try");
  sw_user_press ("Review What You Remember");
  sw_user_press ("Remove: It never passes here");
  g_assert_cmpuint (find_pattern ().dots[0], ==, 0);
}

static void
send_shape (const char *chains)
{
  sw_user_press ("Solve");
  sw_user_press_keys ("Control_L+n");
  sw_user_draw ("Shape", chains);
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.send-shape", NULL);
}

static void
test_sent_shape (void)
{
  const SwLog *log = &sw_recover_get_work ()->log;

  sw_recover_open ();
  send_shape ("0-2-8");
  sw_user_press ("Yes, All Failed");
  SW_WAIT_UNTIL (sw_log_get_n_entries (log) > 0);
  g_assert_true (sw_log_has_pattern (log, &SW_PATTERN (0, 1, 2, 5, 8)));
  g_assert_true (sw_log_has_pattern (log, &SW_PATTERN (8, 5, 2, 1, 0)));
  const guint n_entries = sw_log_get_n_entries (log);

  send_shape ("0-1 7-8");
  sw_widgets_find ("Shape added to what you remember");
  sw_widgets_find ("It looks like this");
  g_assert_cmpuint (sw_log_get_n_entries (log), ==, n_entries);
}

static void
test_sent_shape_against_its_clues (void)
{
  const SwShape zed = sw_test_shape (sw_grid_get_default (), "0-2-6-8");
  SwQuery puzzle = sw_query_for_shape (sw_grid_get_default (), SW_RULES_STRICT, &zed);

  puzzle.clues.avoids = SW_DOTS (4);
  sw_document_set_query (sw_app_get_document (), &puzzle);
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.send-shape", NULL);
  sw_widgets_find ("Shape added without its clues*");
  sw_user_press ("3 Try");

  const SwPattern next = sw_recover_wait_for_next ();
  const SwShape shape = sw_pattern_get_shape (&next, puzzle.grid);
  g_assert_true (sw_shape_equal (&shape, &zed));
}

static void
test_question_during_a_wait (void)
{
  sw_recover_start_trying ();
  sw_user_press ("It Was Wrong");
  sw_recover_wait_for_next ();
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Wait 5 min")));
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("*: this uses no try")));
  sw_user_press ("*: this uses no try");
  sw_layout_check ("question-first", "Don’t Know");
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Don’t Know")));
  sw_user_press ("Don’t Know");
  sw_recover_wait_for_next ();
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find ("Don’t Know")).y, <,
                     sw_widget_get_centre (sw_widgets_find ("Wait 5 min")).y);
  sw_user_press ("More like this. *");
  sw_recover_wait_for_next ();
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Wait 5 min")));
  sw_widgets_find ("Patterns like that one now count for more");
  sw_user_press ("2 Memory");
  sw_widgets_wait_until_gone ("Patterns like that one now count for more");
}

static void
test_keys_alone (void)
{
  sw_recover_open ();
  gtk_widget_grab_focus (gtk_widget_get_ancestor (sw_widgets_find ("Next"), GTK_TYPE_BUTTON));
  sw_user_press_keys ("Return");
  sw_widgets_find ("Guess");
  sw_user_press_keys ("space Right Right space Down Down space Tab Tab Return");
  sw_widgets_find ("Not tried");
  sw_user_press_keys ("Tab Tab Tab Tab Tab Tab Return");
  const SwPattern next = sw_recover_wait_for_next ();
  assert_same_pattern (&next, &SW_PATTERN (0, 1, 2, 5, 8));
  sw_user_press_keys ("Tab Return");
  SW_WAIT_UNTIL (get_query ()->memory.n_skips == 1);
}

static void
test_export (void)
{
  sw_recover_start_trying ();
  SwPage *page =
      SW_PAGE (gtk_widget_get_ancestor (sw_widgets_find ("Steps"), SW_TYPE_RECOVER_PAGE));
  const SwPageInterface *commands = SW_PAGE_GET_IFACE (page);
  SwExportOffer offer = { 0 };

  commands->offer_exports (page, &offer);
  g_assert_cmpuint (offer.n_subjects, ==, 2);
  g_assert_cmpstr (offer.subjects[0]->title, ==, "A sheet of the next tries");
  for (guint i = 0; i < offer.n_subjects; i++) {
    SwExportJob *job = commands->make_export (
        page, &(SwExportChoice){ .subject = offer.subjects[i], .format = SW_PICTURE_PDF });
    g_autoptr (GBytes) file = job->make (job, NULL, NULL);

    g_assert_cmpmem (g_bytes_get_data (file, NULL), 4, "%PDF", 4);
    sw_export_job_free (job);
  }

  sw_user_press ("It Worked");
  offer = (SwExportOffer){ 0 };
  commands->offer_exports (page, &offer);
  g_assert_cmpuint (offer.n_subjects, ==, 1);
  g_assert_cmpstr (offer.subjects[0]->title, ==, "The pattern");
}

static void
test_found (void)
{
  sw_recover_start_trying ();
  const SwPattern next = sw_recover_wait_for_next ();

  sw_user_press ("It Worked");
  assert_same_pattern (&sw_app_get_scene (sw_widgets_find ("You’re back in. *"))->pattern, &next);
  sw_user_press ("Rate It");
  assert_same_pattern (&sw_app_get_scene (sw_widgets_find ("Pattern"))->pattern, &next);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/recover-page/nothing-answered", SW_SCREEN_PHONE, test_nothing_answered);
  sw_app_add_test ("/recover-page/kinds-of-drawing", SW_SCREEN_DESKTOP, test_kinds_of_drawing);
  sw_app_add_test ("/recover-page/added-goes-with-undo", SW_SCREEN_DESKTOP,
                   test_added_goes_with_undo);
  sw_app_add_test ("/recover-page/old-pattern-on-a-samsung", SW_SCREEN_PHONE,
                   test_old_pattern_may_open_a_samsung);
  sw_app_add_test ("/recover-page/parts", SW_SCREEN_PHONE, test_parts);
  sw_app_add_test ("/recover-page/letters", SW_SCREEN_PHONE, test_letters);
  sw_app_add_test ("/recover-page/details", SW_SCREEN_DESKTOP, test_details);
  sw_app_add_test ("/recover-page/skip", SW_SCREEN_DESKTOP, test_skip_and_look_again);
  sw_app_add_test ("/recover-page/more-like-this", SW_SCREEN_DESKTOP, test_more_like_this);
  sw_app_add_test ("/recover-page/shared-first-dot", SW_SCREEN_DESKTOP, test_shared_first_dot);
  sw_app_add_test ("/recover-page/nothing-fits", SW_SCREEN_DESKTOP, test_nothing_fits);
  sw_app_add_test ("/recover-page/sent-shape", SW_SCREEN_DESKTOP, test_sent_shape);
  sw_app_add_test ("/recover-page/sent-clues", SW_SCREEN_DESKTOP,
                   test_sent_shape_against_its_clues);
  sw_app_add_test ("/recover-page/waiting", SW_SCREEN_PHONE, test_question_during_a_wait);
  sw_app_add_test ("/recover-page/keys-alone", SW_SCREEN_DESKTOP, test_keys_alone);
  sw_app_add_test ("/recover-page/export", SW_SCREEN_DESKTOP, test_export);
  sw_app_add_test ("/recover-page/found", SW_SCREEN_DESKTOP, test_found);
  return sw_app_run_tests ();
}
