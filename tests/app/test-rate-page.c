/* The Rate page. */

#include "support/desktop/app.h"
#include "support/literals.h"
#include "support/oracle.h"

static const SwPattern *
get_pattern (void)
{
  return &sw_app_get_scene (sw_widgets_find ("Pattern"))->pattern;
}

static void
test_draw_as_on_a_phone (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2");
  sw_widgets_find ("Too short so far");

  /* A new stroke starts afresh, and going back over 1 and 0 adds neither. */
  sw_user_draw ("Pattern", "1-0-2-4-7");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (1, 0, 2, 4, 7)));
  sw_widgets_find ("Guess * of 76*");
  sw_user_press ("Clear");
  sw_widgets_find ("Draw a pattern");
}

static void
test_report (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  sw_widgets_find ("Very weak");
  sw_widgets_find ("Guess 3 of 389,112: gets in with no wait");
  sw_widgets_find ("Guess 1 of 40: *");
  sw_widgets_find ("Guess 1 of 4: *");
  sw_widgets_find ("Hide the trail");

  sw_user_press ("Get a random pattern");
  sw_widgets_find ("Hard to guess");
  sw_widgets_find ("Guess * of 389,112\nNewest phones: runs out of tries\nOlder phones: * years *");
  sw_widgets_find ("Chosen at random from * patterns that are hard to guess");
  g_assert_null (sw_widgets_look_for ("Get a random pattern"));
}

static void
test_to_and_from_solve (void)
{
  sw_user_draw ("Shape", "1-4 3-5-8");
  sw_user_press ("Way 1. *");
  sw_user_press ("Rate It");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (1, 4, 3, 5, 8)));

  sw_user_draw ("Pattern", "0-2-6-8");
  sw_user_press ("Someone who saw the shape");
  sw_app_assert_shape ("0-2-6-8");
  sw_app_expect_ways ("4 ways to draw this shape");
}

static void
test_suggestion (void)
{
  SwQuery limits = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  limits.clues =
      (SwClues){ .min_length = 6, .max_length = 7, .no_knight_moves = TRUE, .no_jumps = TRUE };
  sw_user_press ("Rate");
  for (int i = 0; i < 3; i++) {
    sw_user_press ("Suggest a Pattern");
    sw_widgets_find ("Someone who saw the shape");
    const SwShape shape = sw_pattern_get_shape (get_pattern (), limits.grid);

    g_assert_true (sw_oracle_fits (&limits, get_pattern (), &shape));
    sw_widgets_find ("Hard to guess");
  }
}

/* Returns the one that is then on the board. */
static SwPattern
suggest (void)
{
  sw_user_press ("Suggest a Pattern");
  sw_widgets_find ("Suggestion 1. *");
  sw_widgets_find ("Someone who saw the shape");
  return *get_pattern ();
}

static void
test_earlier_suggestions (void)
{
  sw_user_press ("Rate");
  const SwPattern first = suggest ();

  sw_user_press ("Suggestion 2. ? dots, *");
  g_assert_false (sw_pattern_equal (get_pattern (), &first));
  suggest ();
  sw_user_press ("Undo");
  sw_user_press ("Suggestion 1. *");
  g_assert_true (sw_pattern_equal (get_pattern (), &first));
}

static void
test_each_grid_is_kept (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  const SwPattern first = suggest ();
  const SwPattern second = suggest ();

  sw_app_ask_partial (4, "");
  sw_widgets_find ("Draw a pattern");
  g_assert_null (sw_widgets_look_for ("Suggestion 1. *"));
  sw_user_draw ("Pattern", "0-3");

  sw_app_ask_partial (3, "");
  sw_widgets_find ("Suggestion 1. *");
  g_assert_true (sw_pattern_equal (get_pattern (), &second));
  sw_user_press ("Undo");
  g_assert_true (sw_pattern_equal (get_pattern (), &first));
  sw_user_press ("Undo");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (0, 1, 2, 5, 8)));

  sw_app_ask_partial (4, "");
  sw_widgets_find ("Someone who saw the shape");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (0, 1, 2, 3)));
}

static void
test_suggestion_of_any_length (void)
{
  sw_app_ask_partial (6, "");
  sw_user_press ("Rate");
  sw_user_press ("What to Suggest");
  g_autoptr (GPtrArray) widgets = sw_widgets_list_named ("Most dots");

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_SPIN_BUTTON (widgets->pdata[i]))
      gtk_spin_button_set_value (widgets->pdata[i], 36);
  sw_user_press_keys ("Escape");

  /* Of all that fit, fewer than one in a billion are as short as the usual limit. */
  g_assert_cmpuint (suggest ().length, >, 7);
}

static void
test_no_diagonals (void)
{
  SwQuery limits = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  limits.clues.no_diagonals = TRUE;
  sw_user_press ("Rate");
  sw_user_press ("What to Suggest");
  sw_user_press ("No diagonals");
  sw_user_press_keys ("Escape");
  suggest ();
  for (guint i = 1; i <= 3; i++) {
    g_autofree char *name = g_strdup_printf ("Suggestion %u. *", i);
    const SwPattern *pattern = &sw_app_get_scene (sw_widgets_find (name))->pattern;
    const SwShape shape = sw_pattern_get_shape (pattern, limits.grid);

    g_assert_true (sw_oracle_fits (&limits, pattern, &shape));
  }
}

/* The check is that nothing outlives the window. */
static void
test_closing_with_limits_open (void)
{
  sw_user_press ("Rate");
  sw_user_press ("What to Suggest");
  sw_widgets_find ("No diagonals");
}

/* So is this one's. */
static void
test_leaving_with_limits_open (void)
{
  test_closing_with_limits_open ();
  gtk_widget_activate_action (GTK_WIDGET (sw_app_get_window ()), "win.page", "s", "solve");
  sw_widgets_find ("Draw a shape");
  sw_widgets_wait_until_gone ("What to Suggest");
}

static void
test_verdict_has_its_reason (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "5-6-1-8");
  sw_widgets_find ("Fair");
  sw_widgets_find ("It has five dots or fewer, *");
  g_assert_null (sw_widgets_look_for ("* is an extrapolation."));

  sw_app_ask_partial (4, "");
  sw_user_draw ("Pattern", "0-3-15");
  sw_widgets_find ("* is an extrapolation.");
  sw_widgets_find ("Guess * of about 4.4*10¹²*");
}

static void
test_undo (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  sw_user_press_dots ("Pattern", "1-4-3-6-7");
  const SwPattern suggested = suggest ();

  sw_user_press ("Undo");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (1, 4, 3, 6, 7)));
  sw_user_press_keys ("Control_L+z");
  g_assert_true (sw_pattern_equal (get_pattern (), &SW_PATTERN (0, 1, 2, 5, 8)));
  sw_widgets_find ("Very weak");
  sw_user_press ("Redo");
  sw_user_press ("Redo");
  g_assert_true (sw_pattern_equal (get_pattern (), &suggested));

  sw_user_press ("Solve");
  sw_app_assert_shape ("0-2-4-7");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/rate-page/draw-as-on-a-phone", SW_SCREEN_DESKTOP, test_draw_as_on_a_phone);
  sw_app_add_test ("/rate-page/report", SW_SCREEN_DESKTOP, test_report);
  sw_app_add_test ("/rate-page/to-and-from-solve", SW_SCREEN_DESKTOP, test_to_and_from_solve);
  sw_app_add_test ("/rate-page/suggestion", SW_SCREEN_DESKTOP, test_suggestion);
  sw_app_add_test ("/rate-page/earlier-suggestions", SW_SCREEN_PHONE, test_earlier_suggestions);
  sw_app_add_test ("/rate-page/suggestion-of-any-length", SW_SCREEN_DESKTOP,
                   test_suggestion_of_any_length);
  sw_app_add_test ("/rate-page/verdict-has-its-reason", SW_SCREEN_DESKTOP,
                   test_verdict_has_its_reason);
  sw_app_add_test ("/rate-page/no-diagonals", SW_SCREEN_DESKTOP, test_no_diagonals);
  sw_app_add_test ("/rate-page/closing-with-limits-open", SW_SCREEN_DESKTOP,
                   test_closing_with_limits_open);
  sw_app_add_test ("/rate-page/leaving-with-limits-open", SW_SCREEN_DESKTOP,
                   test_leaving_with_limits_open);
  sw_app_add_test ("/rate-page/each-grid-is-kept", SW_SCREEN_DESKTOP, test_each_grid_is_kept);
  sw_app_add_test ("/rate-page/undo", SW_SCREEN_DESKTOP, test_undo);
  return sw_app_run_tests ();
}
