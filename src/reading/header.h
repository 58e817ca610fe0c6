/* Finding where a table starts in a sample: after its titles, and after its header if it has one.
 */
#pragma once

#include "reading/sample.h"

typedef struct {
  /* (nullable) */
  const SwSampleRow *header;
  /* The index of the first row of data. */
  guint first_row;
  guint n_columns;
  /* The header leaves out the first column, which names the rows. */
  gboolean has_row_names;
} SwTableStart;

/* Returns FALSE if no row is a header for those under it. */
gboolean sw_find_start_with_header (const SwSample *sample, const SwReaderSettings *settings,
                                    SwTableStart *start);
/* Returns FALSE if too few rows have the same number of cells, unless the user chose a column. */
gboolean sw_find_start_without_header (const SwSample *sample, const SwReaderSettings *settings,
                                       SwTableStart *start);

static inline gboolean
sw_column_choice_is_made (const SwColumnChoice *choice)
{
  return choice->records != NULL || choice->count != NULL || choice->group != NULL;
}
