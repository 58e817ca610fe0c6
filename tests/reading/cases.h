/* Checking what the reader makes of texts. */
#pragma once

#include "reading/reader.h"

#define THE_SHAPE "{(0,1),(1,2),(2,4),(4,7)}"

typedef struct {
  const char *text;
  /* Each record as it is written back, or as "line:column cause", parted by " | ". Part of the
   * last cause may be left off. */
  const char *reading;
} Case;

/* Returns: (transfer full): as Case.reading, or the cause alone if the whole text is refused. */
char *read_bytes (GBytes *bytes, const SwReaderSettings *settings);
/* `cases` ends with one that has no text. */
void check_cases_with (const Case *cases, const SwReaderSettings *settings);
void check_cases (const Case *cases, SwRecordKind kind, guint side);
