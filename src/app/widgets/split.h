/* A board and its answer, side by side or one above the other. The share of each depends on the
 * size alone, so that dots do not move when the answer changes. It takes exactly two children.
 * Bind its write-only property "form" to that of an SwAdaptive. */
#pragma once

#include "app/widgets/adaptive.h"

#define SW_TYPE_SPLIT (sw_split_get_type ())
G_DECLARE_FINAL_TYPE (SwSplit, sw_split, SW, SPLIT, GtkWidget)
