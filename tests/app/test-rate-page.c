/* The Rate page. */

#include "rating/rating.h"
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
  sw_widgets_find ("Guess * of 76");
  sw_user_press ("Clear");
  sw_widgets_find ("Draw a pattern");
}

static void
test_report (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  sw_widgets_find ("Very weak");
  sw_widgets_find ("Guess * of 389,112");
  sw_widgets_find ("Guess 1 of 40");
  sw_widgets_find ("Guess 1 of 4");
  sw_widgets_find ("20 tries: all that a current phone allows\n139: *\n1,800: *");
  g_assert_cmpuint (sw_widgets_count ("*Android 7 to 16*"), ==, 0);
  sw_user_press ("How long they would have to wait");
  sw_widgets_find ("Older phones (Android 7 to 16)");
  sw_widgets_find ("A stranger: *\nSaw the dots: gets in with no wait\nSaw the shape: *");
  g_assert_cmpuint (sw_widgets_count ("*64%*35%*(Aviv, Davin, Wolf and Kuber, 2017)."), ==, 1);
  sw_widgets_find ("A common pattern");
  sw_widgets_find ("Starts top left");

  sw_widgets_find ("One dot would make it stronger");
  g_assert_null (sw_widgets_look_for ("*, higher than *"));
  sw_user_press ("Published strength meters");
  sw_widgets_find ("10*, higher than *");
  sw_widgets_find ("0.236*, higher than *");

  sw_user_press ("* a dot");
  g_assert_false (sw_pattern_equal (get_pattern (), &SW_PATTERN (0, 1, 2, 5, 8)));
  sw_widgets_find ("Guess * of 389,112");
  g_assert_null (sw_widgets_look_for ("Very weak"));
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
    g_assert_cmpuint (sw_widgets_count ("Fair") + sw_widgets_count ("Hard to guess*"), ==, 1);
  }
}

/* Returns the one that is then on the board. */
static SwPattern
suggest (const char *landmark)
{
  sw_user_press ("Suggest a Pattern");
  sw_widgets_find (landmark);
  sw_widgets_find ("Someone who saw the shape");
  return *get_pattern ();
}

static void
test_earlier_suggestions (void)
{
  sw_user_press ("Rate");
  const SwPattern first = suggest ("Suggestion 3. * tries to guess. ? dots, *");

  sw_user_press ("Suggestion 2. *");
  g_assert_false (sw_pattern_equal (get_pattern (), &first));
  suggest ("2 of 2");
  sw_user_press ("Earlier Suggestions");
  sw_widgets_find ("1 of 2");
  sw_user_press ("Suggestion 1. *");
  g_assert_true (sw_pattern_equal (get_pattern (), &first));
}

static double
count_tries (const SwPattern *pattern)
{
  SwRating rating;

  g_assert_true (sw_rate (sw_grid_get_default (), SW_RULES_STRICT, pattern, NULL, &rating, NULL));
  return sw_count_to_double (&rating.guesses[SW_GUESSER_BLIND].number);
}

static void
test_hardest_suggestion_is_selected (void)
{
  sw_user_press ("Rate");
  for (guint set = 1; set <= 4; set++) {
    g_autofree char *position = g_strdup_printf ("%u of %u", set, set);
    const SwPattern selected = suggest (set == 1 ? "Suggestion 3. *" : position);

    for (guint i = 1; i <= 3; i++) {
      g_autofree char *name = g_strdup_printf ("Suggestion %u. *", i);

      g_assert_cmpfloat (count_tries (&selected), >=,
                         count_tries (&sw_app_get_scene (sw_widgets_find (name))->pattern));
    }
  }
}

static void
test_each_grid_is_kept (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  const SwPattern first = suggest ("Suggestion 3. *");
  const SwPattern second = suggest ("2 of 2");

  sw_app_ask_partial (4, "");
  sw_widgets_find ("Draw a pattern");
  g_assert_null (sw_widgets_look_for ("Suggestion 1. *"));
  sw_user_draw ("Pattern", "0-3");

  sw_app_ask_partial (3, "");
  sw_widgets_find ("2 of 2");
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
  g_assert_cmpuint (suggest ("Suggestion 3. *").length, >, 7);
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
  suggest ("Suggestion 1. *");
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
test_verdict_is_qualified_and_final (void)
{
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "5-6-1-8");
  sw_widgets_find ("Hard to guess, unless seen");
  sw_widgets_find ("But someone who saw the dots would need only *");

  /* The meters' readings come with the changes on offer. */
  sw_user_press ("Published strength meters");
  sw_widgets_find ("*, higher than *");
  g_assert_null (sw_widgets_look_for ("One dot would make it stronger"));
}

static void
test_undo (void)
{
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Rate");
  sw_user_draw ("Pattern", "0-2-8");
  sw_user_press_dots ("Pattern", "1-4-3-6-7");
  const SwPattern suggested = suggest ("Suggestion 1. *");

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
  sw_app_add_test ("/rate-page/verdict-is-qualified-and-final", SW_SCREEN_DESKTOP,
                   test_verdict_is_qualified_and_final);
  sw_app_add_test ("/rate-page/no-diagonals", SW_SCREEN_DESKTOP, test_no_diagonals);
  sw_app_add_test ("/rate-page/closing-with-limits-open", SW_SCREEN_DESKTOP,
                   test_closing_with_limits_open);
  sw_app_add_test ("/rate-page/leaving-with-limits-open", SW_SCREEN_DESKTOP,
                   test_leaving_with_limits_open);
  sw_app_add_test ("/rate-page/hardest-suggestion-is-selected", SW_SCREEN_DESKTOP,
                   test_hardest_suggestion_is_selected);
  sw_app_add_test ("/rate-page/each-grid-is-kept", SW_SCREEN_DESKTOP, test_each_grid_is_kept);
  sw_app_add_test ("/rate-page/undo", SW_SCREEN_DESKTOP, test_undo);
  return sw_app_run_tests ();
}
