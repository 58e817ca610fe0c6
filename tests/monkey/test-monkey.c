/* A monkey at the window: thousands of steps of quick real input, on every page, with animations
 * on. It fails on a crash, on any warning, and on an object that outlives its window.
 *
 * SW_MONKEY_SEED picks another run. Animations and workers keep their own time, so a seed does not
 * always take the same path; the log says which path it took. */

#include "monkey/antics.h"
#include "support/desktop/recover.h"
#include "support/desktop/xvfb.h"

enum {
  STEPS_IN_A_ROUND = 250,
  /* Left alone, it would spend most of a round elsewhere. */
  STEPS_BETWEEN_RETURNS = 25,
};

/* A stretch of the run, which begins with a fresh window. */
typedef struct {
  const char *page;
  SwScreen screen;
  /* With a file, Save needs no dialog, and so can be held down. */
  gboolean has_file;
  guint32 seed;
} Round;

static void
open_a_saved_search (void)
{
  g_autofree char *contents = sw_session_read_file (
      g_test_get_filename (G_TEST_DIST, "tests", "saved", "fixtures", "version-1.swipeways", NULL));
  g_autofree char *path = sw_session_build_path ("monkey.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  sw_window_open (sw_app_get_window (), file);
  SW_WAIT_UNTIL (sw_document_get_file (sw_app_get_search ()) != NULL);
}

/* Backs out of a dialog that is not ours, or opens the window again if it was closed. */
static void
come_home (const Round *round)
{
  for (gint64 began = g_get_monotonic_time (); !sw_monkey_is_at_home ();) {
    if (sw_app_get_window () == NULL) {
      sw_app_close_window ();
      sw_app_open_window (round->screen);
    } else if (sw_xvfb_count_windows () > 0) {
      sw_user_press_keys ("Escape");
    }
    sw_session_keep_waiting (began, "the way back to the window");
  }
}

static void
show_page (const char *page)
{
  GActionGroup *actions = G_ACTION_GROUP (sw_app_get_window ());

  g_action_group_change_action_state (actions, "page", g_variant_new_string (page));
  g_autoptr (GVariant) shown = g_action_group_get_action_state (actions, "page");
  g_assert_cmpstr (g_variant_get_string (shown, NULL), ==, page);
}

static void
test_round (gconstpointer data)
{
  const Round *round = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (round->seed);

  sw_app_open_window (round->screen);
  if (round->has_file)
    open_a_saved_search ();

  for (guint step = 0; step < STEPS_IN_A_ROUND; step++) {
    if (step % STEPS_BETWEEN_RETURNS == 0) {
      show_page (round->page);
      sw_widgets_settle ();
      come_home (round);
    }
    sw_antic_perform (rand);
    sw_widgets_settle ();
    come_home (round);
  }
  sw_app_close_window ();
}

int
main (int argc, char **argv)
{
  static const char *const pages[] = { "solve", "recover", "rate", "count" };
  static const struct {
    const char *name;
    SwScreen screen;
    gboolean has_file;
  } settings[] = {
    { "desktop", SW_SCREEN_DESKTOP, FALSE },
    { "desktop-with-a-file", SW_SCREEN_DESKTOP, TRUE },
    { "phone-with-a-file", SW_SCREEN_PHONE, TRUE },
  };
  const char *chosen_seed = g_getenv ("SW_MONKEY_SEED");
  guint32 seed = chosen_seed != NULL ? 100 * g_ascii_strtoull (chosen_seed, NULL, 10) : 0;

  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_recover_serve_notifications ();
  /* No real printer is looked for. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-print-backends",
                "file", NULL);

  for (gsize page = 0; page < G_N_ELEMENTS (pages); page++) {
    for (gsize i = 0; i < G_N_ELEMENTS (settings); i++) {
      const Round round = { pages[page], settings[i].screen, settings[i].has_file, seed++ };
      g_autofree char *path = g_strdup_printf ("/monkey/%s/%s", round.page, settings[i].name);

      g_test_add_data_func_full (path, g_memdup2 (&round, sizeof round), test_round, g_free);
    }
  }
  return sw_app_run_tests ();
}
