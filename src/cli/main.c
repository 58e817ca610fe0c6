/* swipeways-cli: picks the command, and turns its outcome into the exit status. */
#include "cli/run.h"
#include "phrases/phrases.h"
#include "saved/private-file.h"
#include "saved/work.h"

#include <glib/gi18n.h>

static const SwCommand *const commands[] = {
  &sw_solve_command,  &sw_count_command,  &sw_recover_command, &sw_rate_command,
  &sw_render_command, &sw_census_command, &sw_suggest_command, &sw_study_command,
};

static void
append_examples (GString *help, const char *examples, guint at_most)
{
  g_auto (GStrv) lines = g_strsplit (examples, "\n", -1);

  for (guint i = 0; i < at_most && lines[i] != NULL && *lines[i] != '\0'; i++)
    g_string_append_printf (help, "  %s\n", lines[i]);
}

static void
append_naming (GString *help)
{
  g_string_append_printf (
      help, "\n%s\n  0 1 2\n  3 4 5\n  6 7 8\n%s\n",
      _ ("Dots are numbered row by row (or see --labels):"),
      _ ("Write lines as 0-2-4-7, 0247 or {(0,2),(2,4),(4,7)}. In a shape,\n0-1? is a line that may be there and 0-1! one that is not."));
}

static void
exit_with_overview (void)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_append_printf (help, "%s\n  %s %s\n\n%s\n\n%s\n", _ ("Usage:"), SW_CLI_NAME,
                          _ ("COMMAND [OPTION…] [INPUT…]"),
                          _ ("Find every way to draw an Android unlock shape."), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));

  g_string_append_printf (help, "\n%s\n", _ ("Examples:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    append_examples (help, commands[i]->examples, 1);
  append_naming (help);
  g_string_append_printf (
      help, "\n%s\n",
      _ ("“swipeways-cli COMMAND --help” lists a command’s options, and\n“man swipeways-cli” has the rest. --version shows the version."));
  sw_console_exit_with_text (help->str);
}

static GOptionContext *
new_option_context (const SwCommand *command)
{
  const gboolean takes_input = command->takes != SW_TAKES_NOTHING;
  GOptionContext *context = g_option_context_new (takes_input ? _ ("[INPUT…]") : NULL);
  g_autoptr (GString) ending = g_string_new (NULL);

  g_string_append_printf (ending, "%s\n", _ ("Examples:"));
  append_examples (ending, command->examples, G_MAXUINT);
  if (takes_input) {
    append_naming (ending);
    g_string_append_printf (
        ending, "%s\n",
        command->takes == SW_TAKES_GUESSES
            ? _ ("Each INPUT is a guess that failed on the phone. With none, and no --file,\n--guess, --shape or --answer, standard input is read.")
            : _ ("With no INPUT and no --file, standard input is read."));
  }

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, g_strchomp (ending->str));
  return context;
}

static gboolean
run (const SwCommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = new_option_context (command);
  const SwOptionSet accepted =
      command->options | (command->takes != SW_TAKES_NOTHING ? SW_OPTION_FILE : 0);
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_auto (SwOptions) options = { 0 };
  g_autofree char *invocation = g_strconcat (SW_CLI_NAME " ", command->name, NULL);

  /* GLib starts the usage line with it. */
  g_set_prgname (invocation);
  if (!sw_options_parse (&options, context, accepted, &arguments, error) ||
      (command->check != NULL && !command->check (&options, error)))
    return FALSE;

  if (command->takes == SW_TAKES_GUESSES && !options.has_rules)
    options.rules = sw_work_get_default_rules (SW_WORK_SEARCH, options.grid);
  if (options.json)
    sw_console_ignore_locale ();
  return sw_run_command (command, &options, error);
}

static const SwCommand *
find_command (const char *name, GError **error)
{
  if (name == NULL) {
    sw_usage_fail (error, _ ("A command is needed, as in: swipeways-cli solve 0-2-4-7"));
    return NULL;
  }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    exit_with_overview ();
  if (g_str_equal (name, "--version"))
    sw_console_exit_with_version ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return commands[i];

  g_set_error (
      error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
      _ ("“%s” is not a command. The command comes first, as in: swipeways-cli solve 0-2-4-7"),
      name);
  return NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  sw_disable_core_dumps ();
  /* Paths are all that it reads, so it has no use for a session bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  sw_console_init ();

  const SwCommand *command = find_command (argc > 1 ? argv[1] : NULL, &error);

  if (command != NULL && run (command, argv + 1, &error))
    return sw_console_finish ();

  sw_console_complain (error->domain == G_OPTION_ERROR ? SW_EXIT_USAGE : SW_EXIT_FAILED, SW_NOWHERE,
                       sw_describe_error (error));
  if (error->domain == G_OPTION_ERROR)
    g_printerr (_ ("See “%s --help”.\n"), command != NULL ? g_get_prgname () : SW_CLI_NAME);
  return sw_console_finish ();
}
