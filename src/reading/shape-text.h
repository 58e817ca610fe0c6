/* Reading one shape from typed, pasted or dropped text, with the command line's reader. */
#pragma once

#include "reading/reader.h"

typedef struct {
  SwMarks marks;
  SwNaming naming;
  /* The text could as well be numbered from 1: read it again with that naming for the other shape.
   */
  gboolean naming_is_ambiguous;
  /* Weaker, and also true of bracketed pairs and on other grids: a reader who prefers numbers from
   * 1 should have it read again that way. */
  gboolean fits_from_1;
  /* The leading lines that were skipped, which the user should be told of. */
  SwTitles titles;
  gboolean may_have_header;
  /* Records after the first, which are not part of the shape. */
  guint n_further_records;
} SwShapeReading;

/* Reads the first record. A table must have only one. */
gboolean sw_read_first_shape (GBytes *text, const SwReaderSettings *settings,
                              SwShapeReading *reading, GError **error);
/* The same, with no choice of columns. `naming` (nullable) forces a naming, as --labels does.
 * On failure, `position` is that of the error. */
gboolean sw_read_shape_text (GBytes *text, const SwGrid *grid, const SwNaming *naming,
                             SwShapeReading *reading, SwTextPosition *position, GError **error);
