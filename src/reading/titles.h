/* Telling the title and header lines of a file from its first record. */
#pragma once

#include "reading/characters.h"
#include "reading/reader-settings.h"

typedef struct {
  /* The lines that were skipped; both 0 for none. */
  guint first;
  guint last;
  /* The last has a cell that is only a number, so it may be a damaged row such as "oops,2". */
  gboolean last_may_be_data;
} SwTitles;

/* For text that is no table: moves `text` past them. */
SwTitles sw_skip_titles (SwCharacters *text, const SwReaderSettings *settings);
/* Returns: (transfer full) (nullable): a note on what was skipped, if anything was. */
char *sw_describe_titles (SwTitles titles);
