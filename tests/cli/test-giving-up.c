/* What is printed when the search's whole budget is not enough. */
#include "cli/program.h"

/* With no jumps nothing closes a ring, but the search cannot see that. */
#define HOPELESS "--grid 6 --partial --no-jumps 14-15-21-20-14"

static void
test_nothing_found_is_not_no_solution (void)
{
  sw_cli_expect ("solve " HOPELESS, NULL, 1, "unknown\n", "gave up");
  sw_cli_expect ("solve --json " HOPELESS, NULL, 1,
                 "{\"count\":{\"value\":\"0\",\"kind\":\"at-least\"},\"patterns\":[]}\n",
                 "gave up");
  sw_cli_expect ("count " HOPELESS, NULL, 0, ">=0\n", "");
}

static void
test_unproved_order_is_labelled (void)
{
  g_auto (SwOutcome) outcome = sw_cli_run (
      "solve --json --grid 6 --partial --order likely --limit 3 --length 30 '0-8 5-9 30-26'", NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  sw_assert_contains (outcome.out, "]],\"order\":\"approximate\"}\n");
  sw_assert_contains (outcome.err, "approximate");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/giving-up/nothing-found", test_nothing_found_is_not_no_solution);
  g_test_add_func ("/giving-up/unproved-order", test_unproved_order_is_labelled);
  return g_test_run ();
}
