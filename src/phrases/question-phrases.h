/* Questions about a forgotten pattern, and their answers, translated. `char *` results are new
 * (transfer full). */
#pragma once

#include "core/naming.h"
#include "recall/recall.h"

/* For a board that shows the dot or the segment: "Did it touch this dot?". */
const char *sw_describe_topic (SwTopic topic);
/* A whole question. With `naming` (nullable) it names its dots: "Did it touch dot 4?". Without,
 * it gives their rows and columns. */
char *sw_describe_question (const SwGrid *grid, SwQuestion question, const SwNaming *naming);
/* Why the question is asked: "2 failed guesses start on the same dot. That may be the mistake."
 * Returns: (nullable): NULL unless it is about what the failures share. */
char *sw_describe_shared_dot (const SwRecall *recall);
/* A few words, for beside a picture of the dots or the line: "Has this line", "About 8 dots". They
 * stand without the question. `answer` is not SW_REPLY_NONE. */
char *sw_describe_answer (SwTopic topic, const SwResponse *answer);
