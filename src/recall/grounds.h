/* Working out, for people, why a pattern is on the list. It has no effect on the order. */
#pragma once

#include "recall/answers.h"
#include "recall/evidence.h"

/* `pattern` is legal. `answers` are those of `memory`, which has the evidence's guesses. */
SwGrounds sw_find_grounds (const SwEvidence *evidence, const SwMemory *memory,
                           const SwAnswerCosts *answers, const SwPattern *pattern);
