/* Where the data of a table starts: after its titles, and after its header if it has one. */
#pragma once

#include "reading/columns.h"

/* Of the rows in a sample. */
typedef struct {
  /* The number of rows that have several cells, and as many as the row above. */
  guint steadiness;
  /* The number of cells in the last of those, or else in the last row; and the most in any. */
  guint usual;
  guint most;
} SwWidths;

typedef struct {
  /* The text from the first row of data on. */
  SwCharacters body;
  /* The lines of the first and the last row above that; both 0 for none. */
  guint first_line;
  guint last_line;
  /* Of the header, or else of the data. */
  SwTextPosition position;
  gboolean has_header;
  /* How many of its headings have a meaning, or were named by the user. A series counts once. */
  guint n_known;
  /* The header leaves out the first column, which names the rows. */
  gboolean has_row_names;
  /* There is no header, but the first row counts 0, 1, 2… as far as this many cells. */
  guint n_counting;
} SwTableStart;

SwWidths sw_widths_measure (SwCharacters sample, gunichar separator);
/* Also gives `columns` (element-type SwColumn) their names. It overwrites the record of `dots`. */
SwTableStart sw_find_table_start (SwCharacters sample, gunichar separator,
                                  const SwReaderSettings *settings, SwDots *dots, GArray *columns);
