/* Pasted text that the reader cannot decide on. */

#include "support/desktop/app.h"

static void
choose (const char *text, const char *caption, const char *shape)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ())), text);
  sw_user_press_keys ("Control_L+v");
  sw_user_press (caption);
  sw_widgets_wait_until_gone (caption);
  sw_app_assert_shape (shape);
}

static void
test_each_choice_is_offered (void)
{
  choose ("before,after\n0367,0125\n", "after", "0-2-5");
  choose ("first,second,third,fourth,sure\n0,3,6,7,5\n", "first to fourth", "0-6-7");
  choose ("time,dot\n0.5,0\n0.7,4\n0.9,8\n1.2,7\n", "dot", "0-8-7");
  choose ("0,1,2,3\n0,4,5,8\n", "The row under it", "0-4-5-8");
  choose ("(0,0),(0,2),(1,2)", "Dots by x and y", "0-6-7");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/reading-choice/offered", SW_SCREEN_DESKTOP, test_each_choice_is_offered);
  return sw_app_run_tests ();
}
