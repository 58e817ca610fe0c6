/* How secure a pattern is. Patterns given here are legal, and calls fail only when cancelled
 * unless they say otherwise. */
#pragma once

#include "core/count.h"
#include "core/monitor.h"
#include "core/query.h"

enum {
  SW_MAX_IMPROVEMENTS = 3,
};

/* What the guesser knows. */
typedef enum {
  SW_GUESSER_BLIND,
  SW_GUESSER_SAW_DOTS,
  SW_GUESSER_SAW_SHAPE,
  SW_N_GUESSERS,
} SwGuesser;

typedef enum {
  SW_VERDICT_VERY_WEAK,
  SW_VERDICT_WEAK,
  SW_VERDICT_FAIR,
  SW_VERDICT_HARD_TO_GUESS,
} SwVerdict;

typedef enum {
  SW_HABIT_COMMON = 1 << 0,
  SW_HABIT_TOP_LEFT_START = 1 << 1,
  SW_HABIT_SHORT = 1 << 2,
} SwHabits;

typedef struct {
  /* Where the pattern falls, from 1, when the likeliest are tried first. */
  SwCount number;
  SwCount out_of;
} SwGuess;

typedef struct {
  SwGuess guesses[SW_N_GUESSERS];
  SwVerdict verdict;
  SwHabits habits;
} SwRating;

typedef enum {
  SW_DOT_ADDED,
  SW_DOT_REMOVED,
  SW_DOT_REPLACED,
} SwDotChange;

typedef struct {
  SwPattern pattern;
  SwDotChange change;
  /* The blind one. */
  SwCount guess_number;
} SwImprovement;

/* From the blind guess number. */
SwVerdict sw_verdict_for (const SwCount *guess_number);

/* Exact on up to nine dots. The first call for a grid takes longest. */
gboolean sw_rate (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                  const SwMonitor *monitor, SwRating *rating, GError **error);

/* The changes of one dot that raise the blind guess number most, best first.
 * Returns: (transfer full) (element-type SwImprovement): up to SW_MAX_IMPROVEMENTS. */
GArray *sw_find_improvements (const SwGrid *grid, SwRules rules, const SwPattern *pattern,
                              const SwMonitor *monitor, GError **error);

/* Draws evenly and securely among the solutions of `query` that rate better than weak. Fails as
 * sw_suggester_draw() does, and with SW_SEARCH_ERROR_GAVE_UP if it keeps drawing weak ones. */
gboolean sw_suggest_not_weak (const SwQuery *query, const SwMonitor *monitor, SwPattern *pattern,
                              GError **error);
