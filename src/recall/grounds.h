/* Working out, for people, why a pattern is on the list. It has no effect on the order. */
#pragma once

#include "recall/evidence.h"

/* `pattern` is legal. */
SwGrounds sw_find_grounds (const SwEvidence *evidence, const SwPattern *pattern);
