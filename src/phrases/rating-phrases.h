/* What both programs say about a rating, translated. `char *` results are new (transfer full). */
#pragma once

#include "phone/waits.h"
#include "rating/meters.h"
#include "rating/rating.h"
#include "rating/suggestions.h"

typedef enum {
  SW_NUMBERS_IN_FULL,
  /* From a million up, to two digits. */
  SW_NUMBERS_ROUNDED,
} SwNumberStyle;

/* "Very weak". */
const char *sw_describe_verdict (SwVerdict verdict);
/* The sentences that justify the verdict. */
char *sw_explain_verdict (const SwRating *rating);
/* What must be said beside any verdict on this grid. Returns: (nullable) */
const char *sw_qualify_verdict (const SwGrid *grid);
/* One sentence on how soon someone gets in who knows what Solve was told, when that leaves
 * `n_ways`. `is_whole_shape` says that it was a shape and nothing else: no maybe, no more lines, no
 * clue. Returns: (transfer none) (nullable): NULL if no way is known. */
const char *sw_describe_exposure (const SwGrid *grid, const SwCount *n_ways,
                                  gboolean is_whole_shape);
/* How to hide the trail, and what that is worth. */
const char *sw_advise_against_onlookers (void);
/* How hard it is to draw: "7 dots, 4 turns, 1 jump". */
char *sw_describe_effort (const SwGrid *grid, const SwPattern *pattern);
/* "Someone who saw the shape". */
const char *sw_describe_guesser (SwGuesser guesser);
/* "Guess 2 of 4", "Guess about 41,000 of 4,350,069,823,024 (estimate)". */
char *sw_describe_guess (const SwGuess *guess, SwNumberStyle style);
/* "Android 7 to 16". */
const char *sw_describe_schedule (SwSchedule schedule);
/* "30 seconds", "7 days". `seconds` is finite. */
char *sw_describe_duration (SwSeconds seconds);
/* To follow a schedule's name: "gets in with no wait", "7 days of waiting". */
char *sw_describe_time_to_guess (SwSchedule schedule, const SwCount *guess_number);
/* For one habit: its name, and why it is weak. */
const char *sw_describe_habit (SwHabits habit);
/* "Chosen at random from 512 patterns…", or that there is nothing to suggest. */
char *sw_describe_suggestions (const SwSuggestions *suggestions);
/* "Sun 2014". */
const char *sw_describe_meter (SwMeter meter);
/* "13.41, higher than 2% of all patterns". Either number may be NAN. */
char *sw_describe_meter_reading (SwMeter meter, double value, double percentile);
