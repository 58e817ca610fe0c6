#include "phone/waits.h"

#include <math.h>

enum {
  MINUTE = 60,
  HOUR = 60 * MINUTE,
  DAY = 24 * HOUR,
};

static guint
count_tries_within (SwSchedule schedule, SwSeconds seconds)
{
  guint n_tries = 0;

  while (sw_total_wait_before_try (schedule, n_tries + 1) <= seconds)
    n_tries++;
  return n_tries;
}

static void
test_older_schedule (void)
{
  static const guint waits[][2] = {
    { 0, 0 },   { 4, 0 },   { 5, 30 },  { 6, 0 },       { 9, 0 },     { 10, 30 },
    { 29, 30 }, { 39, 30 }, { 40, 60 }, { 139, 30720 }, { 140, DAY }, { G_MAXUINT, DAY },
  };

  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    g_assert_cmpfloat (sw_wait_after_wrong_try (SW_SCHEDULE_OLDER, waits[i][0]), ==, waits[i][1]);
  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_OLDER, 0), ==, 5);
  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_OLDER, DAY), ==, 111);
  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_OLDER, 7 * DAY), ==, 139);
  g_assert_cmpfloat (sw_total_wait_before_try (SW_SCHEDULE_OLDER, 140), ==, 614730);
  g_assert_cmpfloat (sw_total_wait_before_try (SW_SCHEDULE_OLDER, 142), ==, 614730 + 2 * DAY);
  g_assert_cmpfloat_with_epsilon (sw_total_wait_before_try (SW_SCHEDULE_OLDER, 1e38) / DAY, 1e38,
                                  1e30);
}

static void
test_current_schedule (void)
{
  static const guint minutes[] = { 0, 0, 0, 0, 0, 1, 5, 15, 30, 90, 4 * 60, 12 * 60, 36 * 60 };
  static const guint days[] = { 4, 13, 41, 123, 365, 1095, 3285 };
  guint n_wrong = 0;

  for (guint i = 0; i < G_N_ELEMENTS (minutes); i++)
    g_assert_cmpfloat (sw_wait_after_wrong_try (SW_SCHEDULE_CURRENT, n_wrong++), ==,
                       minutes[i] * MINUTE);
  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    g_assert_cmpfloat (sw_wait_after_wrong_try (SW_SCHEDULE_CURRENT, n_wrong++), ==, days[i] * DAY);

  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_CURRENT, 0), ==, 5);
  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_CURRENT, DAY), ==, 12);
  g_assert_cmpuint (count_tries_within (SW_SCHEDULE_CURRENT, G_MAXDOUBLE), ==, 20);
  g_assert_true (isinf (sw_total_wait_before_try (SW_SCHEDULE_CURRENT, 1e38)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/waits/older-schedule", test_older_schedule);
  g_test_add_func ("/waits/current-schedule", test_current_schedule);
  return g_test_run ();
}
