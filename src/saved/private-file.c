/* GLib's own calls fall short here: g_file_replace() writes in place when it cannot make a
 * temporary file and keeps what a failed write left, and newer versions of
 * g_file_set_contents_full() keep the old file's permissions. */
#include "saved/private-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* An errno value, or 0 for success. */
typedef int Errno;

static Errno
write_all (int descriptor, GBytes *contents)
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
  return 0;
}

static Errno
write_and_close (int descriptor, GBytes *contents)
{
  Errno failure = write_all (descriptor, contents);

  /* EINVAL: a pipe, a device or a file system with nothing to synchronise. */
  if (failure == 0 && g_fsync (descriptor) != 0 && errno != EINVAL)
    failure = errno;
  if (close (descriptor) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static Errno
write_beside_and_rename (const char *path, GBytes *contents)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".swipeways-XXXXXX", NULL);
  const int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);

  if (descriptor < 0)
    return errno;

  Errno failure = write_and_close (descriptor, contents);

  if (failure == 0 && g_rename (temporary, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (temporary);
  return failure;
}

static Errno
replace (const char *path, GBytes *contents)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return write_beside_and_rename (path, contents);

  if (!S_ISREG (status.st_mode)) {
    const int descriptor = g_open (path, O_WRONLY | O_CLOEXEC, 0);

    return descriptor >= 0 ? write_and_close (descriptor, contents) : errno;
  }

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

  if (target == NULL)
    return errno == ENOENT ? 0 : errno;
  if (!g_file_test (target, G_FILE_TEST_IS_REGULAR))
    return 0;
  if (g_unlink (target) != 0)
    return errno;
  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    g_unlink (path);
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
