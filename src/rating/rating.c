#include "rating/rating.h"

#include "core/likelihood.h"
#include "rating/guesses.h"

const char *
sw_habit_get_name (SwHabits habit)
{
  static const char *const names[] = {
    "common", "enlarged", "same-size", "straight", "snake", "spiral", "top-left-start", "short",
  };

  g_return_val_if_fail (habit != 0 && habit <= SW_HABIT_SHORT, NULL);

  return names[g_bit_nth_lsf (habit, -1)];
}

/* The families reach far down the order, to patterns that it would be wrong to call common. */
static SwHabits
find_habits (const SwGrid *grid, const SwPattern *pattern, const SwCount *guess_number)
{
  static const SwHabits of_family[SW_N_FAMILIES] = {
    [SW_FAMILY_COMMON] = SW_HABIT_COMMON,       [SW_FAMILY_ENLARGED] = SW_HABIT_ENLARGED,
    [SW_FAMILY_SAME_SIZE] = SW_HABIT_SAME_SIZE, [SW_FAMILY_STRAIGHT] = SW_HABIT_STRAIGHT,
    [SW_FAMILY_SNAKE] = SW_HABIT_SNAKE,         [SW_FAMILY_SPIRAL] = SW_HABIT_SPIRAL,
  };
  const SwFamily family = sw_likelihood_get_family (sw_likelihood_get (grid), pattern);

  return (sw_count_to_double (guess_number) <= SW_MAX_FAIR ? of_family[family] : 0) |
         (pattern->dots[0] == 0 ? SW_HABIT_TOP_LEFT_START : 0) |
         (pattern->length <= SW_MAX_SHORT_LENGTH ? SW_HABIT_SHORT : 0);
}

gboolean
sw_rate (const SwGrid *grid, SwRules rules, const SwPattern *pattern, const SwMonitor *monitor,
         SwRating *rating, GError **error)
{
  SwJudgement judgement;

  if (!sw_judge_pattern (grid, rules, pattern, monitor, &judgement, error) ||
      !sw_find_guesses (grid, rules, pattern, monitor, rating->guesses, error))
    return FALSE;

  rating->verdict = judgement.verdict;
  rating->plainness = judgement.plainness;
  rating->habits = find_habits (grid, pattern, &rating->guesses[SW_GUESSER_BLIND].number);

  return TRUE;
}
