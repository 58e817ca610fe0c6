/* The first stage: a user's file or stream becomes text. No other part knows of encodings. */
#pragma once

#include "reading/characters.h"

#include <gio/gio.h>

/* Blocks, and refuses as soon as the input passes its limit.
 * Returns: (transfer full): NULL, with a message for people, on failure. */
GBytes *sw_input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *sw_input_read_file (GFile *file, GCancellable *cancellable, GError **error);
/* Fail if an input, or a saved file, of this many bytes is past its limit. */
gboolean sw_input_check_size (guint64 size, GError **error);
gboolean sw_input_check_saved_file_size (guint64 size, GError **error);

/* Returns: (transfer full): UTF-8 with no byte-order mark, and '\n' for every line break. It may
 * hold NULs. NULL if the encoding cannot be told, or the text is past the limit. */
GBytes *sw_text_decode (GBytes *bytes, GError **error);
/* The same as a string, with look-alikes as ASCII, and U+FFFD for a NUL.
 * Returns: (transfer full) (nullable) */
char *sw_text_decode_folded (GBytes *bytes, GError **error);

/* Whether it starts as a saved file does, however damaged, rather than as shape text. */
gboolean sw_input_is_saved_file (GBytes *contents);
gboolean sw_is_image (GBytes *contents);
/* Fails on an image, a workbook, a PDF or a compressed file. */
gboolean sw_check_kind_of_file (GBytes *contents, GError **error);
