/* Standard input, whole or as it is typed. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): NULL if it cannot be read or passes a limit. */
GBytes *sw_standard_input_read (GError **error);

gboolean sw_standard_input_is_terminal (void);
/* Waits for one line, or more while a bracket is open, and adds them to `n_lines`.
 * Returns: (transfer full): NULL at the end of the input. */
GBytes *sw_terminal_read_record (guint *n_lines);
