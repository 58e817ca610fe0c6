/* The rule that says which columns of a table are read. */
#pragma once

#include "reading/table.h"

/* Its columns must have been tallied. The error has no position. */
gboolean sw_table_choose_layout (SwTable *table, const SwReaderSettings *settings, GError **error);
