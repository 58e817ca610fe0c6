#include "cli/program.h"

#include <string.h>
#include <sys/resource.h>

const char *
sw_cli_get_path (void)
{
  return SW_CLI_PATH;
}

gboolean
sw_cli_memory_can_be_capped (void)
{
  return !SW_IS_SANITIZED;
}

static void
apply_cap (int resource, gsize cap)
{
  if (cap != 0)
    setrlimit (resource, &(struct rlimit){ cap, cap });
}

static void
apply_caps (gpointer user_data)
{
  const SwRunSetup *setup = user_data;

  apply_cap (RLIMIT_AS, sw_cli_memory_can_be_capped () ? setup->memory_cap : 0);
  apply_cap (RLIMIT_FSIZE, setup->file_size_cap);
}

static char *
take_text (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  char *text = size > 0 ? g_strndup (data, size) : g_strdup ("");

  g_bytes_unref (bytes);
  return text;
}

static GSubprocess *
spawn (const SwRunSetup *setup, const char *arguments)
{
  g_autofree char *program = g_shell_quote (sw_cli_get_path ());
  g_autofree char *command = g_strconcat (program, " ", arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDERR_PIPE | (setup->input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
      (setup->output_path == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  SwRunSetup caps = *setup;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  if (setup->input_path != NULL)
    g_subprocess_launcher_set_stdin_file_path (launcher, setup->input_path);
  if (setup->output_path != NULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, setup->output_path);
  if (setup->folder != NULL)
    g_subprocess_launcher_set_cwd (launcher, setup->folder);
  g_subprocess_launcher_set_child_setup (launcher, apply_caps, &caps, NULL);

  GSubprocess *process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  return process;
}

SwOutcome
sw_cli_run_with (const SwRunSetup *setup, const char *arguments)
{
  g_autoptr (GSubprocess) process = spawn (setup, arguments);
  g_autoptr (GError) error = NULL;
  GBytes *out = NULL;
  GBytes *err = NULL;

  g_subprocess_communicate (process, setup->input, NULL, setup->output_path == NULL ? &out : NULL,
                            &err, &error);
  g_assert_no_error (error);

  const SwOutcome outcome = { g_subprocess_get_if_exited (process)
                                  ? g_subprocess_get_exit_status (process)
                                  : -g_subprocess_get_term_sig (process),
                              take_text (out), take_text (err) };

  /* A sanitizer ends the program with status 1, as a bad record does. */
  if (strstr (outcome.err, "Sanitizer") != NULL || strstr (outcome.err, "runtime error") != NULL)
    g_error ("%s", outcome.err);
  return outcome;
}

SwOutcome
sw_cli_run (const char *arguments, const char *input)
{
  g_autoptr (GBytes) bytes = input != NULL ? g_bytes_new_static (input, strlen (input)) : NULL;

  return sw_cli_run_with (&(SwRunSetup){ .input = bytes }, arguments);
}

void
sw_outcome_clear (SwOutcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
}

void
sw_assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}

void
sw_cli_expect (const char *arguments, const char *input, int status, const char *out,
               const char *err)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, input);

  g_test_message ("swipeways-cli %s", arguments);
  g_assert_cmpstr (outcome.out, ==, out);
  g_assert_cmpint (outcome.status, ==, status);
  if (err != NULL && *err == '\0')
    g_assert_cmpstr (outcome.err, ==, "");
  else if (err != NULL)
    sw_assert_contains (outcome.err, err);
}
