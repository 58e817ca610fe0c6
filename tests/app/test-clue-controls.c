/* The Clues panel: every clue has a control that sets it, and the panel stays short. */

#include "app/widgets/move-limits.h"
#include "support/desktop/app.h"
#include "support/literals.h"

#define BOARD "Shape"

enum {
  /* In pixels, for 3×3 with the rare clues folded away. */
  MOST_HEIGHT = 520,
};

static const char *const titles[SW_N_CLUES] = {
  [SW_CLUE_START] = "First Dot",         [SW_CLUE_END] = "Last Dot",
  [SW_CLUE_PREFIX] = "Opening Dots",     [SW_CLUE_USES] = "Includes",
  [SW_CLUE_AVOIDS] = "Leaves Out",       [SW_CLUE_ONLY] = "Exactly These Dots",
  [SW_CLUE_WITHIN] = "Stays in an Area", [SW_CLUE_MOVES] = "Known Move",
  [SW_CLUE_JOINS] = "Joined Pair",       [SW_CLUE_NO_KNIGHT_MOVES] = "No knight moves",
  [SW_CLUE_NO_JUMPS] = "No jumps",       [SW_CLUE_NO_DIAGONALS] = "No diagonals",
};

static const SwClues *
get_clues (void)
{
  return &sw_app_get_query ()->clues;
}

static void
open_all_clues (void)
{
  sw_user_press ("Clues");
  sw_user_press ("More Kinds of Clue");
}

static void
type_most_dots (const char *digits)
{
  gtk_widget_child_focus (gtk_widget_get_parent (sw_widgets_find ("Most dots")),
                          GTK_DIR_TAB_FORWARD);
  sw_user_press_keys ("Control_L+a");
  sw_user_type (digits);
  sw_user_press_keys ("Return");
}

static void
press_button_of (SwClue clue)
{
  g_autofree char *icon = g_strdup_printf ("clue-%s-symbolic", sw_clue_get_info (clue)->option);

  g_assert_nonnull (titles[clue]);
  g_assert_true (
      gtk_icon_theme_has_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), icon));
  sw_user_press (titles[clue]);
}

static void
give (SwClue clue)
{
  const SwValueKind kind = sw_clue_get_info (clue)->kind;

  if (kind != SW_VALUE_LENGTHS && kind != SW_VALUE_DIRECTIONS)
    press_button_of (clue);

  switch (kind) {
  case SW_VALUE_DOTS:
  case SW_VALUE_OPENING:
  case SW_VALUE_MOVES:
    sw_user_press_dots (BOARD, "0-1");
    break;
  case SW_VALUE_DIRECTIONS:
    sw_user_press ("Down");
    break;
  case SW_VALUE_LENGTHS:
    type_most_dots ("5");
    break;
  case SW_VALUE_SWITCH:
    break;
  }
}

static void
test_every_clue (void)
{
  open_all_clues ();
  for (SwClue clue = 0; clue < SW_N_CLUES; clue++) {
    g_test_message ("--%s", sw_clue_get_info (clue)->option);
    give (clue);
    for (SwClue other = 0; other < SW_N_CLUES; other++)
      g_assert_cmpint (sw_clues_has (get_clues (), other), ==, other == clue);
    /* A control that missed this would bring its clue back with the next. */
    sw_workspace_ask_instead (sw_app_get_workspace (), &(SwShape){ 0 }, &(SwClues){ 0 });
    sw_widgets_settle ();
  }
}

static void
test_within_and_heading (void)
{
  open_all_clues ();
  sw_user_press ("Stays in an Area");
  sw_user_press_dots (BOARD, "0-1-3");
  sw_app_expect_ways ("No pattern fits the clues");
  sw_widgets_find ("The clue “In an area of 3 dots” * needs at least four dots, so choose more.");
  sw_user_press_dots (BOARD, "4");
  /* Four dots that all touch can be drawn in any order. */
  sw_app_expect_ways ("24 patterns fit the clues");
  g_assert_cmpuint (sw_widgets_count ("Row ?, column ?; may be used; chosen"), ==, 4);
  g_assert_cmpuint (sw_widgets_count ("Row ?, column ?; unused"), ==, 5);

  sw_user_press ("Right");
  sw_app_expect_ways ("4 patterns fit the clues");
  sw_user_press ("Down and left");
  sw_app_expect_ways ("6 patterns fit the clues");
  sw_user_press ("No diagonals");
  sw_app_expect_ways ("2 patterns fit the clues");

  sw_user_press ("First move: *");
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (sw_widgets_find ("Right"))));
}

static void
test_moves (void)
{
  open_all_clues ();
  sw_user_press ("Known Move");
  sw_user_press_dots (BOARD, "4");
  sw_widgets_find ("Row 2, column 2; chosen");
  /* The same dot again takes the first press back. */
  sw_user_press_dots (BOARD, "4-0-2");
  g_assert_cmpuint (sw_move_set_size (&get_clues ()->moves), ==, 1);
  sw_widgets_find ("Row 1, column 1; followed by row 1, column 3");

  sw_user_draw (BOARD, "2-0");
  g_assert_cmpuint (get_clues ()->moves.to[2], ==, SW_DOTS (0));
  g_assert_cmpuint (get_clues ()->moves.to[0], ==, 0);
  sw_user_press_dots (BOARD, "2-0");
  g_assert_true (sw_clues_is_empty (get_clues ()));

  /* Another tool does not finish what this one began. */
  sw_user_press_dots (BOARD, "8");
  sw_user_press ("Joined Pair");
  sw_user_press_dots (BOARD, "7-3");
  g_assert_cmpuint (sw_move_set_size (&get_clues ()->joins), ==, 1);
  sw_widgets_find ("Row 2, column 1; just before or after row 3, column 2");
  sw_widgets_find ("Row 3, column 2; just before or after row 2, column 1");
  sw_user_press_dots (BOARD, "3-7");
  g_assert_true (sw_clues_is_empty (get_clues ()));
}

static void
test_folding (void)
{
  sw_user_press ("Clues");
  g_assert_null (sw_widgets_look_for ("Opening Dots"));
  sw_user_press ("More Kinds of Clue");
  sw_user_press ("Opening Dots");
  sw_user_press_dots (BOARD, "0");
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (gtk_widget_get_ancestor (
                                     sw_widgets_find ("Opening Dots"), ADW_TYPE_EXPANDER_ROW)),
                                 FALSE);
  sw_user_press_dots (BOARD, "1");
  g_assert_cmpuint (get_clues ()->start, ==, SW_DOTS (1));
  g_assert_cmpuint (get_clues ()->prefix.length, ==, 1);

  sw_user_press ("Done");
  sw_user_press ("Clues");
  sw_widgets_find ("Opening Dots");
}

static void
test_only_too_many (void)
{
  open_all_clues ();
  sw_user_press ("Exactly These Dots");
  sw_user_press_dots (BOARD, "0-1-2-3-4");
  type_most_dots ("4");
  sw_widgets_find ("No pattern fits the clues");
  sw_widgets_find ("*The pattern has to use all 5 chosen dots, but its length allows at most 4.");
  sw_user_press ("Done");
  sw_user_press ("Let It Use Just Some of Them");
  g_assert_cmpuint (get_clues ()->within, ==, SW_DOTS (0, 1, 2, 3, 4));
  g_assert_cmpuint (get_clues ()->only, ==, 0);
  sw_app_expect_ways ("?* patterns fit the clues");
}

static void
test_clues_disagree (void)
{
  open_all_clues ();
  sw_user_press ("Known Move");
  sw_user_press_dots (BOARD, "0-2");
  sw_user_press ("No jumps");
  sw_widgets_find ("No pattern fits the clues");
  sw_widgets_find ("Together, these clues rule out every way: “1 known move”, “No jumps”.");
}

/* Only a file can ask for this. */
static void
test_too_short (void)
{
  sw_workspace_ask_instead (sw_app_get_workspace (), &(SwShape){ 0 },
                            &(SwClues){ .max_length = 3 });
  sw_widgets_find ("*A pattern has at least four dots, so none is that short.");
}

static void
test_compass_does_not_mirror (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sw_widgets_settle ();
  open_all_clues ();
  g_assert_cmpfloat (sw_widget_get_centre (sw_widgets_find ("Left")).x, <,
                     sw_widget_get_centre (sw_widgets_find ("Right")).x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static int
measure_panel (void)
{
  GtkWidget *page = gtk_widget_get_ancestor (sw_widgets_find ("First Dot"), ADW_TYPE_CLAMP);
  int height;

  gtk_widget_measure (page, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (page), NULL, &height,
                      NULL, NULL);
  g_test_message ("The panel is %d×%d", gtk_widget_get_width (page), height);
  return height;
}

static void
test_height (void)
{
  sw_user_press ("Clues");
  const int folded = measure_panel ();

  g_assert_cmpint (folded, <=, MOST_HEIGHT);
  sw_user_press ("More Kinds of Clue");
  g_assert_cmpint (measure_panel (), >, folded);
}

/* Rate shows the same limits in a popover, which must be no taller than they are. */
static void
test_limits_in_a_popover (void)
{
  sw_user_press ("Rate");
  sw_user_press ("What to Suggest");

  GtkWidget *limits = gtk_widget_get_ancestor (sw_widgets_find ("No jumps"), SW_TYPE_MOVE_LIMITS);
  g_assert_cmpint (gtk_widget_get_height (limits), <, MOST_HEIGHT / 2);
  sw_user_press_keys ("Escape");
  sw_widgets_wait_until_gone ("No jumps");
}

int
main (int argc, char **argv)
{
  sw_app_init_tests (&argc, &argv, SW_DEVICE_MOUSE_AND_KEYBOARD);
  sw_app_add_test ("/clue-controls/height", SW_SCREEN_DESKTOP, test_height);
  sw_app_add_test ("/clue-controls/height-on-a-phone", SW_SCREEN_PHONE, test_height);
  sw_app_add_test ("/clue-controls/every-clue", SW_SCREEN_DESKTOP, test_every_clue);
  sw_app_add_test ("/clue-controls/within-and-heading", SW_SCREEN_DESKTOP, test_within_and_heading);
  sw_app_add_test ("/clue-controls/moves", SW_SCREEN_DESKTOP, test_moves);
  sw_app_add_test ("/clue-controls/folding", SW_SCREEN_DESKTOP, test_folding);
  sw_app_add_test ("/clue-controls/only-too-many", SW_SCREEN_DESKTOP, test_only_too_many);
  sw_app_add_test ("/clue-controls/only-too-many-on-a-phone", SW_SCREEN_PHONE, test_only_too_many);
  sw_app_add_test ("/clue-controls/clues-disagree", SW_SCREEN_DESKTOP, test_clues_disagree);
  sw_app_add_test ("/clue-controls/too-short", SW_SCREEN_DESKTOP, test_too_short);
  sw_app_add_test ("/clue-controls/compass-does-not-mirror", SW_SCREEN_DESKTOP,
                   test_compass_does_not_mirror);
  sw_app_add_test ("/clue-controls/limits-in-a-popover", SW_SCREEN_DESKTOP,
                   test_limits_in_a_popover);
  return sw_app_run_tests ();
}
