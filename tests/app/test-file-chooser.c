/* Saving, opening, exporting and printing, through GTK's own dialogs. */

#include <glib/gstdio.h>
#include <gtk/gtkunixprint.h>

#include "app/model/preferences.h"
#include "app/tries.h"
#include "support/desktop/app.h"
#include "support/literals.h"

static void
test_save_and_open (void)
{
  g_autofree char *path = sw_session_build_path ("phone.swipeways");
  GStatBuf status;

  sw_user_draw ("Shape", "0-2-4-7");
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
  sw_widgets_find ("3 ways to draw this shape");
  g_assert_true (sw_query_equal (sw_app_get_query (), saved));
}

static void
begin_search (void)
{
  SwQuery query = *sw_document_get_query (sw_app_get_search ());

  sw_memory_add_guess (&query.memory, &SW_PATTERN (0, 1, 2, 5, 8));
  sw_document_set_query (sw_app_get_search (), &query);
  sw_test_add_try (sw_app_get_search (), &SW_PATTERN (0, 1, 2, 5, 8));
  sw_user_press ("Recover");
}

static void
test_continue_finds_a_moved_search (void)
{
  g_autofree char *path = sw_session_build_path ("search.swipeways");
  g_autofree char *moved = sw_session_build_path ("moved.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  begin_search ();
  sw_user_press_keys ("Control_L+s");
  g_assert_cmpstr (sw_user_read_suggested_name (), ==, "My search.swipeways");
  sw_user_choose_file (path);
  sw_widgets_find ("search.swipeways");
  sw_user_press_keys ("Control_L+w");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);

  g_assert_no_errno (g_rename (path, moved));
  sw_app_open_window (SW_SCREEN_DESKTOP);
  sw_preferences_set_last_search (file);
  sw_user_press ("Continue with search.swipeways");
  sw_user_press ("Find It…");
  sw_user_choose_file (moved);
  sw_widgets_find ("moved.swipeways");
  g_assert_cmpuint (sw_test_count_tries (sw_app_get_search ()), ==, 1);
}

/* A page offers nothing until its worker has answered. */
static void
wait_until_exportable (void)
{
  SW_WAIT_UNTIL (
      g_action_group_get_action_enabled (G_ACTION_GROUP (sw_app_get_window ()), "export"));
}

/* Chooses `subject` in the dialog, unless it is NULL.
 * Returns: (transfer full): the contents of the file
 */
static char *
export_to_file (const char *subject, const char *name)
{
  g_autofree char *path = sw_session_build_path (name);

  wait_until_exportable ();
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
test_export_on_recover (void)
{
  begin_search ();
  g_autofree char *sheet = export_to_file (NULL, "tries.pdf");

  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
}

static gboolean
is_whole_pdf (const char *path)
{
  g_autofree char *contents = NULL;
  gsize length = 0;

  return g_file_get_contents (path, &contents, &length, NULL) && length > 6 &&
         g_str_equal (contents + length - 6, "%%EOF\n");
}

/* Prints the page in view to a file. Returns: (transfer full): the text on its sheets. */
static char *
print_and_read (void)
{
  g_autofree char *path = sw_session_build_path ("printed.pdf");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  const char *const command[] = { "pdftotext", "-q", path, "-", NULL };
  char *text = NULL;

  g_remove (path);
  wait_until_exportable ();
  sw_user_press_keys ("Control_L+p");

  GtkRoot *dialog = gtk_widget_get_root (sw_widgets_find ("Print to File"));
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_unix_dialog_set_settings (GTK_PRINT_UNIX_DIALOG (dialog), settings);
  sw_user_press_keys ("Alt_L+p");
  sw_widgets_wait_until_gone ("Print to File");
  SW_WAIT_UNTIL (is_whole_pdf (path));
  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, NULL, NULL, NULL));
  return text;
}

static void
assert_prints (const char *words)
{
  g_autofree char *text = print_and_read ();

  if (strstr (text, words) == NULL)
    g_error ("“%s” is not on the sheet, which says: %s", words, text);
}

static void
test_every_page_prints (void)
{
  /* No real printer is looked for. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  sw_user_draw ("Shape", "0-2-4-7");
  assert_prints ("3 ways");
  begin_search ();
  assert_prints ("Try 7");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-3-6-7");
  assert_prints ("4");
  sw_user_press ("Count");
  assert_prints ("389,112");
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
  sw_app_add_test ("/file-chooser/continue", SW_SCREEN_DESKTOP, test_continue_finds_a_moved_search);
  sw_app_add_test ("/file-chooser/export", SW_SCREEN_DESKTOP, test_export);
  sw_app_add_test ("/file-chooser/export-on-rate", SW_SCREEN_DESKTOP, test_export_on_rate);
  sw_app_add_test ("/file-chooser/data-set", SW_SCREEN_DESKTOP, test_data_set);
  sw_app_add_test ("/file-chooser/export-on-recover", SW_SCREEN_DESKTOP, test_export_on_recover);
  sw_app_add_test ("/file-chooser/print", SW_SCREEN_DESKTOP, test_every_page_prints);
  sw_app_add_test ("/file-chooser/closing-waits-for-export", SW_SCREEN_DESKTOP,
                   test_closing_waits_for_export);
  return sw_app_run_tests ();
}
