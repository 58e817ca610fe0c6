/* The figures are those of Android's gatekeeper.cpp and SoftwareRateLimiter.java. */
#include "phone/waits.h"

#include <math.h>

enum {
  /* From this many wrong tries on, the wait is the same each time, under either schedule. */
  FIRST_STEADY_TRY = 140,
};

static SwSeconds
current_wait (guint n_wrong_tries)
{
  static const guint waits[] = {
    SW_MINUTE,   5 * SW_MINUTE, 15 * SW_MINUTE, 30 * SW_MINUTE, 90 * SW_MINUTE,
    4 * SW_HOUR, 12 * SW_HOUR,  36 * SW_HOUR,   4 * SW_DAY,     13 * SW_DAY,
    41 * SW_DAY, 123 * SW_DAY,  365 * SW_DAY,   1095 * SW_DAY,  3285 * SW_DAY,
  };
  const guint step = n_wrong_tries - SW_TRIES_BEFORE_A_WAIT;

  return step < G_N_ELEMENTS (waits) ? (SwSeconds) waits[step] : INFINITY;
}

static SwSeconds
older_wait (guint n_wrong_tries)
{
  if (n_wrong_tries >= FIRST_STEADY_TRY)
    return SW_DAY;
  if (n_wrong_tries >= 30)
    return 30 << (n_wrong_tries - 30) / 10;
  return n_wrong_tries == SW_TRIES_BEFORE_A_WAIT || n_wrong_tries >= 10 ? 30 : 0;
}

SwSeconds
sw_wait_after_wrong_try (SwSchedule schedule, guint n_wrong_tries)
{
  if (n_wrong_tries < SW_TRIES_BEFORE_A_WAIT)
    return 0;

  return schedule == SW_SCHEDULE_CURRENT ? current_wait (n_wrong_tries)
                                         : older_wait (n_wrong_tries);
}

SwSeconds
sw_total_wait_before_try (SwSchedule schedule, double guess)
{
  const double last_try = round (guess);
  SwSeconds total = 0;

  for (guint n_wrong = 1; n_wrong < FIRST_STEADY_TRY && n_wrong < last_try; n_wrong++)
    total += sw_wait_after_wrong_try (schedule, n_wrong);
  if (last_try > FIRST_STEADY_TRY)
    total += (last_try - FIRST_STEADY_TRY) * sw_wait_after_wrong_try (schedule, FIRST_STEADY_TRY);

  return total;
}
