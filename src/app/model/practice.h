/* Learning a pattern by drawing it with less and less help. It knows nothing of the toolkit, and
 * is a plain value. */
#pragma once

#include "render/scene.h"

enum {
  /* Practice ends after this many right in a row with no help. */
  SW_PRACTICE_GOAL = 3,
};

/* What is shown while the user draws, from the most to the least. */
typedef enum {
  /* The lines, with every dot's place in the order. */
  SW_HELP_NUMBERS,
  /* The lines, and where to start. */
  SW_HELP_LINES,
  SW_HELP_FIRST_DOT,
  SW_HELP_NONE,
} SwHelp;

typedef enum {
  /* There has been no attempt, or one is under way and right so far. */
  SW_ATTEMPT_OPEN,
  SW_ATTEMPT_RIGHT,
  /* The rest are slips. */
  SW_ATTEMPT_WRONG_DOT,
  SW_ATTEMPT_STOPPED_SHORT,
  SW_ATTEMPT_WENT_ON,
} SwAttempt;

typedef struct {
  const SwGrid *grid;
  SwPattern target;
  SwHelp help;
  /* Right in a row with no help. */
  guint streak;

  /* The latest attempt: how it went, its dots, and how many of them were right before any slip. */
  SwAttempt attempt;
  SwPattern drawn;
  guint n_right;
} SwPractice;

SwPractice sw_practice_begin (const SwGrid *grid, const SwPattern *target);
/* Takes the dots of an attempt. `lifted` says that a stroke has ended. Without it they were pressed
 * one by one and more may follow, so the attempt stays open until it is complete or wrong. */
void sw_practice_draw (SwPractice *practice, const SwPattern *drawn, gboolean lifted);
/* Whether `drawn` is only the dot on which the latest attempt ended, as when Enter is pressed to
 * confirm it. That begins no attempt, unless the pattern starts there. */
gboolean sw_practice_is_press_too_many (const SwPractice *practice, const SwPattern *drawn);
/* Goes back to the most help, for someone who has forgotten. */
void sw_practice_look_again (SwPractice *practice);
/* Asks for the whole streak anew, with no help. */
void sw_practice_test_again (SwPractice *practice);

gboolean sw_practice_has_slipped (const SwPractice *practice);
gboolean sw_practice_is_done (const SwPractice *practice);
/* The help, and an open attempt or a slip. A slip is cut off at its first wrong dot, which is
 * crossed, and the dot that should have come there is ringed. */
SwScene sw_practice_get_scene (const SwPractice *practice);
