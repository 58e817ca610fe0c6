/* Undo, Copy, Export and Print on the Recover page. */
#pragma once

#include "app/page.h"

/* Sets all but the page's own two functions: get_commands() and go_back(). */
void sw_recover_commands_init (SwPageInterface *interface);
SwPageCommands sw_recover_get_commands (SwPage *page);
