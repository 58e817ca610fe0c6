/* A number of patterns that always says how far it can be trusted. */
#pragma once

#include <glib.h>

/* Exact counts pass 64 bits on 5×5. */
__extension__ typedef unsigned __int128 SwTally;

typedef enum {
  SW_COUNT_EXACT,
  SW_COUNT_ESTIMATE,
  /* The search gave up, and sampling found nothing to estimate from. */
  SW_COUNT_AT_LEAST,
} SwCountKind;

typedef struct {
  SwCountKind kind;
  /* For exact and at-least. */
  SwTally tally;
  /* For an estimate, with its 95% interval. Doubles, as all of 6×6 can pass 128 bits. */
  double estimate;
  double low;
  double high;
} SwCount;

SwCount sw_count_exact (SwTally tally);
SwCount sw_count_at_least (SwTally tally);
SwCount sw_count_estimate (double estimate, double low, double high);

double sw_count_to_double (const SwCount *count);
/* Only an exact 0 means that there is no solution. */
gboolean sw_count_is_proved_zero (const SwCount *count);
