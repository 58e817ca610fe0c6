/* Questions about a forgotten pattern, and their answers, translated. `char *` results are new
 * (transfer full). */
#pragma once

#include "core/memory.h"
#include "core/naming.h"

/* For a board that shows the dot or the segment: "Did it touch this dot?". */
const char *sw_describe_topic (SwTopic topic);
/* A whole question. With `naming` (nullable) it names its dots: "Did it touch dot 4?". Without,
 * it gives their rows and columns. */
char *sw_describe_question (const SwGrid *grid, SwQuestion question, const SwNaming *naming);
/* A few words for a chip: "Starts top right", "About 8 dots", "Not sure where it ends". They stand
 * without the question. `answer` is not SW_REPLY_NONE. */
char *sw_describe_answer (const SwGrid *grid, SwQuestion question, const SwResponse *answer);
