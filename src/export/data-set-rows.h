/* From a user's rows to a data set, the same for both programs. */
#pragma once

#include "reading/reader.h"
#include "study/data-set.h"

/* Told of each row that is left out. `cause` has no position in it. */
typedef void (*SwBadRowFunc) (SwTextPosition position, const GError *cause, gpointer user_data);

typedef struct {
  /* The rows that have dots which were not written, since a move picked them up. */
  guint n_rows;
  /* Of the first. */
  SwTextPosition position;
} SwFilledRows;

/* Reads all the patterns that `reader` has left. `settings` are those that it was made with, and
 * their monitor follows the work. Fails only when cancelled. Returns: (transfer full) */
SwDataSet *sw_data_set_read (SwReader *reader, const SwReaderSettings *settings,
                             SwBadRowFunc report, gpointer user_data, SwFilledRows *filled,
                             GError **error);

/* Returns: (transfer full) (nullable): one note for them all, if there are any. */
char *sw_describe_filled_rows (const SwFilledRows *filled);
