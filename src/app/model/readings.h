/* What a text may mean as a shape: one thing, or two if its dots could count from 0 or from 1. */
#pragma once

#include "reading/shape-text.h"

typedef struct {
  guint n_readings;
  /* The likelier first. */
  SwShapeReading of[2];
  /* Of the error, on failure. */
  SwTextPosition position;
} SwReadings;

/* `usual` is the naming that the window writes, so that what it copies reads back the same. */
gboolean sw_readings_make (SwReadings *readings, GBytes *text, const SwGrid *grid, SwNaming usual,
                           GError **error);
