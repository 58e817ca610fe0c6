/* Reading a user's file or stream into memory. */
#pragma once

#include "reading/text.h"

#include <gio/gio.h>

/* Blocks, and refuses as soon as the input passes its limit.
 * Returns: (transfer full): NULL, with a message for people, on failure. */
GBytes *sw_input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *sw_input_read_file (GFile *file, GCancellable *cancellable, GError **error);

/* Whether these first bytes are meant as a saved file, however damaged, rather than as shape text.
 */
gboolean sw_input_is_saved_file (GBytes *contents);
/* Fails if a saved file of this many bytes is past the limit. */
gboolean sw_input_check_saved_file_size (guint64 size, GError **error);
