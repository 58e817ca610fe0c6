/* Questions about a text that its first rows answer. */
#pragma once

#include "reading/reader-settings.h"

typedef struct {
  /* Its heading, or else words such as "Column 2". Valid UTF-8, but not markup. */
  char *name;
  /* It could be SwColumnChoice.records. */
  gboolean holds_patterns;
  /* It could be an end of "FIRST..LAST" there, or go with SwColumnChoice.per. */
  gboolean holds_dots;
  /* It could be SwColumnChoice.per. */
  gboolean groups_rows;
} SwColumnSummary;

/* The columns in order, even where a reader would fail with SW_TEXT_ERROR_WHICH_COLUMN. To choose
 * one, put its number from 1 in an SwColumnChoice.
 * Returns: (transfer full) (element-type SwColumnSummary): empty if the text is no table. */
GArray *sw_text_list_columns (GBytes *text, const SwReaderSettings *settings);

/* Whether the text is a set of patterns to study, rather than one shape to solve: a table with
 * several rows of patterns, or a plain list of at least five. */
gboolean sw_text_is_data_set (GBytes *text, const SwGrid *grid);
