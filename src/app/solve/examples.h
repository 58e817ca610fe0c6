/* What to do first, and shapes to start from. */
#pragma once

#include "app/model/workspace.h"

#include <adwaita.h>

#define SW_TYPE_EXAMPLES (sw_examples_get_type ())
G_DECLARE_FINAL_TYPE (SwExamples, sw_examples, SW, EXAMPLES, AdwBin)

/* `workspace` is borrowed, and must outlive the widget. */
void sw_examples_attach (SwExamples *self, SwWorkspace *workspace);
