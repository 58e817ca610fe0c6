#include "phone/status.h"
#include "support/literals.h"

#include <math.h>

enum {
  MINUTE = 60,
  DAY = 24 * 60 * MINUTE,
  NOW = 1800000000,
};

#define ELL (&SW_PATTERN (0, 3, 6, 7))
#define HOOK (&SW_PATTERN (0, 1, 2, 5))

static SwLog
log_with_count (guint n_wrong_tries)
{
  SwLog log = { 0 };

  sw_log_set_count (&log, n_wrong_tries, NOW - 100 * DAY);
  return log;
}

static SwPhoneStatus
status_of (const SwLog *log)
{
  return sw_log_get_status (log, NOW);
}

static void
take_back_last (SwLog *log)
{
  sw_log_take_back (log, sw_log_get_n_entries (log) - 1);
}

static void
test_unasked_count_is_at_least_five (void)
{
  g_auto (SwLog) log = { 0 };

  g_assert_true (status_of (&log).is_at_least && status_of (&log).next_try == 6);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_UNKNOWN);
  sw_log_set_count (&log, 0, NOW);
  g_assert_true (!status_of (&log).is_at_least && status_of (&log).next_try == 1);
  sw_log_add_try (&log, ELL, NOW);
  sw_log_forget_count (&log);
  g_assert_true (status_of (&log).is_at_least && status_of (&log).next_try == 7);
}

static void
test_earlier_guesses_are_within_the_count (void)
{
  g_auto (SwLog) log = log_with_count (2);

  sw_log_add_failed_guess (&log, ELL, NOW);
  sw_log_add_failed_guess (&log, ELL, NOW);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 2);
  g_assert_false (status_of (&log).is_at_least || sw_log_has_begun (&log));
  sw_log_add_failed_guess (&log, HOOK, NOW);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 3);
  g_assert_true (status_of (&log).is_at_least && sw_log_has_pattern (&log, HOOK));
}

static void
test_guess_after_a_try_counts_and_starts_a_wait (void)
{
  g_auto (SwLog) log = log_with_count (6);

  sw_log_add_try (&log, ELL, NOW - DAY);
  sw_log_add_failed_guess (&log, HOOK, NOW);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 8);
  g_assert_cmpint (status_of (&log).wait_end, ==, NOW + 30 * MINUTE);
  g_assert_cmpfloat (status_of (&log).wait_if_wrong, ==, 90 * MINUTE);

  sw_log_make_earlier (&log, 2);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 7);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_OVER);
  g_assert_true (sw_log_has_pattern (&log, HOOK));
}

static void
test_taking_back_restores_the_wait (void)
{
  g_auto (SwLog) log = log_with_count (12);
  g_auto (SwLog) before = { 0 };

  sw_log_add_try (&log, ELL, NOW - 5 * DAY);
  sw_log_assign (&before, &log);
  sw_log_add_try (&log, HOOK, NOW);
  g_assert_cmpint (status_of (&log).wait_end, ==, NOW + 13 * DAY);
  g_assert_false (sw_log_equal (&log, &before));

  take_back_last (&log);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_OVER);
  g_assert_true (sw_log_equal (&log, &before));
}

/* The owner's count was the true one, with the mistaken try left out already. */
static void
test_taking_back_keeps_a_later_count (void)
{
  g_auto (SwLog) log = log_with_count (6);

  sw_log_add_try (&log, ELL, NOW);
  sw_log_set_count (&log, 6, NOW);
  sw_log_take_back (&log, 0);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 6);
}

static void
test_screen_tells_count_and_schedule (void)
{
  static const struct {
    guint wait;
    guint count;
    SwSchedule schedule;
    gboolean is_limit_known;
  } readings[] = {
    { 0, 2, SW_SCHEDULE_CURRENT, FALSE },
    { 20, 5, SW_SCHEDULE_CURRENT, FALSE },
    { 30, 5, SW_SCHEDULE_OLDER, FALSE },
    { 30 * MINUTE, 8, SW_SCHEDULE_CURRENT, TRUE },
    { SW_MAX_WAIT, 20, SW_SCHEDULE_CURRENT, FALSE },
    { 16 * MINUTE, 8, SW_SCHEDULE_CURRENT, FALSE },
    { MINUTE, 5, SW_SCHEDULE_CURRENT, TRUE },
  };
  /* Each reading corrects the one before. */
  g_auto (SwLog) log = log_with_count (2);

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    sw_log_read_screen (&log, readings[i].wait, NOW);

    const SwPhoneStatus status = status_of (&log);

    g_assert_cmpuint (status.n_wrong_tries, ==, readings[i].count);
    g_assert_cmpint (status.is_at_least, ==, readings[i].count > 2);
    g_assert_cmpint (status.schedule, ==, readings[i].schedule);
    g_assert_cmpint (status.is_limit_known, ==, readings[i].is_limit_known);
    g_assert_cmpint (status.wait_end, ==, i > 0 ? NOW + readings[i].wait : 0);
  }
}

static void
test_wait_running_down_keeps_its_count (void)
{
  g_auto (SwLog) log = { 0 };

  sw_log_read_screen (&log, 30 * MINUTE, NOW - 30 * MINUTE);
  sw_log_read_screen (&log, 30, NOW - 30);
  sw_log_read_screen (&log, 0, NOW);
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 8);
  g_assert_true (status_of (&log).is_limit_known);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_NONE);
}

static void
test_future_try_waits_no_longer_than_its_wait (void)
{
  g_auto (SwLog) log = log_with_count (4);

  sw_log_add_try (&log, ELL, NOW + 365 * DAY);
  g_assert_true (status_of (&log).is_misdated);
  g_assert_cmpint (status_of (&log).wait_end, ==, NOW + MINUTE);
  sw_log_read_screen (&log, 0, NOW);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_NONE);
}

static void
test_count_alone_never_ends_the_search (void)
{
  g_auto (SwLog) log = log_with_count (19);

  g_assert_true (isinf (status_of (&log).wait_if_wrong));
  sw_log_add_try (&log, ELL, NOW);
  g_assert_cmpint (status_of (&log).wait_state, ==, SW_WAIT_UNKNOWN);
  sw_log_add_try (&log, ELL, NOW);
  g_assert_cmpint (status_of (&log).wait_end, ==, NOW + 30);
}

static void
test_warnings_of_erasing (void)
{
  for (SwPhoneKind kind = 0; kind <= SW_PHONE_OTHER; kind++) {
    g_auto (SwLog) log = log_with_count (2);

    log.kind = kind;
    for (guint next = 3; next < 30; next++) {
      const gboolean is_risky = next == 10 || next == 15 || next == 20;

      g_assert_cmpint (status_of (&log).warns_of_erasing, ==,
                       next == 3 || (is_risky && kind != SW_PHONE_OTHER));
      sw_log_add_try (&log, ELL, NOW);
    }
  }
}

static void
test_warnings_on_a_lower_bound (void)
{
  g_auto (SwLog) log = { .kind = SW_PHONE_SAMSUNG };

  for (guint next = 6; next < 25; next++) {
    g_assert_true (status_of (&log).is_at_least);
    g_assert_cmpuint (status_of (&log).next_try, ==, next);
    g_assert_cmpint (status_of (&log).warns_of_erasing, ==,
                     next == 6 || (next >= 10 && next <= 20));
    sw_log_add_try (&log, ELL, NOW);
  }
}

static void
test_another_grid_keeps_count_and_wait (void)
{
  g_auto (SwLog) log = log_with_count (4);

  sw_log_add_try (&log, ELL, NOW);
  sw_log_forget_patterns (&log);
  g_assert_false (sw_log_has_pattern (&log, ELL));
  g_assert_cmpuint (status_of (&log).n_wrong_tries, ==, 5);
  g_assert_cmpint (status_of (&log).wait_end, ==, NOW + MINUTE);
}

static void
test_merge_counts_each_try_once (void)
{
  g_auto (SwLog) ours = log_with_count (4);
  g_auto (SwLog) theirs = { 0 };

  sw_log_add_try (&ours, ELL, NOW - DAY);
  sw_log_assign (&theirs, &ours);
  sw_log_add_try (&theirs, ELL, NOW - 60 * MINUTE);
  sw_log_add_try (&ours, HOOK, NOW);
  theirs.kind = SW_PHONE_SAMSUNG;
  sw_log_merge (&ours, &theirs);
  sw_log_merge (&ours, &theirs);
  sw_log_merge (&theirs, &ours);
  g_assert_true (sw_log_equal (&ours, &theirs));
  g_assert_cmpuint (status_of (&ours).n_wrong_tries, ==, 7);
  g_assert_cmpint (status_of (&ours).wait_end, ==, NOW + 15 * MINUTE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/log/unasked-count", test_unasked_count_is_at_least_five);
  g_test_add_func ("/log/earlier-guesses", test_earlier_guesses_are_within_the_count);
  g_test_add_func ("/log/guess-after-a-try", test_guess_after_a_try_counts_and_starts_a_wait);
  g_test_add_func ("/log/taking-back-restores", test_taking_back_restores_the_wait);
  g_test_add_func ("/log/taking-back-keeps-a-count", test_taking_back_keeps_a_later_count);
  g_test_add_func ("/log/screen", test_screen_tells_count_and_schedule);
  g_test_add_func ("/log/wait-running-down", test_wait_running_down_keeps_its_count);
  g_test_add_func ("/log/future-try", test_future_try_waits_no_longer_than_its_wait);
  g_test_add_func ("/log/count-alone", test_count_alone_never_ends_the_search);
  g_test_add_func ("/log/erasing", test_warnings_of_erasing);
  g_test_add_func ("/log/erasing-lower-bound", test_warnings_on_a_lower_bound);
  g_test_add_func ("/log/another-grid", test_another_grid_keeps_count_and_wait);
  g_test_add_func ("/log/merge", test_merge_counts_each_try_once);
  return g_test_run ();
}
