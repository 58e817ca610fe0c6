/* Undo, Copy and Export on the Recover page. */
#pragma once

#include "app/page.h"

void sw_recover_commands_init (SwPageInterface *interface);
