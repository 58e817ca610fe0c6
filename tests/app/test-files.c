/* Opening files, and what is asked before work would be lost. */

#include "saved/saved-file.h"
#include "support/desktop/app.h"
#include "support/literals.h"

static void
draw_and_try_one (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
}

static void
open_contents (const char *name, const char *contents)
{
  g_autofree char *path = sw_session_build_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  sw_window_open (sw_app_get_window (), file);
}

/* Opens a file that holds a Z on 2×5. */
static void
open_saved_work (void)
{
  SwQuery query = sw_query_on_grid (sw_grid_get (2, 5), SW_RULES_STRICT);

  query.marks.sure = sw_test_shape (query.grid, "0-1-5-6");
  g_autoptr (GBytes) bytes = sw_saved_file_serialize (&query);
  g_autofree char *contents = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  open_contents ("wide.swipeways", contents);
}

static void
test_any_grid (void)
{
  open_saved_work ();
  sw_widgets_find ("Grid size: 2 by 5");
  sw_widgets_find ("2 ways to draw this shape");
  g_assert_cmpuint (sw_widgets_count ("Row ?, column *"), ==, 10);
}

static void
test_damaged_file (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  open_contents ("<b>&.swipeways", "[Swipeways\n");
  sw_widgets_find ("Could Not Open “<b>&.swipeways”");
  sw_user_press ("Close");
  sw_app_assert_shape ("0-2-4-7");
  g_assert_null (sw_document_get_file (sw_app_get_document ()));
}

static void
test_closing_asks_about_tries (void)
{
  draw_and_try_one ();
  sw_user_press_keys ("Control_L+q");
  sw_widgets_find ("Save Your Tried List?");
  sw_user_press ("Cancel");
  sw_widgets_wait_until_gone ("Cancel");
  sw_app_expect_ways ("2 ways to draw this shape");

  sw_user_press_keys ("Control_L+w");
  sw_user_press ("Discard");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

static void
test_changing_grid_asks_about_tries (void)
{
  draw_and_try_one ();
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.grid", "i", 4);
  sw_widgets_find ("Change the Grid?");
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);
  sw_user_press ("Change Grid");
  sw_widgets_find ("Grid size: 4 by 4");
  g_assert_cmpuint (sw_query_get_n_wrong_tries (sw_app_get_query ()), ==, 1);
}

static void
test_opening_asks_about_tries (void)
{
  draw_and_try_one ();
  open_saved_work ();
  sw_widgets_find ("Save Your Tried List?");
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);
  sw_user_press ("Discard");
  sw_widgets_find ("Grid size: 2 by 5");
}

static void
test_changes_are_saved_only_when_asked (void)
{
  g_autofree char *path = sw_session_build_path ("wide.swipeways");

  open_saved_work ();
  sw_widgets_find ("wide.swipeways");
  g_autofree char *original = sw_session_read_file (path);
  sw_user_draw ("Shape", "6-7");
  sw_user_press_keys ("Control_L+w");
  sw_widgets_find ("Save Changes?");
  g_autofree char *before = sw_session_read_file (path);
  g_assert_cmpstr (before, ==, original);

  sw_user_press ("Save");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  g_autofree char *after = sw_session_read_file (path);
  g_assert_nonnull (strstr (after, "(6,7)"));
}

static void
test_failed_save_loses_nothing (void)
{
  g_autofree char *path = sw_session_build_path ("no-such-folder/lost.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  sw_document_set_file (sw_app_get_document (), file, sw_app_get_query ());
  draw_and_try_one ();
  sw_widgets_find ("Could Not Save");
  sw_user_press ("Close");
  sw_widgets_wait_until_gone ("Could Not Save");
  sw_user_press_keys ("Control_L+w");
  sw_user_press ("Save");
  sw_widgets_find ("Could Not Save");
  sw_user_press ("Close");
  sw_app_expect_ways ("2 ways to draw this shape");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/files/any-grid", SW_SCREEN_DESKTOP, test_any_grid);
  sw_app_add_test ("/files/damaged-file", SW_SCREEN_DESKTOP, test_damaged_file);
  sw_app_add_test ("/files/closing-asks-about-tries", SW_SCREEN_DESKTOP,
                   test_closing_asks_about_tries);
  sw_app_add_test ("/files/opening-asks-about-tries", SW_SCREEN_DESKTOP,
                   test_opening_asks_about_tries);
  sw_app_add_test ("/files/changes-are-saved-only-when-asked", SW_SCREEN_DESKTOP,
                   test_changes_are_saved_only_when_asked);
  sw_app_add_test ("/files/failed-save-loses-nothing", SW_SCREEN_DESKTOP,
                   test_failed_save_loses_nothing);
  sw_app_add_test ("/files/changing-grid-asks-about-tries", SW_SCREEN_DESKTOP,
                   test_changing_grid_asks_about_tries);
  return sw_app_run_tests ();
}
