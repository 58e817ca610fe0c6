/* The phone's next try, by the clock. `char *` results are new (transfer full). */
#pragma once

#include "core/query.h"

/* When the wait before the next try ends, in seconds since 1970. It is 0 if there is no wait, if
 * the wait has no end, or if the time of the last try is not known. */
gint64 sw_next_try_get_time (const SwQuery *query);
/* Whether so many tries have gone that the waits run to hours, or a phone may soon erase itself. */
gboolean sw_next_try_is_scarce (const SwQuery *query);

/* "Try 4 of 20"; "Try 4" on a phone with no limit; "All 20 tries are used". */
char *sw_next_try_describe_number (const SwQuery *query);
/* "No wait", "Wait 30 minutes, until 14:32", "The wait is over". Times are in the zone of `now`. */
char *sw_next_try_describe_time (const SwQuery *query, GDateTime *now);
