/* The Count page. */

#include "support/desktop/app.h"

static void
choose_grid (const char *size)
{
  sw_user_press ("Grid size: *");
  sw_user_press (size);
}

static void
test_three_by_three (void)
{
  static const char *const figures[] = {
    "389,112 patterns",
    "That is about 18.6 bits: between a PIN of 5 digits and one of 6*",
    "1,624",
    "7,152",
    "26,016",
    "72,912",
    "140,704",
    "Why 389,112?",
    "*985,824 such orderings*596,712*",
    "3,024 orderings, less 1,400 illegal",
    "Lengths 8 and 9 tie.*",
    "Two pictures of a move that passes over a dot.*",
    "*Timothy Forman and Adam Aviv*",
    "Heat maps of the first and last dots.*Row by row: 43%;*",
    "Curves of the share guessed*Counted. *The model’s estimate. *",
    "*285,612 different shapes*",
    "195,512 shapes",
    "78,004 shapes",
    "10,792 shapes",
    "1,304 shapes",
  };

  sw_user_press ("Count");
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    sw_widgets_find (figures[i]);

  sw_user_press ("1,304 shapes");
  sw_app_expect_ways ("4 ways to draw this shape");
}

static void
assert_above (const char *upper, const char *lower)
{
  const graphene_rect_t bounds = sw_widget_get_bounds (sw_widgets_find (upper));

  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     sw_widget_get_bounds (sw_widgets_find (lower)).origin.y);
}

static void
test_charts_have_room (void)
{
  sw_user_press ("Count");
  sw_widgets_find ("Why 389,112?");
  sw_widgets_settle ();
  assert_above ("Bar chart of patterns by length*", "1,624");
  assert_above ("Curves of the share guessed*", "*285,612 different shapes*");
}

static void
test_row_opens_its_patterns (void)
{
  sw_user_press ("Count");
  sw_user_press ("7,152");
  sw_app_expect_ways ("7,152 patterns fit the clues");
  sw_widgets_find ("Maybe");
}

static void
test_replaced_shape_comes_back (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Count");
  sw_user_press ("1,624");
  GtkWidget *toast = gtk_widget_get_ancestor (sw_widgets_find ("Shape replaced"),
                                              g_type_from_name ("SwNoticeArea"));
  g_autoptr (GPtrArray) undo_buttons = sw_widgets_list_named ("Undo");

  for (guint i = 0; i < undo_buttons->len; i++)
    if (gtk_widget_is_ancestor (undo_buttons->pdata[i], toast)) {
      sw_user_press_at (sw_widget_get_centre (undo_buttons->pdata[i]));
      break;
    }
  sw_app_assert_shape ("0-2-4-7");
}

static void
test_larger_grids (void)
{
  sw_user_press ("Count");
  choose_grid ("4 × 4");
  g_assert_false (
      gtk_widget_has_css_class (sw_widgets_find ("4,350,069,823,024 patterns"), "estimate"));
  g_assert_null (sw_widgets_look_for ("Ways to draw a shape"));

  choose_grid ("6 × 6");
  g_assert_true (
      gtk_widget_has_css_class (sw_widgets_find ("About * patterns (estimate)"), "estimate"));
  sw_widgets_find ("*nearly all of them have a move that is illegal*");
}

static void
test_stop (void)
{
  sw_session_hold_results ();
  sw_user_press ("Count");
  sw_widgets_find ("Counting…");
  sw_user_press ("Stop");
  sw_widgets_find ("Counting Stopped");
  sw_session_release_results ();

  sw_user_press ("Count Again");
  sw_widgets_find ("389,112 patterns");
}

static void
test_close_while_counting (void)
{
  sw_session_hold_results ();
  sw_user_press ("Count");
  sw_widgets_find ("Counting…");
  gtk_window_destroy (GTK_WINDOW (sw_app_get_window ()));
  sw_session_release_results ();
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/count-page/three-by-three", SW_SCREEN_DESKTOP, test_three_by_three);
  sw_app_add_test ("/count-page/row-opens-its-patterns", SW_SCREEN_DESKTOP,
                   test_row_opens_its_patterns);
  sw_app_add_test ("/count-page/charts-have-room", SW_SCREEN_PHONE, test_charts_have_room);
  sw_app_add_test ("/count-page/larger-grids", SW_SCREEN_DESKTOP, test_larger_grids);
  sw_app_add_test ("/count-page/stop", SW_SCREEN_DESKTOP, test_stop);
  sw_app_add_test ("/count-page/close-while-counting", SW_SCREEN_DESKTOP,
                   test_close_while_counting);
  sw_app_add_test ("/count-page/replaced-shape-comes-back", SW_SCREEN_DESKTOP,
                   test_replaced_shape_comes_back);
  return sw_app_run_tests ();
}
