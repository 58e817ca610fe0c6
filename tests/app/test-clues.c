/* Clues, and what Solve says of the ways that they leave. */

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
  sw_widgets_find ("*The first five cover about * of the likelihood.");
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
  sw_user_press_dots ("Shape", dots);
}

static void
test_dots (void)
{
  const SwClues *clues = &sw_app_get_scene (sw_widgets_find ("Shape"))->clues;

  sw_user_press ("Clues");
  sw_user_press ("More Kinds of Clue");
  pick_dots ("Exactly These Dots", "0-1-2-5-8");
  sw_app_expect_ways ("40 patterns fit the clues");
  pick_dots ("First Dot", "0-1");
  pick_dots ("Last Dot", "8");
  pick_dots ("Includes", "5-7");
  pick_dots ("Leaves Out", "7");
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
  pick_dots ("Includes", "7");
  /* From the title, to the number under it. */
  gtk_widget_child_focus (gtk_widget_get_parent (sw_widgets_find ("Most dots")),
                          GTK_DIR_TAB_FORWARD);
  sw_user_press_keys ("Control_L+a 4 Return");
  sw_user_press ("Done");
  sw_app_expect_ways ("784 patterns fit the clues");

  sw_user_press ("Includes 1 dot");
  sw_app_expect_ways ("1,624 patterns fit the clues");
  sw_widgets_find ("*The first five cover about * of the likelihood.");
  g_assert_null (sw_widgets_look_for ("Includes 1 dot"));
  sw_user_press ("Undo");
  sw_widgets_find ("Includes 1 dot");
}

static void
test_lineage_rules (void)
{
  sw_user_press ("Grid size: *");
  sw_user_press ("5 × 5");
  sw_user_press_dots ("Shape", "5-0-14-19");
  sw_user_press ("Clues");
  sw_user_press_dots ("Shape", "5");
  sw_user_press ("Leaves Out");
  sw_user_press_dots ("Shape", "7");
  sw_widgets_find ("No way to draw this shape");
  sw_user_press ("Grid size: *");
  sw_user_press ("LineageOS’s Rules");
  sw_widgets_find ("1 way to draw this shape");
}

static void
test_dots_left_out_say_so (void)
{
  sw_user_press ("Clues");
  sw_user_press ("More Kinds of Clue");
  pick_dots ("Exactly These Dots", "0-1-2-5");
  g_assert_cmpuint (sw_widgets_count ("Row 2, column 3; used; chosen"), ==, 1);
  g_assert_cmpuint (sw_widgets_count ("Row ?, column ?; unused"), ==, 5);
}

static void
test_how_secure (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  g_assert_true (sw_widget_is_reachable (
      sw_widgets_find ("Anyone who sees this shape gets in before the phone’s first wait*")));
  sw_user_press ("Clues");
  pick_dots ("First Dot", "0");
  sw_user_press ("Done");
  sw_widgets_find ("*anyone who knows this much gets in*");
  sw_app_ask_partial (3, "0-2");
  sw_widgets_find ("That is more than the 20 tries*");
}

/* The Z has one way from each of 0, 1, 7 and 8. */
static void
test_clue_at_fault (void)
{
  sw_user_draw ("Shape", "0-2-6-8");
  sw_user_press ("Clues");
  pick_dots ("Includes", "4");
  pick_dots ("First Dot", "2");
  g_assert_true (
      sw_widget_is_reachable (sw_widgets_find ("The clue “First dot” rules out every way.")));
  g_assert_true (gtk_widget_has_css_class (sw_widgets_find ("First dot"), "at-fault"));
  g_assert_false (gtk_widget_has_css_class (sw_widgets_find ("Includes 1 dot"), "at-fault"));

  sw_user_press ("Done");
  sw_user_press ("Remove That Clue");
  sw_app_expect_ways ("4 ways to draw this shape");
  g_assert_cmpuint (sw_app_get_query ()->clues.uses, ==, SW_DOTS (4));
}

static void
begin_typing_most_dots (const char *keys)
{
  gtk_widget_child_focus (gtk_widget_get_parent (sw_widgets_find ("Most dots")),
                          GTK_DIR_TAB_FORWARD);
  sw_user_press_keys (keys);
}

/* The number is taken as the focus moves to what is pressed, which that edit may replace. */
static void
test_press_while_a_number_is_typed (void)
{
  const SwClues *clues = &sw_app_get_scene (sw_widgets_find ("Shape"))->clues;

  sw_user_press ("Clues");
  sw_user_press ("No jumps");
  begin_typing_most_dots ("Control_L+a 6");
  sw_user_press ("Way 1. *");
  g_assert_cmpuint (sw_app_get_query ()->clues.max_length, ==, 6);

  sw_user_press ("Includes");
  begin_typing_most_dots ("Control_L+a 5");
  sw_user_press_dots ("Shape", "4");
  g_assert_cmpuint (clues->max_length, ==, 5);
  g_assert_cmpuint (clues->uses, ==, SW_DOTS (4));

  begin_typing_most_dots ("Control_L+a 4");
  sw_user_press ("Includes 1 dot");
  g_assert_cmpuint (clues->max_length, ==, 4);
  g_assert_cmpuint (clues->uses, ==, 0);
}

static void
test_one_board (void)
{
  sw_user_press ("Clues");
  const SwPoint corner = sw_user_locate_dot ("Shape", 8);

  g_assert_cmpuint (sw_widgets_count ("Row 1, column 1*"), ==, 1);
  pick_dots ("First Dot", "0-1");
  pick_dots ("Last Dot", "8");
  pick_dots ("Includes", "4");
  pick_dots ("Leaves Out", "2-3");
  g_assert_cmphex (sw_app_get_scene (sw_widgets_find ("Shape"))->lit, ==, SW_DOTS (2, 3));
  /* The chips have come without moving the dots. */
  g_assert_cmpfloat (sw_point_distance (corner, sw_user_locate_dot ("Shape", 8)), ==, 0);

  sw_user_press ("Done");
  sw_user_draw ("Shape", "0-4");
  sw_app_assert_shape ("0-4");
  g_assert_cmphex (sw_app_get_scene (sw_widgets_find ("Shape"))->lit, ==, 0);
}

static void
test_back (void)
{
  g_assert_null (sw_widgets_look_for ("Back"));
  sw_user_press ("Clues");
  g_assert_null (sw_widgets_look_for ("Draw a shape"));
  sw_user_press ("Back");
  sw_widgets_find ("Draw a shape");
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
  sw_app_add_test ("/clues/dots-left-out-say-so", SW_SCREEN_DESKTOP, test_dots_left_out_say_so);
  sw_app_add_test ("/clues/how-secure", SW_SCREEN_DESKTOP, test_how_secure);
  sw_app_add_test ("/clues/how-secure-on-a-phone", SW_SCREEN_PHONE, test_how_secure);
  sw_app_add_test ("/clues/clue-at-fault", SW_SCREEN_DESKTOP, test_clue_at_fault);
  sw_app_add_test ("/clues/clue-at-fault-on-a-phone", SW_SCREEN_PHONE, test_clue_at_fault);
  sw_app_add_test ("/clues/press-while-a-number-is-typed", SW_SCREEN_DESKTOP,
                   test_press_while_a_number_is_typed);
  sw_app_add_test ("/clues/one-board", SW_SCREEN_DESKTOP, test_one_board);
  sw_app_add_test ("/clues/one-board-on-a-phone", SW_SCREEN_PHONE, test_one_board);
  sw_app_add_test ("/clues/one-board-on-a-phone-sideways", SW_SCREEN_PHONE_LANDSCAPE,
                   test_one_board);
  sw_app_add_test ("/clues/back", SW_SCREEN_PHONE, test_back);
  return sw_app_run_tests ();
}
