/* Shapes and patterns as text that reads back the same. Results are new (transfer full). */
#pragma once

#include "core/naming.h"
#include "core/query.h"

/* "{(0,1),(1,2)?,(2,5)!}" */
char *sw_write_marks (const SwGrid *grid, const SwMarks *marks, SwNaming naming);
/* "0,1,2,4,7" */
char *sw_write_pattern (const SwPattern *pattern, SwNaming naming);
/* "0,2,6" */
char *sw_write_dots (SwDotSet dots, SwNaming naming);

/* The same as sw_write_pattern(), for writing many. */
void sw_append_pattern (GString *text, const SwPattern *pattern, SwNaming naming);
