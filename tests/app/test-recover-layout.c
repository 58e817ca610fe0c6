/* Every state of the Recover page, on each screen. */

#include "support/desktop/layout.h"
#include "support/desktop/recover.h"

static void
check_view (const char *state, const char *way_in, const char *landmark)
{
  sw_user_press (way_in);
  sw_layout_check (state, landmark);
  sw_user_press ("Back");
}

static void
check_questions (void)
{
  for (SwTopic topic = 0; topic < SW_N_TOPICS; topic++) {
    g_autofree char *name = g_strdup_printf ("question-%u", topic);

    sw_recover_choose_topic (topic);
    sw_layout_check (name, "I Think So");
    sw_user_press_keys ("Escape Escape");
  }
}

static void
test_states (void)
{
  sw_recover_open ();
  sw_layout_check ("phone", "Next");
  check_view ("other-ways", "Other Ways In", "While You Are Guessing");
  sw_user_press ("3 Try");
  sw_layout_check ("long-shot", "Narrow it down first*");

  sw_user_press ("2 Memory");
  sw_layout_check ("nothing-yet", "Guess");
  check_view ("letters", "Like a Letter…", "Done");
  check_view ("details", "Add a Detail…", "Where did it end?");
  sw_user_draw ("Guess", "0-2-6-7");
  sw_layout_check ("drawn", "Only a Part");
  sw_user_press ("Not Yet");
  sw_layout_check ("listed", "Not tried");

  sw_user_press ("Find My Pattern");
  sw_recover_wait_for_next ();
  sw_layout_check ("try", "Some phones erase themselves");
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Try this next. *")));
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Some phones erase themselves")));
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("It Was Wrong")));
  sw_user_press ("It Was Wrong");
  sw_recover_wait_for_next ();
  sw_user_press ("Not This One");
  sw_recover_wait_for_next ();
  sw_layout_check ("waiting", "Wait 5 min");
  check_view ("log", "Try 7*", "Take Back…");
  check_view ("skipped", "Look again at *", "Bring Back");
  sw_user_press ("It Worked");
  sw_layout_check ("found", "Practise It");
}

/* As large as GNOME's Large Text. */
static void
test_large_text (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  sw_widgets_settle ();
  test_states ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_largest_grid (void)
{
  const SwWork blank = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get (6, 6));

  sw_document_replace (sw_app_get_search (), &blank, NULL);
  sw_recover_open ();
  sw_user_press ("Next");
  check_questions ();
  sw_recover_guess ("0-5-30-35", "Not Yet");
  sw_layout_check ("listed", "Not tried");
  sw_user_press ("Find My Pattern");
  g_assert_cmpuint (sw_recover_wait_for_next ().length, ==, 16);
  sw_layout_check ("try", "Not This One");
  SW_WAIT_UNTIL (sw_widget_is_reachable (sw_widgets_find ("Try this next. *")));
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/recover-layout/desktop", SW_SCREEN_DESKTOP, test_states);
  sw_app_add_test ("/recover-layout/large", SW_SCREEN_LARGE, test_states);
  sw_app_add_test ("/recover-layout/phone", SW_SCREEN_PHONE, test_states);
  sw_app_add_test ("/recover-layout/landscape", SW_SCREEN_PHONE_LANDSCAPE, test_states);
  sw_app_add_test ("/recover-layout/large-text", SW_SCREEN_PHONE, test_large_text);
  sw_app_add_test ("/recover-layout/6x6-phone", SW_SCREEN_PHONE, test_largest_grid);
  sw_app_add_test ("/recover-layout/6x6-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_largest_grid);
  return sw_app_run_tests ();
}
