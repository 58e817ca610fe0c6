/* A try is a fact about the phone, and nothing removes one unless the user asks for that. */

#include <unistd.h>

#include "app/model/preferences.h"
#include "app/model/saver.h"
#include "app/tries.h"
#include "support/desktop/app.h"
#include "support/literals.h"

/* Returns: (transfer full): the file, which holds a search with that failed guess. */
static GFile *
write_work (const char *name, const SwPattern *tried)
{
  g_autofree char *path = sw_session_build_path (name);
  GFile *file = g_file_new_for_path (path);
  g_auto (SwWork) work = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  sw_memory_add_guess (&work.query.memory, tried);
  sw_log_add_earlier (&work.log, tried);
  g_assert_true (sw_work_save (&work, file, NULL, NULL));
  return file;
}

static GFile *
open_work (const char *name)
{
  GFile *file = write_work (name, &SW_PATTERN (0, 3, 6, 7));

  sw_window_open (sw_app_get_window (), file);
  sw_widgets_find (name);
  return file;
}

static void
try_one (void)
{
  sw_test_add_try (sw_app_get_search (), &SW_PATTERN (1, 0, 2, 4, 7));
}

static void
change_grid (int side)
{
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.grid", "i", side);
}

static guint
count_windows (void)
{
  return g_list_length (
      gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())));
}

static void
test_open_file_keeps_one_window (void)
{
  g_autoptr (GFile) file = open_work ("once.swipeways");
  g_autofree char *link_path = sw_session_build_path ("link.swipeways");
  g_autoptr (GFile) link = g_file_new_for_path (link_path);
  g_autoptr (GFile) other = write_work ("twice.swipeways", &SW_PATTERN (0, 1, 2, 5));

  g_assert_no_errno (symlink (g_file_peek_path (file), link_path));
  g_application_open (g_application_get_default (), (GFile *[]){ file, link }, 2, "");
  g_assert_cmpuint (count_windows (), ==, 1);

  g_application_open (g_application_get_default (), (GFile *[]){ other, other }, 2, "");
  g_assert_cmpuint (count_windows (), ==, 2);
  GtkWidget *second = GTK_WIDGET (gtk_widget_get_root (sw_widgets_find ("twice.swipeways")));

  /* Nor does Open in the first window take the second one's file. */
  sw_window_open (sw_app_get_window (), other);
  gtk_window_destroy (GTK_WINDOW (second));
  g_application_open (g_application_get_default (), &other, 1, "");
  g_assert_cmpuint (count_windows (), ==, 2);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (sw_widgets_find ("twice.swipeways"))));
}

static void
test_changed_file_keeps_both (void)
{
  g_autoptr (GFile) file = open_work ("both.swipeways");
  g_autoptr (GFile) changed = write_work ("both.swipeways", &SW_PATTERN (2, 5, 8, 7));

  try_one ();
  sw_widgets_find ("The File Has Changed");
  g_assert_cmpuint (sw_test_count_tries_in (changed), ==, 1);
  sw_widgets_find ("Something else has changed “both.swipeways”*");
  sw_user_press ("Combine");
  SW_WAIT_UNTIL (sw_test_count_tries_in (file) == 3);
  g_assert_cmpuint (sw_test_count_tries (sw_app_get_search ()), ==, 3);
}

static void
test_deleted_file_asks (void)
{
  g_autoptr (GFile) file = open_work ("deleted.swipeways");

  g_assert_true (g_file_delete (file, NULL, NULL));
  sw_user_press_keys ("Control_L+w");
  sw_widgets_find ("Save Again?");
  sw_user_press ("Save");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  g_assert_cmpuint (sw_test_count_tries_in (file), ==, 1);
}

static void
test_new_grid_keeps_the_count (void)
{
  g_autoptr (GFile) file = open_work ("grid.swipeways");

  change_grid (4);
  sw_user_press ("Change Grid");
  sw_widgets_find ("Grid size: 4 by 4");
  g_assert_null (sw_document_get_file (sw_app_get_search ()));
  g_assert_cmpuint (sw_test_count_tries (sw_app_get_search ()), ==, 1);

  sw_widgets_wait_until_gone ("Change Grid");
  sw_user_press_keys ("Control_L+w");
  sw_widgets_find ("Save Your Search?");
  sw_user_press ("Discard");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  g_assert_cmpuint (sw_test_count_tries_in (file), ==, 1);
}

static void
test_solve_never_touches_the_search (void)
{
  sw_user_draw ("Shape", "6-8-2");
  g_autoptr (GFile) file = open_work ("apart.swipeways");
  g_autoptr (SwWork) opened = sw_test_read_work (file);

  sw_user_press_keys ("Control_L+z");
  sw_user_press_keys ("Alt_L+1");
  sw_app_assert_shape ("6-8-2");
  for (guint i = 0; i < 5; i++)
    sw_user_press_keys ("Control_L+z");
  sw_user_press ("Example with 4 ways");
  g_assert_false (sw_query_is_blank (sw_app_get_query ()));
  change_grid (4);
  g_assert_true (sw_work_equal (sw_document_get_work (sw_app_get_search ()), opened));

  try_one ();
  SW_WAIT_UNTIL (sw_test_count_tries_in (file) == 2);
}

static void
test_closing_asks_about_each_document (void)
{
  g_autofree char *path = sw_session_build_path ("puzzle.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  const SwWork *puzzle = sw_document_get_work (sw_app_get_document ());

  g_assert_true (sw_work_save (puzzle, file, NULL, NULL));
  sw_document_set_saved (sw_app_get_document (), file, puzzle);
  try_one ();
  sw_user_draw ("Shape", "0-2-4-7");
  for (guint round = 0; round < 2; round++) {
    sw_user_press_keys ("Control_L+q");
    sw_widgets_find ("Save Changes?");
    sw_user_press ("Discard");
    sw_widgets_find ("Save Your Search?");
    sw_widgets_wait_until_gone ("Save Changes?");
    sw_user_press (round == 0 ? "Cancel" : "Discard");
    sw_widgets_wait_until_gone ("Save Your Search?");
  }
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

static void
test_opening_asks_about_tries (void)
{
  g_autoptr (GFile) file = write_work ("other.swipeways", &SW_PATTERN (0, 3, 6, 7));

  try_one ();
  try_one ();
  sw_window_open (sw_app_get_window (), file);
  sw_widgets_find ("Save Your Search?");
  g_assert_cmpuint (sw_test_count_tries (sw_app_get_search ()), ==, 2);
  sw_user_press ("Discard");
  sw_widgets_find ("other.swipeways");
}

static void
test_new_search_asks_and_leaves_no_secret (void)
{
  SwQuery query = *sw_document_get_query (sw_app_get_search ());

  sw_memory_add_guess (&query.memory, &SW_PATTERN (0, 3, 6, 7));
  sw_document_set_query (sw_app_get_search (), &query);
  try_one ();
  sw_user_press_keys ("Alt_L+2");
  sw_user_press_keys ("Control_L+n");
  sw_widgets_find ("Clear This Search?");
  sw_user_press ("Discard");
  sw_widgets_wait_until_gone ("Discard");
  sw_user_press_keys ("Control_L+z");
  g_assert_true (sw_document_is_blank (sw_app_get_search ()));
}

static void
activate (const char *action)
{
  GActionGroup *window = G_ACTION_GROUP (sw_app_get_window ());

  g_assert_true (g_action_group_get_action_enabled (window, action));
  g_action_group_activate_action (window, action, NULL);
}

static gboolean
is_last_search (GFile *file)
{
  g_autoptr (GFile) last = sw_preferences_get_last_search ();

  return sw_is_same_file (last, file);
}

static void
test_search_is_continued_and_forgotten (void)
{
  g_autoptr (GFile) file = write_work ("days.swipeways", &SW_PATTERN (0, 3, 6, 7));

  sw_preferences_set_last_search (file);
  activate ("continue");
  sw_widgets_find ("days.swipeways");
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (sw_app_get_window ()), "continue"));

  activate ("forget-search");
  try_one ();
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_search ()));
  g_assert_false (is_last_search (file));
}

static void
test_no_last_search_without_file_history (void)
{
  g_autoptr (GFile) earlier = write_work ("earlier.swipeways", &SW_PATTERN (0, 3, 6, 7));

  sw_preferences_set_last_search (earlier);
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", FALSE, NULL);
  g_assert_false (is_last_search (earlier));
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (sw_app_get_window ()), "continue"));

  g_autoptr (GFile) file = open_work ("private.swipeways");
  g_assert_false (is_last_search (file));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-recent-files-enabled");
}

static void
test_moved_file_is_not_called_deleted (void)
{
  g_autoptr (GFile) file = open_work ("here.swipeways");
  g_autofree char *elsewhere = sw_session_build_path ("there.swipeways");

  g_assert_no_errno (rename (g_file_peek_path (file), elsewhere));
  activate ("delete-file");
  sw_user_press ("Delete");
  sw_widgets_find ("Could Not Delete");
  g_assert_null (sw_widgets_look_for ("File deleted"));
  sw_user_press ("Close");
}

static void
test_deleting_asks_first (void)
{
  g_autoptr (GFile) file = open_work ("done.swipeways");

  g_assert_true (is_last_search (file));
  activate ("delete-file");
  sw_user_press ("Cancel");
  sw_widgets_wait_until_gone ("Delete the Saved File?");
  g_assert_true (g_file_query_exists (file, NULL));

  activate ("delete-file");
  sw_user_press ("Delete");
  sw_widgets_find ("File deleted");
  g_assert_false (g_file_query_exists (file, NULL));
  g_assert_false (is_last_search (file));
  sw_widgets_wait_until_gone ("Delete the Saved File?");
  sw_user_press_keys ("Control_L+w");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

static void
add (const char *name, GTestFunc test)
{
  g_autofree char *path = g_strconcat ("/lost-work/", name, NULL);

  sw_app_add_test (path, SW_SCREEN_DESKTOP, test);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  add ("changed-file-keeps-both", test_changed_file_keeps_both);
  add ("deleted-file-asks", test_deleted_file_asks);
  add ("new-grid-keeps-the-count", test_new_grid_keeps_the_count);
  add ("solve-never-touches-the-search", test_solve_never_touches_the_search);
  add ("closing-asks-about-each-document", test_closing_asks_about_each_document);
  add ("opening-asks-about-tries", test_opening_asks_about_tries);
  add ("new-search-asks-and-leaves-no-secret", test_new_search_asks_and_leaves_no_secret);
  add ("moved-file-is-not-called-deleted", test_moved_file_is_not_called_deleted);
  add ("search-is-continued-and-forgotten", test_search_is_continued_and_forgotten);
  add ("no-last-search-without-file-history", test_no_last_search_without_file_history);
  add ("deleting-asks-first", test_deleting_asks_first);
  add ("open-file-keeps-one-window", test_open_file_keeps_one_window);
  return sw_app_run_tests ();
}
