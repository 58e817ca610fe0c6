/* Writing and deleting a file that holds a secret. */
#pragma once

#include <gio/gio.h>

/* Blocks. Afterwards the file holds `contents` and only its owner can read it; on failure, with a
 * message for people, it is as it was. A symbolic link is followed, and a device or a pipe is
 * simply written to. */
gboolean sw_private_file_replace (GFile *file, GBytes *contents, GCancellable *cancellable,
                                  GError **error);
/* Blocks. Deletes the file for good, with no copy in the trash; of a symbolic link, both ends. It
 * is no failure if there is no such file, and what is not a regular file is left alone. */
gboolean sw_private_file_delete (GFile *file, GError **error);
