/* The way through the Recover page: guesses, questions and the end of a search. */

#include "support/desktop/recover.h"
#include "support/desktop/xvfb.h"
#include "support/literals.h"

static const SwMemory *
get_memory (void)
{
  return &sw_app_get_query ()->memory;
}

static SwResponse
get_answer (SwTopic topic, guint subject)
{
  return sw_memory_get_answer (get_memory (), (SwQuestion){ topic, subject });
}

static void
test_from_guesses_to_the_pattern (void)
{
  const SwPattern real = SW_PATTERN (2, 1, 0, 3, 4, 5, 7, 6);

  sw_recover_open ();
  sw_widgets_find ("Stop trying on the phone*");
  sw_recover_guess ("2-1-3-5-7-6", "Yes, It Failed");
  sw_recover_guess ("2-0-3-5-8-7", "Yes, It Failed");
  sw_widgets_find ("Try 3 of 20. No wait*");

  for (SwPattern next = sw_recover_wait_for_next (); !sw_pattern_equal (&next, &real);
       next = sw_recover_wait_for_next ()) {
    g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), <, 12);
    sw_user_press ("It Was Wrong");
    g_assert_true (sw_query_was_tried (sw_app_get_query (), &next));
  }
  g_assert_cmpuint (get_memory ()->n_guesses, ==, 2);

  sw_user_press ("It Worked");
  g_assert_null (sw_widgets_look_for ("Delete File…"));
  sw_user_press ("Rate It");
  g_assert_true (
      sw_pattern_equal (&sw_app_get_scene (sw_widgets_find ("Pattern"))->pattern, &real));

  sw_user_press ("Recover");
  sw_user_press ("Clear This Search");
  sw_user_press ("Clear");
  sw_widgets_find ("Forgot your pattern?");
}

static void
test_guess_by_keys (void)
{
  sw_user_press_keys ("Alt_L+4");
  sw_widgets_find ("Guess");
  sw_widgets_find ("Arrows move, and Space presses a dot");
  sw_user_press_keys ("space Right space Right space");
  sw_widgets_find ("A pattern has at least four dots");
  sw_user_press_keys ("Down space Tab space");
  g_assert_true (sw_query_was_tried (sw_app_get_query (), &SW_PATTERN (0, 1, 2, 5)));

  /* The focus is back on the board, and a new guess begins. */
  sw_user_press_keys ("space Left space Left space Down space Tab Tab space");
  g_assert_true (sw_memory_has_guess (get_memory (), &SW_PATTERN (5, 4, 3, 6)));
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);

  const SwPattern next = sw_recover_wait_for_next ();
  sw_user_press_keys ("Control_L+t");
  g_assert_true (sw_query_was_tried (sw_app_get_query (), &next));
}

static void
test_heat_gives_way_to_a_guess (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Not Yet");
  sw_recover_wait_for_next ();

  const SwScene *scene = sw_app_get_scene (sw_widgets_find ("Guess"));
  g_assert_cmpuint (scene->glow.dots[2], >, scene->glow.dots[6]);
  sw_widgets_find ("Row 1, column 3; likely");
  sw_user_draw ("Guess", "0-6-8");
  g_assert_cmpuint (scene->glow.dots[2], ==, 0);
  sw_user_press_keys ("Escape");
  g_assert_cmpuint (scene->glow.dots[2], >, 0);
  g_assert_cmpuint (get_memory ()->n_guesses, ==, 1);
}

static void
undo_from_notice (const char *notice)
{
  GtkWidget *button = gtk_widget_get_next_sibling (sw_widgets_find (notice));

  g_assert_cmpstr (gtk_button_get_label (GTK_BUTTON (button)), ==, "_Undo");
  sw_user_press_at (sw_widget_get_centre (button));
}

static void
test_remove_and_undo (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Not Yet");
  sw_recover_guess ("0-6-8", "Yes, It Failed");
  sw_widgets_find ("1. Not tried");
  sw_user_press ("Remove Guess 1");
  sw_widgets_find ("1. Failed");
  sw_user_press_keys ("Control_L+z");
  sw_widgets_find ("2. Failed");

  sw_user_press ("Remove Guess 2");
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);
  undo_from_notice ("Guess removed. It still counts as a wrong try");
  sw_widgets_find ("2. Failed");

  sw_recover_choose_topic (SW_TOPIC_LENGTH);
  sw_user_press ("8");
  sw_user_press ("About 8 dots");
  undo_from_notice ("Answer removed");
  g_assert_cmpuint (get_answer (SW_TOPIC_LENGTH, 0).length, ==, 8);
}

static void
test_each_kind_of_question (void)
{
  const SwGrid *grid = sw_grid_get_default ();

  sw_recover_open ();
  sw_user_press ("I Don’t Remember Its Shape");
  sw_widgets_find ("*Answering is cheaper than trying.");

  sw_recover_choose_topic (SW_TOPIC_START);
  sw_user_press_dots ("Dots of the question", "0-2");
  sw_user_press ("Answer");
  g_assert_cmpuint (get_answer (SW_TOPIC_START, 0).dots, ==, SW_DOTS (0, 2));

  sw_recover_choose_topic (SW_TOPIC_HEADING);
  sw_user_press ("Down");
  sw_user_press ("Answer");
  g_assert_cmpuint (get_answer (SW_TOPIC_HEADING, 0).directions, ==, 1U << SW_DIRECTION_DOWN);

  sw_recover_choose_topic (SW_TOPIC_LENGTH);
  sw_user_press ("8");
  g_assert_cmpuint (get_answer (SW_TOPIC_LENGTH, 0).length, ==, 8);

  sw_recover_choose_topic (SW_TOPIC_CROSSING);
  sw_user_press ("Don’t Know");
  g_assert_cmpuint (get_answer (SW_TOPIC_CROSSING, 0).reply, ==, SW_REPLY_UNKNOWN);

  sw_recover_choose_topic (SW_TOPIC_DOT);
  sw_user_press_dots ("Dots of the question", "7");
  sw_user_press ("No");
  g_assert_cmpuint (get_answer (SW_TOPIC_DOT, 7).reply, ==, SW_REPLY_NO);

  sw_recover_choose_topic (SW_TOPIC_LINE);
  sw_user_draw ("Dots of the question", "3-4");
  sw_user_press ("Yes");
  g_assert_cmpuint (get_answer (SW_TOPIC_LINE, grid->segment[3][4]).reply, ==, SW_REPLY_YES);

  sw_user_press ("About 8 dots");
  g_assert_cmpuint (get_answer (SW_TOPIC_LENGTH, 0).reply, ==, SW_REPLY_NONE);
}

static void
test_letters_and_more_like_this (void)
{
  sw_document_set_grid (sw_app_get_document (), sw_grid_get (4, 4));
  sw_recover_open ();
  sw_user_press ("Like a Letter…");
  sw_user_press ("L");
  g_assert_true (sw_memory_has_guess (get_memory (), &SW_PATTERN (0, 4, 8, 12, 13, 14, 15)));
  sw_recover_wait_for_next ();

  const SwPattern second = sw_app_get_scene (sw_widgets_find ("Suggestion 2. *"))->pattern;
  sw_user_press ("More Like This");
  g_assert_true (sw_memory_has_guess (get_memory (), &second));
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 0);
  sw_recover_wait_for_next ();
  g_assert_true (sw_widget_is_reachable (sw_widgets_find ("Try this next. *")));
}

static void
test_from_solve (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  sw_user_press ("Forgot your pattern? Start here");
  sw_widgets_find ("Guess");
  sw_user_press ("Solve");
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("None of these? Recover the pattern");
  sw_widgets_find ("Your shape");
  sw_widgets_find ("Stop trying on the phone*");
  sw_widgets_find ("Try this next. *A way to draw your shape*");

  /* Solve catches up with a try that was made here. */
  sw_user_press ("It Was Wrong");
  g_assert_false (sw_workspace_get_answer (sw_app_get_workspace ())->findings.counted);
  sw_user_press ("Solve");
  sw_app_expect_ways ("3 ways to draw this shape");
  sw_user_press ("Recover");
  sw_user_press ("Take Back the Last Try");
  sw_user_press ("Remove the Shape");
  sw_widgets_find ("Forgot your pattern?");
}

static void
test_clues_that_nothing_fits (void)
{
  SwQuery query = *sw_app_get_query ();

  query.clues.start = query.clues.end = SW_DOTS (0);
  sw_document_set_query (sw_app_get_document (), &query);
  sw_recover_open ();
  sw_widgets_find ("No pattern fits the clues.");
  g_assert_null (sw_widgets_look_for ("It Was Wrong"));
  sw_user_press ("Last dot*");
  g_assert_cmpuint (sw_recover_wait_for_next ().dots[0], ==, 0);
}

static void
resize (int width, int height)
{
  GtkWidget *window = GTK_WIDGET (sw_app_get_window ());

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  SW_WAIT_UNTIL (gtk_widget_get_width (window) == width);
  sw_widgets_settle ();
}

static void
test_controls_work_after_a_resize (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_choose_topic (SW_TOPIC_LENGTH);
  sw_recover_wait_for_next ();
  resize (360, 640);
  resize (980, 760);

  g_assert_true (gtk_widget_is_sensitive (sw_widgets_find ("More Like This")));
  sw_user_press ("8");
  g_assert_cmpuint (get_answer (SW_TOPIC_LENGTH, 0).length, ==, 8);
  sw_recover_wait_for_next ();
  sw_user_press ("Other Questions");
  sw_user_press ("Did any line slant?");
  sw_user_press ("Yes");
  g_assert_cmpuint (get_answer (SW_TOPIC_DIAGONAL, 0).reply, ==, SW_REPLY_YES);
}

static void
test_double_clicks (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);

  for (guint click = 0; click < 2; click++) {
    sw_recover_wait_for_next ();
    sw_user_press ("Don’t Know");
    sw_recover_wait_for_next ();
    sw_user_press ("More Like This");
  }
  g_autoptr (GArray) answered = sw_memory_list_answered (get_memory ());
  g_assert_cmpuint (answered->len, ==, 1);
  g_assert_cmpuint (get_memory ()->n_guesses, ==, 2);
}

static void
test_stroke_over_a_draft (void)
{
  sw_recover_open ();
  sw_user_draw ("Guess", "0-2-8");
  g_assert_null (sw_widgets_look_for ("Drawing replaced. *"));
  sw_user_draw ("Guess", "0-6-8");
  sw_widgets_find ("Drawing replaced. *");
  sw_user_press ("Not Yet");
  g_assert_true (sw_memory_has_guess (get_memory (), &SW_PATTERN (0, 3, 6, 7, 8)));
}

/* An untried guess with no slant comes first, whatever the owner says of slants. */
static void
test_suggestion_against_an_answer (void)
{
  sw_recover_open ();
  sw_recover_guess ("0-2-5-3-6-8", "Not Yet");
  sw_recover_choose_topic (SW_TOPIC_START);
  sw_user_press ("Don’t Know");
  sw_recover_choose_topic (SW_TOPIC_DIAGONAL);
  sw_user_press ("No");
  sw_recover_wait_for_next ();
  g_assert_null (sw_widgets_look_for ("*goes against an answer*"));

  sw_recover_choose_topic (SW_TOPIC_DIAGONAL);
  sw_user_press ("Yes");
  sw_widgets_find ("Try this next. *goes against an answer*");
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find ("A line slants")).x, <,
                     sw_widget_get_centre (sw_widgets_find ("Not sure where it starts")).x);
}

/* Turns the wheel over the widget of that name, which must then move up the window. */
static void
assert_wheel_scrolls (const char *name)
{
  GtkWidget *widget = sw_widgets_find (name);
  const SwPoint centre = sw_widget_get_centre (widget);

  g_assert_true (sw_widget_is_reachable (widget));
  sw_user_move (centre);
  sw_xvfb_turn_wheel_down ();
  SW_WAIT_UNTIL (sw_widget_get_centre (widget).y < centre.y);
}

/* The advice scrolls by itself in a wide window, and with the page in a narrow one. */
static void
test_wheel (void)
{
  resize (360, 640);
  sw_recover_open ();
  sw_recover_guess ("0-2-8", "Yes, It Failed");
  sw_recover_wait_for_next ();
  assert_wheel_scrolls ("Guess");
  assert_wheel_scrolls ("Try this next");

  resize (980, 560);
  assert_wheel_scrolls ("It Was Wrong");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/recover/way-through", SW_SCREEN_DESKTOP, test_from_guesses_to_the_pattern);
  sw_app_add_test ("/recover/way-through-phone", SW_SCREEN_PHONE, test_from_guesses_to_the_pattern);
  sw_app_add_test ("/recover/guess-by-keys", SW_SCREEN_DESKTOP, test_guess_by_keys);
  sw_app_add_test ("/recover/heat", SW_SCREEN_DESKTOP, test_heat_gives_way_to_a_guess);
  sw_app_add_test ("/recover/remove-and-undo", SW_SCREEN_DESKTOP, test_remove_and_undo);
  sw_app_add_test ("/recover/questions", SW_SCREEN_DESKTOP, test_each_kind_of_question);
  sw_app_add_test ("/recover/letters", SW_SCREEN_DESKTOP, test_letters_and_more_like_this);
  sw_app_add_test ("/recover/from-solve", SW_SCREEN_DESKTOP, test_from_solve);
  sw_app_add_test ("/recover/nothing-fits", SW_SCREEN_DESKTOP, test_clues_that_nothing_fits);
  sw_app_add_test ("/recover/after-a-resize", SW_SCREEN_DESKTOP, test_controls_work_after_a_resize);
  sw_app_add_test ("/recover/double-clicks", SW_SCREEN_DESKTOP, test_double_clicks);
  sw_app_add_test ("/recover/stroke-over-a-draft", SW_SCREEN_PHONE, test_stroke_over_a_draft);
  sw_app_add_test ("/recover/against-an-answer", SW_SCREEN_DESKTOP,
                   test_suggestion_against_an_answer);
  sw_app_add_test ("/recover/wheel", SW_SCREEN_DESKTOP, test_wheel);
  return sw_app_run_tests ();
}
