/* The count of tries on the Recover page must never fall below the phone's, nor rise by a slip. */

#include "support/desktop/recover.h"
#include "support/desktop/xvfb.h"
#include "support/literals.h"

enum {
  MINUTE = 60,
  DAY = 24 * 60 * MINUTE,
};

static guint
count_tries (void)
{
  return sw_recover_get_status ().n_wrong_tries;
}

/* The last of them was made at `time`. */
static void
set_tries (guint n_tries, gint64 time)
{
  g_auto (SwWork) work = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  sw_log_set_count (&work.log, n_tries - 1, time);
  sw_log_add_try (&work.log, &SW_PATTERN (8, 7, 6, 3), time);
  sw_document_edit (sw_app_get_search (), &work);
}

static void
give_count (const char *count)
{
  sw_user_press ("Wrong tries so far: *");
  sw_widgets_find ("How Many Wrong Tries So Far?");
  sw_user_type (count);
  sw_user_press_keys ("Return");
  sw_widgets_wait_until_gone ("How Many Wrong Tries So Far?");
}

static void
expect_double_clicks (void)
{
  /* So long that no machine is too slow for it. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 1000 * 1000, NULL);
}

static void
test_phone_questions (void)
{
  sw_recover_open ();
  sw_widgets_find ("Wrong tries so far: At least 5");
  sw_user_press ("Kind of phone");
  sw_user_press ("From work or school");
  sw_widgets_find ("Your work or school may be able to unlock it");
  g_assert_cmpint (sw_recover_get_work ()->log.kind, ==, SW_PHONE_MANAGED);

  sw_user_press ("Its screen says: *");
  sw_user_press ("Start the Wait");
  sw_widgets_find ("Its screen says: Wait 30 minutes");
  sw_widgets_find ("Wrong tries so far: At least 8");
  sw_user_press ("3 Try");
  sw_widgets_find ("Wait 30 min");
  sw_user_press ("Some phones erase themselves");
  sw_widgets_find ("A phone from work or school can do so at any count*");
  sw_user_press ("Back");

  sw_user_press ("Try 9*");
  sw_user_press ("Its screen says: *");
  sw_user_press ("hours");
  sw_user_press ("Start the Wait");
  sw_user_press ("Its screen says: Wait 30 hours");
  sw_user_press ("I Can Try Now");
  sw_widgets_find ("Its screen says: I can try");
  sw_user_press ("Back");
  sw_widgets_find ("Try this next");
}

static void
test_failed_guess_after_a_try (void)
{
  sw_recover_open ();
  give_count ("6");
  sw_user_press ("Next");
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  g_assert_cmpuint (count_tries (), ==, 6);

  sw_user_press ("Find My Pattern");
  sw_recover_wait_for_next ();
  sw_user_press ("It Was Wrong");
  g_assert_cmpuint (count_tries (), ==, 7);

  sw_user_press ("2 Memory");
  sw_recover_guess ("6-4-5-1", "Yes, It Failed");
  g_assert_cmpuint (count_tries (), ==, 8);
  g_assert_cmpfloat (sw_recover_get_status ().wait, ==, 30 * MINUTE);
  g_assert_cmpint (sw_recover_get_status ().wait_state, ==, SW_WAIT_RUNNING);

  sw_user_press ("It Was Earlier");
  g_assert_cmpuint (count_tries (), ==, 7);
  sw_recover_guess ("6-4-5-1", "Yes, It Failed");
  g_assert_cmpuint (count_tries (), ==, 8);
}

static void
test_take_back (void)
{
  set_tries (13, sw_now () - 30L * DAY);
  sw_recover_open ();
  sw_user_press ("3 Try");
  const SwPattern first = sw_recover_wait_for_next ();
  g_auto (SwLog) before = { 0 };
  sw_log_assign (&before, &sw_recover_get_work ()->log);

  sw_user_press ("It Was Wrong");
  sw_widgets_find ("Wait * days*");
  sw_user_press ("Try 15");
  sw_user_press ("Take Back… *");
  sw_user_press ("Cancel");
  sw_widgets_wait_until_gone ("Take Back This Entry?");
  g_assert_cmpuint (count_tries (), ==, 14);
  sw_user_press ("Take Back… *");
  sw_user_press ("Take Back");
  sw_widgets_wait_until_gone ("Take Back This Entry?");
  sw_user_press ("Back");

  const SwPattern again = sw_recover_wait_for_next ();
  g_assert_true (sw_pattern_equal (&again, &first));
  g_assert_true (sw_log_equal (&sw_recover_get_work ()->log, &before));
  sw_widgets_find ("Ready now.*");
  sw_widgets_find ("Try this next");
}

/* Until the server has repeated it several times with a new pattern on show. */
static void
hold (const char *keys)
{
  sw_xvfb_set_keys (keys, TRUE);
  sw_session_idle (800);
  sw_recover_wait_for_next ();
  sw_session_idle (400);
  sw_xvfb_set_keys (keys, FALSE);
  sw_widgets_settle ();
}

static void
test_held_keys (void)
{
  sw_recover_start_trying ();
  const guint before = count_tries ();

  hold ("Control_L+t");
  g_assert_cmpuint (count_tries (), ==, before + 1);
  gtk_widget_grab_focus (gtk_widget_get_parent (sw_widgets_find ("Rate")));
  hold ("Control_L+t");
  g_assert_cmpuint (count_tries (), ==, before + 2);
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (sw_widgets_find ("It Was Wrong"), GTK_TYPE_BUTTON));
  hold ("Return");
  g_assert_cmpuint (count_tries (), ==, before + 3);
}

static void
test_key_needs_the_pattern_on_show (void)
{
  sw_recover_start_trying ();
  const guint before = count_tries ();

  sw_user_press ("Other Ways In");
  sw_user_press_keys ("Control_L+t Escape");
  sw_user_press ("2 Memory");
  sw_user_press_keys ("Control_L+t");
  sw_user_press ("3 Try");
  sw_user_press ("Solve");
  sw_user_press_keys ("Control_L+t");
  g_assert_cmpuint (count_tries (), ==, before);
}

static void
press_thrice (const char *name)
{
  const SwPoint place = sw_widget_get_centre (sw_widgets_find (name));

  for (guint i = 0; i < 3; i++) {
    sw_user_press_at (place);
    sw_recover_wait_for_next ();
  }
}

static void
test_double_clicks (void)
{
  sw_recover_start_trying ();
  const guint before = count_tries ();

  expect_double_clicks ();
  press_thrice ("Don’t Know");
  g_autoptr (GArray) answered = sw_memory_list_answered (&sw_recover_get_work ()->query.memory);
  g_assert_cmpuint (answered->len, ==, 1);
  press_thrice ("Not This One");
  g_assert_cmpuint (sw_recover_get_work ()->query.memory.n_skips, ==, 1);
  press_thrice ("It Was Wrong");
  g_assert_cmpuint (count_tries (), ==, before + 1);
}

static void
test_undo_keeps_a_try (void)
{
  sw_recover_start_trying ();
  sw_user_press ("It Was Wrong");
  const guint n_tries = count_tries ();

  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("Undo never takes back a try");
  g_assert_cmpuint (sw_recover_get_work ()->query.memory.n_guesses, ==, 1);
  sw_user_press ("Show the Tries");
  sw_widgets_find ("Tries and Waits");
  sw_user_press_keys ("Control_L+z");
  g_assert_cmpuint (sw_recover_get_work ()->query.memory.n_guesses, ==, 0);
  sw_widgets_find ("Undo removed a guess. It still counts as a wrong try");
  g_assert_cmpuint (count_tries (), ==, n_tries);
}

static void
test_it_worked_by_mistake (void)
{
  sw_recover_start_trying ();
  sw_user_press ("It Was Wrong");
  const SwPattern next = sw_recover_wait_for_next ();
  const guint n_before = count_tries ();

  sw_user_press ("It Worked");
  sw_user_press ("Back");
  const SwPattern again = sw_recover_wait_for_next ();
  g_assert_true (sw_pattern_equal (&again, &next));
  g_assert_cmpuint (count_tries (), ==, n_before);

  sw_user_press ("It Worked");
  sw_user_press ("It Didn’t Work After All");
  SW_WAIT_UNTIL (sw_log_has_pattern (&sw_recover_get_work ()->log, &next));
  g_assert_cmpuint (count_tries (), ==, n_before + 1);
  sw_recover_wait_for_next ();

  sw_user_press ("It Worked");
  sw_user_press ("Solve");
  sw_user_draw ("Shape", "0-2");
  gtk_window_close (GTK_WINDOW (sw_app_get_window ()));
  sw_user_press ("Cancel");
  g_assert_true (sw_log_has_begun (&sw_recover_get_work ()->log));
}

static void
test_clear_leaves_no_secret (void)
{
  sw_recover_start_trying ();
  sw_user_press ("It Worked");
  sw_user_press ("Clear This Search");
  sw_user_press ("Discard");
  sw_widgets_find ("Stop trying on the phone");
  sw_user_press_keys ("Control_L+z Control_L+z Control_L+y");
  g_assert_true (sw_document_is_blank (sw_app_get_search ()));
  g_assert_null (sw_recovery_get_found (sw_recover_get_model ()));
  sw_user_press ("Next");
  sw_widgets_find ("Nothing yet. *");
}

static void
test_long_wait (void)
{
  set_tries (17, sw_now ());
  sw_recover_open ();
  sw_user_press ("3 Try");
  sw_user_press ("The waits are long now");
  sw_widgets_find ("Your data may be somewhere else");
}

static void
test_wait_runs_out (void)
{
  sw_recover_start_trying ();
  set_tries (5, sw_now () - MINUTE + 2);
  sw_widgets_find ("Ready now.*");
  sw_widgets_find ("Try this next");
  SW_WAIT_UNTIL (sw_recover_get_notification () != NULL);
  g_assert_cmpstr (sw_recover_get_notification (), ==,
                   "The wait is over\nCheck that the phone’s screen lets you try again.");

  sw_recover_wait_for_next ();
  sw_user_press ("It Was Wrong");
  SW_WAIT_UNTIL (sw_recover_get_notification () == NULL);
}

static void
test_saved_search_opens_on_third_step (void)
{
  g_autofree char *path = sw_session_build_path ("search.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (SwWork) work = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  sw_memory_add (&work.query.memory, SW_DRAWING_GUESS, &SW_PATTERN (0, 3, 6, 7));
  g_assert_true (sw_work_save (&work, file, NULL, NULL));
  sw_window_open (sw_app_get_window (), file);
  sw_user_press ("It Was Wrong");
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_search ()));
  g_assert_true (sw_log_has_pattern (&sw_document_get_saved_work (sw_app_get_search ())->log,
                                     &SW_PATTERN (0, 3, 6, 7)));
  g_assert_null (sw_widgets_look_for ("Save This Search…"));
  sw_recover_wait_for_next ();
  sw_user_press ("It Worked");
  sw_widgets_find ("Anyone who opens search.swipeways *");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/recover-tries/phone-questions", SW_SCREEN_DESKTOP, test_phone_questions);
  sw_app_add_test ("/recover-tries/failed-guess", SW_SCREEN_DESKTOP, test_failed_guess_after_a_try);
  sw_app_add_test ("/recover-tries/take-back", SW_SCREEN_DESKTOP, test_take_back);
  sw_app_add_test ("/recover-tries/held-keys", SW_SCREEN_DESKTOP, test_held_keys);
  sw_app_add_test ("/recover-tries/hidden", SW_SCREEN_DESKTOP, test_key_needs_the_pattern_on_show);
  sw_app_add_test ("/recover-tries/double-clicks", SW_SCREEN_DESKTOP, test_double_clicks);
  sw_app_add_test ("/recover-tries/undo", SW_SCREEN_DESKTOP, test_undo_keeps_a_try);
  sw_app_add_test ("/recover-tries/worked-by-mistake", SW_SCREEN_DESKTOP,
                   test_it_worked_by_mistake);
  sw_app_add_test ("/recover-tries/clear", SW_SCREEN_DESKTOP, test_clear_leaves_no_secret);
  sw_app_add_test ("/recover-tries/long-wait", SW_SCREEN_PHONE, test_long_wait);
  sw_app_add_test ("/recover-tries/wait-runs-out", SW_SCREEN_DESKTOP, test_wait_runs_out);
  sw_app_add_test ("/recover-tries/saved", SW_SCREEN_DESKTOP,
                   test_saved_search_opens_on_third_step);
  return sw_app_run_tests ();
}
