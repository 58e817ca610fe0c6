/* Deciding how a file is laid out. */
#pragma once

#include "reading/table.h"

/* Returns: (transfer full): a table, which may have a problem. */
SwTable *sw_table_open (GBytes *contents, const SwReaderSettings *settings);
/* How many of the first records of `text` can be read as plain text, if most can. Else 0. */
guint sw_count_plain_records (SwCharacters text, const SwReaderSettings *settings);
