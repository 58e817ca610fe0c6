/* A try is a fact about the phone, and nothing removes one unless the user asks for that. */

#include <unistd.h>

#include "app/model/preferences.h"
#include "reading/input.h"
#include "saved/saved-file.h"
#include "support/desktop/app.h"
#include "support/literals.h"

/* Returns: (transfer full): the file, which holds a shape and `tried`. */
static GFile *
write_work (const char *name, const SwPattern *tried)
{
  g_autofree char *path = sw_session_build_path (name);
  GFile *file = g_file_new_for_path (path);
  g_auto (SwQuery) query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  query.marks.sure = sw_test_shape (query.grid, "0-2-4-7");
  sw_query_add_tried (&query, tried);
  g_assert_true (sw_saved_file_save (&query, file, NULL, NULL));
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

static guint
count_tried_in (GFile *file)
{
  g_autoptr (GBytes) contents = sw_input_read_file (file, NULL, NULL);
  g_autoptr (SwQuery) query = sw_saved_file_parse (contents, NULL);

  return sw_query_get_n_tried (query);
}

static void
try_first_way (void)
{
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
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

  try_first_way ();
  sw_widgets_find ("The File Has Changed");
  g_assert_cmpuint (count_tried_in (changed), ==, 1);
  sw_widgets_find ("Something else has changed “both.swipeways”*");
  sw_user_press ("Combine");
  SW_WAIT_UNTIL (count_tried_in (file) == 3);
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 3);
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
  g_assert_cmpuint (count_tried_in (file), ==, 1);
}

static void
test_new_grid_leaves_the_file_alone (void)
{
  g_autoptr (GFile) file = open_work ("grid.swipeways");

  sw_user_draw ("Shape", "7-8");
  change_grid (4);
  sw_user_press ("Save First");
  sw_widgets_find ("Grid size: 4 by 4");
  g_assert_null (sw_document_get_file (sw_app_get_document ()));
  g_autofree char *saved = sw_session_read_file (g_file_peek_path (file));
  g_assert_nonnull (strstr (saved, "(7,8)"));

  sw_widgets_wait_until_gone ("Save First");
  sw_user_press_keys ("Control_L+w");
  sw_widgets_find ("The number of wrong tries so far will be forgotten*");
  sw_user_press ("Discard");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  g_assert_cmpuint (count_tried_in (file), ==, 1);
}

static void
test_undo_unmarks_no_try (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  try_first_way ();
  sw_user_press ("Rate");
  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("Draw a pattern");
  sw_user_press ("Solve");
  sw_app_assert_shape ("0-2-4-7");
  sw_user_press_keys ("Control_L+z");
  sw_app_assert_shape ("");
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);
}

static void
test_edit_while_closing_waits_for_a_save (void)
{
  g_autoptr (GFile) file = open_work ("late.swipeways");
  const SwShape line = sw_test_shape (sw_grid_get_default (), "7-8");

  /* The save's result cannot arrive before the main loop next runs. */
  g_action_group_activate_action (G_ACTION_GROUP (sw_app_get_window ()), "save", NULL);
  gtk_window_close (GTK_WINDOW (sw_app_get_window ()));
  sw_document_mark (sw_app_get_document (), &line, SW_MARK_SURE);
  sw_widgets_find ("Save Changes?");
  sw_user_press ("Save");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);

  g_autofree char *saved = sw_session_read_file (g_file_peek_path (file));
  g_assert_nonnull (strstr (saved, "(7,8)"));
}

static void
test_reopening_after_saving_keeps_the_changes (void)
{
  g_autoptr (GFile) file = open_work ("again.swipeways");

  sw_user_draw ("Shape", "7-8");
  sw_window_open (sw_app_get_window (), file);
  sw_widgets_find ("Opening “again.swipeways” replaces*");
  sw_user_press ("Save");
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_document ()));
  sw_widgets_wait_until_gone ("Save Changes?");
  sw_app_assert_shape ("0-2-4-7-8");
}

static void
test_undo_brings_back_a_drawing (void)
{
  sw_user_draw ("Shape", "6-8-2");
  g_autoptr (GFile) file = open_work ("over.swipeways");

  sw_user_press ("Undo");
  sw_app_assert_shape ("6-8-2");
  g_assert_cmpuint (count_tried_in (file), ==, 1);
}

static void
test_saving_on_rate_says_what_is_saved (void)
{
  g_autoptr (GFile) file G_GNUC_UNUSED = open_work ("rate.swipeways");

  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-3-6-7");
  sw_user_press_keys ("Control_L+s");
  sw_widgets_find ("*Nothing on this page is saved.");
  g_assert_null (sw_widgets_look_for ("rate.swipeways"));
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
  sw_document_add_tried (sw_app_get_document (), &SW_PATTERN (2, 5, 8, 7), SW_TRIED_NOW);
  SW_WAIT_UNTIL (!sw_document_has_unsaved_work (sw_app_get_document ()));
  g_assert_false (is_last_search (file));
}

static void
test_no_last_search_without_file_history (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", FALSE, NULL);
  g_autoptr (GFile) file = open_work ("private.swipeways");

  g_assert_false (is_last_search (file));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-recent-files-enabled");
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
  add ("new-grid-leaves-the-file-alone", test_new_grid_leaves_the_file_alone);
  add ("undo-unmarks-no-try", test_undo_unmarks_no_try);
  add ("edit-while-closing-waits-for-a-save", test_edit_while_closing_waits_for_a_save);
  add ("reopening-after-saving-keeps-the-changes", test_reopening_after_saving_keeps_the_changes);
  add ("undo-brings-back-a-drawing", test_undo_brings_back_a_drawing);
  add ("search-is-continued-and-forgotten", test_search_is_continued_and_forgotten);
  add ("no-last-search-without-file-history", test_no_last_search_without_file_history);
  add ("saving-on-rate-says-what-is-saved", test_saving_on_rate_says_what_is_saved);
  add ("deleting-asks-first", test_deleting_asks_first);
  add ("open-file-keeps-one-window", test_open_file_keeps_one_window);
  return sw_app_run_tests ();
}
