/* How long Android makes a person wait after wrong tries. Devices may differ. */
#pragma once

#include <glib.h>

enum {
  /* The first wait follows this many wrong tries, on either schedule. */
  SW_TRIES_BEFORE_A_WAIT = 5,
  /* The current schedule allows no more. */
  SW_TRY_LIMIT = 20,
};

/* In seconds. */
enum {
  SW_MINUTE = 60,
  SW_HOUR = 60 * SW_MINUTE,
  SW_DAY = 24 * SW_HOUR,
};

/* Which waits a phone asks for. */
typedef enum {
  /* Android 16 QPR2 and later. */
  SW_SCHEDULE_CURRENT,
  /* Android 7 to 16. */
  SW_SCHEDULE_OLDER,
} SwSchedule;

/* A double, since guess numbers pass 64 bits. INFINITY means that the try is never allowed. */
typedef double SwSeconds;

SwSeconds sw_wait_after_wrong_try (SwSchedule schedule, guint n_wrong_tries);
/* All the waiting before try number `guess`, counted from 1. */
SwSeconds sw_total_wait_before_try (SwSchedule schedule, double guess);
