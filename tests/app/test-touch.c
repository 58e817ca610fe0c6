/* The window under real touch events. */

#include "support/desktop/app.h"
#include "support/desktop/touchscreen.h"
#include "support/literals.h"

static void
test_draw (void)
{
  sw_user_draw ("Shape", "0-2 2-4-7");
  sw_app_assert_shape ("0-2-4-7");
  sw_app_expect_ways ("3 ways to draw this shape");
  sw_user_press ("Undo");
  sw_user_press_dots ("Shape", "2-5");
  sw_app_assert_shape ("0-2-5");
}

static void
test_fast_swipe (void)
{
  sw_user_swipe ("Shape", "0-2-6-8-3");
  sw_widgets_settle ();
  sw_app_assert_shape ("0-2-6-8-3");
}

static void
test_erase (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("Erase");
  sw_user_draw ("Shape", "6-8");
  sw_app_assert_shape ("0-2-6");
}

static void
test_choose (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("Way 2. *");
  sw_widgets_find ("Way 2 of 4");
  sw_user_press ("Back to Drawing");
  g_assert_null (sw_workspace_get_chosen (sw_app_get_workspace ()));
}

static void
begin_stroke (void)
{
  const SwPoint start = sw_user_locate_dot ("Shape", 0);

  sw_user_put_down (start);
  sw_user_slide (start, sw_user_locate_dot ("Shape", 2));
}

/* Nothing was drawn, and the next stroke is not joined to what was dropped. */
static void
assert_nothing_is_left (void)
{
  sw_widgets_settle ();
  g_assert_false (sw_document_can_undo (sw_app_get_document ()));
  sw_user_press_dots ("Shape", "6-7");
  sw_user_draw ("Shape", "7-8");
  sw_app_assert_shape ("6-8");
}

/* Whichever finger lifts first, the other goes on moving. */
static void
draw_with_two_fingers (SwFinger first_to_lift, SwFinger last_to_lift)
{
  begin_stroke ();
  sw_touchscreen_press (SW_SECOND_FINGER, sw_user_locate_dot ("Shape", 3));
  sw_user_slide (sw_user_locate_dot ("Shape", 2), sw_user_locate_dot ("Shape", 5));
  sw_touchscreen_lift (first_to_lift);
  sw_touchscreen_move (last_to_lift, sw_user_locate_dot ("Shape", 4));
  sw_widgets_settle ();
  sw_touchscreen_lift (last_to_lift);
  assert_nothing_is_left ();
}

static void
test_second_finger (void)
{
  draw_with_two_fingers (SW_SECOND_FINGER, SW_FIRST_FINGER);
}

static void
test_second_finger_stays (void)
{
  draw_with_two_fingers (SW_FIRST_FINGER, SW_SECOND_FINGER);
}

static void
test_cancel (void)
{
  begin_stroke ();
  sw_touchscreen_cancel ();
  assert_nothing_is_left ();
}

static double
measure_scrolling (void)
{
  GtkScrollable *view = GTK_SCROLLABLE (sw_widgets_find ("Patterns"));

  return gtk_adjustment_get_value (gtk_scrollable_get_hadjustment (view)) +
         gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (view));
}

static void
test_scroll (void)
{
  sw_app_ask_partial (3, "0-2-8");
  sw_widgets_find ("Way 3. *");
  const graphene_rect_t view = sw_widget_get_bounds (sw_widgets_find ("Patterns"));
  const SwPoint near = { view.origin.x, view.origin.y };
  const SwPoint far = { near.x + view.size.width, near.y + view.size.height };

  /* Up and to the left, which suits both the strip and the grid. */
  sw_user_drag (sw_point_between (near, far, 0.8), sw_point_between (near, far, 0.2));
  g_assert_cmpfloat (measure_scrolling (), >, 50);
  g_assert_null (sw_workspace_get_chosen (sw_app_get_workspace ()));
  sw_app_assert_shape ("0-2-8");
}

static void
test_scrolling_steals_no_stroke (void)
{
  sw_app_ask_partial (3, "");
  sw_widgets_find ("Way 3. *");
  sw_user_draw ("Shape", "6-0 5-3");
  sw_app_assert_shape ("6-0 5-3");
  g_assert_cmpfloat (measure_scrolling (), ==, 0);

  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "6-0-2");
  sw_widgets_find ("Someone who saw the shape");
  sw_user_draw ("Pattern", "8-2-0");
  g_assert_true (sw_pattern_equal (&sw_app_get_scene (sw_widgets_find ("Pattern"))->pattern,
                                   &SW_PATTERN (8, 5, 2, 1, 0)));
}

static void
test_practice (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "1-4-3-6-7");
  sw_user_press ("Practise");
  sw_user_draw ("Pattern", "1-4-3-6-7 1-4-3-0");
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("A slip at dot 4")));

  sw_user_press_dots ("Pattern", "1-4-3-6-7");
  for (guint i = 0; i < 5; i++) {
    g_assert_null (sw_widgets_look_for ("You know it, for now"));
    sw_user_draw ("Pattern", "1-4-3-6-7");
  }
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Try again later*")));
}

static void
test_clues (void)
{
  sw_user_press ("Clues");
  sw_user_press_dots ("Shape", "4");
  sw_widgets_find ("64,240 patterns fit the clues");

  /* A swipe scrolls the list, and chooses no row. */
  const SwPoint start = sw_widget_get_centre (sw_widgets_find ("Includes"));
  sw_user_drag (start, (SwPoint){ start.x, start.y - 100 });
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find ("Includes")).y, <, start.y - 60);
  sw_user_press_dots ("Shape", "0");
  g_assert_cmpuint (sw_app_get_query ()->clues.start, ==, SW_DOTS (0, 4));
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_TOUCHSCREEN);
  sw_app_add_test ("/touch/draw/phone", SW_SCREEN_PHONE, test_draw);
  sw_app_add_test ("/touch/draw/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_draw);
  sw_app_add_test ("/touch/fast-swipe", SW_SCREEN_PHONE, test_fast_swipe);
  sw_app_add_test ("/touch/erase", SW_SCREEN_PHONE, test_erase);
  sw_app_add_test ("/touch/choose", SW_SCREEN_PHONE, test_choose);
  sw_app_add_test ("/touch/second-finger", SW_SCREEN_PHONE, test_second_finger);
  sw_app_add_test ("/touch/second-finger-stays", SW_SCREEN_PHONE, test_second_finger_stays);
  sw_app_add_test ("/touch/cancel", SW_SCREEN_PHONE, test_cancel);
  sw_app_add_test ("/touch/scroll/phone", SW_SCREEN_PHONE, test_scroll);
  sw_app_add_test ("/touch/scroll/desktop", SW_SCREEN_DESKTOP, test_scroll);
  sw_app_add_test ("/touch/scrolling-steals-no-stroke/phone", SW_SCREEN_PHONE,
                   test_scrolling_steals_no_stroke);
  sw_app_add_test ("/touch/scrolling-steals-no-stroke/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE,
                   test_scrolling_steals_no_stroke);
  sw_app_add_test ("/touch/practice/phone", SW_SCREEN_PHONE, test_practice);
  sw_app_add_test ("/touch/practice/phone-landscape", SW_SCREEN_PHONE_LANDSCAPE, test_practice);
  sw_app_add_test ("/touch/clues", SW_SCREEN_PHONE, test_clues);
  return sw_app_run_tests ();
}
