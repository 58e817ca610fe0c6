/* Practice, with no widget. */

#include "app/model/practice.h"
#include "support/literals.h"

#define TARGET SW_PATTERN (1, 4, 3, 6, 7)

static SwPractice
begin_after (guint n_right)
{
  SwPractice practice = sw_practice_begin (sw_grid_get_default (), &TARGET);

  for (guint i = 0; i < n_right; i++)
    sw_practice_draw (&practice, &TARGET, TRUE);
  return practice;
}

static void
check_help (guint n_right, guint n_numbered, guint n_lines)
{
  const SwPractice practice = begin_after (n_right);
  const SwScene scene = sw_practice_get_scene (&practice);

  g_assert_cmpmem (scene.guide.dots, scene.guide.length, TARGET.dots, n_numbered);
  g_assert_cmpuint (sw_shape_size (&scene.marks.sure), ==, n_lines);
  /* The attempt before must not give the next one away. */
  g_assert_cmpuint (scene.pattern.length, ==, 0);
  g_assert_false (sw_practice_is_done (&practice));
}

static void
test_help_fades (void)
{
  SwPractice practice = begin_after (6);

  check_help (0, 5, 0);
  check_help (1, 1, 4);
  check_help (2, 1, 0);
  for (guint n_right = 3; n_right < 6; n_right++)
    check_help (n_right, 0, 0);

  g_assert_true (sw_practice_is_done (&practice));
  sw_practice_draw (&practice, &SW_PATTERN (0, 1), TRUE);
  g_assert_true (sw_practice_is_done (&practice));

  sw_practice_test_again (&practice);
  g_assert_false (sw_practice_is_done (&practice));
  g_assert_cmpint (practice.help, ==, SW_HELP_NONE);
}

static void
check_slip (const SwPattern *drawn, SwAttempt attempt, guint n_right, SwDotSet crossed,
            SwDotSet ringed)
{
  SwPractice practice = begin_after (5);

  sw_practice_draw (&practice, drawn, TRUE);
  const SwScene scene = sw_practice_get_scene (&practice);

  g_assert_cmpint (practice.attempt, ==, attempt);
  g_assert_cmpint (practice.help, ==, SW_HELP_FIRST_DOT);
  g_assert_cmpuint (practice.streak, ==, 0);
  g_assert_cmpuint (scene.pattern.length, ==, n_right);
  g_assert_cmphex (scene.crossed, ==, crossed);
  g_assert_cmphex (scene.ringed, ==, ringed);
}

static void
test_slips_show_where_they_began (void)
{
  check_slip (&SW_PATTERN (7, 6, 3, 4, 1), SW_ATTEMPT_WRONG_DOT, 0, SW_DOTS (7), SW_DOTS (1));
  check_slip (&SW_PATTERN (1, 4, 5, 6, 7), SW_ATTEMPT_WRONG_DOT, 2, SW_DOTS (5), SW_DOTS (3));
  check_slip (&SW_PATTERN (1, 4, 3), SW_ATTEMPT_STOPPED_SHORT, 3, 0, SW_DOTS (6));
  check_slip (&SW_PATTERN (1, 4, 3, 6, 7, 8, 5), SW_ATTEMPT_WENT_ON, 5, SW_DOTS (8), 0);
}

static void
test_each_slip_brings_back_one_step (void)
{
  const SwHelp steps[] = { SW_HELP_FIRST_DOT, SW_HELP_LINES, SW_HELP_NUMBERS, SW_HELP_NUMBERS };
  SwPractice practice = begin_after (4);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    sw_practice_draw (&practice, &SW_PATTERN (0, 1), TRUE);
    g_assert_cmpint (practice.help, ==, steps[i]);
  }

  practice = begin_after (5);
  sw_practice_look_again (&practice);
  g_assert_cmpint (practice.help, ==, SW_HELP_NUMBERS);
  g_assert_cmpuint (practice.streak, ==, 0);
}

static void
test_dot_by_dot (void)
{
  SwPractice practice = begin_after (3);
  SwPattern pressed = TARGET;

  for (pressed.length = 0; pressed.length < TARGET.length; pressed.length++) {
    sw_practice_draw (&practice, &pressed, FALSE);
    g_assert_cmpint (practice.attempt, ==, SW_ATTEMPT_OPEN);
    g_assert_cmpuint (sw_practice_get_scene (&practice).pattern.length, ==, pressed.length);
  }
  sw_practice_draw (&practice, &pressed, FALSE);
  g_assert_cmpuint (practice.streak, ==, 1);

  sw_practice_draw (&practice, &SW_PATTERN (8), TRUE);
  g_assert_cmpuint (practice.streak, ==, 1);
  sw_practice_draw (&practice, &SW_PATTERN (8), FALSE);
  g_assert_cmpint (practice.attempt, ==, SW_ATTEMPT_WRONG_DOT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/help-fades", test_help_fades);
  g_test_add_func ("/practice/slips-show-where-they-began", test_slips_show_where_they_began);
  g_test_add_func ("/practice/each-slip-brings-back-one-step", test_each_slip_brings_back_one_step);
  g_test_add_func ("/practice/dot-by-dot", test_dot_by_dot);
  return g_test_run ();
}
