/* Drawing on Solve with the mouse, and what it shows. */

#include "support/desktop/app.h"
#include "support/literals.h"

static void
test_two_strokes (void)
{
  sw_user_draw ("Shape", "0-2");
  sw_widgets_find ("No way to draw this shape");
  sw_user_draw ("Shape", "2-4-7");
  sw_app_assert_shape ("0-2-4-7");
  sw_app_expect_ways ("3 ways to draw this shape");

  sw_user_press ("Undo");
  sw_app_assert_shape ("0-2");
  sw_app_expect_ways ("No way to draw this shape");
  sw_widgets_find ("A pattern has at least four dots*");
  sw_user_press ("Redo");
  sw_app_expect_ways ("3 ways to draw this shape");

  sw_user_press ("New Shape");
  sw_app_assert_shape ("");
  sw_widgets_find ("Draw a shape");
}

static void
test_presses (void)
{
  /* Pressing 4 again ends the chain, so 4 is not joined to 3. */
  sw_user_press_dots ("Shape", "1-4-4-3-5-8");
  sw_app_assert_shape ("1-4 3-5-8");
  sw_app_expect_ways ("1 way to draw this shape");
}

/* GTK merges these moves into one event. */
static void
test_fast_swipe (void)
{
  sw_user_swipe ("Shape", "0-2-6-8-3");
  sw_widgets_settle ();
  sw_app_assert_shape ("0-2-6-8-3");
}

static void
test_escape_cancels_a_stroke (void)
{
  const SwPoint start = sw_user_locate_dot ("Shape", 0);

  sw_user_put_down (start);
  sw_user_slide (start, sw_user_locate_dot ("Shape", 2));
  sw_user_press_keys ("Escape");
  sw_user_lift ();
  sw_widgets_settle ();
  sw_app_assert_shape ("");
  g_assert_false (sw_document_can_undo (sw_app_get_document ()));
}

/* The board never hears of the lift. Closing the window checks that it is freed all the same. */
static void
test_leaving_the_page_cancels_a_stroke (void)
{
  const SwPoint start = sw_user_locate_dot ("Shape", 0);

  sw_user_put_down (start);
  sw_user_slide (start, sw_user_locate_dot ("Shape", 2));
  sw_user_press_keys ("Alt_L+3");
  sw_widgets_wait_until_gone ("Shape");
  sw_user_lift ();
  sw_widgets_settle ();
  g_assert_true (sw_marks_is_empty (&sw_app_get_query ()->marks));
}

static void
test_erase (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("Erase");
  sw_user_press_at (
      sw_point_between (sw_user_locate_dot ("Shape", 7), sw_user_locate_dot ("Shape", 8), 0.5));
  sw_app_assert_shape ("0-2-6-7");
  sw_user_draw ("Shape", "0-2");
  sw_app_assert_shape ("2-6-7");
}

static void
test_examples (void)
{
  for (guint n = 1; n <= 4; n++) {
    g_autofree char *example = g_strdup_printf ("Example with %u way*", n);
    g_autofree char *heading = g_strdup_printf ("%u way* to draw this shape", n);

    /* A wide window must not be styled as a small one. */
    g_assert_cmpfloat (sw_widget_get_bounds (sw_widgets_find (example)).size.height, >, 96);
    sw_user_press (example);
    sw_app_expect_ways (heading);
    sw_user_press ("New Shape");
  }
}

static void
test_grids (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Grid size: 3 by 3");
  sw_user_press ("6 × 6");
  sw_widgets_find ("Row 6, column 6");
  /* A drag from 0 to 29 would catch other dots on its way. */
  sw_user_press_dots ("Shape", "0-29-35-34");
  sw_app_assert_shape ("0-29-35-34");
  sw_widgets_find ("2 ways to draw this shape");

  sw_user_press_keys ("Control_L+z Control_L+z Control_L+z Control_L+z");
  g_assert_null (sw_widgets_look_for ("Row 4, *"));
  sw_app_assert_shape ("0-2-4-7");
}

static void
test_no_way_marks_the_dots (void)
{
  sw_user_draw ("Shape", "0-4 2-4 7-4");
  sw_widgets_find ("Three or more lines stop at one dot*");
  g_assert_cmpuint (sw_app_get_scene (sw_widgets_find ("Shape"))->ringed, ==, SW_DOTS (4));
}

static void
test_keep_only_the_last_stroke (void)
{
  sw_user_draw ("Shape", "0-2 3-6-8");
  sw_user_press ("Keep Only the Last Stroke");
  sw_app_assert_shape ("3-6-8");
}

static void
test_choose_and_step (void)
{
  sw_user_draw ("Shape", "1-4 3-5-8");
  sw_user_press ("Way 1. *");
  sw_widgets_find ("Way 1 of 1");
  const SwScene *scene = sw_app_get_scene (sw_widgets_find ("Shape"));
  g_assert_true (sw_pattern_equal (&scene->pattern, &SW_PATTERN (1, 4, 3, 5, 8)));
  /* Animations are off. */
  g_assert_false (scene->replaying);

  sw_user_press ("Previous Dot");
  sw_widgets_find ("Dot 4 of 5");
  g_assert_cmpfloat (scene->moves_made, ==, 3);
  sw_user_press ("Next Dot");
  sw_widgets_find ("Dot 5 of 5");

  /* The first press only closes it. */
  sw_user_draw ("Shape", "0-2");
  g_assert_cmpuint (scene->pattern.length, ==, 0);
  sw_app_assert_shape ("1-4 3-5-8");
}

static void
test_replay (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  const SwScene *scene = sw_app_get_scene (sw_widgets_find ("Shape"));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sw_user_press ("Way 1. *");
  SW_WAIT_UNTIL (scene->replaying && scene->moves_made > 0);
  SW_WAIT_UNTIL (!scene->replaying);
  g_assert_cmpfloat (scene->moves_made, ==, 6);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_choice_moves_between_ways (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  sw_user_press ("Way 2. *");
  sw_widgets_find ("Way 2 of 3");

  GtkWidget *view = gtk_widget_get_ancestor (sw_widgets_find ("Way 2. *"), GTK_TYPE_GRID_VIEW);
  g_assert_true (
      gtk_selection_model_is_selected (gtk_grid_view_get_model (GTK_GRID_VIEW (view)), 1));
}

static void
send (const char *chains, const char *button)
{
  sw_user_draw ("Shape", chains);
  g_assert_true (sw_document_is_blank (sw_app_get_search ()));
  sw_user_press (button);
  sw_widgets_wait_until_gone ("New Shape");
}

static void
test_send_to_recover (void)
{
  send ("0-2-6-8", "None of ?hese?*");
}

static void
test_send_a_shape_with_no_way (void)
{
  send ("0-2-8-6-0", "Unsure of the shape?*");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/drawing/two-strokes", SW_SCREEN_DESKTOP, test_two_strokes);
  sw_app_add_test ("/drawing/presses", SW_SCREEN_DESKTOP, test_presses);
  sw_app_add_test ("/drawing/fast-swipe", SW_SCREEN_DESKTOP, test_fast_swipe);
  sw_app_add_test ("/drawing/escape-cancels-a-stroke", SW_SCREEN_DESKTOP,
                   test_escape_cancels_a_stroke);
  sw_app_add_test ("/drawing/erase", SW_SCREEN_DESKTOP, test_erase);
  sw_app_add_test ("/drawing/examples", SW_SCREEN_DESKTOP, test_examples);
  sw_app_add_test ("/drawing/grids", SW_SCREEN_DESKTOP, test_grids);
  sw_app_add_test ("/drawing/no-way-marks-the-dots", SW_SCREEN_DESKTOP, test_no_way_marks_the_dots);
  sw_app_add_test ("/drawing/keep-only-the-last-stroke", SW_SCREEN_DESKTOP,
                   test_keep_only_the_last_stroke);
  sw_app_add_test ("/drawing/leave-in-mid-stroke", SW_SCREEN_DESKTOP,
                   test_leaving_the_page_cancels_a_stroke);
  sw_app_add_test ("/drawing/choose-and-step", SW_SCREEN_DESKTOP, test_choose_and_step);
  sw_app_add_test ("/drawing/replay", SW_SCREEN_DESKTOP, test_replay);
  sw_app_add_test ("/drawing/choice-moves-between-ways", SW_SCREEN_DESKTOP,
                   test_choice_moves_between_ways);
  sw_app_add_test ("/drawing/send-to-recover", SW_SCREEN_DESKTOP, test_send_to_recover);
  sw_app_add_test ("/drawing/send-to-recover-on-a-phone", SW_SCREEN_PHONE, test_send_to_recover);
  sw_app_add_test ("/drawing/send-a-shape-with-no-way", SW_SCREEN_PHONE,
                   test_send_a_shape_with_no_way);
  return sw_app_run_tests ();
}
