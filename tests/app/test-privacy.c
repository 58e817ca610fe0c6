/* Nothing that is drawn reaches the disk unless it is saved. */

#include <sys/prctl.h>
#include <sys/resource.h>

#include "app/tries.h"
#include "support/desktop/app.h"
#include "support/literals.h"

/* Fonts' and keyboards' caches are the toolkit's, and the same whatever is drawn. */
static void
list_files (GFile *folder, GPtrArray *paths)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::*", G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  while (g_file_enumerator_iterate (children, &info, &child, NULL, NULL) && info != NULL) {
    const char *name = g_file_info_get_name (info);

    if (g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY)
      g_ptr_array_add (paths, g_file_get_path (child));
    else if (!g_str_equal (name, "fontconfig") && !g_str_equal (name, "compose"))
      list_files (child, paths);
  }
}

static void
use_every_page (void)
{
  sw_user_press_keys ("Control_L+l");
  sw_user_type ("a-c-e");
  sw_user_press_keys ("Return");
  sw_user_draw ("Shape", "4-7");
  sw_test_add_try (sw_app_get_search (), &SW_PATTERN (0, 1, 2, 5));
  sw_user_press ("Recover");
  sw_user_press ("Solve");
  sw_user_press ("Way 1. *");
  sw_user_press ("Rate It");
  sw_user_press ("Suggest a Pattern");
  sw_widgets_find ("Someone who saw the shape");
  sw_user_press ("Count");
  sw_widgets_find ("389,112 patterns");
  sw_user_press_keys ("Control_L+q");
  sw_user_press ("Discard");
  SW_WAIT_UNTIL (sw_app_get_window () == NULL);
}

static void
test_home_holds_only_settings (void)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  use_every_page ();
  g_settings_sync ();
  list_files (home, paths);
  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    g_assert_cmpstr ((char *) paths->pdata[i] + strlen (g_get_home_dir ()), ==,
                     "/.config/glib-2.0/settings/keyfile");

  g_autofree char *settings = sw_session_read_file (paths->pdata[0]);
  g_assert_true (g_regex_match_simple (
      "^\\[[^]]*\\]\n((window-(width|height)=\\d+|window-maximized=false|dot-naming='letters')\n)+$",
      settings, 0, 0));
}

static void
test_no_core_dump (void)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_CORE, &limit));
  g_assert_cmpuint (limit.rlim_cur, ==, 0);
  /* The portal refuses a process that is not dumpable, and then no file dialog opens. */
  g_assert_cmpint (prctl (PR_GET_DUMPABLE), ==, 1);
}

static void
allow_core_dumps (void)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_CORE, &limit));
  limit.rlim_cur = limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_CORE, &limit));
}

int
main (int argc, char **argv)
{
  /* Settings go to a file, as they do in the Flatpak. */
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  allow_core_dumps ();
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/privacy/home-holds-only-settings", SW_SCREEN_DESKTOP,
                   test_home_holds_only_settings);
  sw_app_add_test ("/privacy/no-core-dump", SW_SCREEN_DESKTOP, test_no_core_dump);
  return sw_app_run_tests ();
}
