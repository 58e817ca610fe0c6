#include "phrases/phone-advice.h"
#include "phrases/phone-phrases.h"

#include <string.h>

enum {
  HOUR = 60 * 60,
  /* 3 May 2027, 14:30:20, two hours east of Greenwich. */
  LAST_TRY = 1809347420,
};

static GDateTime *
new_moment (int seconds_later)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (2 * HOUR);
  g_autoptr (GDateTime) in_utc = g_date_time_new_from_unix_utc (LAST_TRY + seconds_later);

  return g_date_time_to_timezone (in_utc, zone);
}

/* Frees `text`. */
static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_waits (void)
{
  static const struct {
    guint n_wrong_tries;
    int seconds_later;
    const char *countdown;
    const char *readiness;
  } rows[] = {
    { 3, 0, NULL, "Ready now. If it is wrong, expect no wait." },
    { 5, 59, "Wait 1 s", "Wait until 14:32. If it is wrong, expect to wait 5 minutes." },
    { 8, HOUR, NULL, "Ready now. If it is wrong, expect to wait 90 minutes." },
    { 9, 1100, "Wait 1 h 12 min", "Wait until 16:01. If it is wrong, expect to wait 4 hours." },
    { 11, 0, "Wait 12 h", "Wait until 02:31 tomorrow. If it is wrong, expect to wait 36 hours." },
    { 13, HOUR, "Wait 3 days 23 h",
      "Wait until 14:31 on 7 May 2027. If it is wrong, expect to wait 13 days." },
    { 19, 80000 * HOUR, NULL, "Ready now. This try may be the last that the phone allows." },
    { 20, 0, NULL, "The phone may allow no more tries, so go by its screen." },
    { 5, -9000 * HOUR, "Wait up to 1 min",
      "The last entry is dated in the future, so go by the phone’s screen. If it is wrong, expect to wait 5 minutes." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autoptr (GDateTime) now = new_moment (rows[i].seconds_later);
    g_auto (SwLog) log = { 0 };

    sw_log_set_count (&log, rows[i].n_wrong_tries - 1, 0);
    sw_log_add_try (&log, &(SwPattern){ 0 }, LAST_TRY);

    const SwPhoneStatus status = sw_log_get_status (&log, g_date_time_to_unix (now));

    assert_text (sw_describe_readiness (&status, now), rows[i].readiness);
    assert_text (status.wait_end != 0 ? sw_describe_countdown (&status, now) : NULL,
                 rows[i].countdown);
  }
}

static void
test_end_of_the_calendar (void)
{
  g_autoptr (GDateTime) now = new_moment (0);

  assert_text (sw_describe_entry_time (&(SwEntry){ SW_ENTRY_TRY, .time = 253402300799 }, now),
               "At 23:59 on 31 December 9999");
}

static void
assert_try (const SwLog *log, const char *expected, gboolean mentions_limit)
{
  const SwPhoneStatus status = sw_log_get_status (log, LAST_TRY);

  assert_text (sw_describe_try (&status), expected);
  g_assert_cmpint (sw_describe_try_limit (&status) != NULL, ==, mentions_limit);
}

static void
test_limit_is_claimed_only_once_seen (void)
{
  g_auto (SwLog) log = { 0 };

  assert_try (&log, "Try 6 or later", TRUE);
  sw_log_read_screen (&log, HOUR / 2, LAST_TRY);
  assert_try (&log, "Try 9 or later, of 20", FALSE);
  sw_log_set_count (&log, 19, LAST_TRY);
  assert_try (&log, "Try 20 of 20", FALSE);
  sw_log_set_count (&log, 20, LAST_TRY);
  assert_try (&log, "Try 21", TRUE);
  sw_log_read_screen (&log, 30, LAST_TRY);
  assert_try (&log, "Try 21", FALSE);
}

static gboolean
is_offered (SwPhoneKind kind, const char *word)
{
  g_autoptr (GArray) ways = sw_list_other_ways_in (kind);

  for (guint i = 0; i < ways->len; i++)
    if (strstr (g_array_index (ways, SwAdvice, i).title, word) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_advice_suits_the_phone (void)
{
  for (SwPhoneKind kind = 0; kind <= SW_PHONE_OTHER; kind++) {
    const gboolean may_be_samsung = kind == SW_PHONE_NOT_SAID || kind == SW_PHONE_SAMSUNG;
    const gboolean may_be_managed = kind == SW_PHONE_NOT_SAID || kind == SW_PHONE_MANAGED;
    const char *warning = sw_warn_of_erasing (kind).text;

    g_assert_true (is_offered (kind, "fingerprint"));
    g_assert_cmpint (is_offered (kind, "Samsung"), ==, may_be_samsung);
    g_assert_cmpint (is_offered (kind, "school"), ==, may_be_managed);
    g_assert_cmpint (strstr (warning, "10, 15 or 20") != NULL, ==, may_be_samsung);
    g_assert_cmpint (strstr (warning, "any count") != NULL, ==, may_be_managed);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phone-phrases/waits", test_waits);
  g_test_add_func ("/phone-phrases/end-of-the-calendar", test_end_of_the_calendar);
  g_test_add_func ("/phone-phrases/limit", test_limit_is_claimed_only_once_seen);
  g_test_add_func ("/phone-phrases/advice", test_advice_suits_the_phone);
  return g_test_run ();
}
