/* Closed pipes, full disks, terminals, and the files that render writes. */
/* For the pseudo-terminal calls. */
#define _GNU_SOURCE

#include "cli/program.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void
set_sigpipe (gpointer is_ignored)
{
  signal (SIGPIPE, is_ignored != NULL ? SIG_IGN : SIG_DFL);
}

static GSubprocessLauncher *
new_launcher (void)
{
  return g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                    G_SUBPROCESS_FLAGS_STDERR_PIPE);
}

/* The list would take years, so the test ends only if the program notices. */
static void
test_closed_pipe_is_quiet (gconstpointer ignores_sigpipe)
{
  g_autoptr (GSubprocessLauncher) launcher = new_launcher ();
  char byte = 0;

  g_subprocess_launcher_set_child_setup (launcher, set_sigpipe, (gpointer) ignores_sigpipe, NULL);

  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawn (
      launcher, NULL, sw_cli_get_path (), "solve", "--grid=4", "--partial", "{}", NULL);

  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (process), &byte, 1, NULL, NULL), ==, 1);
  g_assert_true (g_input_stream_close (g_subprocess_get_stdout_pipe (process), NULL, NULL));
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stderr_pipe (process), &byte, 1, NULL, NULL), ==, 0);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static void
test_full_disk_is_an_error (void)
{
  static const char *const runs[] = { "count 0247", "solve --grid 4 --partial {}", "--help",
                                      "solve --help" };

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    g_auto (SwOutcome) outcome =
        sw_cli_run_with (&(SwRunSetup){ .output_path = "/dev/full" }, runs[i]);

    g_assert_cmpint (outcome.status, ==, 1);
    sw_assert_contains (outcome.err, "No space left");
  }
}

static void
check_reply (int terminal, const char *typed, GDataInputStream *replies, const char *expected)
{
  g_assert_cmpint (write (terminal, typed, strlen (typed)), ==, (gssize) strlen (typed));

  g_autofree char *reply = g_data_input_stream_read_line (replies, NULL, NULL, NULL);

  g_assert_cmpstr (reply, ==, expected);
}

static void
test_terminal_is_answered_line_by_line (void)
{
  g_autoptr (GSubprocessLauncher) launcher = new_launcher ();
  const int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);

  g_assert_no_errno (unlockpt (terminal));
  g_subprocess_launcher_take_stdin_fd (launcher,
                                       g_open (ptsname (terminal), O_RDONLY | O_NOCTTY, 0));

  g_autoptr (GSubprocess) process =
      g_subprocess_launcher_spawn (launcher, NULL, sw_cli_get_path (), "solve", "--limit=1", NULL);
  g_autoptr (GDataInputStream) out =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autoptr (GDataInputStream) err =
      g_data_input_stream_new (g_subprocess_get_stderr_pipe (process));

  check_reply (terminal, "aceh\n", out, "{[a,b,c,e,h]}");
  check_reply (terminal, "\n[0,2,\n4,7]\n", out, "{[0,1,2,4,7]}");
  check_reply (terminal, "0-0\n", out, "error");
  check_reply (terminal, "", err, "5:3: A line cannot run from dot 0 to itself");
  check_reply (terminal, "\x04", out, NULL);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
  close (terminal);
}

/* Returns: (transfer full): what the file `name` then holds, or NULL. */
static char *
render (const SwScratch *scratch, const char *name, const char *rest, gsize file_size_cap,
        int status)
{
  const SwRunSetup setup = { .folder = scratch, .file_size_cap = file_size_cap };
  g_autofree char *path = g_build_filename (setup.folder, name, NULL);
  g_autofree char *arguments = g_strdup_printf ("render -o %s %s", name, rest);
  char *contents = NULL;
  GStatBuf file;
  g_auto (SwOutcome) outcome = sw_cli_run_with (&setup, arguments);

  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (outcome.out, ==, "");
  if (g_stat (path, &file) == 0)
    g_assert_cmphex (file.st_mode & 0777, ==, 0600);
  g_file_get_contents (path, &contents, NULL, NULL);
  return contents;
}

static void
test_render_writes_by_the_ending (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *sheet = render (scratch, "sheet.PDF", "--near --limit 5 0247", 0, 0);
  g_autofree char *pattern = render (scratch, "pattern.png", "--pattern --names 1,0,2,4,7", 0, 0);
  g_autofree char *shape = render (scratch, "shape.svg", "--shape-only 0247", 0, 0);
  g_autofree char *after_full_disk = render (scratch, "shape.svg", "0247", 1000, 1);
  g_autofree char *of_bad_record = render (scratch, "bad.svg", "0-0", 0, 1);

  g_assert_true (g_str_has_prefix (sheet, "%PDF"));
  g_assert_true (g_str_has_prefix (pattern, "\x89PNG"));
  sw_assert_contains (shape, "</svg>");
  g_assert_cmpstr (after_full_disk, ==, shape);
  g_assert_null (of_bad_record);
  sw_cli_expect ("render -o never-written.svg", "0247\n0125\n", 1, "", "2:1: A picture is of one");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/streams/closed-pipe", NULL, test_closed_pipe_is_quiet);
  g_test_add_data_func ("/streams/closed-pipe-without-sigpipe", "yes", test_closed_pipe_is_quiet);
  g_test_add_func ("/streams/full-disk", test_full_disk_is_an_error);
  g_test_add_func ("/streams/terminal", test_terminal_is_answered_line_by_line);
  g_test_add_func ("/streams/render", test_render_writes_by_the_ending);
  return g_test_run ();
}
