#include "saved/private-file.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  SwScratch *folder;
  GFile *file;
  const char *path;
} Fixture;

/* What the stand-ins below do besides their job. */
static gboolean refuses_links = FALSE;
static gboolean dies_at_rename = FALSE;
static gboolean dies_at_flush = FALSE;
static guint n_folders_flushed = 0;

int
rename (const char *from, const char *to) /* NOLINT: the C library's own names are reserved */
{
  if (dies_at_rename)
    raise (SIGKILL);
  return renameat (AT_FDCWD, from, AT_FDCWD, to);
}

int
fsync (int descriptor) /* NOLINT: the same */
{
  struct stat status;

  if (dies_at_flush)
    raise (SIGKILL);
  n_folders_flushed += fstat (descriptor, &status) == 0 && S_ISDIR (status.st_mode);
  return (int) syscall (SYS_fsync, descriptor);
}

int
linkat (int fromfd, const char *from, int tofd, const char *to, int flags)
{
  errno = EPERM;
  return refuses_links ? -1 : (int) syscall (SYS_linkat, fromfd, from, tofd, to, flags);
}

/* `data` is not NULL for a file system with no links, such as the document portal's. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  refuses_links = data != NULL;
  fixture->folder = sw_scratch_new ();
  fixture->file = g_file_new_build_filename (fixture->folder, "mine.swipeways", NULL);
  fixture->path = g_file_peek_path (fixture->file);
  g_assert_true (g_file_set_contents (fixture->path, "old", -1, NULL));
  g_assert_no_errno (g_chmod (fixture->path, 0644));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->file);
  sw_scratch_free (fixture->folder);
}

static gboolean
save (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static ("secret", 6);

  return sw_private_file_replace (file, contents, cancellable, error);
}

static guint
count_files (const Fixture *fixture)
{
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

static void
assert_holds (const Fixture *fixture, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_save_is_private (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) link = g_file_new_build_filename (fixture->folder, "link", NULL);
  GStatBuf status;

  n_folders_flushed = 0;
  g_assert_no_errno (symlink (fixture->path, g_file_peek_path (link)));
  g_assert_true (save (link, NULL, NULL));
  assert_holds (fixture, "secret");
  g_assert_cmpuint (n_folders_flushed, ==, 1);
  g_assert_no_errno (g_stat (fixture->path, &status));
  g_assert_cmphex (status.st_mode & 0777, ==, 0600);
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));

  g_assert_true (sw_private_file_delete (link, NULL));
  g_assert_cmpuint (count_files (fixture), ==, 0);
}

static void
test_failed_save_leaves_the_old_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_cancellable_cancel (cancelled);
  g_assert_false (save (fixture->file, cancelled, NULL));

  /* The disk is as good as full after four bytes. */
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));
  save (fixture->file, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_true (error != NULL && strstr (error->message, "mine.swipeways") != NULL);
  assert_holds (fixture, "old");
  g_assert_cmpuint (count_files (fixture), ==, 1);
}

static void
die_while_saving (const Fixture *fixture, gboolean *moment)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    *moment = TRUE;
    _exit (save (fixture->file, NULL, NULL));
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));
}

static void
test_killed_save_is_cleared_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  die_while_saving (fixture, &dies_at_flush);
  die_while_saving (fixture, &dies_at_rename);
  assert_holds (fixture, "old");
  g_assert_cmpuint (count_files (fixture), ==, 2);
  g_assert_true (save (fixture->file, NULL, NULL));
  g_assert_cmpuint (count_files (fixture), ==, 1);

  die_while_saving (fixture, &dies_at_rename);
  g_assert_true (sw_private_file_delete (fixture->file, NULL));
  g_assert_cmpuint (count_files (fixture), ==, 0);

  die_while_saving (fixture, &dies_at_rename);
  g_assert_false (sw_private_file_delete (fixture->file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpuint (count_files (fixture), ==, 0);
}

static void
test_core_dumps_are_off (void)
{
  struct rlimit limit;

  sw_disable_core_dumps ();
  g_assert_no_errno (getrlimit (RLIMIT_CORE, &limit));
  g_assert_true (limit.rlim_cur == 0 && limit.rlim_max == 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_add ("/private-file/private", Fixture, NULL, set_up, test_save_is_private, tear_down);
  g_test_add ("/private-file/failed-save", Fixture, NULL, set_up,
              test_failed_save_leaves_the_old_file, tear_down);
  g_test_add ("/private-file/killed-save", Fixture, NULL, set_up, test_killed_save_is_cleared_up,
              tear_down);
  g_test_add ("/private-file/no-links/private", Fixture, "", set_up, test_save_is_private,
              tear_down);
  g_test_add ("/private-file/no-links/killed-save", Fixture, "", set_up,
              test_killed_save_is_cleared_up, tear_down);
  g_test_add_func ("/private-file/core-dumps", test_core_dumps_are_off);
  return g_test_run ();
}
