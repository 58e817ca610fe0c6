/* The end of a search: the pattern that worked, and what to do about it. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_FOUND_VIEW (sw_found_view_get_type ())
G_DECLARE_FINAL_TYPE (SwFoundView, sw_found_view, SW, FOUND_VIEW, SwPane)
