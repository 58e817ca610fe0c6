/* The text of a user's data set, and how they chose to have it read. */
#pragma once

#include "core/memory.h"
#include "reading/reader-settings.h"

/* A plain value. Columns count from 1, and 0 is none, or whichever the reader finds. */
typedef struct {
  guint patterns;
  /* Where `patterns` holds one dot in each cell: the last such column, or the column whose value
   * the rows of one pattern share. */
  guint last_dot;
  guint per;
  guint count;
  gboolean has_no_counts;
  guint group;
  guint n_attempts;
  guint attempts[SW_MAX_GUESSES];
  gboolean has_header;
  SwCoordinates coordinates;
  /* For digits that could be either. */
  gboolean dots_are_from_1;
} SwDataChoices;

/* Whoever holds it owns a reference to `text`. */
typedef struct {
  GBytes *text;
  const SwGrid *grid;
  SwRules rules;
  SwDataChoices choices;
} SwDataSource;

/* The settings borrow `monitor`, and strings that they put in `names`. */
SwReaderSettings sw_data_source_get_settings (const SwDataSource *source, GStringChunk *names,
                                              const SwMonitor *monitor);
/* Each row with its measures. Blocks, on any thread. Returns: (transfer full) (nullable) */
GBytes *sw_data_source_write_csv (const SwDataSource *source, const SwMonitor *monitor,
                                  GError **error);
