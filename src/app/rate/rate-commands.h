/* Undo, Copy and Export on Rate. They act on the pattern on its board, never on Solve's shape. */
#pragma once

#include "app/page.h"

/* Implements SwPage for SwRatePage. */
void sw_rate_commands_init (SwPageInterface *interface);
