/* The second step: a board, a question about what was drawn on it, and all that has been said. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_MEMORY_STEP (sw_memory_step_get_type ())
G_DECLARE_FINAL_TYPE (SwMemoryStep, sw_memory_step, SW, MEMORY_STEP, SwRecoverView)

/* Drops a drawing that the owner has not yet said anything about. */
void sw_memory_step_discard (SwMemoryStep *self);
