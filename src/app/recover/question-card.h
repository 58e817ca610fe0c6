/* One question. The owner presses the answer, and then says how sure it is. Emits "answered",
 * with FALSE for Don’t Know. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_QUESTION_CARD (sw_question_card_get_type ())
G_DECLARE_FINAL_TYPE (SwQuestionCard, sw_question_card, SW, QUESTION_CARD, SwRecoverView)

/* At first it asks the ranking's question. After this it asks about `topic`, afresh. */
void sw_question_card_choose (SwQuestionCard *self, SwTopic topic);
/* The question of a topic, with no dot or line in mind yet. Returns: (transfer none) */
const char *sw_describe_open_topic (SwTopic topic);
