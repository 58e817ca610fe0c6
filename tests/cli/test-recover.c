#include "cli/program.h"

#include <json-glib/json-glib.h>
#include <string.h>

#define TWO_GUESSES "2,1,3,4,5,7,6 2,1,0,3,4,5,8,7"

/* Returns: (transfer full): standard output, of a run that must succeed. */
static char *
recover (const char *arguments, const char *input)
{
  g_autofree char *command = g_strconcat ("recover ", arguments, NULL);
  g_auto (SwOutcome) outcome = sw_cli_run (command, input);

  g_assert_cmpint (outcome.status, ==, 0);
  return g_steal_pointer (&outcome.out);
}

static void
expect_part (const char *arguments, const char *part)
{
  g_autofree char *out = recover (arguments, NULL);

  sw_assert_contains (out, part);
}

static void
expect_same (const char *arguments, const char *other_arguments, const char *other_input)
{
  g_autofree char *first = recover (arguments, NULL);
  g_autofree char *second = recover (other_arguments, other_input);

  g_assert_cmpstr (first, !=, "");
  g_assert_cmpstr (first, ==, second);
}

static void
test_lines (void)
{
  expect_part ("--lines --limit 10 " TWO_GUESSES, "2,1,0,3,4,5,7,6\n");
  expect_part ("--lines --limit 10 --grid 4 0,1,2,5,8,9,10", "0,1,2,3,6,9,12,13,14,15\n");
  sw_cli_expect ("recover --lines --limit 1 0,3,6,4,2,5 3,6,4,2,5,8", NULL, 0, "0,3,6,4,2,5,8\n",
                 "");
  sw_cli_expect ("recover --lines --limit 1 --grid 5 --guess 0,1,2,7", NULL, 0, "0,1,2,7\n",
                 "approximate");
  sw_cli_expect ("recover --lines --limit 1 --shape 0-2-4-7 --start 7", NULL, 0, "7,4,2,1,0\n", "");
}

static void
test_report (void)
{
  g_autofree char *report = recover (TWO_GUESSES " --guess 2,1,0,3,4,5,7,6", NULL);

  sw_assert_contains (report, "   2. 2,1,0,3,4,5,8,7 (failed)\n   3. 2,1,0,3,4,5,7,6 (not tried");
  sw_assert_contains (report, "No wait\n      Your guess 3, as you drew it\n");
  sw_assert_contains (report, "Wait 1 minute\n");
  sw_assert_contains (report, "May not be allowed\n");
  sw_assert_contains (report, "counted 2 wrong tries.\n  That assumes no other tries");
  sw_assert_contains (report, "Five wrong tries, or a restart");
  sw_assert_contains (report, "  Try 3 · Ready now.");
  sw_assert_contains (report, "estimates");
  expect_part ("--start 0", "  Where did it end?\n    --answer end=DOTS\n");
}

static void
test_json (void)
{
  g_autofree char *text = recover ("--json --limit 1000 " TWO_GUESSES, NULL);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *object = json_node_get_object (root);
  JsonArray *chances = json_object_get_array_member (object, "chances");
  double sum = 0;

  g_assert_cmpuint (json_object_get_size (object), ==, 5);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "patterns")), ==,
                    1000);
  g_assert_cmpuint (json_array_get_length (chances), ==, 1000);
  g_assert_cmpfloat (json_array_get_double_element (chances, 999), >, 0);
  for (guint i = 0; i < 1000; i++)
    sum += json_array_get_double_element (chances, i);
  g_assert_true (sum > 0.9 && sum <= 1);

  expect_part ("--json --grid 4 --limit 1", ",\"order\":\"approximate\"}\n");
  sw_cli_expect ("recover --json --prefix a,b,c,f --length 4", NULL, 0,
                 "{\"patterns\":[[\"a\",\"b\",\"c\",\"f\"]],\"chances\":[1],\"question\":null,"
                 "\"wrong_tries\":0,\"next_try_at\":null}\n",
                 "");
}

/* Each id that it prints can be given back, and is then not asked again. */
static void
test_questions_can_be_answered (void)
{
  g_autoptr (GString) arguments = g_string_new ("--json --limit 1 --labels 1 1,2,3,6");

  for (guint i = 0; i < 12; i++) {
    g_autofree char *text = recover (arguments->str, NULL);
    g_autoptr (JsonNode) root = json_from_string (text, NULL);
    g_autofree char *answer =
        g_strdup_printf (" --answer %s=unknown",
                         json_object_get_string_member (json_node_get_object (root), "question"));

    g_assert_null (strstr (arguments->str, answer));
    g_string_append (arguments, answer);
  }
  sw_assert_contains (arguments->str, "dot:");
  sw_assert_contains (arguments->str, "line:");
}

static void
test_sources_of_guesses (void)
{
  const char *const lines = "2,1,3,4,5,7,6\n2,1,0,3,4,5,8,7\n";

  expect_same ("--json " TWO_GUESSES, "--json", lines);
  expect_same ("--json --avoids 8 " TWO_GUESSES, "--json --avoids 8", lines);
  expect_same ("--json --answer end=6 " TWO_GUESSES, "--json --answer end=6 -", lines);
  expect_same ("--json 0,1,2,5", "--json --guess 0,1,2,5 --tried 0,1,2,5", lines);
  expect_same ("--json --wrong-tries 3 0,1,2,5", "--json 0,1,2,5 0-2-5 0125", lines);
  expect_same ("--json --shape 0-2-8", "--json --shape 0-2-8", lines);
  expect_same ("--json", "--json", " \r\n");
}

static void
test_options_share_the_naming (void)
{
  sw_cli_expect ("recover --lines --limit 1 --guess 1,4,7,8 --answer dot:9=no", NULL, 0,
                 "1,4,7,8\n", "numbered from 1");
  sw_cli_expect ("recover --lines --limit 1 --shape a-g-h --answer length=4 --answer heading=down",
                 NULL, 0, "a,d,g,h\n", "");
}

static void
test_saved_file (void)
{
  const char *const file = "[Swipeways]\nVersion=2\nGrid=3x3\nRules=strict\nShape={}\n"
                           "[Memory]\nGuesses=0,3,6,4;0,3,6,7,4;\nAnswers=end=2;\n"
                           "[Phone]\nWaits=android-7\nOtherTries=4\n"
                           "[Tried]\nPatterns=0,3,6,4;\nCount=1\n";
  g_autofree char *report = recover ("--file -", file);

  expect_same ("--json --wrong-tries 5 0,3,6,4 --guess 0,3,6,7,4 --answer end=2", "--json --file -",
               file);
  expect_same ("--json --wrong-tries 5 0,3,6,4 --guess 0,3,6,7,4 --guess 3,6,4,2 --answer end=5",
               "--json --file - --guess 3,6,4,2 --answer end=5", file);
  sw_assert_contains (report, "Android 7 to 16");
  sw_assert_contains (report, "counted 5 wrong tries.\n  Some phones erase");
  sw_assert_contains (report, "Wait 30 seconds");
}

static void
test_wrong_tries (void)
{
  expect_part ("--json 0367 0367", "\"wrong_tries\":2,\"next_try_at\":null");
  expect_part ("--json 0367 --tried 0125 --tried 0125", "\"wrong_tries\":3,");
  expect_part ("--json --guess 0367 --skip 0125 --old 0147", "\"wrong_tries\":0,");
  expect_part ("--json --wrong-tries 7 0367", "\"wrong_tries\":7,");
  expect_part ("--json --wrong-tries 1 0367 0125", "\"wrong_tries\":2,");
  expect_part ("--wrong-tries 7 0367", "counted 7 wrong tries.\n  Many phones allow only 20");
  expect_part ("--wrong-tries 20 0367", " next. Here its dots");
  sw_cli_expect ("recover --wrong-tries some 0367", NULL, 2, "", "--wrong-tries: ");
}

static void
test_wait_of_a_file (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) end = g_date_time_add_days (now, 4);
  g_autofree char *field =
      g_date_time_format (end, "\"wrong_tries\":13,\"next_try_at\":\"%FT%TZ\"");
  g_autofree char *file = g_date_time_format (
      now,
      "[Swipeways]\nVersion=3\nKind=search\nGrid=3x3\nRules=strict\nShape={(0,1),(1,2),(2,5)}\n"
      "[Log]\nEntries=earlier ? 0,1,2,5;screen %FT%TZ 345600;\nCount=2\n");
  g_autofree char *json = recover ("--json --file -", file);
  g_autofree char *one_more = recover ("--json --file - --tried 0125", file);
  g_autofree char *report = recover ("--file -", file);

  sw_assert_contains (json, field);
  sw_assert_contains (one_more, "\"wrong_tries\":14,\"next_try_at\":null");
  sw_assert_contains (report, "Try 14 or later, of 20 · Wait until ");
  sw_cli_expect ("solve --lines --file - --tried 1025", file, 0, "5,2,1,0\n", "");
}

/* On 5×5 the move from 0 to 14 passes over 7, which only the strict rules pick up. */
static void
test_rules_of_large_grids (void)
{
  sw_cli_expect ("recover --lines --grid 5 --prefix 0,14,13,12 --length 4", NULL, 0, "0,14,13,12\n",
                 NULL);
  sw_cli_expect ("recover --lines --grid 5 --rules strict --prefix 0,14,13,12 --length 5", NULL, 0,
                 "0,7,14,13,12\n", NULL);
}

static void
test_empty_list (void)
{
  sw_cli_expect ("recover --uses 0 --avoids 0", NULL, 0, "No pattern fits the clues.\n", "");
  sw_cli_expect ("recover --lines --length 3", NULL, 0, "", "No pattern fits the clues.");
  sw_cli_expect ("recover --json --prefix 0,1,2,5 --length 4 0,1,2,5", NULL, 0,
                 "{\"patterns\":[],\"chances\":[],\"question\":null,\"wrong_tries\":1,"
                 "\"next_try_at\":null,\"reason\":\"all-tried\"}\n",
                 "has been tried");
}

static void
test_bad_input (void)
{
  sw_cli_expect ("recover 0,1,2,5 0,1,2", NULL, 1, "", "2:1: ");
  sw_cli_expect ("recover", "My guesses\n", 1, "", NULL);
  sw_cli_expect ("recover --file /dev/null", NULL, 1, "", "no pattern to read");
  sw_cli_expect ("recover --guess 0,1,2,12", NULL, 2, "", "--guess 0,1,2,12: ");
  sw_cli_expect ("recover --shape 0-9", NULL, 2, "", "--shape: ");
  sw_cli_expect ("recover --answer colour=red", NULL, 2, "",
                 "--answer colour=red: There is no such question. The questions are start, end");
  sw_cli_expect ("recover --answer diagonal=maybe", NULL, 2, "", "“yes”, “no” or “unknown”");
  sw_cli_expect ("recover --answer start=yes", NULL, 2, "", "the dots 0 to 8");
  sw_cli_expect ("recover --answer heading=north", NULL, 2, "", "up, down");
  sw_cli_expect ("recover --answer length=40", NULL, 2, "", "4 to 9");
  sw_cli_expect ("recover --answer line:0-2=yes", NULL, 2, "", "none between");
  sw_cli_expect ("recover --answer start", NULL, 2, "", "equals sign");
  sw_cli_expect ("recover --limit 1001", NULL, 2, "", "1000");
  sw_cli_expect ("solve --guess 0,1,2,5 0-2", NULL, 2, "", "--guess");
}

static void
test_most_guesses (void)
{
  g_auto (SwOutcome) fifty = sw_cli_run ("solve --partial --lines --limit 50 {}", NULL);
  g_autofree char *one_more = g_strconcat (fifty.out, "8,7,6,3\n", NULL);

  g_free (recover ("--lines", fifty.out));
  sw_cli_expect ("recover --lines", one_more, 1, "", "51:1: There are more guesses than the limit");
  sw_cli_expect ("recover --lines --guess 8,7,6,3 -", fifty.out, 1, "", "limit of 50");
}

#define CLUES_OF_THREE                                                                             \
  "--within 0,1,3,4,6,7 --heading down --move 3-6 --joins 6-7 --no-diagonals --length 5"

static void
test_complete_list (void)
{
  expect_part (CLUES_OF_THREE, "Only 3 untried patterns fit the clues");
  expect_part (CLUES_OF_THREE " --limit 3", "Only 3 untried patterns fit the clues");
  expect_part (CLUES_OF_THREE " --limit 2", "The first 2 together");
  expect_part (CLUES_OF_THREE " --tried 0,3,6,7,4", "Only 2 untried patterns fit the clues");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recover/lines", test_lines);
  g_test_add_func ("/recover/report", test_report);
  g_test_add_func ("/recover/json", test_json);
  g_test_add_func ("/recover/questions-can-be-answered", test_questions_can_be_answered);
  g_test_add_func ("/recover/sources-of-guesses", test_sources_of_guesses);
  g_test_add_func ("/recover/options-share-the-naming", test_options_share_the_naming);
  g_test_add_func ("/recover/saved-file", test_saved_file);
  g_test_add_func ("/recover/wrong-tries", test_wrong_tries);
  g_test_add_func ("/recover/wait-of-a-file", test_wait_of_a_file);
  g_test_add_func ("/recover/rules-of-large-grids", test_rules_of_large_grids);
  g_test_add_func ("/recover/empty-list", test_empty_list);
  g_test_add_func ("/recover/bad-input", test_bad_input);
  g_test_add_func ("/recover/most-guesses", test_most_guesses);
  g_test_add_func ("/recover/complete-list", test_complete_list);
  return g_test_run ();
}
