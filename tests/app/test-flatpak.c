/* The installed bundle in its sandbox, driven from outside as a person would. */

#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "support/desktop/screen-reader.h"
#include "support/desktop/session.h"
#include "support/desktop/xvfb.h"

/* Returns: (transfer full): what it prints */
static char *
run_in_sandbox (const char *command, const char *first, const char *second)
{
  g_autofree char *option = g_strconcat ("--command=", command, NULL);
  GSubprocess *process = sw_session_start (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE,
      (const char *[]){ "flatpak", "run", option, SW_APPLICATION_ID, first, second, NULL });
  char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return output;
}

static void
test_command_line (void)
{
  g_autofree char *output = run_in_sandbox ("swipeways-cli", "solve", "{(1,4),(3,5),(5,8)}");

  g_assert_cmpstr (output, ==, "{[1,4,3,5,8]}\n");
}

/* What the desktop and a software centre learn of it. */
static void
test_description (void)
{
  g_autofree char *catalogue =
      run_in_sandbox ("zcat", "/app/share/app-info/xmls/" SW_APPLICATION_ID ".xml.gz", NULL);
  g_autofree char *path = g_build_filename (g_getenv ("FLATPAK_USER_DIR"), "exports/share/mime",
                                            "packages", SW_APPLICATION_ID ".mime.xml", NULL);
  g_autofree char *mime_type = sw_session_read_file (path);

  g_assert_nonnull (strstr (catalogue, "<name>Swipeways</name>"));
  g_assert_nonnull (strstr (mime_type, "*.swipeways"));
  g_assert_nonnull (strstr (mime_type, "<generic-icon name=\"" SW_APPLICATION_ID));
}

static GSubprocess *
start_app (const char *locale)
{
  g_autofree char *option = g_strconcat ("--env=LC_ALL=", locale, NULL);
  GSubprocess *app = sw_session_start (
      G_SUBPROCESS_FLAGS_NONE,
      (const char *[]){ "flatpak", "run", "--die-with-parent", "--unset-env=GSETTINGS_BACKEND",
                        "--env=G_DEBUG=fatal-criticals", option, SW_APPLICATION_ID, NULL });

  SW_WAIT_UNTIL (sw_xvfb_count_windows () == 1);
  return app;
}

static void
quit (GSubprocess *app)
{
  sw_xvfb_press_keys ("Control_L+q");
  SW_WAIT_UNTIL (g_subprocess_get_identifier (app) == NULL);
  g_assert_true (g_subprocess_get_successful (app));
  SW_WAIT_UNTIL (sw_xvfb_count_windows () == 0);
}

static void
draw_a_z (void)
{
  static const char *const corners[] = { "Row 1, column 1", "Row 1, column 3", "Row 3, column 1",
                                         "Row 3, column 3" };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
    g_autoptr (SwAccessible) dot = sw_screen_reader_find (corners[i]);

    sw_xvfb_move (dot->centre);
    sw_xvfb_set_button (TRUE);
  }
  sw_xvfb_set_button (FALSE);
}

/* In the portal's dialog. */
static void
choose_file (const char *path)
{
  sw_screen_reader_wait_for ("File Chooser Widget");
  SW_WAIT_UNTIL (sw_xvfb_count_windows () == 2);
  sw_xvfb_choose_file (path);
}

static gboolean
file_holds (const char *path, const char *text)
{
  g_autofree char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && strstr (contents, text) != NULL;
}

/* The portal hands files over through FUSE, which a container may keep from a plain user. */
static gboolean
can_hand_files_over (void)
{
  return access ("/dev/fuse", R_OK | W_OK) == 0;
}

static void
test_window (void)
{
  GSubprocess *app = start_app ("C.UTF-8");

  draw_a_z ();
  sw_screen_reader_wait_for ("4 ways to draw this shape");
  sw_screen_reader_wait_for ("Way 4");
  quit (app);
}

static void
test_files (void)
{
  if (!can_hand_files_over ()) {
    g_test_skip ("The portal needs /dev/fuse, which this user may not open");
    return;
  }

  g_autofree char *saved = sw_session_build_path ("phone.swipeways");
  g_autofree char *sheet = sw_session_build_path ("ways.pdf");
  GSubprocess *app = start_app ("C.UTF-8");

  draw_a_z ();
  sw_screen_reader_wait_for ("4 ways to draw this shape");
  sw_xvfb_press_keys ("Control_L+s");
  choose_file (saved);
  sw_screen_reader_wait_for ("phone.swipeways");
  g_assert_true (file_holds (saved, "(4,6)"));
  quit (app);

  /* Only the portal leads there. */
  g_autofree char *hidden = g_strdup_printf ("test ! -e '%s'", saved);
  g_free (run_in_sandbox ("sh", "-c", hidden));

  app = start_app ("C.UTF-8");
  sw_screen_reader_wait_for ("Draw a shape");
  sw_xvfb_press_keys ("Control_L+o");
  choose_file (saved);
  sw_screen_reader_wait_for ("4 ways to draw this shape");

  sw_xvfb_press_keys ("Control_L+e");
  sw_screen_reader_wait_for ("Export…");
  sw_xvfb_press_keys ("Alt_L+e");
  choose_file (sheet);
  SW_WAIT_UNTIL (g_file_test (sheet, G_FILE_TEST_EXISTS));
  g_assert_true (file_holds (sheet, "%PDF-"));
  quit (app);
}

static guint
count_files_in (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

/* GTK 4.18 gives a menu's items no names. */
static gboolean
menu_is_open (void)
{
  g_autoptr (GPtrArray) all = sw_screen_reader_read_all ();

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (((SwAccessible *) all->pdata[i])->role, "menu item"))
      return TRUE;
  return FALSE;
}

/* A search is saved again and again, over days, through a path that the portal gave once. */
static void
test_search (void)
{
  if (!can_hand_files_over ()) {
    g_test_skip ("The portal needs /dev/fuse, which this user may not open");
    return;
  }

  g_autofree char *folder = sw_session_build_path ("searches");
  g_autofree char *saved = g_build_filename (folder, "locked.swipeways", NULL);
  const char *old = "[Swipeways]\nVersion=1\nGrid=3x3\nRules=strict\nShape={}\n"
                    "[Tried]\nPatterns=0,3,6,7;\nCount=1\n";

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_true (g_file_set_contents (saved, old, -1, NULL));
  GSubprocess *app = start_app ("C.UTF-8");
  sw_screen_reader_wait_for ("Draw a shape");
  sw_xvfb_press_keys ("Control_L+o");
  choose_file (saved);
  sw_screen_reader_wait_for ("locked.swipeways");
  sw_xvfb_press_keys ("Control_L+s");
  SW_WAIT_UNTIL (file_holds (saved, "Version=3"));
  quit (app);

  g_autofree char *first = sw_session_read_file (saved);
  app = start_app ("C.UTF-8");
  sw_screen_reader_press ("Continue with locked.swipeways");
  sw_screen_reader_wait_for ("Try this next");
  sw_screen_reader_press ("Not This One");
  SW_WAIT_UNTIL (!file_holds (saved, first) && count_files_in (folder) == 1);

  sw_xvfb_press_keys ("Control_L+p");
  sw_screen_reader_wait_for ("Print to File");
  SW_WAIT_UNTIL (sw_xvfb_count_windows () == 2);
  sw_xvfb_press_keys ("Escape");
  SW_WAIT_UNTIL (sw_xvfb_count_windows () == 1);

  sw_xvfb_press_keys ("F10");
  SW_WAIT_UNTIL (menu_is_open ());
  sw_xvfb_press_keys ("d");
  sw_screen_reader_wait_for ("Delete the Saved File?");
  sw_xvfb_press_keys ("Alt_L+d");
  sw_screen_reader_wait_for ("File deleted");
  g_assert_cmpuint (count_files_in (folder), ==, 0);
  quit (app);
}

static void
test_no_debug_data (void)
{
  g_autofree char *found = run_in_sandbox ("sh", "-c", "find /app -name '*.debug' -o -name '*.c'");

  g_assert_cmpstr (found, ==, "");
}

/* A bundle loses its catalogues unless the manifest keeps them with the app. */
static void
test_translation (void)
{
  g_autofree char *catalogue =
      sw_session_read_file (g_test_get_filename (G_TEST_DIST, "po", "de.po", NULL));
  g_auto (GStrv) parts =
      g_regex_split_simple ("msgid \"Draw a shape\"\nmsgstr \"(.+)\"", catalogue, 0, 0);
  g_assert_cmpuint (g_strv_length (parts), ==, 3);

  GSubprocess *app = start_app ("de_DE.UTF-8");
  sw_screen_reader_wait_for (parts[1]);
  quit (app);
}

/* The document portal has to be where the sandbox expects it: in the user's usual folder. */
static void
start_portals (void)
{
  g_autofree char *runtime_folder = g_strdup_printf ("/run/user/%u", getuid ());

  if (g_strcmp0 (g_getenv ("SW_PRIVATE_RUNTIME_DIR"), runtime_folder) != 0)
    g_error ("Run this through ./dev flatpak --offline, which keeps it off your own session");
  g_setenv ("XDG_RUNTIME_DIR", runtime_folder, TRUE);
  g_setenv ("XDG_CURRENT_DESKTOP", "GNOME", TRUE);
  if (!can_hand_files_over ())
    return;
  sw_session_start_service ("/usr/libexec/flatpak-portal", "org.freedesktop.portal.Flatpak");
  sw_session_start_service ("/usr/libexec/xdg-permission-store",
                            "org.freedesktop.impl.portal.PermissionStore");
  sw_session_start_service ("/usr/libexec/xdg-document-portal", "org.freedesktop.portal.Documents");
  sw_session_start_service ("/usr/libexec/xdg-desktop-portal-gtk",
                            "org.freedesktop.impl.portal.desktop.gtk");
  sw_session_start_service ("/usr/libexec/xdg-desktop-portal", "org.freedesktop.portal.Desktop");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sw_session_begin ();
  sw_xvfb_start ();
  sw_screen_reader_start ();
  start_portals ();
  g_test_add_func ("/flatpak/command-line", test_command_line);
  g_test_add_func ("/flatpak/description", test_description);
  g_test_add_func ("/flatpak/window", test_window);
  g_test_add_func ("/flatpak/files", test_files);
  g_test_add_func ("/flatpak/search", test_search);
  g_test_add_func ("/flatpak/no-debug-data", test_no_debug_data);
  g_test_add_func ("/flatpak/translation", test_translation);

  const int status = g_test_run ();
  sw_session_end ();
  return status;
}
