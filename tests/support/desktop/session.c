#include "support/desktop/session.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>

#include "support/desktop/paths.h"

/* Only a failing test waits this long, so it can allow for sanitizers on a busy machine. */
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static char *scratch;
static GPtrArray *processes;
static void (*reporter) (void);
/* A GTask reports to the main context that was the thread's default when it was made. Results are
 * held by making this one the default, and not running it. */
static GMainContext *held_results;

static void
end_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

GSubprocess *
sw_session_start (GSubprocessFlags flags, const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  GSubprocess *process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  g_ptr_array_add (processes, process);
  return process;
}

char *
sw_session_read_line (GSubprocess *process)
{
  GInputStream *output = g_subprocess_get_stdout_pipe (process);
  GString *line = g_string_new (NULL);

  for (char byte = '\0'; byte != '\n'; g_string_append_c (line, byte))
    g_assert_cmpint (g_input_stream_read (output, &byte, 1, NULL, NULL), ==, 1);
  return g_strchomp (g_string_free (line, FALSE));
}

static void
note_appearance (GDBusConnection *bus, const char *name, const char *owner, gpointer appeared)
{
  *(gboolean *) appeared = TRUE;
}

void
sw_session_start_service (const char *program, const char *name)
{
  gboolean appeared = FALSE;
  guint watch = g_bus_watch_name (G_BUS_TYPE_SESSION, name, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  note_appearance, NULL, &appeared, NULL);

  sw_session_start (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                    (const char *[]){ program, NULL });
  SW_WAIT_UNTIL (appeared);
  g_bus_unwatch_name (watch);
}

char *
sw_session_build_path (const char *name)
{
  return g_build_filename (scratch, name, NULL);
}

char *
sw_session_read_file (const char *path)
{
  char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
set_scratch_folder (const char *variable, const char *name)
{
  g_autofree char *path = sw_session_build_path (name);

  g_assert_no_errno (g_mkdir (path, 0700));
  g_setenv (variable, path, TRUE);
}

static void
start_bus (void)
{
  g_autofree char *listen = g_strconcat ("--address=unix:path=", scratch, "/bus", NULL);
  GSubprocess *daemon =
      sw_session_start (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        (const char *[]){ SW_DBUS_DAEMON, "--config-file", SW_BUS_CONFIGURATION,
                                          listen, "--print-address", NULL });
  g_autofree char *address = sw_session_read_line (daemon);

  g_setenv ("DBUS_SESSION_BUS_ADDRESS", address, TRUE);
  g_setenv ("AT_SPI_BUS_ADDRESS", address, TRUE);
}

void
sw_session_begin (void)
{
  static const char *const inherited[] = {
    "DISPLAY",         "GDK_SCALE",      "GTK_IM_MODULE",   "GTK_THEME",           "LANGUAGE",
    "WAYLAND_DISPLAY", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_CURRENT_DESKTOP", "XDG_DATA_HOME",
    "XDG_STATE_HOME",  "XMODIFIERS",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (inherited); i++)
    g_unsetenv (inherited[i]);
  scratch = g_dir_make_tmp ("swipeways-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  processes = g_ptr_array_new ();
  set_scratch_folder ("HOME", "home");
  set_scratch_folder ("XDG_RUNTIME_DIR", "run");
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  start_bus ();
}

void
sw_session_end (void)
{
  GSubprocess *remover =
      sw_session_start (G_SUBPROCESS_FLAGS_NONE, (const char *[]){ "rm", "-rf", scratch, NULL });

  g_subprocess_wait (remover, NULL, NULL);
}

void
sw_session_hold_results (void)
{
  if (held_results == NULL)
    held_results = g_main_context_new ();
  g_main_context_push_thread_default (held_results);
}

void
sw_session_release_results (void)
{
  g_main_context_pop_thread_default (held_results);
}

static void
iterate (void)
{
  if (held_results != NULL && g_main_context_get_thread_default () != held_results)
    g_main_context_iteration (held_results, FALSE);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

void
sw_session_idle (guint milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  while (g_get_monotonic_time () < end)
    iterate ();
}

void
sw_session_keep_waiting (gint64 began, const char *what)
{
  if (g_get_monotonic_time () - began > PATIENCE) {
    void (*report) (void) = reporter;

    /* The reporter may wait too. */
    reporter = NULL;
    if (report != NULL)
      report ();
    g_error ("Waited in vain at %s", what);
  }
  iterate ();
}

void
sw_session_set_reporter (void (*report) (void))
{
  reporter = report;
}
