/* Undo, Copy and Export on Solve. They act on the chosen way if there is one, else on the shape. */
#pragma once

#include "app/page.h"

/* Implements SwPage for SwSolvePage. */
void sw_solve_commands_init (SwPageInterface *interface);
