/* The window with no pointer. */

#include "config.h"
#include "support/desktop/app.h"
#include "support/literals.h"

enum {
  MOST_TAB_STOPS = 60,
};

/* Whether the focus is on the widget of that name, or on the cell or button that holds it. */
static gboolean
is_focused (const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (sw_app_get_window ()));

  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  g_autoptr (GPtrArray) widgets = focus != NULL ? sw_widgets_list (focus) : g_ptr_array_new ();

  for (guint i = 0; i < widgets->len && !GTK_IS_SCROLLED_WINDOW (focus); i++) {
    g_autofree char *actual = sw_widget_dup_name (widgets->pdata[i]);

    if (g_pattern_match_simple (name, actual))
      return TRUE;
  }
  return FALSE;
}

static void
tab_to (const char *name)
{
  sw_widgets_find (name);
  for (guint i = 0; i < MOST_TAB_STOPS && !is_focused (name); i++)
    sw_user_press_keys ("Tab");
  if (!is_focused (name))
    g_error ("Tab does not reach “%s”", name);
}

static void
draw_a_z (void)
{
  tab_to ("Row 1, column 1");
  sw_user_press_keys ("space Right Right Return Down Down Left Left space Right Right space space");
  sw_app_assert_shape ("0-2-6-8");
}

static void
test_draw (void)
{
  draw_a_z ();
  sw_app_expect_ways ("4 ways to draw this shape");

  sw_user_press_keys ("Delete");
  sw_app_assert_shape ("0-2-6-7");
  sw_user_press_keys ("Control_L+z");
  sw_app_assert_shape ("0-2-6-8");
  sw_user_press_keys ("Control_L+Shift_L+z");
  sw_app_assert_shape ("0-2-6-7");

  sw_user_press_keys ("space Escape Up space");
  sw_app_assert_shape ("0-2-6-7");
  sw_user_press_keys ("Control_L+n");
  sw_app_assert_shape ("");
}

static void
test_board_is_one_tab_stop (void)
{
  tab_to ("Row 1, column 1");
  sw_user_press_keys ("Left Up Down Right");
  g_assert_true (is_focused ("Row 2, column 2"));
  sw_user_press_keys ("Tab");
  g_assert_false (is_focused ("Row *"));
  sw_user_press_keys ("Shift_L+Tab");
  g_assert_true (is_focused ("Row 2, column 2"));
}

static void
test_choose_and_send (void)
{
  draw_a_z ();
  tab_to ("Way 1. *");
  sw_user_press_keys ("Return Right");
  sw_widgets_find ("Way 2 of 4");
  sw_user_press_keys ("Escape");
  g_assert_null (sw_widgets_look_for ("Way 2 of 4"));
  tab_to ("None of these? *");
  sw_user_press_keys ("Return");
  sw_widgets_wait_until_gone ("New Shape");
}

static void
test_clues (void)
{
  sw_user_press_keys ("F9");
  tab_to ("Last Dot");
  sw_user_press_keys ("space");
  tab_to ("Row 1, column 1");
  sw_user_press_keys ("Right space Escape");
  g_assert_cmpuint (sw_app_get_query ()->clues.end, ==, SW_DOTS (1));
  tab_to ("Last dot");
  sw_user_press_keys ("space");
  sw_widgets_find ("Draw a shape");
}

static void
test_tab_leaves_an_edited_number (void)
{
  draw_a_z ();
  sw_user_press_keys ("F9");
  tab_to ("Fewest dots");
  sw_user_press_keys ("5 Tab 8 Tab Shift_L+Tab Shift_L+Tab");
  g_assert_true (is_focused ("Fewest dots"));
  sw_user_press_keys ("Shift_L+Tab");
  g_assert_true (is_focused ("More Kinds of Clue"));
  g_assert_cmpuint (sw_app_get_query ()->clues.min_length, ==, 5);
  g_assert_cmpuint (sw_app_get_query ()->clues.max_length, ==, 8);
}

/* A warning from GTK would fail the test. */
static void
test_clues_over_the_entry (void)
{
  sw_user_press_keys ("Control_L+l");
  sw_user_press_keys ("F9");
  g_assert_true (
      gtk_widget_is_sensitive (gtk_window_get_focus (GTK_WINDOW (sw_app_get_window ()))));
  sw_user_press_keys ("Escape");
  g_assert_true (is_focused ("Row *"));
}

static void
test_pages (void)
{
  sw_user_press_keys ("Alt_L+3");
  tab_to ("Row 1, column 1");
  sw_user_press_keys ("space Right Right space Down space");
  sw_widgets_find ("Very weak");

  sw_user_press_keys ("Alt_L+4");
  tab_to ("4 dots");
  sw_user_press_keys ("Return");
  sw_widgets_find ("1,624 patterns fit the clues");
}

static void
test_menu_and_dialogs (void)
{
  sw_user_press_keys ("Control_L+question");
  sw_widgets_find ("Start or end a line");
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone ("Start or end a line");

  sw_user_press_keys ("F10");
  tab_to ("About Swipeways");
  sw_user_press_keys ("Return");
  sw_widgets_find (SW_VERSION);
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone (SW_VERSION);
}

static void
test_quit (void)
{
  draw_a_z ();
  sw_user_press_keys ("Control_L+q");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

/* The pointer rests on the margin of a tab's icon. A warning from GLib would fail the test. */
static void
test_escape_with_the_pointer_on_a_tab (void)
{
  sw_user_press_keys ("F1");
  GtkRoot *help = gtk_widget_get_root (sw_widgets_find ("Read a way"));
  g_autoptr (GPtrArray) widgets = sw_widgets_list (GTK_WIDGET (help));
  GtkWidget *icon = NULL;

  for (guint i = 0; i < widgets->len; i++)
    if (g_str_equal (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "AdwIndicatorBin"))
      icon = widgets->pdata[i];
  g_assert_nonnull (icon);

  const graphene_rect_t bounds = sw_widget_get_bounds (icon);
  sw_user_press_at ((SwPoint){ bounds.origin.x + 1, bounds.origin.y - 1 });
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone ("Help");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/keyboard/draw", SW_SCREEN_DESKTOP, test_draw);
  sw_app_add_test ("/keyboard/board-is-one-tab-stop", SW_SCREEN_DESKTOP,
                   test_board_is_one_tab_stop);
  sw_app_add_test ("/keyboard/choose-and-send", SW_SCREEN_DESKTOP, test_choose_and_send);
  sw_app_add_test ("/keyboard/clues", SW_SCREEN_DESKTOP, test_clues);
  sw_app_add_test ("/keyboard/tab-leaves-an-edited-number", SW_SCREEN_DESKTOP,
                   test_tab_leaves_an_edited_number);
  sw_app_add_test ("/keyboard/clues-over-the-entry", SW_SCREEN_PHONE, test_clues_over_the_entry);
  sw_app_add_test ("/keyboard/pages", SW_SCREEN_DESKTOP, test_pages);
  sw_app_add_test ("/keyboard/menu-and-dialogs", SW_SCREEN_DESKTOP, test_menu_and_dialogs);
  sw_app_add_test ("/keyboard/quit", SW_SCREEN_DESKTOP, test_quit);
  sw_app_add_test ("/keyboard/escape-with-the-pointer-on-a-tab", SW_SCREEN_DESKTOP,
                   test_escape_with_the_pointer_on_a_tab);
  return sw_app_run_tests ();
}
