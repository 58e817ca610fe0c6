#include "cli/console.h"

#include "config.h"
#include "phrases/json.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const gint64 PROGRESS_INTERVAL = G_USEC_PER_SEC / 4;

static SwExitStatus exit_status = SW_EXIT_ANSWERED;
static gboolean progress_is_shown = FALSE;
/* 0 while no work is being followed. */
static gint64 next_progress_time = 0;

static void
use_utf8_in_place_of_ascii (void)
{
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
}

/* The largest tables are asked for in a way that can fail. Anywhere else, GLib reports a lack of
 * memory as a fatal error, and would then abort. So it does when a thread of Pango's gets no stack.
 */
static void
exit_if_out_of_memory (const char *domain, GLogLevelFlags level, const char *message,
                       gpointer translated)
{
  if (strstr (message, "failed to allocate") == NULL &&
      strstr (message, "creating thread") == NULL) {
    g_log_default_handler (domain, level, message, NULL);
    return;
  }
  fflush (stdout);
  fprintf (stderr, "%s: %s\n", SW_CLI_NAME, (const char *) translated);
  _exit (SW_EXIT_FAILED);
}

void
sw_console_init (void)
{
  setlocale (LC_ALL, "");
  use_utf8_in_place_of_ascii ();
  bindtextdomain (GETTEXT_PACKAGE, SW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A quota is then a failed write like any other, and leaves no temporary file behind. */
  signal (SIGXFSZ, SIG_IGN);
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION,
                     exit_if_out_of_memory, _ ("Out of memory"));
}

void
sw_console_ignore_locale (void)
{
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");
}

static void
erase_progress (void)
{
  if (progress_is_shown)
    fputs ("\r\033[K", stderr);
  progress_is_shown = FALSE;
  next_progress_time = 0;
}

static void
exit_unless_written (gboolean was_written)
{
  const int cause = errno;

  if (was_written)
    return;
  /* A closed pipe gets this far only if the parent has turned SIGPIPE off. */
  if (cause != EPIPE)
    g_printerr ("%s: %s: %s\n", SW_CLI_NAME, _ ("Could not write the output"), g_strerror (cause));
  _exit (SW_EXIT_FAILED);
}

static char *
spell_out_controls (const char *text, gboolean keeps_line_breaks)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *harmless = g_string_new (NULL);

  for (const char *rest = valid; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    const gunichar c = g_utf8_get_char (rest);

    if (sw_unichar_steers_terminal (c) && !(c == '\n' && keeps_line_breaks))
      g_string_append_printf (harmless, "\\u%04x", c);
    else
      g_string_append_unichar (harmless, c);
  }
  return g_string_free (harmless, FALSE);
}

char *
sw_console_make_harmless (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return spell_out_controls (text, FALSE);
}

void
sw_console_print (const char *text)
{
  erase_progress ();
  exit_unless_written (fputs (text, stdout) != EOF);
}

void
sw_console_print_line (GString *line)
{
  sw_console_print (g_string_append_c (line, '\n')->str);
  g_string_truncate (line, 0);
}

void
sw_console_print_prose (const char *text)
{
  const char *charset = NULL;
  g_autofree char *harmless = spell_out_controls (text, TRUE);
  g_autofree char *converted =
      g_get_console_charset (&charset)
          ? NULL
          : g_convert_with_fallback (harmless, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  sw_console_print (converted != NULL ? converted : harmless);
}

/* Also keeps the two streams in order where they go to one place. */
static void
flush (void)
{
  erase_progress ();
  exit_unless_written (fflush (stdout) == 0);
}

static void
tell (SwTextPosition position, const char *kind, const char *message)
{
  g_autofree char *harmless = sw_console_make_harmless (message);

  flush ();
  if (position.line > 0)
    g_printerr ("%u:%u: %s%s\n", position.line, position.column, kind, harmless);
  else
    g_printerr ("%s: %s%s\n", SW_CLI_NAME, kind, harmless);
}

void
sw_console_note (SwTextPosition position, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  tell (position, _ ("note: "), message);
}

void
sw_console_complain (SwExitStatus status, SwTextPosition position, const char *message)
{
  tell (position, "", message);
  exit_status = MAX (exit_status, status);
}

static void
show_progress (double fraction, gpointer user_data)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < next_progress_time)
    return;
  if (next_progress_time != 0) {
    g_autofree char *text = g_strdup_printf (_ ("Working… %d%%"), (int) (fraction * 100));

    g_printerr ("\r%s\033[K", text);
    progress_is_shown = TRUE;
  }
  next_progress_time = now + PROGRESS_INTERVAL;
}

const SwMonitor *
sw_console_get_monitor (void)
{
  static SwMonitor monitor;

  monitor.progress = isatty (STDERR_FILENO) ? show_progress : NULL;
  return &monitor;
}

SwExitStatus
sw_console_finish (void)
{
  flush ();
  return exit_status;
}

void
sw_console_exit_with_text (const char *prose)
{
  sw_console_print_prose (prose);
  exit (sw_console_finish ());
}

void
sw_console_exit_with_version (void)
{
  sw_console_exit_with_text (SW_CLI_NAME " " SW_VERSION "\n");
}
