/* Cuts text into records, and a record into tokens. */
#pragma once

#include "reading/tokens.h"

/* How far one record reaches. */
typedef enum {
  /* To a line break outside brackets, or an empty line. */
  SW_EXTENT_RECORD,
  SW_EXTENT_LINE,
  SW_EXTENT_ALL,
  /* All of it, and # starts no comment. */
  SW_EXTENT_CELL,
} SwExtent;

/* It borrows the text. A copy is a bookmark. The last three fields start as zero. */
typedef struct {
  SwCharacters characters;
  const SwGrid *grid;
  SwExtent extent;
  SwCoordinates coordinates;
  guint depth;
  gboolean line_is_empty;
  /* The rest of a record that is too long is skipped only once the next is wanted. */
  gboolean is_within_record;
} SwScanner;

/* Replaces what `record` held. Returns FALSE when only empty lines and comments are left. */
gboolean sw_scanner_next (SwScanner *scanner, SwRecord *record);
