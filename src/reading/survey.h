/* What the window asks of a text that is typed, pasted, dropped or opened. */
#pragma once

#include "reading/columns.h"
#include "reading/reader.h"

typedef struct {
  SwMarks marks;
  /* If the text also fits from 1, read it again with that naming for the other shape. */
  SwNamingChoice choice;
  /* The leading lines that were skipped, which the user should be told of. */
  SwTitles titles;
  gboolean may_have_header;
  /* Records after the first, which are not part of the shape. */
  guint n_further_records;
} SwShapeReading;

/* Reads the first record. A table must have only one. */
gboolean sw_read_first_shape (GBytes *text, const SwReaderSettings *settings,
                              SwShapeReading *reading, GError **error);

/* The columns in order, even where a reader would fail with SW_TEXT_ERROR_WHICH_COLUMN. To choose
 * one, put its number from 1 in an SwColumnChoice. One with no heading has a name like "Column 2".
 * Returns: (transfer full) (element-type SwColumn): empty if the text is no table. */
GArray *sw_text_list_columns (GBytes *text, const SwReaderSettings *settings);

/* Whether the text is a set of patterns to study, rather than one shape to solve: a table with
 * several rows of patterns, or a plain list of at least five. */
gboolean sw_text_is_data_set (GBytes *text, const SwGrid *grid);
