/* Telling the title and header lines of a file from its first record. */
#pragma once

#include "core/naming.h"
#include "text/scanner.h"

/* The lines from `first` to `last`; both 0 for none. */
typedef struct {
  guint first;
  guint last;
} SwLineRange;

/* Moves `scanner` past them. `naming` (nullable) is the one that the user asked for. */
SwLineRange sw_skip_titles (SwScanner *scanner, const SwNaming *naming);
