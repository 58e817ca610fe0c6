/* The next try, by the clock. */

#include "phrases/try-times.h"

/* 3 May 2027, 14:30:20, two hours east of Greenwich. */
static const gint64 LAST_TRY = 1809347420;

static SwQuery
after_wrong_tries (guint n_wrong_tries)
{
  SwQuery query = sw_query_on_grid (sw_grid_get_default (), SW_RULES_STRICT);

  query.phone = (SwPhone){ .n_other_tries = n_wrong_tries, .last_try_time = LAST_TRY };
  return query;
}

static void
assert_time (SwQuery query, int seconds_later, const char *expected)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (2 * 60 * 60);
  g_autoptr (GDateTime) in_utc = g_date_time_new_from_unix_utc (LAST_TRY + seconds_later);
  g_autoptr (GDateTime) now = g_date_time_to_timezone (in_utc, zone);
  g_autofree char *text = sw_next_try_describe_time (&query, now);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_time_of_day (void)
{
  assert_time (after_wrong_tries (4), 0, "No wait");
  assert_time (after_wrong_tries (5), 0, "Wait 1 minute, until 14:31:20");
  assert_time (after_wrong_tries (5), 59, "Wait 1 minute, until 14:31:20");
  assert_time (after_wrong_tries (5), 60, "The wait is over");
  assert_time (after_wrong_tries (11), 0, "Wait 12 hours, until 02:31 tomorrow");
  assert_time (after_wrong_tries (11), 11 * 60 * 60, "Wait 12 hours, until 02:31");
  assert_time (after_wrong_tries (13), 0, "Wait 4 days, until 14:31 on 7 May 2027");
  assert_time (after_wrong_tries (20), 0, "No tries left");
}

static void
test_no_usable_time (void)
{
  SwQuery query = after_wrong_tries (6);

  query.phone.last_try_time = 0;
  assert_time (query, 0, "Wait 5 minutes");
  /* The last second of the year 9999. */
  query.phone.last_try_time = 253402300799;
  assert_time (query, 0, "Wait 5 minutes");
}

static void
assert_number (SwQuery query, const char *expected)
{
  g_autofree char *text = sw_next_try_describe_number (&query);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_number (void)
{
  SwQuery older = after_wrong_tries (2);

  older.phone.schedule = SW_SCHEDULE_OLDER;
  assert_number (older, "Try 3");
  assert_number (after_wrong_tries (19), "Try 20 of 20");
  assert_number (after_wrong_tries (20), "All 20 tries are used");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/try-times/time-of-day", test_time_of_day);
  g_test_add_func ("/try-times/no-usable-time", test_no_usable_time);
  g_test_add_func ("/try-times/number", test_number);
  return g_test_run ();
}
