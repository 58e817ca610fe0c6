/* What an owner can do instead of guessing. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_OTHER_WAYS (sw_other_ways_get_type ())
G_DECLARE_FINAL_TYPE (SwOtherWays, sw_other_ways, SW, OTHER_WAYS, AdwBin)
