/* What follows from a log at one moment. Where the log leaves doubt, it counts a try too many and
 * expects the longer wait. */
#pragma once

#include "phone/log.h"

typedef enum {
  /* The screen said so, or there have been too few wrong tries for a wait. */
  SW_WAIT_NONE,
  SW_WAIT_RUNNING,
  SW_WAIT_OVER,
  /* Only the screen can tell: the last try has no time, or the phone may allow no more. */
  SW_WAIT_UNKNOWN,
} SwWaitState;

typedef struct {
  SwPhoneKind kind;
  guint n_wrong_tries;
  /* Whether that count is inferred, and to be shown as "at least". */
  gboolean is_at_least;
  /* The number of the next try, from 1. */
  guint next_try;
  /* The current one until there is a sign of the older. */
  SwSchedule schedule;
  /* Whether "of 20" may be said: the screen has matched the current schedule, and a try is left. */
  gboolean is_limit_known;

  SwWaitState wait_state;
  /* The whole of the wait before the next try. INFINITY if the phone may allow no more. */
  SwSeconds wait;
  /* In seconds since 1970 while the wait is running, and otherwise 0. */
  gint64 wait_end;
  /* Whether the wait's start is dated in the future, so that a clock is wrong. It then counts as
   * starting now, which is the latest that it can have, and does not run down. */
  gboolean is_misdated;
  /* The wait to expect if the next try is wrong. INFINITY if that may be the last. */
  SwSeconds wait_if_wrong;
  /* Whether to warn before the next try that the phone may erase itself. */
  gboolean warns_of_erasing;
} SwPhoneStatus;

SwPhoneStatus sw_log_get_status (const SwLog *log, gint64 now);
/* Whether the phone may well erase itself if the try with this number is wrong. */
gboolean sw_phone_may_erase_at (const SwPhoneStatus *status, guint try_number);
/* Whether `reading` can be the rest of a wait of `wait` seconds that began at `start`. */
gboolean sw_reading_continues_wait (const SwEntry *reading, gint64 start, SwSeconds wait);
