/* What is known of the phone that patterns are tried on. The search ignores it. */
#pragma once

#include <glib.h>

enum {
  SW_MAX_OTHER_TRIES = 99999,
};

/* Which waits it asks for after wrong tries. */
typedef enum {
  /* Android 16 QPR2 and later. */
  SW_SCHEDULE_CURRENT,
  /* Android 7 to 16. */
  SW_SCHEDULE_OLDER,
} SwSchedule;

typedef struct {
  SwSchedule schedule;
  /* Wrong tries besides those of the tried list. */
  guint n_other_tries;
  /* When the last wrong try was made, in seconds since 1970 (UTC), or 0 if that is not known. */
  gint64 last_try_time;
} SwPhone;
