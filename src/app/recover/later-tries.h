/* The patterns that come after the next try. Emits "chosen" when one is made a guess. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_LATER_TRIES (sw_later_tries_get_type ())
G_DECLARE_FINAL_TYPE (SwLaterTries, sw_later_tries, SW, LATER_TRIES, SwPane)
