/* The layout of Rate and Count, and of the window from right to left. */

#include "support/desktop/layout.h"

static void
test_rate_and_count (void)
{
  sw_user_press ("Rate");
  sw_layout_check ("rate-empty", "Draw a pattern");
  sw_user_draw ("Pattern", "0-2-8");
  sw_layout_check ("rate", "Hide the trail");
  sw_user_press ("Practise");
  sw_user_draw ("Pattern", "0-1-4");
  sw_layout_check ("practice", "A slip at dot 3");
  sw_user_press ("Back");
  sw_user_press ("Suggest a Pattern");
  sw_widgets_find ("Suggestion 3. *");
  sw_layout_check ("suggestions", "Chosen at random from *");
  sw_user_press ("Count");
  sw_layout_check ("count", "389,112 patterns");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ())),
                          "group,pattern\na,0367\nb,0125\nc,0367\nd,n/a\nd,1478\n");
  sw_user_press_keys ("Control_L+v");
  sw_layout_check ("data-set", "4 patterns on 3 × 3. Groups: 4.");
}

static void
test_right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sw_widgets_settle ();
  const SwPoint first = sw_widget_get_centre (sw_widgets_find ("Row 1, column 1"));
  const SwPoint third = sw_widget_get_centre (sw_widgets_find ("Row 1, column 3"));

  /* The page mirrors, and the board does not. */
  g_assert_cmpfloat (first.x, >, sw_widget_get_centre (sw_widgets_find ("Draw a shape")).x);
  g_assert_cmpfloat (first.x, <, third.x);
  sw_user_drag (first, sw_point_between (first, third, 0.5));
  sw_user_press_keys ("Right space Down space");
  sw_app_assert_shape ("0-1-4");
  sw_layout_check ("mirrored", "No way to draw this shape");
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/layout/rate-and-count/desktop", SW_SCREEN_DESKTOP, test_rate_and_count);
  sw_app_add_test ("/layout/rate-and-count/large", SW_SCREEN_LARGE, test_rate_and_count);
  sw_app_add_test ("/layout/rate-and-count/phone", SW_SCREEN_PHONE, test_rate_and_count);
  sw_app_add_test ("/layout/rate-and-count/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_rate_and_count);
  sw_app_add_test ("/layout/right-to-left", SW_SCREEN_DESKTOP, test_right_to_left);
  return sw_app_run_tests ();
}
