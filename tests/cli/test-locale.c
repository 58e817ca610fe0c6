/* In a locale that writes 1.234,5, only the report for people may change. */
#include "cli/program.h"

/* Returns: (transfer full): the standard output. */
static char *
run_in_locale (const char *locale, const char *arguments)
{
  g_setenv ("LOCPATH", g_test_get_filename (G_TEST_BUILT, "tests", "cli", NULL), TRUE);
  g_setenv ("LC_ALL", locale, TRUE);

  g_auto (SwOutcome) outcome = sw_cli_run (arguments, NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  return g_steal_pointer (&outcome.out);
}

static void
test_output_for_programs (void)
{
  const char *const commands[] = {
    "census",
    "census --json",
    "count --partial {}",
    "count --partial --grid 6 {}",
    "rate --json 10247",
    "rate --lines 10247",
    "solve --json --partial --limit 1 {}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *plain = run_in_locale ("C", commands[i]);
    g_autofree char *german = run_in_locale ("de_DE.UTF-8", commands[i]);

    g_assert_cmpstr (german, ==, plain);
  }
}

static void
test_report_for_people (void)
{
  g_autofree char *report = run_in_locale ("de_DE.UTF-8", "rate 10247");

  sw_assert_contains (report, "389.112");
  sw_assert_contains (report, "Sun 2014: 13,41");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locale/output-for-programs", test_output_for_programs);
  g_test_add_func ("/locale/report-for-people", test_report_for_people);
  return g_test_run ();
}
