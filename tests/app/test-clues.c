/* Clues, similar shapes and tries. */

#include "support/desktop/app.h"
#include "support/literals.h"

static void
test_maybe_pen (void)
{
  sw_user_draw ("Shape", "0-2-4");
  g_assert_null (sw_widgets_look_for ("Maybe"));
  sw_user_press ("Clues");
  sw_user_press ("Maybe");
  sw_user_draw ("Shape", "4-7");

  const SwShape maybe = sw_test_shape (sw_grid_get_default (), "4-7");
  g_assert_true (sw_shape_equal (&sw_app_get_query ()->marks.maybe, &maybe));
  sw_app_expect_ways ("6 ways to draw this shape");
  sw_widgets_find ("*The first five cover about *, if the shape is right.");
}

static void
test_more_lines (void)
{
  sw_user_press ("Clues");
  sw_user_press ("There may be more lines");
  sw_app_expect_ways ("389,112 patterns fit the clues");
  sw_user_press ("Neighbouring dots only");
  g_assert_true (sw_app_get_query ()->clues.no_jumps);
  g_assert_true (sw_app_get_query ()->clues.no_knight_moves);

  sw_user_press ("No jumps");
  g_assert_false (sw_app_get_query ()->clues.no_jumps);
  g_assert_true (sw_app_get_query ()->clues.no_knight_moves);
}

static void
pick_dots (const char *clue, const char *dots)
{
  sw_user_press (clue);
  sw_user_press_dots ("Clues about dots", dots);
}

static void
test_dots (void)
{
  const SwClues *clues = &sw_app_get_scene (sw_widgets_find ("Shape"))->clues;

  sw_user_press ("Clues");
  sw_user_press ("More");
  pick_dots ("Only These Dots", "0-1-2-5-8");
  sw_app_expect_ways ("40 patterns fit the clues");
  pick_dots ("First", "0-1");
  pick_dots ("Last", "8");
  pick_dots ("Used", "5-7");
  pick_dots ("Unused", "7");
  pick_dots ("Opening Dots", "0-2");

  g_assert_cmpuint (clues->start, ==, SW_DOTS (0, 1));
  g_assert_cmpuint (clues->end, ==, SW_DOTS (8));
  g_assert_cmpuint (clues->uses, ==, SW_DOTS (5));
  g_assert_cmpuint (clues->avoids, ==, SW_DOTS (7));
  g_assert_true (sw_pattern_equal (&clues->prefix, &SW_PATTERN (0, 1, 2)));
  sw_app_expect_ways ("1 pattern fits the clues");
}

static void
test_length_and_its_chip (void)
{
  sw_user_press ("Clues");
  pick_dots ("Used", "7");
  /* From the title, to the number under it. */
  gtk_widget_child_focus (gtk_widget_get_parent (sw_widgets_find ("Most dots")),
                          GTK_DIR_TAB_FORWARD);
  sw_user_press_keys ("Control_L+a 4 Return");
  sw_user_press ("Done");
  sw_app_expect_ways ("784 patterns fit the clues");

  sw_user_press ("1 dot used");
  sw_app_expect_ways ("1,624 patterns fit the clues");
  sw_widgets_find ("*The first five cover about *, if the clues are right.");
  g_assert_null (sw_widgets_look_for ("1 dot used"));
  sw_user_press ("Undo");
  sw_widgets_find ("1 dot used");
}

static void
test_lineage_rules (void)
{
  sw_user_press ("Grid size: *");
  sw_user_press ("5 × 5");
  sw_user_press_dots ("Shape", "5-0-14-19");
  sw_user_press ("Clues");
  sw_user_press_dots ("Clues about dots", "5");
  sw_user_press ("Unused");
  sw_user_press_dots ("Clues about dots", "7");
  sw_widgets_find ("No way to draw this shape");
  sw_user_press ("Grid size: *");
  sw_user_press ("LineageOS’s Rules");
  sw_widgets_find ("1 way to draw this shape");
}

static void
test_similar_shapes (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("None of these? See similar shapes");
  const SwMarks marks = sw_app_get_scene (sw_widgets_find ("*. Row *"))->marks;

  g_assert_false (sw_marks_equal (&marks, &sw_app_get_query ()->marks));
  sw_user_press ("*. Row *");
  sw_user_press ("Use This Shape");
  g_assert_true (sw_marks_equal (&marks, &sw_app_get_query ()->marks));
  sw_app_expect_ways ("? way* to draw this shape");
}

static void
test_similar_shapes_stand_in (void)
{
  sw_user_draw ("Shape", "0-2-8-6-0");
  sw_widgets_find ("No way to draw this shape");
  sw_widgets_find ("*Green lines are new*");
  g_assert_cmpuint (
      sw_shape_size (&sw_app_get_scene (sw_widgets_find ("One line removed. *"))->removed), ==, 1);
}

static void
set_double_click_time (int ms)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", ms, NULL);
}

static void
test_tried (void)
{
  set_double_click_time (0);
  sw_user_draw ("Shape", "0-4-5-8-7");
  sw_user_press ("Way 1. *");
  g_assert_null (sw_widgets_look_for ("Some phones erase*"));
  sw_user_press ("Mark as Tried");
  sw_app_expect_ways ("1 way to draw this shape");
  sw_widgets_find ("Some phones erase*");
  sw_widgets_find ("Way 1 of 1");
  sw_user_press ("Mark as Tried");
  sw_widgets_find ("No way left to try");
  sw_widgets_find ("Similar shapes");
  sw_user_press ("One line *");
  sw_user_press ("Mark as Tried");
  sw_widgets_find ("3 tried");
  sw_widgets_find ("Use This Shape");
  /* The notice's Undo, not the header bar's. */
  sw_widgets_settle ();
  sw_user_press_at (
      sw_widget_get_centre (gtk_widget_get_next_sibling (sw_widgets_find ("Marked as tried"))));

  sw_user_press ("2 tried");
  sw_user_press ("Tried 1. *");
  sw_user_press ("Put Back");
  sw_widgets_find ("1 pattern tried");
  sw_user_press ("Back to the Ways");
  sw_app_expect_ways ("1 way to draw this shape");
}

static void
test_double_click_marks_one_way (void)
{
  set_double_click_time (G_MAXINT);
  sw_user_draw ("Shape", "0-2-4-7");
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
  sw_widgets_find ("Way 1 of 2");
  sw_user_press ("Mark as Tried");
  g_assert_cmpuint (sw_query_get_n_tried (sw_app_get_query ()), ==, 1);
  set_double_click_time (0);
}

static void
test_waits_beside_ways (void)
{
  SwQuery query = *sw_app_get_query ();

  query.phone = (SwPhone){ .schedule = SW_SCHEDULE_OLDER, .n_other_tries = 5 };
  sw_document_set_query (sw_app_get_document (), &query);
  sw_user_draw ("Shape", "0-2-4-7");
  sw_widgets_find ("Way 1. *. Wait 30 seconds");
  sw_widgets_find ("Way 2. *. No wait");
}

static void
test_only_tries (void)
{
  g_autofree char *path = sw_session_build_path ("tries.swipeways");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path,
                                      "[Swipeways]\nVersion=1\nGrid=3x3\nRules=strict\nShape={}\n"
                                      "[Tried]\nPatterns=0,1,2,5;\nCount=1\n",
                                      -1, NULL));
  sw_window_open (sw_app_get_window (), file);
  sw_widgets_find ("389,111 patterns fit the clues");
  sw_app_expect_ways ("389,111 patterns fit the clues");
  sw_widgets_find ("*Tried ones are left out.");
}

static void
test_what_was_taken_away (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_widgets_find ("4 ways to draw this shape");
  g_assert_null (sw_widgets_look_for ("*took away*"));

  /* The Z has one way from each of 0, 1, 7 and 8. */
  sw_user_press ("Clues");
  pick_dots ("First", "0-1");
  sw_widgets_find ("The clues took away 2 ways.");
  sw_user_press ("Done");
  sw_user_press ("Way 1. *");
  sw_user_press ("Mark as Tried");
  sw_app_expect_ways ("1 way to draw this shape");
  g_assert_true (sw_widget_is_reachable (
      sw_widgets_find ("The clues took away 2 ways. The tries took away 1 way.")));
}

static void
test_dots_left_out_say_so (void)
{
  sw_user_press ("Clues");
  sw_user_press ("More");
  pick_dots ("Only These Dots", "0-1-2-5");
  /* On both boards. */
  g_assert_cmpuint (sw_widgets_count ("Row 2, column 3; used"), ==, 2);
  g_assert_cmpuint (sw_widgets_count ("Row ?, column ?; unused"), ==, 10);
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/clues/maybe-pen", SW_SCREEN_DESKTOP, test_maybe_pen);
  sw_app_add_test ("/clues/more-lines", SW_SCREEN_DESKTOP, test_more_lines);
  sw_app_add_test ("/clues/dots", SW_SCREEN_DESKTOP, test_dots);
  sw_app_add_test ("/clues/length-and-its-chip", SW_SCREEN_DESKTOP, test_length_and_its_chip);
  sw_app_add_test ("/clues/lineage-rules", SW_SCREEN_DESKTOP, test_lineage_rules);
  sw_app_add_test ("/clues/similar-shapes", SW_SCREEN_DESKTOP, test_similar_shapes);
  sw_app_add_test ("/clues/similar-shapes-stand-in", SW_SCREEN_DESKTOP,
                   test_similar_shapes_stand_in);
  sw_app_add_test ("/clues/tried", SW_SCREEN_DESKTOP, test_tried);
  sw_app_add_test ("/clues/double-click-marks-one-way", SW_SCREEN_DESKTOP,
                   test_double_click_marks_one_way);
  sw_app_add_test ("/clues/waits", SW_SCREEN_DESKTOP, test_waits_beside_ways);
  sw_app_add_test ("/clues/only-tries", SW_SCREEN_DESKTOP, test_only_tries);
  sw_app_add_test ("/clues/what-was-taken-away", SW_SCREEN_DESKTOP, test_what_was_taken_away);
  sw_app_add_test ("/clues/what-was-taken-away-on-a-phone", SW_SCREEN_PHONE,
                   test_what_was_taken_away);
  sw_app_add_test ("/clues/dots-left-out-say-so", SW_SCREEN_DESKTOP, test_dots_left_out_say_so);
  return sw_app_run_tests ();
}
