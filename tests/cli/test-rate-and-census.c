#include "cli/program.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define HEADER "pattern\tsame_shape\tsame_dots\tguess\tsun\tsong\tandriotis\n"

/* Returns: (transfer full): what a successful run prints. */
static char *
run (const char *arguments)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, NULL);

  g_assert_cmpint (outcome.status, ==, 0);
  return g_steal_pointer (&outcome.out);
}

static void
assert_json (const char *arguments, const char *path, const char *expected)
{
  g_autofree char *out = run (arguments);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (out, &error);

  g_assert_no_error (error);
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *text = json_to_string (found, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_census_by_length (void)
{
  sw_cli_expect ("census", NULL, 0,
                 "4\t1624\n5\t7152\n6\t26016\n7\t72912\n8\t140704\n9\t140704\ntotal\t389112\n", "");
  sw_cli_expect ("census --length 1-3", NULL, 0, "1\t9\n2\t56\n3\t320\ntotal\t385\n", "");
  sw_cli_expect ("census --length -2", NULL, 0, "1\t9\n2\t56\ntotal\t65\n", "");
  sw_cli_expect ("census --length -5", NULL, 0, "4\t1624\n5\t7152\ntotal\t8776\n", "");
  sw_cli_expect ("census --length 9-20", NULL, 0, "9\t140704\ntotal\t140704\n", "");
  sw_cli_expect ("census --length 10", NULL, 0, "total\t0\n", "");
  sw_cli_expect ("census --grid 5 --rules lineage --length 4 --exact", NULL, 0,
                 "4\t108440\ntotal\t108440\n", "");
  assert_json ("census --json --length 5-6", "$.patterns[*].length", "[5,6]");
  assert_json ("census --json --length 5-6", "$..value", "[\"7152\",\"26016\",\"33168\"]");
}

static void
test_census_beyond_reach (void)
{
  g_autofree char *out = run ("census --grid 6 --length 36");

  g_assert_true (g_regex_match_simple ("^36\t(~1\\.\\d+e38)\ntotal\t\\1\n$", out, 0, 0));
  sw_cli_expect ("census --grid 6 --exact", NULL, 1, "", "1 GiB");
}

static void
test_census_of_ways (void)
{
  sw_cli_expect ("census --ways", NULL, 0,
                 "1\t195512\n2\t78004\n3\t10792\n4\t1304\ntotal\t285612\n", "");
  assert_json ("census --ways --grid 2 --json", "$.shapes[*].ways", "[1,2]");
  assert_json ("census --ways --grid 2 --json", "$..value", "[\"0\",\"12\",\"12\"]");
  sw_cli_expect ("census --ways --grid 2x5", NULL, 2, "", "at most nine dots");
  sw_cli_expect ("census --ways --length 4", NULL, 2, "", "--ways and --length");
}

static void
test_rate_lines (void)
{
  g_autofree char *likeliest = run ("solve --partial --order likely --limit 1 --lines {}");
  g_autofree char *other_grid = run ("rate --lines --grid 4 0-1-2-3");

  g_assert_cmpstr (likeliest, ==, "0,3,6,7,8\n");
  sw_cli_expect ("rate --lines", "a,d,g,h\nabc\n", 1,
                 HEADER "a,d,g,h\t3\t18\t2\t6.339850\t0.188667\t0\nerror\n", "2:1: ");
  g_assert_true (g_regex_match_simple ("\n0,1,2,3\t8\t8\t\\d+\t6.339850\t\t\n$", other_grid, 0, 0));
}

static void
test_rate_json (void)
{
  assert_json ("rate --json 03678", "$.verdict", "[\"very-weak\"]");
  assert_json ("rate --json 5618", "$.verdict", "[\"fair\"]");
  assert_json ("rate --json 705618324", "$.verdict", "[\"hard\"]");
  assert_json ("rate --json 03678", "$.guess.*.value", "[\"1\",\"1\",\"1\"]");
  assert_json ("rate --json 10247", "$.pattern", "[[1,0,2,4,7]]");
  assert_json ("rate --json 10247", "$.same_shape.*", "[\"3\",\"exact\"]");
  assert_json ("rate --json 10247", "$.same_dots.value", "[\"76\"]");
  assert_json ("rate --json 10247", "$.andriotis", "[3]");
  assert_json ("rate --json --grid 4 5-12-1-8-3-10-4-13", "$.song", "[null]");
  assert_json ("rate --json --grid 4 5-12-1-8-3-10-4-13", "$.guess.*.kind",
               "[\"estimate\",\"exact\",\"exact\"]");
}

static void
test_rate_report (void)
{
  g_autofree char *weak = run ("rate 0367");
  g_autofree char *strong = run ("rate --grid 3x4 1-4-0-5-3-8-6");

  sw_assert_contains (weak, "\n\nVery weak\n");
  sw_assert_contains (weak, "Guess 2 of 389,112\n");
  sw_assert_contains (weak, "A common pattern: ");
  sw_assert_contains (weak, "--length 6-7");
  sw_assert_contains (weak, "Andriotis 2014: 0, higher than 0.0% of all patterns\n");

  sw_assert_contains (strong, "\n"
                              "  3     1     ·     5\n"
                              "  ↑  ╳\n"
                              "  2     4     7     ·\n"
                              "\n"
                              "  6     ·     ·     ·\n"
                              "\nHard to guess\n");
  sw_assert_contains (strong, "Android 16 QPR2 and later: runs out of tries\n");
  g_assert_null (strstr (strong, "Weak habits"));
  g_assert_null (strstr (strong, "A better pattern"));
  sw_assert_contains (strong, "Make pattern visible");
}

static void
test_rate_qualifies_its_verdict (void)
{
  g_autofree char *few_dots = run ("rate 5618");
  g_autofree char *larger = run ("rate --grid 4 5-12-1-8-3-10-4-13");

  sw_assert_contains (few_dots, "\nFair\n  It has five dots or fewer, ");
  g_assert_null (strstr (few_dots, "extrapolation"));
  sw_assert_contains (larger,
                      "only while nobody sees it.\n  People’s habits were studied on 3×3. ");
}

static void
test_rate_suggests_within_limits (void)
{
  g_autofree char *report = run ("rate --no-knight-moves --no-jumps --length 7 0367");
  g_autofree char *allowed = run ("solve --no-knight-moves --no-jumps --length 7 --lines {}");
  g_auto (GStrv) parts = g_regex_split_simple ("^    ([\\d,]+)$", report, G_REGEX_MULTILINE, 0);

  sw_assert_contains (report, " patterns that are hard to guess\n");
  g_assert_cmpuint (g_strv_length (parts), ==, 7);
  for (guint i = 1; i < 7; i += 2)
    sw_assert_contains (allowed, parts[i]);
}

static void
test_rate_names_the_family (void)
{
  g_autofree char *letter = run ("rate --grid 4 0-3-12-15");
  g_autofree char *snake = run ("rate --grid 4 0-3-7-4-8-11-15-12");

  sw_assert_contains (letter, "A common 3×3 pattern, enlarged: ");
  sw_assert_contains (snake, "A snake: ");
  assert_json ("rate --json 0367", "$.habits", "[[\"common\",\"top-left-start\",\"short\"]]");
  assert_json ("rate --json 7-0-5-6-1-8-3-2-4", "$.habits", "[[]]");
}

/* The exact census of 5×5 takes more than the cap. */
static void
test_estimates_when_memory_runs_out (void)
{
  const SwRunSetup setup = { .memory_cap = 100 << 20 };

  if (!sw_cli_memory_can_be_capped ()) {
    g_test_skip ("Memory cannot be capped under a sanitizer");
    return;
  }

  g_auto (SwOutcome) census = sw_cli_run_with (&setup, "census --grid 5 --json");
  g_auto (SwOutcome) rating = sw_cli_run_with (&setup, "rate --grid 5 0-4-20-24");
  g_auto (SwOutcome) exact = sw_cli_run_with (&setup, "census --grid 5 --exact");

  g_assert_cmpint (census.status, ==, 0);
  sw_assert_contains (census.out, "\"estimate\"");
  g_assert_null (strstr (census.out, "\"exact\""));
  g_assert_cmpint (rating.status, ==, 0);
  sw_assert_contains (rating.out, "Very weak");
  g_assert_cmpint (exact.status, >, 0);
  sw_assert_contains (exact.err, "memory");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/census/by-length", test_census_by_length);
  g_test_add_func ("/census/beyond-reach", test_census_beyond_reach);
  g_test_add_func ("/census/of-ways", test_census_of_ways);
  g_test_add_func ("/rate/lines", test_rate_lines);
  g_test_add_func ("/rate/json", test_rate_json);
  g_test_add_func ("/rate/report", test_rate_report);
  g_test_add_func ("/rate/qualifies-its-verdict", test_rate_qualifies_its_verdict);
  g_test_add_func ("/rate/suggests-within-limits", test_rate_suggests_within_limits);
  g_test_add_func ("/rate/names-the-family", test_rate_names_the_family);
  g_test_add_func ("/census/estimates-when-memory-runs-out", test_estimates_when_memory_runs_out);
  return g_test_run ();
}
