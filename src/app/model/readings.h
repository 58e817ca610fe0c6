/* What a text may mean as a shape: one thing, or several for the user to choose from. */
#pragma once

#include "reading/survey.h"

enum {
  SW_MAX_READINGS = 4,
};

typedef struct {
  guint n_readings;
  /* The likelier first. */
  SwShapeReading of[SW_MAX_READINGS];
  /* A few words for each. */
  char captions[SW_MAX_READINGS][192];
  /* They differ in the cells that are read, and not only in the numbering. Ask even about one. */
  gboolean is_undecided;
  /* Of the error, on failure. */
  SwTextPosition position;
} SwReadings;

/* `usual` is the naming that the window writes, so that what it copies reads back the same. */
gboolean sw_readings_make (SwReadings *readings, GBytes *text, const SwGrid *grid, SwNaming usual,
                           GError **error);
/* If that failed with `cause` since the reader could not decide, tries each way to settle it.
 * Returns whether any gives a shape. */
gboolean sw_readings_offer (SwReadings *readings, GBytes *text, const SwGrid *grid,
                            const GError *cause);
