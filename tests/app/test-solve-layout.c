/* Each state of Solve, on each screen. */

#include "support/desktop/layout.h"

static void
check_board_is_in_view_with (const char *heading, const char *other)
{
  const graphene_rect_t board = sw_widget_get_bounds (sw_widgets_find ("Shape"));

  g_assert_true (sw_widget_is_reachable (sw_widgets_find (heading)));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find (other)));
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Shape")));
  g_assert_cmpfloat (MIN (board.size.width, board.size.height), >=, 3 * SW_FINGER_SIZE);
}

static void
test_ways (void)
{
  sw_layout_check ("empty", "Draw a shape");
  sw_user_draw ("Shape", "0-2 3-6-8");
  sw_layout_check ("no-way", "Keep Only the Last Stroke");
  check_board_is_in_view_with ("No way to draw this shape", "Unsure of the shape?*");
  sw_user_press ("New Shape");
  sw_user_draw ("Shape", "0-2-6-8");
  sw_layout_check ("ways", "Anyone who sees this shape*");
  check_board_is_in_view_with ("4 ways to draw this shape", "Way 1. *");
  sw_user_press ("Way 1. *");
  sw_layout_check ("chosen", "7 dots");
  sw_user_press_keys ("Control_L+l");
  sw_user_type ("0-0");
  sw_layout_check ("typing", "Column *");
  check_board_is_in_view_with ("4 ways to draw this shape", "Way 1. *");
}

static void
test_clues (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press_keys ("F9");
  sw_layout_check ("of-a-shape", "4 ways to draw this shape");
  sw_user_press_dots ("Shape", "2");
  sw_layout_check ("at-fault", "The clue *");
  check_board_is_in_view_with ("The clue *", "First Dot");
  sw_user_press ("More Kinds of Clue");
  sw_user_press ("Down");
  sw_layout_check ("more", "First Move");

  sw_app_ask_partial (6, "0-5");
  sw_user_press_dots ("Shape", "14");
  sw_layout_check ("large", "About * ways to draw this shape");
  sw_user_press ("Done");
  sw_layout_check ("chips", "First dot");
  check_board_is_in_view_with ("About * ways to draw this shape", "Way 1. *");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/solve-layout/ways/desktop", SW_SCREEN_DESKTOP, test_ways);
  sw_app_add_test ("/solve-layout/ways/large", SW_SCREEN_LARGE, test_ways);
  sw_app_add_test ("/solve-layout/ways/phone", SW_SCREEN_PHONE, test_ways);
  sw_app_add_test ("/solve-layout/ways/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_ways);
  sw_app_add_test ("/solve-layout/clues/desktop", SW_SCREEN_DESKTOP, test_clues);
  sw_app_add_test ("/solve-layout/clues/phone", SW_SCREEN_PHONE, test_clues);
  sw_app_add_test ("/solve-layout/clues/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_clues);
  return sw_app_run_tests ();
}
