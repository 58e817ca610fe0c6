/* What both programs say about solutions, translated. `char *` results are new (transfer full). */
#pragma once

#include "core/count.h"
#include "core/reason.h"
#include "search/similar.h"

/* Adds `sentence` to a paragraph, after a space in the languages that have one there. */
void sw_append_sentence (GString *paragraph, const char *sentence);

/* "3 ways to draw this shape", "About 41,000 ways…", "No way to draw this shape". */
char *sw_describe_ways (const SwCount *count);
/* "Way 3", counted from 1. */
char *sw_describe_way (guint number);
/* "Starts top left". */
char *sw_describe_start (const SwGrid *grid, const SwPattern *pattern);
/* "Row 1, column 3". */
char *sw_describe_dot (const SwGrid *grid, SwDot dot);
/* "Mirrored left to right", "One line added". */
const char *sw_describe_change (const SwChange *change);
/* One or two whole sentences, which mention neither a board nor an option. */
const char *sw_describe_reason (SwReason reason);
/* For an error from any folder: those of `search` carry no prose of their own. */
const char *sw_describe_error (const GError *error);
