/* Solve's puzzle and its file. */

#include "app/tries.h"
#include "support/desktop/app.h"
#include "support/literals.h"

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
  SwWork work = sw_work_on_grid (SW_WORK_PUZZLE, sw_grid_get (2, 5));

  work.query.marks.sure = sw_test_shape (work.query.grid, "0-1-5-6");
  g_autoptr (GBytes) bytes = sw_work_serialize (&work);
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

  sw_document_set_saved (sw_app_get_document (), file,
                         sw_document_get_work (sw_app_get_document ()));
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press_keys ("Control_L+w");
  sw_user_press ("Save");
  sw_widgets_find ("Could Not Save");
  sw_user_press ("Close");
  sw_app_expect_ways ("3 ways to draw this shape");
}

static void
test_edit_while_closing_waits_for_a_save (void)
{
  g_autofree char *path = sw_session_build_path ("wide.swipeways");
  const SwShape line = sw_test_shape (sw_grid_get (2, 5), "7-8");

  open_saved_work ();
  sw_widgets_find ("wide.swipeways");
  /* The save's result cannot arrive before the main loop next runs. */
  g_action_group_activate_action (G_ACTION_GROUP (sw_app_get_window ()), "save", NULL);
  gtk_window_close (GTK_WINDOW (sw_app_get_window ()));
  sw_document_mark (sw_app_get_document (), &line, SW_MARK_SURE);
  sw_widgets_find ("Save Changes?");
  sw_user_press ("Save");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);

  g_autofree char *saved = sw_session_read_file (path);
  g_assert_nonnull (strstr (saved, "(7,8)"));
}

static void
test_reopening_after_saving_keeps_the_changes (void)
{
  open_saved_work ();
  sw_widgets_find ("wide.swipeways");
  sw_user_draw ("Shape", "6-7");
  sw_window_open (sw_app_get_window (), sw_document_get_file (sw_app_get_document ()));
  sw_widgets_find ("Opening “wide.swipeways” replaces*");
  sw_user_press ("Save");
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_document ()));
  sw_widgets_wait_until_gone ("Save Changes?");
  sw_app_assert_shape ("0-1-5-6-7");
}

static void
test_new_grid_leaves_the_file_alone (void)
{
  g_autofree char *path = sw_session_build_path ("wide.swipeways");

  open_saved_work ();
  sw_widgets_find ("wide.swipeways");
  sw_user_draw ("Shape", "7-8");
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.grid", "i", 4);
  sw_user_press ("Save First");
  sw_widgets_find ("Grid size: 4 by 4");
  g_assert_null (sw_document_get_file (sw_app_get_document ()));

  g_autofree char *saved = sw_session_read_file (path);
  g_assert_nonnull (strstr (saved, "(7,8)"));
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/files/any-grid", SW_SCREEN_DESKTOP, test_any_grid);
  sw_app_add_test ("/files/damaged-file", SW_SCREEN_DESKTOP, test_damaged_file);
  sw_app_add_test ("/files/changes-are-saved-only-when-asked", SW_SCREEN_DESKTOP,
                   test_changes_are_saved_only_when_asked);
  sw_app_add_test ("/files/failed-save-loses-nothing", SW_SCREEN_DESKTOP,
                   test_failed_save_loses_nothing);
  sw_app_add_test ("/files/edit-while-closing-waits-for-a-save", SW_SCREEN_DESKTOP,
                   test_edit_while_closing_waits_for_a_save);
  sw_app_add_test ("/files/reopening-after-saving-keeps-the-changes", SW_SCREEN_DESKTOP,
                   test_reopening_after_saving_keeps_the_changes);
  sw_app_add_test ("/files/new-grid-leaves-the-file-alone", SW_SCREEN_DESKTOP,
                   test_new_grid_leaves_the_file_alone);
  return sw_app_run_tests ();
}
