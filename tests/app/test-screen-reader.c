/* The roles and names that reach a screen reader, read through AT-SPI. */

#include "support/desktop/app.h"
#include "support/desktop/screen-reader.h"

/* `roles` is a regular expression, since AT-SPI has renamed some. */
static void
expect (const char *prefix, const char *roles, const char *name)
{
  g_autoptr (SwAccessible) accessible = sw_screen_reader_find (prefix);

  g_assert_cmpstr (accessible->name, ==, name);
  if (!g_regex_match_simple (roles, accessible->role, G_REGEX_ANCHORED, 0))
    g_error ("“%s” is a %s", name, accessible->role);
}

static void
test_solve (void)
{
  expect ("Row 1, column 1", "(push )?button", "Row 1, column 1");
  sw_user_draw ("Shape", "1-4 3-5-8");
  expect ("1 way to", "label", "1 way to draw this shape");
  expect ("Row 2, column 3;", "(push )?button",
          "Row 2, column 3; joined to row 2, column 2; joined to row 3, column 3");
  expect (
      "Way 1.", "image|grid cell",
      "Way 1. Row 1, column 2; Row 2, column 2; Row 2, column 1; Row 2, column 3; Row 3, column 3");

  sw_user_draw ("Shape", "0-6");
  expect ("No way to", "label|group|panel", "No way to draw this shape");
}

static void
assert_controls_have_names (void)
{
  g_autoptr (GPtrArray) accessibles = sw_screen_reader_read_all ();
  guint n_controls = 0;

  for (guint i = 1; i < accessibles->len; i++) {
    const SwAccessible *accessible = accessibles->pdata[i];

    if (!g_regex_match_simple ("button|check box|switch|page tab$|^text$|entry", accessible->role,
                               0, 0))
      continue;
    n_controls++;
    if (*accessible->name == '\0')
      g_error ("A %s at %.0f, %.0f has no name", accessible->role, accessible->centre.x,
               accessible->centre.y);
  }
  g_assert_cmpuint (n_controls, >, 5);
}

static void
test_controls_have_names (void)
{
  sw_screen_reader_wait_for ("Draw a shape");
  assert_controls_have_names ();
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  assert_controls_have_names ();
  sw_user_press_keys ("F9");
  sw_user_press ("More Kinds of Clue");
  sw_user_press_dots ("Shape", "0");
  assert_controls_have_names ();
  sw_user_press ("Way 1. *");
  sw_user_press ("Rate It");
  sw_widgets_find ("Practise");
  assert_controls_have_names ();
}

static void
test_chart_has_words (void)
{
  sw_user_press ("Count");
  g_autoptr (SwAccessible) chart = sw_screen_reader_find ("Bar chart");

  g_assert_cmpstr (chart->role, ==, "image");
  g_assert_nonnull (strstr (chart->name, "140,704"));
}

static void
test_only_the_page_in_view (void)
{
  sw_user_press ("Rate");
  sw_screen_reader_wait_for ("Practise");

  g_autoptr (GPtrArray) accessibles = sw_screen_reader_read_all ();
  for (guint i = 0; i < accessibles->len; i++)
    g_assert_cmpstr (((const SwAccessible *) accessibles->pdata[i])->name, !=, "New Shape");
  sw_user_press ("Solve");
  sw_screen_reader_wait_for ("New Shape");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sw_session_begin ();
  sw_screen_reader_start ();
  sw_app_start (SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/screen-reader/solve", SW_SCREEN_DESKTOP, test_solve);
  sw_app_add_test ("/screen-reader/controls-have-names", SW_SCREEN_DESKTOP,
                   test_controls_have_names);
  sw_app_add_test ("/screen-reader/chart-has-words", SW_SCREEN_DESKTOP, test_chart_has_words);
  sw_app_add_test ("/screen-reader/page-in-view", SW_SCREEN_DESKTOP, test_only_the_page_in_view);
  return sw_app_run_tests ();
}
