/* What Recover says before it knows anything, and the offer to continue a saved search. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_WELCOME (sw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (SwWelcome, sw_welcome, SW, WELCOME, SwPane)
