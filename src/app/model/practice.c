#include "app/model/practice.h"

SwPractice
sw_practice_begin (const SwGrid *grid, const SwPattern *target)
{
  return (SwPractice){ .grid = grid, .target = *target };
}

static SwAttempt
judge (const SwPractice *practice, gboolean lifted)
{
  const gboolean is_complete = practice->n_right == practice->target.length;

  if (practice->n_right < practice->drawn.length)
    return is_complete ? SW_ATTEMPT_WENT_ON : SW_ATTEMPT_WRONG_DOT;
  if (is_complete)
    return SW_ATTEMPT_RIGHT;
  return lifted ? SW_ATTEMPT_STOPPED_SHORT : SW_ATTEMPT_OPEN;
}

void
sw_practice_draw (SwPractice *practice, const SwPattern *drawn, gboolean lifted)
{
  const SwPattern *target = &practice->target;
  /* A stroke that never reached a second dot was only a brush of the finger. */
  const gboolean is_brush = lifted && drawn->length < 2;

  if (sw_practice_is_done (practice))
    return;

  practice->drawn = is_brush ? (SwPattern){ 0 } : *drawn;
  practice->n_right = 0;
  while (practice->n_right < MIN (practice->drawn.length, target->length) &&
         drawn->dots[practice->n_right] == target->dots[practice->n_right])
    practice->n_right++;
  practice->attempt = judge (practice, lifted && !is_brush);

  if (sw_practice_has_slipped (practice)) {
    practice->streak = 0;
    if (practice->help != SW_HELP_NUMBERS)
      practice->help--;
  } else if (practice->attempt == SW_ATTEMPT_RIGHT && practice->help == SW_HELP_NONE) {
    practice->streak++;
  } else if (practice->attempt == SW_ATTEMPT_RIGHT) {
    practice->help++;
  }
}

gboolean
sw_practice_is_press_too_many (const SwPractice *practice, const SwPattern *drawn)
{
  return practice->attempt != SW_ATTEMPT_OPEN && drawn->length == 1 &&
         drawn->dots[0] == sw_pattern_get_last (&practice->drawn) &&
         drawn->dots[0] != practice->target.dots[0];
}

void
sw_practice_look_again (SwPractice *practice)
{
  *practice = sw_practice_begin (practice->grid, &practice->target);
}

void
sw_practice_test_again (SwPractice *practice)
{
  sw_practice_look_again (practice);
  practice->help = SW_HELP_NONE;
}

gboolean
sw_practice_has_slipped (const SwPractice *practice)
{
  return practice->attempt != SW_ATTEMPT_OPEN && practice->attempt != SW_ATTEMPT_RIGHT;
}

gboolean
sw_practice_is_done (const SwPractice *practice)
{
  return practice->streak == SW_PRACTICE_GOAL;
}

SwScene
sw_practice_get_scene (const SwPractice *practice)
{
  const SwPattern *target = &practice->target;
  const guint n_right = practice->n_right;
  SwScene scene = { 0 };

  if (practice->help == SW_HELP_NUMBERS)
    scene.guide = *target;
  if (practice->help == SW_HELP_LINES)
    scene.marks.sure = sw_pattern_get_shape (target, practice->grid);
  if (practice->help == SW_HELP_LINES || practice->help == SW_HELP_FIRST_DOT)
    scene.guide = (SwPattern){ 1, { target->dots[0] } };

  if (practice->attempt != SW_ATTEMPT_RIGHT) {
    scene.pattern = practice->drawn;
    scene.pattern.length = n_right;
  }
  if (sw_practice_has_slipped (practice)) {
    scene.crossed =
        n_right < practice->drawn.length ? sw_dot_set_of (practice->drawn.dots[n_right]) : 0;
    scene.ringed = n_right < target->length ? sw_dot_set_of (target->dots[n_right]) : 0;
  }
  return scene;
}
