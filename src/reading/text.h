/* The first stage: bytes become text. No other part of the reader knows of encodings. */
#pragma once

#include "reading/error.h"

/* Returns: (transfer full): UTF-8 with no byte-order mark, and '\n' for every line break. It may
 * hold NULs. NULL if the encoding cannot be told, or the text is past the limit. */
GBytes *sw_text_decode (GBytes *bytes, GError **error);
/* The same as a string, with look-alikes as ASCII, and U+FFFD for a NUL.
 * Returns: (transfer full) (nullable) */
char *sw_text_decode_folded (GBytes *bytes, GError **error);

/* Fails if an input of this many bytes is past the limit. */
gboolean sw_input_check_size (guint64 size, GError **error);
