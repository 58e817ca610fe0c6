/* The third step: one pattern to try, and beside it what costs no try. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_TRY_STEP (sw_try_step_get_type ())
G_DECLARE_FINAL_TYPE (SwTryStep, sw_try_step, SW, TRY_STEP, SwRecoverView)
