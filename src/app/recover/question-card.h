/* The question on offer, with the buttons or the small board that answer it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_QUESTION_CARD (sw_question_card_get_type ())
G_DECLARE_FINAL_TYPE (SwQuestionCard, sw_question_card, SW, QUESTION_CARD, SwPane)
