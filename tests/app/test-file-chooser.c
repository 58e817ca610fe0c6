/* Saving, opening and exporting, through GTK's own file chooser. */

#include <glib/gstdio.h>

#include "export/picture.h"
#include "support/desktop/recover.h"
#include "support/literals.h"

static void
test_save_and_open (void)
{
  g_autofree char *path = sw_session_build_path ("phone.swipeways");
  GStatBuf status;

  sw_user_draw ("Shape", "0-2-4-7");
  sw_document_add_tried (sw_app_get_document (), &SW_PATTERN (1, 0, 2, 4, 7), SW_TRIED_NOW);
  g_autoptr (SwQuery) saved = sw_query_copy (sw_app_get_query ());
  sw_user_press_keys ("Control_L+s");
  g_assert_cmpstr (sw_user_read_suggested_name (), ==, "My shape.swipeways");
  sw_user_choose_file (path);
  sw_widgets_find ("phone.swipeways");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  sw_user_press_keys ("Control_L+w");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
  sw_app_open_window (SW_SCREEN_DESKTOP);
  sw_user_press_keys ("Control_L+o");
  sw_user_choose_file (path);
  sw_widgets_find ("2 ways to draw this shape");
  g_assert_true (sw_query_equal (sw_app_get_query (), saved));
}

static void
test_save_a_search (void)
{
  g_autofree char *path = sw_session_build_path ("search.swipeways");

  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Not Yet");
  sw_user_press_keys ("Control_L+s");
  g_assert_cmpstr (sw_user_read_suggested_name (), ==, "My search.swipeways");
  sw_user_choose_file (path);
  SW_WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* Chooses `subject` in the dialog, unless it is NULL.
 * Returns: (transfer full): the contents of the file
 */
static char *
export_to_file (const char *subject, const char *name)
{
  g_autofree char *path = sw_session_build_path (name);

  sw_user_press_keys ("Control_L+e");
  if (subject != NULL) {
    sw_user_press ("What");
    sw_user_press (subject);
  }
  sw_user_press ("Export…");
  sw_user_choose_file (path);
  SW_WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  sw_widgets_find ("Exported");
  return sw_session_read_file (path);
}

static void
test_export (void)
{
  sw_user_draw ("Shape", "1-4 3-5-8");
  g_autofree char *sheet = export_to_file (NULL, "sheet.pdf");
  g_autofree char *shape = export_to_file ("The shape alone", "shape.png");
  g_autofree char *list = export_to_file ("The list as text", "list.txt");
  sw_user_press ("Way 1. *");
  g_autofree char *way = export_to_file (NULL, "way.svg");

  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
  g_assert_true (g_str_has_prefix (shape, "\x89PNG"));
  g_assert_nonnull (strstr (list, "1,4,3,5,8\n"));
  g_assert_nonnull (strstr (way, "<svg"));
}

static void
test_export_similar_list (void)
{
  sw_user_draw ("Shape", "0-2-8-6 6-0");
  sw_widgets_find ("One line removed. *");
  g_autofree char *list = export_to_file ("The list as text", "similar.txt");

  g_assert_nonnull (strstr (list, "0,1,2,5,8,7,6,3\n"));
}

static void
test_export_on_rate (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "1-4-3-6-7");
  g_autofree char *rated = export_to_file (NULL, "rated.svg");

  /* The same pattern, exported from Solve. */
  sw_user_press ("Someone who saw the shape");
  sw_user_press ("Way ?. Row 1, column 2; Row 2, column 2; *");
  g_autofree char *solved = export_to_file (NULL, "solved.svg");

  /* Before that come the glyphs, and a number that cairo gives each new file. */
  g_assert_nonnull (strstr (rated, "\n<rect"));
  g_assert_cmpstr (strstr (rated, "\n<rect"), ==, strstr (solved, "\n<rect"));
}

static void
test_data_set (void)
{
  g_autofree char *path = sw_session_build_path ("survey.csv");

  g_assert_true (g_file_set_contents (path, "id,pattern\n1,0367\n", -1, NULL));
  sw_user_press ("Count");
  sw_widgets_find ("389,112 patterns");
  g_autofree char *why = export_to_file (NULL, "why.svg");
  g_autofree char *people = export_to_file ("What people choose", "people.svg");

  g_assert_cmpuint (strlen (why), !=, strlen (people));

  sw_user_press ("Open a Data Set…");
  sw_user_choose_file (path);
  sw_widgets_find ("survey.csv");
  sw_widgets_find ("1 pattern on 3 × 3.");
  g_autofree char *charts = export_to_file (NULL, "charts.pdf");

  g_assert_true (g_str_has_prefix (charts, "%PDF-"));
}

static void
test_long_sheet_is_warned_of (void)
{
  sw_app_ask_partial (3, "");
  sw_widgets_find ("389,112 *");
  sw_user_press_keys ("Control_L+e");
  sw_user_press ("Patterns on a sheet");
  g_assert_null (sw_widgets_look_for ("This sheet is longer*"));
  sw_user_press ("The first 100");
  sw_widgets_find ("This sheet is longer than the 20 tries that a current phone allows.");
  sw_user_press ("What");
  sw_user_press ("The shape alone");
  sw_widgets_wait_until_gone ("This sheet is longer*");
  sw_user_press ("Cancel");
}

static void
test_export_on_recover (void)
{
  sw_recover_open ();
  sw_recover_guess ("2-1-3-5-7-6", "Yes, It Failed");
  sw_recover_wait_for_next ();
  g_autofree char *exported = export_to_file (NULL, "tries.svg");

  const SwPictureRequest request = { SW_SUBJECT_TRIES, SW_PICTURE_SVG, .limit = 19 };
  g_autoptr (GBytes) bytes = sw_export_picture (sw_app_get_query (), &request, NULL, NULL);
  g_autofree char *expected = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_nonnull (strstr (exported, "\n<rect"));
  g_assert_cmpstr (strstr (exported, "\n<rect"), ==, strstr (expected, "\n<rect"));

  sw_user_press_keys ("Control_L+e");
  sw_user_press ("What");
  g_assert_null (sw_widgets_look_for ("This sheet is longer*"));
  sw_user_press ("A sheet of suggestions");
  sw_widgets_find ("This sheet is longer than the 19 tries that the phone has left.");
  sw_user_press ("Cancel");
}

static void
close_if_disabled (GtkWindow *window, const char *action, gboolean enabled, gpointer user_data)
{
  if (!enabled)
    gtk_window_close (window);
}

static void
test_closing_waits_for_export (void)
{
  g_autofree char *path = sw_session_build_path ("long.pdf");
  GActionGroup *actions = G_ACTION_GROUP (sw_app_get_window ());

  sw_app_ask_partial (3, "");
  sw_user_press_keys ("Control_L+e");
  sw_user_press ("Patterns on a sheet");
  sw_user_press ("The first 1,000");
  sw_user_press ("Export…");
  /* The action is disabled as the export starts, which is the earliest that one could close. */
  g_signal_connect (actions, "action-enabled-changed::export", G_CALLBACK (close_if_disabled),
                    NULL);
  sw_user_choose_file (path);
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);

  g_autofree char *sheet = sw_session_read_file (path);
  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/file-chooser/save-and-open", SW_SCREEN_DESKTOP, test_save_and_open);
  sw_app_add_test ("/file-chooser/save-a-search", SW_SCREEN_DESKTOP, test_save_a_search);
  sw_app_add_test ("/file-chooser/export", SW_SCREEN_DESKTOP, test_export);
  sw_app_add_test ("/file-chooser/export-similar-list", SW_SCREEN_DESKTOP,
                   test_export_similar_list);
  sw_app_add_test ("/file-chooser/export-on-rate", SW_SCREEN_DESKTOP, test_export_on_rate);
  sw_app_add_test ("/file-chooser/data-set", SW_SCREEN_DESKTOP, test_data_set);
  sw_app_add_test ("/file-chooser/export-on-recover", SW_SCREEN_DESKTOP, test_export_on_recover);
  sw_app_add_test ("/file-chooser/long-sheet", SW_SCREEN_DESKTOP, test_long_sheet_is_warned_of);
  sw_app_add_test ("/file-chooser/closing-waits-for-export", SW_SCREEN_DESKTOP,
                   test_closing_waits_for_export);
  return sw_app_run_tests ();
}
