/* Commands act on the page in view, and opened text brings nothing stale with it. */

#include "app/model/preferences.h"
#include "app/page.h"
#include "support/desktop/app.h"
#include "support/literals.h"

static gboolean
is_enabled (const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (sw_app_get_window ()), action);
}

static void
assert_copies (const char *expected)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (sw_app_get_window ()));
  g_auto (GValue) value = G_VALUE_INIT;

  sw_user_press_keys ("Control_L+c");
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                                 g_value_init (&value, G_TYPE_STRING), NULL));
  g_assert_cmpstr (g_value_get_string (&value), ==, expected);
}

/* Returns: (transfer full) */
static GBytes *
export_picture (const char *board, guint subject)
{
  SwPage *page = SW_PAGE (gtk_widget_get_ancestor (sw_widgets_find (board), SW_TYPE_PAGE));
  SwExportOffer offer = { 0 };

  SW_PAGE_GET_IFACE (page)->offer_exports (page, &offer);
  SwExportJob *job = SW_PAGE_GET_IFACE (page)->make_export (
      page, &(SwExportChoice){ .subject = offer.subjects[subject], .format = SW_PICTURE_PNG });
  GBytes *picture = job->make (job, &(SwMonitor){ 0 }, NULL);

  sw_export_job_free (job);
  return picture;
}

static void
test_commands_follow_the_page (void)
{
  static const char *const actions[] = { "undo",   "copy",  "copy-shape", "copy-image",
                                         "export", "print", "save",       "save-as" };

  sw_user_draw ("Shape", "1-4 3-5-8");
  sw_user_press ("Way 1. *");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_assert_true (is_enabled (actions[i]));
  sw_user_press ("Rate");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_assert_false (is_enabled (actions[i]));

  sw_user_draw ("Pattern", "0-3-6-7");
  assert_copies ("0,3,6,7");
  sw_user_press ("Count");
  g_assert_false (is_enabled ("undo"));
  sw_user_press ("Solve");
  assert_copies ("1,4,3,5,8");
}

static void
test_rate_has_its_own_history (void)
{
  sw_user_draw ("Shape", "0-2");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-3-6-7");
  sw_user_draw ("Pattern", "2-5-8-7");
  sw_user_press ("Undo");
  assert_copies ("0,3,6,7");
  sw_user_press ("Undo");
  sw_widgets_find ("Draw a pattern");
  g_assert_false (is_enabled ("undo"));
  sw_user_press ("Redo");
  sw_user_press ("Redo");
  assert_copies ("2,5,8,7");

  sw_user_press ("Solve");
  sw_app_assert_shape ("0-2");
}

static void
test_rate_exports_its_pattern (void)
{
  const SwPattern pattern = SW_PATTERN (0, 3, 6, 7);
  const SwShape shape = sw_pattern_get_shape (&pattern, sw_grid_get_default ());
  const SwQuery query = sw_query_for_shape (sw_grid_get_default (), SW_RULES_STRICT, &shape);
  const SwPictureRequest request = { .subject = SW_SUBJECT_PATTERN,
                                     .format = SW_PICTURE_PNG,
                                     .pattern = pattern };
  g_autoptr (GBytes) expected = sw_export_picture (&query, &request, &(SwMonitor){ 0 }, NULL);

  sw_user_draw ("Shape", "1-4 3-5-8");
  sw_user_press ("Way 1. *");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-3-6-7");
  g_autoptr (GBytes) exported = export_picture ("Pattern", 0);
  g_assert_true (g_bytes_equal (exported, expected));

  sw_user_press_keys ("Control_L+e");
  sw_widgets_find ("The pattern");
  g_assert_null (sw_widgets_look_for ("Patterns on a sheet"));
  sw_user_press ("Cancel");
}

static void
open_text (const char *text)
{
  g_autofree char *path = sw_session_build_path ("shape.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  sw_window_open (sw_app_get_window (), file);
}

static void
test_opened_text_drops_old_clues (void)
{
  const SwClues four_dots = { .min_length = 4, .max_length = 4 };

  sw_workspace_ask_instead (sw_app_get_workspace (), &(SwShape){ 0 }, &four_dots);
  open_text ("(0,1) (1,2) (2,4) (4,7)");
  SW_WAIT_UNTIL (!sw_marks_is_empty (&sw_app_get_query ()->marks));
  sw_widgets_find ("Shape replaced");
  sw_app_expect_ways ("3 ways to draw this shape");
  sw_user_press ("Undo");
  g_assert_cmpuint (sw_app_get_query ()->clues.max_length, ==, 4);
}

static void
test_dot_names_of_a_text_are_not_stored (void)
{
  GAction *choice = sw_preferences_get_naming_action ();
  SwNaming naming;

  open_text ("(0,1) (1,2) (2,4) (4,7)");
  sw_widgets_find ("3 ways to draw this shape");
  g_assert_true (sw_preferences_get_naming (sw_grid_get_default (), &naming));
  g_autoptr (GVariant) stored = g_settings_get_user_value (sw_preferences_get (), "dot-naming");
  g_assert_null (stored);

  g_action_activate (choice, g_variant_new_string ("hidden"));
  g_assert_false (sw_preferences_get_naming (sw_grid_get_default (), &naming));
  g_action_activate (choice, g_variant_new_string ("letters"));
  g_autofree char *chosen = g_settings_get_string (sw_preferences_get (), "dot-naming");
  g_assert_cmpstr (chosen, ==, "letters");
}

/* The fixture fails the test if any widget outlives the window. */
static void
test_closing_with_a_popover_open (void)
{
  sw_user_press ("Rate");
  sw_user_press ("What to Suggest");
  sw_widgets_find ("No jumps");
}

static void
add (const char *name, GTestFunc test)
{
  g_autofree char *path = g_strconcat ("/pages/", name, NULL);

  sw_app_add_test (path, SW_SCREEN_DESKTOP, test);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  add ("commands-follow-the-page", test_commands_follow_the_page);
  add ("rate-has-its-own-history", test_rate_has_its_own_history);
  add ("rate-exports-its-pattern", test_rate_exports_its_pattern);
  add ("opened-text-drops-old-clues", test_opened_text_drops_old_clues);
  add ("dot-names-of-a-text-are-not-stored", test_dot_names_of_a_text_are_not_stored);
  add ("closing-with-a-popover-open", test_closing_with_a_popover_open);
  return sw_app_run_tests ();
}
