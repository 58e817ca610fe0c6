/* Tries, waits and saving on the Recover page. */

#include "app/model/preferences.h"
#include "support/desktop/recover.h"
#include "support/literals.h"

static void
activate (const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (sw_app_get_window ()), action, NULL);
}

static void
set_phone (SwPhone phone)
{
  SwQuery query = *sw_app_get_query ();

  query.phone = phone;
  sw_document_set_query (sw_app_get_document (), &query);
}

static void
try_in_vain (void)
{
  sw_recover_wait_for_next ();
  sw_user_press ("It Was Wrong");
}

static void
test_waits (void)
{
  activate ("show-tries");
  sw_widgets_find ("*20 tries by default, but makers differ*Restarting the phone*");
  sw_widgets_find ("Try 5: No wait");
  sw_widgets_find ("Try 6: Wait 1 minute");
  sw_widgets_find ("Try 21: No tries left");
  sw_user_press ("An older phone");
  sw_widgets_find ("Try 6: Wait 30 seconds");
  sw_user_press_keys ("Escape");
  sw_widgets_find ("Guess");
}

static void
test_draw_and_take_back_a_try (void)
{
  activate ("drawing-tried");
  sw_recover_guess ("7-4-2-0", "Yes, It Failed");
  g_assert_true (sw_query_was_tried (sw_app_get_query (), &SW_PATTERN (7, 4, 2, 1, 0)));
  sw_user_press ("Try 2 of 20. *");
  sw_user_press ("Take Back Try 1");
  sw_user_press ("Back");
  sw_widgets_find ("1. Not tried");
  sw_widgets_find ("Try 1 of 20. *");
}

static void
test_slip_of_the_finger (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_guess ("0-2-6", "Yes, It Failed");
  const SwPattern next = sw_recover_wait_for_next ();
  g_assert_null (sw_widgets_look_for ("Take Back the Last Try"));
  try_in_vain ();

  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("A try is not undone. *");
  g_assert_cmpuint (sw_app_get_query ()->memory.n_guesses, ==, 2);
  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("Undo removed a guess. It never takes back a try");
  sw_user_press_keys ("Control_L+y");
  sw_recover_wait_for_next ();
  sw_user_press ("Take Back the Last Try");
  const SwPattern again = sw_recover_wait_for_next ();
  g_assert_true (sw_pattern_equal (&again, &next));

  sw_user_press ("It Worked");
  sw_widgets_find ("Rate It");
  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("It Was Wrong");
  g_assert_cmpuint (sw_app_get_query ()->memory.n_guesses, ==, 2);
}

static void
test_time_of_day (void)
{
  set_phone ((SwPhone){ .n_other_tries = 8 });
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Not Yet");
  sw_widgets_find ("Wait 30 minutes");
  try_in_vain ();
  sw_widgets_find ("Wait *, until ??:??*");

  /* The page notices by itself when a wait ends. */
  set_phone ((SwPhone){ SW_SCHEDULE_CURRENT, 4, g_get_real_time () / G_USEC_PER_SEC - 58 });
  sw_widgets_find ("The wait is over");
}

static void
test_other_ways_in (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_widgets_find ("Before you try*");
  sw_user_press ("Other Ways In");
  sw_widgets_find ("*72 hours can run out while you are guessing*");
  sw_user_press ("Back");

  try_in_vain ();
  g_assert_null (sw_widgets_look_for ("Other Ways In"));
  set_phone ((SwPhone){ .n_other_tries = 8, .last_try_time = 1 });
  sw_widgets_find ("Tries are running low*");
  sw_widgets_find ("Other Ways In");

  set_phone ((SwPhone){ .n_other_tries = 18 });
  sw_widgets_find ("Stop here.*erase themselves.");
  sw_widgets_find ("All 20 tries are used");
  g_assert_null (sw_widgets_look_for ("Try this next"));
}

static void
test_a_search_of_days (void)
{
  g_autofree char *path = sw_session_build_path ("phone.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_wait_for_next ();
  g_assert_null (sw_widgets_look_for ("Save…"));
  try_in_vain ();
  sw_widgets_find ("Save…");

  sw_saver_save (sw_workspace_get_saver (sw_app_get_workspace ()), file);
  sw_widgets_find ("Each try is saved at once in phone.swipeways");
  g_assert_null (sw_widgets_look_for ("Save…"));
  try_in_vain ();
  const SwPattern next = sw_recover_wait_for_next ();
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_document ()));

  /* A test's new window starts with fresh settings, so this one is carried over. */
  g_autoptr (GFile) remembered = sw_preferences_get_last_search ();
  sw_app_close_window ();
  sw_app_open_window (SW_SCREEN_DESKTOP);
  sw_preferences_set_last_search (remembered);
  sw_user_press ("Continue with phone.swipeways");
  sw_widgets_find ("Try 4 of 20. *");
  const SwPattern again = sw_recover_wait_for_next ();
  g_assert_true (sw_pattern_equal (&again, &next));

  sw_user_press ("It Worked");
  g_assert_null (sw_preferences_get_last_search ());
  sw_user_press ("Delete File…");
  sw_user_press ("Delete");
  sw_widgets_wait_until_gone ("Delete File…");
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_forget_the_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/nowhere/<b>old.swipeways");

  sw_preferences_set_last_search (file);
  sw_recover_open ();
  sw_widgets_find ("Continue with <b>old.swipeways");
  sw_user_press ("Forget This File");
  sw_widgets_wait_until_gone ("Continue with *");
  g_assert_null (sw_preferences_get_last_search ());
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/recover-tries/waits", SW_SCREEN_DESKTOP, test_waits);
  sw_app_add_test ("/recover-tries/take-back", SW_SCREEN_DESKTOP, test_draw_and_take_back_a_try);
  sw_app_add_test ("/recover-tries/slip", SW_SCREEN_DESKTOP, test_slip_of_the_finger);
  sw_app_add_test ("/recover-tries/time-of-day", SW_SCREEN_DESKTOP, test_time_of_day);
  sw_app_add_test ("/recover-tries/other-ways-in", SW_SCREEN_DESKTOP, test_other_ways_in);
  sw_app_add_test ("/recover-tries/days", SW_SCREEN_DESKTOP, test_a_search_of_days);
  sw_app_add_test ("/recover-tries/forget-the-file", SW_SCREEN_DESKTOP, test_forget_the_file);
  return sw_app_run_tests ();
}
