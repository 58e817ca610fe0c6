/* Bringing a command its records, one by one, and reporting those that fail. */
#pragma once

#include "cli/command.h"

/* Fails with a G_OPTION_ERROR on wrong usage, a bad clue included, and otherwise if the input
 * cannot be read. A bad record is no failure here: it is reported, and the rest go on. */
gboolean sw_run_command (const SwCommand *command, const SwOptions *options, GError **error);
