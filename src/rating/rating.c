#include "rating/rating.h"

#include "core/likelihood.h"
#include "rating/guesses.h"

enum {
  /* The tries that a current phone allows, and an older one in a week and in about five years. */
  MAX_VERY_WEAK = 20,
  MAX_WEAK = 139,
  MAX_FAIR = 1800,
  MAX_SHORT_LENGTH = 5,
};

SwVerdict
sw_verdict_for (const SwCount *guess_number)
{
  const double number = sw_count_to_double (guess_number);

  if (number <= MAX_VERY_WEAK)
    return SW_VERDICT_VERY_WEAK;
  if (number <= MAX_WEAK)
    return SW_VERDICT_WEAK;
  return number <= MAX_FAIR ? SW_VERDICT_FAIR : SW_VERDICT_HARD_TO_GUESS;
}

guint
sw_verdict_get_most_tries (SwVerdict verdict)
{
  if (verdict == SW_VERDICT_VERY_WEAK)
    return MAX_VERY_WEAK;
  return verdict == SW_VERDICT_WEAK ? MAX_WEAK : MAX_FAIR;
}

const char *
sw_habit_get_name (SwHabits habit)
{
  switch (habit) {
  case SW_HABIT_COMMON:
    return "common";
  case SW_HABIT_ENLARGED:
    return "enlarged";
  case SW_HABIT_SAME_SIZE:
    return "same-size";
  case SW_HABIT_STRAIGHT:
    return "straight";
  case SW_HABIT_SNAKE:
    return "snake";
  case SW_HABIT_SPIRAL:
    return "spiral";
  case SW_HABIT_TOP_LEFT_START:
    return "top-left-start";
  case SW_HABIT_SHORT:
    return "short";
  }
  g_return_val_if_reached (NULL);
}

/* The families reach far down the order, to patterns that it would be wrong to call common. */
static SwHabits
find_habits (const SwGrid *grid, const SwPattern *pattern, SwVerdict verdict)
{
  static const SwHabits of_family[SW_N_FAMILIES] = {
    [SW_FAMILY_COMMON] = SW_HABIT_COMMON,       [SW_FAMILY_ENLARGED] = SW_HABIT_ENLARGED,
    [SW_FAMILY_SAME_SIZE] = SW_HABIT_SAME_SIZE, [SW_FAMILY_STRAIGHT] = SW_HABIT_STRAIGHT,
    [SW_FAMILY_SNAKE] = SW_HABIT_SNAKE,         [SW_FAMILY_SPIRAL] = SW_HABIT_SPIRAL,
  };
  const SwFamily family = sw_likelihood_get_family (sw_likelihood_get (grid), pattern);

  return (verdict != SW_VERDICT_HARD_TO_GUESS ? of_family[family] : 0) |
         (pattern->dots[0] == 0 ? SW_HABIT_TOP_LEFT_START : 0) |
         (pattern->length <= MAX_SHORT_LENGTH ? SW_HABIT_SHORT : 0);
}

gboolean
sw_rate (const SwGrid *grid, SwRules rules, const SwPattern *pattern, const SwMonitor *monitor,
         SwRating *rating, GError **error)
{
  /* The steps each report their own progress, which would run backwards from one to the next. */
  const SwMonitor quiet = { .cancellable = monitor != NULL ? monitor->cancellable : NULL };

  for (SwGuesser guesser = 0; guesser < SW_N_GUESSERS; guesser++) {
    if (!sw_find_guess (grid, rules, pattern, guesser, &quiet, &rating->guesses[guesser], error))
      return FALSE;
    sw_monitor_report (monitor, (guesser + 1.0) / SW_N_GUESSERS);
  }
  rating->verdict = sw_verdict_for (&rating->guesses[SW_GUESSER_BLIND].number);
  rating->habits = find_habits (grid, pattern, rating->verdict);

  return TRUE;
}
