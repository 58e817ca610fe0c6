/* GLib's own calls fall short here: g_file_replace() writes in place when it cannot make a
 * temporary file and keeps what a failed write left, and newer versions of
 * g_file_set_contents_full() keep the old file's permissions.
 *
 * A *draft* is the new contents, in the same folder, until a rename makes it the file. A kill must
 * not leave one behind for good. So a draft gets its name only once it is whole, where the file
 * system allows that, and the name follows from the file's, so that the next save or the deletion
 * of that file finds it. */
#define _GNU_SOURCE /* NOLINT: for O_TMPFILE */

#include "saved/private-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* An errno value, or 0 for success. */
typedef int Errno;

static const mode_t OWNER_ONLY = S_IRUSR | S_IWUSR;

static Errno
write_and_flush (int descriptor, GBytes *contents)
{
  gsize n_left = 0;
  const char *rest = g_bytes_get_data (contents, &n_left);

  while (n_left > 0) {
    const gssize n_written = write (descriptor, rest, n_left);

    if (n_written < 0 && errno != EINTR)
      return errno;
    rest += MAX (n_written, 0);
    n_left -= MAX (n_written, 0);
  }
  /* EINVAL: a pipe, a device or a file system with nothing to synchronise. */
  return g_fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

static Errno
write_to_path (const char *path, int flags, GBytes *contents)
{
  const int descriptor = g_open (path, O_WRONLY | O_CLOEXEC | flags, OWNER_ONLY);

  if (descriptor < 0)
    return errno;

  const Errno failure = write_and_flush (descriptor, contents);

  return close (descriptor) != 0 && failure == 0 ? errno : failure;
}

/* The document portal, FAT and most network shares have no nameless files. */
static gboolean
write_nameless_and_link (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int descriptor = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, OWNER_ONLY);

  if (descriptor < 0)
    return FALSE;

  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", descriptor);
  const gboolean is_linked = write_and_flush (descriptor, contents) == 0 &&
                             linkat (AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;

  close (descriptor);
  return is_linked;
}

/* From a digest, since the file's own name may be as long as a name can be.
 * Returns: (transfer full) */
static char *
get_draft_path (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  return g_strdup_printf ("%s/.swipeways-%.16s", folder, digest);
}

/* Or a power cut could undo a rename or a deletion. That has happened either way, so a folder that
 * cannot be flushed is no failure. */
static void
flush_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor >= 0) {
    g_fsync (descriptor);
    close (descriptor);
  }
}

static Errno
write_beside_and_rename (const char *path, GBytes *contents)
{
  g_autofree char *draft = get_draft_path (path);

  g_unlink (draft);

  Errno failure = write_nameless_and_link (draft, contents)
                      ? 0
                      : write_to_path (draft, O_CREAT | O_EXCL, contents);

  if (failure == 0 && g_rename (draft, path) != 0)
    failure = errno;
  if (failure == 0)
    flush_folder_of (path);
  else
    g_unlink (draft);
  return failure;
}

static Errno
replace (const char *path, GBytes *contents)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return write_beside_and_rename (path, contents);

  if (!S_ISREG (status.st_mode))
    return write_to_path (path, 0, contents);

  /* A rename would succeed even on a file that its owner has protected. */
  g_autofree char *target = realpath (path, NULL);

  if (target == NULL || g_access (target, W_OK) != 0)
    return errno;
  return write_beside_and_rename (target, contents);
}

gboolean
sw_private_file_replace (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  const char *path = g_file_peek_path (file);
  const Errno failure = path != NULL ? replace (path, contents) : ENOTSUP;

  if (failure != 0) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure), _ ("Could not write “%s”: %s"),
                 name, g_strerror (failure));
  }
  return failure == 0;
}

static Errno
delete_both_ends (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  const Errno failure = target == NULL ? errno : 0;
  g_autofree char *draft = get_draft_path (target != NULL ? target : path);

  g_unlink (draft);
  if (target == NULL)
    return failure;
  if (!g_file_test (target, G_FILE_TEST_IS_REGULAR))
    return 0;
  if (g_unlink (target) != 0)
    return errno;
  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    g_unlink (path);
  flush_folder_of (target);
  return 0;
}

gboolean
sw_private_file_delete (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  const Errno failure = path != NULL ? delete_both_ends (path) : ENOTSUP;

  if (failure != 0) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
                 _ ("Could not delete “%s”: %s"), name, g_strerror (failure));
  }
  return failure == 0;
}

void
sw_disable_core_dumps (void)
{
  /* Not PR_SET_DUMPABLE: the desktop's portals refuse such a process, and no file dialog opens. */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}
