/* The .swipeways file, described in docs/file-format.md. */
#pragma once

#include "core/query.h"

#include <gio/gio.h>

/* Returns: (transfer full): NULL, with a message for people, if it is damaged, newer or too big. */
SwQuery *sw_saved_file_parse (GBytes *contents, GError **error);
/* Returns: (transfer full) */
GBytes *sw_saved_file_serialize (const SwQuery *query);
/* Blocks. The file is readable only by its owner, and a failure leaves the old one whole. */
gboolean sw_saved_file_save (const SwQuery *query, GFile *file, GCancellable *cancellable,
                             GError **error);
