/* Where the data of a table starts: after its titles, and after its header if it has one. */
#pragma once

#include "reading/table.h"

/* Of the first rows, how many have several cells and as many as the row above. `usual` is the
 * number of cells in the last of those, or else in the last row. */
guint sw_measure_steadiness (SwCharacters text, gunichar separator, guint *usual);
/* Moves the table's body on, and gives it its columns. It overwrites the record of `dots`. */
void sw_table_find_header (SwTable *table, const SwReaderSettings *settings, SwDots *dots);
