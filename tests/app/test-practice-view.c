/* Practice in the window: by mouse, by keys, and as a screen reader hears it. For a finger, see
 * test-touch.c. */

#include "support/desktop/app.h"
#include "support/desktop/screen-reader.h"
#include "support/literals.h"

#define TARGET "1-4-3-6-7"

static const SwScene *
get_scene (void)
{
  return sw_app_get_scene (sw_widgets_find ("Pattern"));
}

static void
begin (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", TARGET);
  sw_widgets_find ("Someone who saw the shape");
  sw_user_press ("Practise");
  sw_widgets_find ("Draw the pattern, following the numbers.");
}

static void
draw_and_expect (const char *stroke, const char *instruction, guint n_numbered, guint n_lines)
{
  sw_user_draw ("Pattern", stroke);
  sw_widgets_find (instruction);
  g_assert_true (sw_widget_is_reachable (sw_widgets_find (instruction)));
  g_assert_cmpuint (get_scene ()->guide.length, ==, n_numbered);
  g_assert_cmpuint (sw_shape_size (&get_scene ()->marks.sure), ==, n_lines);
}

static void
test_mouse (void)
{
  begin ();
  draw_and_expect (TARGET, "Now draw it along the lines*", 1, 4);
  draw_and_expect (TARGET, "Now draw it with only the first dot*", 1, 0);
  draw_and_expect (TARGET, "Now draw it from memory, 3 times in a row.", 0, 0);
  draw_and_expect (TARGET, "Draw it from memory 2 more times.", 0, 0);

  draw_and_expect ("1-4-5-8", "Now draw it with only the first dot*", 1, 0);
  sw_widgets_find ("A slip at dot 3");
  g_assert_cmphex (get_scene ()->crossed, ==, SW_DOTS (5));
  g_assert_cmphex (get_scene ()->ringed, ==, SW_DOTS (3));

  draw_and_expect (TARGET, "Now draw it from memory, 3 times in a row.", 0, 0);
  draw_and_expect (TARGET, "Draw it from memory 2 more times.", 0, 0);
  draw_and_expect (TARGET, "Draw it from memory 1 more time.", 0, 0);
  sw_user_draw ("Pattern", TARGET);
  sw_widgets_find ("Try again later, before you set it on your phone.*");

  sw_user_press ("Test Me Again");
  sw_widgets_find ("Now draw it from memory, 3 times in a row.");
  sw_user_press ("Back");
  sw_widgets_find ("Someone who saw the shape");
  g_assert_true (sw_pattern_equal (&get_scene ()->pattern, &SW_PATTERN (1, 4, 3, 6, 7)));
}

static void
test_keys (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", TARGET);
  sw_user_press_keys ("Tab Tab space");
  sw_widgets_find ("Draw the pattern, following the numbers.");

  /* Each attempt starts by going to the top left, from wherever the last one ended. */
  for (guint i = 0; i < 6; i++) {
    g_assert_null (sw_widgets_look_for ("You know it, for now"));
    sw_user_press_keys ("Up Up Left Right space Down space Left space Down space Right Return");
  }
  sw_widgets_find ("You know it, for now");

  sw_user_press_keys ("space Tab space");
  sw_widgets_find ("Someone who saw the shape");
}

static void
test_enter_after_the_last_dot (void)
{
  begin ();
  sw_user_press_keys ("Up Up Left Left Right space Down space Left space Down space Right space");
  sw_widgets_find ("Now draw it along the lines*");
  sw_user_press_keys ("Return Return Up Up space Down space Left space Down space Right space");
  sw_widgets_find ("Now draw it with only the first dot*");

  /* Any other wrong first dot is a slip, and confirming that is not a second one. */
  sw_user_press_keys ("Right space Return Left");
  sw_widgets_find ("A slip at dot 1");
  sw_widgets_find ("Now draw it along the lines*");
}

static void
test_escape (void)
{
  begin ();
  sw_user_press_keys ("Escape");
  sw_widgets_find ("Someone who saw the shape");

  sw_user_press ("Practise");
  sw_user_press_dots ("Pattern", "1-4");
  sw_user_press_keys ("Escape");
  sw_widgets_find ("Someone who saw the shape");
  g_assert_true (sw_pattern_equal (&get_scene ()->pattern, &SW_PATTERN (1, 4, 3, 6, 7)));
}

static void
test_outlasts_another_grid (void)
{
  begin ();
  sw_user_draw ("Pattern", TARGET);
  sw_user_press ("Grid size: 3 by 3");
  sw_user_press ("4 × 4");
  sw_widgets_find ("Draw a pattern");
  sw_user_press ("Grid size: 4 by 4");
  sw_user_press ("3 × 3");
  sw_widgets_find ("Now draw it along the lines*");
  draw_and_expect (TARGET, "Now draw it with only the first dot*", 1, 0);
}

static void
test_pattern_is_out_of_reach (void)
{
  GActionGroup *actions = G_ACTION_GROUP (sw_app_get_window ());
  const char *const names[] = { "undo", "copy", "copy-image", "export" };

  begin ();
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_false (g_action_group_get_action_enabled (actions, names[i]));
  sw_user_press ("Back");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (g_action_group_get_action_enabled (actions, names[i]));
}

static void
test_screen_reader (void)
{
  begin ();
  sw_screen_reader_wait_for ("Row 2, column 1; to be drawn as number 3");
  sw_user_press_dots ("Pattern", "1-4-5");
  sw_screen_reader_wait_for ("Dot 3 is the ringed one, in row 2, column 1.");
  sw_screen_reader_wait_for ("Row 2, column 3; wrong");

#if !GTK_CHECK_VERSION(4, 14, 0)
  /* With no announcements, the outcome is said of the dot in focus, until the focus moves on. */
  GtkWidget *dot = gtk_window_get_focus (GTK_WINDOW (sw_app_get_window ()));

  gtk_test_accessible_assert_property (
      dot, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      "A slip at dot 3\nDot 3 is the ringed one, in row 2, column 1.\n"
      "Draw the pattern, following the numbers.\n"
      "Row 1, column 2; Row 2, column 2; Row 2, column 1; Row 3, column 1; Row 3, column 2");
  sw_user_press_keys ("Up");
  g_assert_false (
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (dot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
#endif

  /* Help that has faded from sight is not spoken either. */
  sw_user_draw ("Pattern", TARGET " " TARGET " " TARGET);
  sw_screen_reader_wait_for ("Now draw it from memory");
  g_assert_cmpuint (sw_widgets_count ("Row ?, column ?"), ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sw_session_begin ();
  sw_screen_reader_start ();
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/practice-view/mouse/desktop", SW_SCREEN_DESKTOP, test_mouse);
  sw_app_add_test ("/practice-view/mouse/phone", SW_SCREEN_PHONE, test_mouse);
  sw_app_add_test ("/practice-view/keys", SW_SCREEN_DESKTOP, test_keys);
  sw_app_add_test ("/practice-view/enter-after-the-last-dot", SW_SCREEN_DESKTOP,
                   test_enter_after_the_last_dot);
  sw_app_add_test ("/practice-view/escape", SW_SCREEN_DESKTOP, test_escape);
  sw_app_add_test ("/practice-view/outlasts-another-grid", SW_SCREEN_DESKTOP,
                   test_outlasts_another_grid);
  sw_app_add_test ("/practice-view/pattern-is-out-of-reach", SW_SCREEN_DESKTOP,
                   test_pattern_is_out_of_reach);
  sw_app_add_test ("/practice-view/screen-reader", SW_SCREEN_DESKTOP, test_screen_reader);
  return sw_app_run_tests ();
}
