/* Working out, for people, why a pattern is on the list. It has no effect on the order. */
#pragma once

#include "recall/evidence.h"

/* In both, `pattern` is legal. */
gboolean sw_defies_an_answer (const SwEvidence *evidence, const SwPattern *pattern);
SwGrounds sw_find_grounds (const SwEvidence *evidence, const SwPattern *pattern);
