/* The first step: stop trying, three questions about the phone, and the other ways in. */
#pragma once

#include "app/recover/recover-view.h"

#define SW_TYPE_PHONE_STEP (sw_phone_step_get_type ())
G_DECLARE_FINAL_TYPE (SwPhoneStep, sw_phone_step, SW, PHONE_STEP, SwRecoverView)
