#include "phrases/try-times.h"

#include "phrases/next-tries.h"
#include "phrases/rating-phrases.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

enum {
  SECONDS_IN_A_MINUTE = 60,
  /* The end of a shorter wait is given to the second. */
  LONG_WAIT = 15 * SECONDS_IN_A_MINUTE,
  /* After this many, a current phone waits for four hours. */
  MANY_WRONG_TRIES = 10,
  TRIES_ON_A_CURRENT_PHONE = 20,
};

static SwSeconds
get_wait (const SwQuery *query)
{
  return sw_wait_after_wrong_try (query->phone.schedule, sw_query_get_n_wrong_tries (query));
}

gint64
sw_next_try_get_time (const SwQuery *query)
{
  const SwSeconds wait = get_wait (query);

  if (query->phone.last_try_time == 0 || wait == 0 || isinf (wait))
    return 0;
  return query->phone.last_try_time + (gint64) wait;
}

gboolean
sw_next_try_is_scarce (const SwQuery *query)
{
  return sw_query_get_n_wrong_tries (query) >= MANY_WRONG_TRIES;
}

char *
sw_next_try_describe_number (const SwQuery *query)
{
  const guint number = sw_query_get_n_wrong_tries (query) + 1;

  if (!sw_next_try_is_allowed (query, 0))
    return g_strdup_printf (_ ("All %u tries are used"), TRIES_ON_A_CURRENT_PHONE);
  if (query->phone.schedule == SW_SCHEDULE_CURRENT)
    /* Translators: "Try" is a noun. The second number is how many the phone allows. */
    return g_strdup_printf (_ ("Try %u of %u"), number, TRIES_ON_A_CURRENT_PHONE);
  /* Translators: "Try" is a noun: "Try 3" is the third attempt on the phone. */
  return g_strdup_printf (_ ("Try %u"), number);
}

/* The locale's own format always has seconds, so it only decides between 12 and 24 hours. */
static char *
format_time_of_day (GDateTime *time, gboolean with_seconds)
{
  const char *own = nl_langinfo (T_FMT);
  const gboolean has_12_hours = strstr (own, "%r") != NULL || strstr (own, "%p") != NULL;

  if (with_seconds)
    return g_date_time_format (time, has_12_hours ? "%-I:%M:%S %p" : "%H:%M:%S");
  return g_date_time_format (time, has_12_hours ? "%-I:%M %p" : "%H:%M");
}

static gboolean
is_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

static char *
describe_wait_until (SwSeconds wait, GDateTime *end, GDateTime *now)
{
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (now, 1);
  g_autofree char *duration = sw_describe_duration (wait);
  g_autofree char *time = format_time_of_day (end, wait < LONG_WAIT);
  /* Translators: a date, such as "3 May 2027". See g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *date = g_date_time_format (end, _ ("%-d %B %Y"));

  if (is_same_day (end, now))
    /* Translators: as in "Wait 5 minutes, until 14:32". */
    return g_strdup_printf (_ ("Wait %s, until %s"), duration, time);
  if (is_same_day (end, tomorrow))
    /* Translators: as in "Wait 12 hours, until 08:15 tomorrow". */
    return g_strdup_printf (_ ("Wait %s, until %s tomorrow"), duration, time);
  /* Translators: as in "Wait 4 days, until 08:15 on 3 May 2027". */
  return g_strdup_printf (_ ("Wait %s, until %s on %s"), duration, time, date);
}

char *
sw_next_try_describe_time (const SwQuery *query, GDateTime *now)
{
  const gint64 allowed = sw_next_try_get_time (query);

  if (allowed == 0)
    return sw_next_try_describe_wait (query, 0);
  if (allowed <= g_date_time_to_unix (now))
    return g_strdup (_ ("The wait is over"));

  /* Rounded up, since a time without its seconds must not be too early. */
  const int rounding = get_wait (query) < LONG_WAIT ? 0 : SECONDS_IN_A_MINUTE - 1;
  g_autoptr (GDateTime) in_utc = g_date_time_new_from_unix_utc (allowed + rounding);
  g_autoptr (GDateTime) end =
      in_utc != NULL ? g_date_time_to_timezone (in_utc, g_date_time_get_timezone (now)) : NULL;

  /* A file can hold a time so late that the calendar ends first. */
  return end != NULL ? describe_wait_until (get_wait (query), end, now)
                     : sw_next_try_describe_wait (query, 0);
}
