/* The owner may simply be right. */
#pragma once

#include "recall/evidence.h"

/* Raises the support of each guess, and of the shape's own ways, to a least share of `field`. */
void sw_trust_drawings (const SwEvidence *evidence, SwField *field, const SwMonitor *monitor);
