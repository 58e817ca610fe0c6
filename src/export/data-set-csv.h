/* A data set's rows with their measures, as CSV that is the same in every locale. Each function
 * appends one line to `csv`, without its line break. */
#pragma once

#include "export/data-set-rows.h"

/* `settings` are those that `reader` was made with. */
void sw_csv_append_header (GString *csv, const SwReader *reader, const SwReaderSettings *settings);
/* Fails only when cancelled. */
gboolean sw_csv_append_row (GString *csv, const SwDataRow *row, GError **error);
