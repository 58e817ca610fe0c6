/* What both programs say about a rating, translated. `char *` results are new (transfer full). */
#pragma once

#include "rating/improvements.h"
#include "rating/meters.h"
#include "rating/waits.h"

/* "Very weak". */
const char *sw_describe_verdict (SwVerdict verdict);
/* The sentences that justify the verdict. */
char *sw_explain_verdict (const SwRating *rating);
/* What must be said beside the verdict, if seeing the dots would let someone into a phone that
 * keeps a stranger out. Returns: (nullable) */
char *sw_qualify_verdict (const SwRating *rating);
/* What a phone has to do with sw_verdict_get_most_tries(): "139: a week on an older phone". */
char *sw_describe_most_tries (SwVerdict verdict);
/* One sentence on how soon someone gets in who knows what Solve was told, when that leaves `n_ways`.
 * `is_whole_shape` says that it was a shape and nothing else: no maybe, no more lines, no clue.
 * Returns: (transfer none) (nullable): NULL if no way is known. */
const char *sw_describe_exposure (const SwGrid *grid, const SwCount *n_ways,
                                  gboolean is_whole_shape);
/* Why to hide the trail, with the source of the figures. */
const char *sw_advise_against_onlookers (void);
/* How hard it is to draw: "7 dots, 4 turns, 1 jump". */
char *sw_describe_effort (const SwGrid *grid, const SwPattern *pattern);
/* "Someone who saw the shape". */
const char *sw_describe_guesser (SwGuesser guesser);
/* "Guess 2 of 4", "Guess about 41,000 of 4,350,069,823,024 (estimate)". */
char *sw_describe_guess (const SwGuess *guess);
/* "Android 7 to 16". */
const char *sw_describe_schedule (SwSchedule schedule);
/* "30 seconds", "7 days". `seconds` is finite. */
char *sw_describe_duration (SwSeconds seconds);
/* To follow a schedule's name: "gets in with no wait", "7 days of waiting". */
char *sw_describe_time_to_guess (SwSchedule schedule, const SwCount *guess_number);
/* For one habit: its name, and why it is weak. */
const char *sw_describe_habit (SwHabits habit);
const char *sw_explain_habit (SwHabits habit);
/* "Add a dot". */
const char *sw_describe_dot_change (SwDotChange change);
/* "Sun 2014". */
const char *sw_describe_meter (SwMeter meter);
/* "13.41, higher than 2% of all patterns". Either number may be NAN. */
char *sw_describe_meter_reading (SwMeter meter, double value, double percentile);
