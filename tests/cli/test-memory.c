/* `recover` with --skip, --old and --letter. */
#include "cli/program.h"
#include "core/memory.h"

#include <string.h>

/* Returns: (transfer full): standard output, of a run that must succeed. */
static char *
run (const char *arguments)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  return g_steal_pointer (&outcome.out);
}

static void
test_they_leave_the_list_and_cost_no_try (void)
{
  static const char *const options[] = { "--skip", "--old" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    g_autofree char *lines = g_strdup_printf (
        "recover --lines --prefix 0,1,2 --length 4 --end 4,5 %s 0,1,2,5", options[i]);
    g_autofree char *json = g_strdup_printf ("recover --json --limit 1 %s 0,1,2,5", options[i]);
    g_autofree char *out = run (json);

    /* Standard input would strike off the other one, if it were read. */
    sw_cli_expect (lines, "0,1,2,4\n", 0, "0,1,2,4\n", NULL);
    g_assert_true (g_regex_match_simple ("\"wrong_tries\": ?0\\b", out, 0, 0));
  }
}

static void
test_numbering_from_one (void)
{
  sw_cli_expect (
      "recover --lines --prefix 3,6 --length 4 --uses 9 --end 8,5 --skip 3,6,9,8 --limit 1", NULL,
      0, "3,6,9,5\n", NULL);
}

static void
test_letters (void)
{
  g_autofree char *together = run ("recover --letter M,W");
  g_autofree char *apart = run ("recover --letter w --letter m");

  g_assert_cmpstr (together, ==, apart);
  sw_assert_contains (together, "Like the letter M");
  sw_assert_contains (together, "Like the letter W");
  sw_cli_expect ("recover --lines --limit 1 --letter M --start 8", NULL, 0, "8,5,2,4,0,3,6\n",
                 NULL);
}

static void
test_unknown_letters (void)
{
  static const char *const bad[] = { "K", "MW", "M,?", "Ж", "," };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autofree char *command = g_strconcat ("recover --letter ", bad[i], NULL);

    sw_cli_expect (command, NULL, 2, "", "I, J, L, M, N");
  }
  sw_cli_expect ("recover --grid 2 --letter M", NULL, 2, "",
                 "that fit this grid, with commas between: C, ");
}

static void
test_bad_patterns (void)
{
  sw_cli_expect ("recover --skip 0,1", NULL, 2, "", "--skip 0,1");
  sw_cli_expect ("recover --old 0,1,x,4", NULL, 2, "", "--old 0,1,x,4");
}

static void
check_limit (const char *option, guint limit)
{
  g_autofree char *list = g_strdup_printf ("recover --lines --limit %u", limit + 1);
  g_autofree char *out = run (list);
  g_auto (GStrv) patterns = g_strsplit (out, "\n", -1);
  g_autoptr (GString) command = g_string_new ("recover --lines --limit 1");
  g_autofree char *message = g_strdup_printf ("than the limit of %u", limit);

  for (guint i = 0; i < limit; i++)
    g_string_append_printf (command, " %s %s", option, patterns[i]);
  /* A repeat takes no room. */
  g_string_append_printf (command, " %s %s", option, patterns[0]);
  g_free (run (command->str));
  g_string_append_printf (command, " %s %s", option, patterns[limit]);
  sw_cli_expect (command->str, NULL, 1, "", message);
}

static void
test_limits (void)
{
  check_limit ("--skip", SW_MAX_SKIPS);
  check_limit ("--old", SW_MAX_OLD_PATTERNS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/no-try", test_they_leave_the_list_and_cost_no_try);
  g_test_add_func ("/memory/numbering-from-one", test_numbering_from_one);
  g_test_add_func ("/memory/letters", test_letters);
  g_test_add_func ("/memory/unknown-letters", test_unknown_letters);
  g_test_add_func ("/memory/bad-patterns", test_bad_patterns);
  g_test_add_func ("/memory/limits", test_limits);
  return g_test_run ();
}
