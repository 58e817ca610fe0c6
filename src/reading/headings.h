/* What the heading of a column says about it. */
#pragma once

#include <glib.h>

typedef enum {
  SW_HEADING_OTHER,
  /* id, participant and the like. */
  SW_HEADING_ID,
  /* Empty, or #: also an id, but no sign that the row is a header. */
  SW_HEADING_BLANK,
  SW_HEADING_COUNT,
  /* A measure or a category, such as age or group, whose small numbers look like dots. */
  SW_HEADING_MEASURE,
  SW_HEADING_PATTERN,
  SW_HEADING_SOURCE,
  SW_HEADING_TARGET,
  /* start or end, which may stand beside numbered columns of dots. */
  SW_HEADING_FIRST_OR_LAST,
  SW_HEADING_ROW,
  SW_HEADING_COLUMN,
  SW_HEADING_X,
  SW_HEADING_Y,
} SwHeadingKind;

typedef struct {
  SwHeadingKind kind;
  /* Of "dot 3": TRUE, a hash of "dot", and 3. */
  gboolean is_numbered;
  guint stem;
  guint number;
} SwHeading;

/* Letter case, spaces and punctuation make no difference. */
SwHeading sw_heading_parse (const char *text);
/* Whether `next` comes straight after `heading` in a series, as d2 after d1. */
gboolean sw_heading_is_followed_by (const SwHeading *heading, const SwHeading *next);
/* Whether the heading is the one that the user typed, in any letter case. */
gboolean sw_heading_matches (const char *text, const char *typed);
