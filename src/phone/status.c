/* The status comes from replaying the log.
 *
 * A *floor* is a number that the phone's count had reached at some point of the log: what the owner
 * said, what a wait on the screen implies, or five if the owner does not know. The replay starts
 * with the earlier tries, adds one for each later try, and rises to each floor that it meets. So a
 * floor absorbs the tries before it and none after it. Once one floor was the phone's true count
 * and every later try is in the log, nothing can bring the result below the phone's. */
#include "phone/status.h"

#include <math.h>

enum {
  /* The older schedule's first wait, in seconds. The current one has none so short. */
  OLDER_WAIT = 30,
};

typedef struct {
  guint count;
  gboolean is_at_least;
  SwSchedule schedule;
  /* Whether a wait on the screen has matched the current schedule. */
  gboolean is_matched;
  /* (nullable): the latest try or reading, from which the wait runs. */
  const SwEntry *last;
} Replay;

gboolean
sw_reading_continues_wait (const SwEntry *reading, gint64 start, SwSeconds wait)
{
  /* Screens round, so it may seem to run down faster than the clock, though not twice as fast. */
  return reading->amount < wait && wait - reading->amount <= 2.0 * (double) (reading->time - start);
}

gboolean
sw_phone_may_erase_at (const SwPhoneStatus *status, guint try_number)
{
  /* If the count is only a lower bound, any of the tries between may really be one of the three. */
  return status->kind != SW_PHONE_OTHER && try_number >= 10 && try_number <= 20 &&
         (try_number % 5 == 0 || status->is_at_least);
}

static SwSeconds
get_wait (const Replay *replay)
{
  if (replay->last != NULL && replay->last->kind == SW_ENTRY_SCREEN)
    return replay->last->amount;
  return sw_wait_after_wrong_try (replay->schedule, replay->count);
}

static void
raise_to_floor (Replay *replay, guint floor)
{
  replay->is_at_least |= floor > replay->count;
  replay->count = MAX (replay->count, floor);
}

static void
replay_wait (Replay *replay, const SwEntry *reading)
{
  const gboolean is_rest_of_known_wait =
      replay->is_matched &&
      sw_reading_continues_wait (reading, replay->last->time, get_wait (replay));
  guint floor = SW_TRIES_BEFORE_A_WAIT;

  while (sw_wait_after_wrong_try (SW_SCHEDULE_CURRENT, floor) < reading->amount)
    floor++;
  raise_to_floor (replay, floor);

  if (reading->amount == OLDER_WAIT && !is_rest_of_known_wait) {
    replay->schedule = SW_SCHEDULE_OLDER;
    replay->is_matched = FALSE;
  } else if (reading->amount > OLDER_WAIT && replay->count <= SW_TRY_LIMIT) {
    /* So early, the older schedule has no longer wait. */
    replay->schedule = SW_SCHEDULE_CURRENT;
    replay->is_matched |= reading->amount == sw_wait_after_wrong_try (SW_SCHEDULE_CURRENT, floor);
  }
}

static void
replay_entry (Replay *replay, const SwEntry *entry)
{
  switch (entry->kind) {
  case SW_ENTRY_EARLIER:
    break;
  case SW_ENTRY_TRY:
    replay->count++;
    replay->last = entry;
    break;
  case SW_ENTRY_SCREEN:
    if (entry->amount > 0)
      replay_wait (replay, entry);
    replay->last = entry;
    break;
  case SW_ENTRY_COUNT:
    replay->is_at_least = entry->amount < replay->count;
    replay->count = MAX (replay->count, entry->amount);
    break;
  }
}

static Replay
replay_log (const SwLog *log)
{
  const guint n_entries = sw_log_get_n_entries (log);
  Replay replay = { .is_at_least = TRUE, .schedule = log->assumed_schedule };

  for (guint i = 0; i < n_entries; i++)
    replay.count += sw_log_get_entry (log, i)->kind == SW_ENTRY_EARLIER;
  if (sw_log_find_last (log, SW_ENTRY_COUNT) == NULL)
    raise_to_floor (&replay, SW_TRIES_BEFORE_A_WAIT);
  for (guint i = 0; i < n_entries; i++)
    replay_entry (&replay, sw_log_get_entry (log, i));

  /* No phone on the current schedule gets so far. */
  if (replay.count > SW_TRY_LIMIT && !replay.is_at_least && !replay.is_matched)
    replay.schedule = SW_SCHEDULE_OLDER;
  return replay;
}

static void
time_wait (SwPhoneStatus *status, gint64 start, gint64 now)
{
  if (status->wait == 0) {
    status->wait_state = SW_WAIT_NONE;
  } else if (start == 0 || isinf (status->wait)) {
    status->wait_state = SW_WAIT_UNKNOWN;
  } else if (start + (gint64) status->wait <= now) {
    status->wait_state = SW_WAIT_OVER;
  } else {
    status->wait_state = SW_WAIT_RUNNING;
    status->wait_end = MIN (start, now) + (gint64) status->wait;
    status->is_misdated = start > now;
  }
}

SwPhoneStatus
sw_log_get_status (const SwLog *log, gint64 now)
{
  g_return_val_if_fail (log != NULL, (SwPhoneStatus){ 0 });

  const Replay replay = replay_log (log);
  const guint next_try = replay.count + 1;
  SwPhoneStatus status = {
    .kind = log->kind,
    .n_wrong_tries = replay.count,
    .is_at_least = replay.is_at_least,
    .next_try = next_try,
    .schedule = replay.schedule,
    .is_limit_known = replay.is_matched && next_try <= SW_TRY_LIMIT,
    .wait = get_wait (&replay),
    .wait_if_wrong = sw_wait_after_wrong_try (replay.schedule, next_try),
  };

  status.warns_of_erasing = !sw_log_has_begun (log) || sw_phone_may_erase_at (&status, next_try);
  time_wait (&status, replay.last != NULL ? replay.last->time : 0, now);
  return status;
}
