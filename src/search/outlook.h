/* A quick, rough figure for the number of solutions that go through a state. */
#pragma once

#include "search/plan.h"

/* Immutable. */
typedef struct SwOutlook SwOutlook;

/* `plan` is borrowed, and must outlive it. Returns: (transfer full) */
SwOutlook *sw_outlook_new (const SwPlan *plan);
void sw_outlook_free (SwOutlook *outlook);
/* For a state of one dot or more. The figure may be far out, but is 0 only if the truth is. */
double sw_outlook_get (const SwOutlook *outlook, const SwState *state);
