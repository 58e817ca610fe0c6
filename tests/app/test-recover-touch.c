/* The Recover page under a finger, on a phone, where the board lies in something that scrolls. */

#include "support/desktop/recover.h"
#include "support/literals.h"

static void
test_drawing_does_not_scroll (void)
{
  sw_recover_open ();
  sw_user_press ("Next");
  sw_recover_guess ("8-2-0", "Yes, It Failed");
  sw_recover_guess ("6-0-2", "Yes, It Failed");
  sw_recover_guess ("7-1-3-6", "Not Yet");
  sw_user_press ("Find My Pattern");

  sw_recover_wait_for_next ();
  g_assert_true (sw_memory_has (&sw_recover_get_work ()->query.memory, SW_DRAWING_GUESS,
                                &SW_PATTERN (7, 4, 1, 3, 6)));

  const SwPoint before = sw_widget_get_centre (sw_widgets_find ("It Was Wrong"));
  sw_user_drag (before, (SwPoint){ before.x, before.y - 200 });
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find ("It Was Wrong")).y, <, before.y);
  g_assert_false (sw_log_has_begun (&sw_recover_get_work ()->log));
}

static void
test_double_tap (void)
{
  sw_recover_start_trying ();
  const guint before = sw_recover_get_status ().n_wrong_tries;

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 1000 * 1000, NULL);
  for (guint i = 0; i < 2; i++) {
    sw_user_press ("It Was Wrong");
    sw_recover_wait_for_next ();
  }
  g_assert_cmpuint (sw_recover_get_status ().n_wrong_tries, ==, before + 1);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_TOUCHSCREEN);
  sw_app_add_test ("/recover-touch/drawing", SW_SCREEN_PHONE, test_drawing_does_not_scroll);
  sw_app_add_test ("/recover-touch/double-tap", SW_SCREEN_PHONE, test_double_tap);
  return sw_app_run_tests ();
}
