/* Writing and deleting a file that holds a secret, and leaving no other copy of it on the disk. */
#pragma once

#include <gio/gio.h>

/* Blocks. Afterwards the file holds `contents` and only its owner can read it; on failure, with a
 * message for people, it is as it was. A symbolic link is followed, and a device or a pipe is
 * simply written to. */
gboolean sw_private_file_replace (GFile *file, GBytes *contents, GCancellable *cancellable,
                                  GError **error);
/* Blocks. Deletes the file for good, with no copy in the trash, and what a killed save left beside
 * it; of a symbolic link, both ends. Fails with G_IO_ERROR_NOT_FOUND if the file is not there,
 * since it may have been moved. What is not a regular file is left alone. */
gboolean sw_private_file_delete (GFile *file, GError **error);

/* For the whole process, so that a crash writes no pattern out. */
void sw_disable_core_dumps (void);
