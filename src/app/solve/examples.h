/* What to do first, and shapes to start from. */
#pragma once

#include "app/widgets/pane.h"

#define SW_TYPE_EXAMPLES (sw_examples_get_type ())
G_DECLARE_FINAL_TYPE (SwExamples, sw_examples, SW, EXAMPLES, SwPane)
