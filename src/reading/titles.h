/* Telling the title and header lines of a file from its first record. */
#pragma once

#include "core/naming.h"
#include "reading/scanner.h"

typedef struct {
  /* The lines that were skipped; both 0 for none. */
  guint first;
  guint last;
  /* The last has a cell that is only a number, so it may be a damaged row such as "oops,2". */
  gboolean last_may_be_data;
} SwTitles;

/* Moves `scanner` past them. `naming` (nullable) is the one that the user asked for. */
SwTitles sw_skip_titles (SwScanner *scanner, const SwNaming *naming);
/* Returns: (transfer full) (nullable): a note on what was skipped, if anything was. */
char *sw_describe_titles (SwTitles titles);
