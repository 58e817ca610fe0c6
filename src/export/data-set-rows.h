/* From a user's rows to a data set, the same for both programs. */
#pragma once

#include "reading/reader.h"
#include "study/data-set.h"

/* What was read from the reader's current row. It owns nothing. */
typedef struct {
  SwReader *reader;
  const SwReaderSettings *settings;
  SwChoice choice;
  /* One for each column of attempts. An empty cell has a length of 0. */
  SwPattern *attempts;
} SwDataRow;

/* Either function may be NULL. */
typedef struct {
  /* Told of each row that is read. If it fails, so does the reading. */
  gboolean (*take_row) (const SwDataRow *row, gpointer user_data, GError **error);
  /* Told of each row that is left out. `cause` has no position in it. */
  void (*take_bad_row) (SwTextPosition position, const GError *cause, gpointer user_data);
  gpointer user_data;
} SwRowListener;

/* Reads all the patterns that `reader` has left. `settings` are those that it was made with, and
 * their monitor follows the work. Fails when cancelled. `note` (out) (transfer full) is NULL, or
 * says which rows have dots that were not written. Returns: (transfer full) */
SwDataSet *sw_data_set_read (SwReader *reader, const SwReaderSettings *settings,
                             const SwRowListener *listener, char **note, GError **error);
