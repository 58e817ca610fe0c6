/* Reading one shape from typed, pasted or dropped text, with the command line's reader. */
#pragma once

#include "core/naming.h"
#include "core/query.h"
#include "reading/titles.h"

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
  /* Records after the first, which are not part of the shape. */
  guint n_further_records;
} SwShapeReading;

/* Reads the first record, in any encoding that the command line takes. A table must have only one.
 * `naming` (nullable) forces a naming, as --labels does.
 * On failure, `error` holds the cause alone and `position` says where it is.
 * Text with no record fails with SW_TEXT_ERROR_EMPTY. */
gboolean sw_read_shape_text (GBytes *text, const SwGrid *grid, const SwNaming *naming,
                             SwShapeReading *reading, SwTextPosition *position, GError **error);
