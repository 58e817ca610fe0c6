/* How secure a pattern is. Patterns given here are legal, and calls fail only when cancelled
 * unless they say otherwise. */
#pragma once

#include "core/count.h"
#include "core/query.h"
#include "rating/verdict.h"

/* What the guesser knows. */
typedef enum {
  SW_GUESSER_BLIND,
  SW_GUESSER_SAW_DOTS,
  SW_GUESSER_SAW_SHAPE,
  SW_N_GUESSERS,
} SwGuesser;

/* A pattern has at most one of the first six, which name its family: see core/families.h. */
typedef enum {
  SW_HABIT_COMMON = 1 << 0,
  SW_HABIT_ENLARGED = 1 << 1,
  SW_HABIT_SAME_SIZE = 1 << 2,
  SW_HABIT_STRAIGHT = 1 << 3,
  SW_HABIT_SNAKE = 1 << 4,
  SW_HABIT_SPIRAL = 1 << 5,
  SW_HABIT_TOP_LEFT_START = 1 << 6,
  SW_HABIT_SHORT = 1 << 7,
} SwHabits;

typedef struct {
  /* Where the pattern falls, from 1, when the likeliest are tried first. */
  SwCount number;
  SwCount out_of;
} SwGuess;

typedef struct {
  SwGuess guesses[SW_N_GUESSERS];
  SwVerdict verdict;
  SwPlainness plainness;
  SwHabits habits;
} SwRating;

/* Of one habit: "top-left-start", as in JSON. */
const char *sw_habit_get_name (SwHabits habit);

/* Exact on up to nine dots. The first call for a grid takes longest. */
gboolean sw_rate (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                  const SwMonitor *monitor, SwRating *rating, GError **error);
