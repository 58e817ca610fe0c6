/* What every state of every page must satisfy, on each screen. */
#pragma once

#include "support/desktop/app.h"

enum {
  SW_FINGER_SIZE = 44,
};

/* Waits for `landmark`, and fails the test unless all on show fits, its words are whole, a finger
 * can press it, and icons have tooltips. With SW_SCREENSHOTS set to a folder, a picture is left
 * there, under the names of the test and of this state. */
void sw_layout_check (const char *name, const char *landmark);
