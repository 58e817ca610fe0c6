/* Options, clues, notes and exit statuses. */
#include "cli/program.h"
#include "config.h"

#include <string.h>

#define THREE_WAYS "{[0,1,2,4,7],[1,0,2,4,7],[7,4,2,1,0]}\n"
#define SAVED_FILE                                                                                 \
  "[Swipeways]\nVersion=1\nGrid=3x3\nRules=strict\nShape=0-2-4-7\n[Clues]\nStart=0,1\n"            \
  "[Tried]\nPatterns=0,1,2,4,7;\nCount=1\n"

static guint
count_of (const char *text, char character)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += *text == character;
  return count;
}

static void
test_records (void)
{
  sw_cli_expect ("count 0247 0-0 '' 14358", NULL, 1, "3\nerror\nerror\n1\n", "2:3: A line cannot");
  sw_cli_expect ("count 0,2 2,4", NULL, 0, "0\n0\n", "");
  sw_cli_expect ("count '0,2\n2,4\n4,7'", NULL, 0, "3\n", "");
  sw_cli_expect ("count -", "0247", 0, "3\n", "");
  sw_cli_expect ("count --file -", "0247", 0, "3\n", "");
  sw_cli_expect ("count", "# nothing\n", 1, "error\n", "1:1: There is no shape");
  sw_cli_expect ("count --file no-such-file", NULL, 1, "", "no-such-file");
}

static void
test_lists (void)
{
  sw_cli_expect ("solve --limit 2 0247", NULL, 0, "{[0,1,2,4,7],[1,0,2,4,7]}\n", "");
  sw_cli_expect ("solve --lines --limit 2 0247 01 00 2378", NULL, 1,
                 "0,1,2,4,7\n1,0,2,4,7\n\n\nerror\n\n2,3,7,8\n8,7,3,2\n", NULL);
  sw_cli_expect ("solve --order likely --limit 1 --end 7,0 --start 1,7 0247", NULL, 0,
                 "{[7,4,2,1,0]}\n", "");
  sw_cli_expect ("count --exact --grid 2x3 --partial --length -4 --prefix 0,2 {}", NULL, 0, "3\n",
                 "Read as 0,1,2");
}

static void
test_streams_past_one_page (void)
{
  g_auto (SwOutcome) braces = sw_cli_run ("solve --length 4-5 {}", NULL);
  g_auto (SwOutcome) lines = sw_cli_run ("solve --length 4-5 --lines {}", NULL);
  g_autoptr (GString) joined = g_string_new (g_strchomp (lines.out));

  g_string_replace (joined, "\n", "],[", 0);
  g_string_append (g_string_prepend (joined, "{["), "]}\n");
  g_assert_cmpuint (count_of (braces.out, '['), ==, 1624 + 7152);
  g_assert_cmpstr (braces.out, ==, joined->str);
}

static void
test_near (void)
{
  g_auto (SwOutcome) own_first = sw_cli_run ("solve --near 0247", NULL);
  g_auto (SwOutcome) none_of_its_own = sw_cli_run ("solve --near --limit 5 '0-1 4-5'", NULL);

  g_assert_true (g_str_has_prefix (own_first.out, "{[0,1,2,4,7],[7,4,2,1,0],[1,0,2,4,7],"));
  g_assert_cmpuint (count_of (own_first.out, '['), ==, 20);
  g_assert_cmpuint (count_of (none_of_its_own.out, '['), ==, 5);
  sw_assert_contains (none_of_its_own.err, "disconnected");
  sw_cli_expect ("solve --near --partial --only 0,1,2,5 --prefix 0,1,2 {}", NULL, 0,
                 "{[0,1,2,5]}\n", "adds nothing");
}

static void
test_notes (void)
{
  sw_cli_expect ("solve 0247", NULL, 0, THREE_WAYS, "");
  sw_cli_expect ("solve", "Mine\nfrom,to\n0,2\n2,4\n4,7\n", 0, THREE_WAYS,
                 "Lines 1 to 2 were skipped");
  sw_cli_expect ("count", "oops,2\n2,4\n4,0\n", 0, "0\n", "1:1: note: This line has a number");
  sw_cli_expect ("count", "n/a,2\n2,4\n4,0\n", 1, "error\n", "1:1: This is a missing value");
  sw_cli_expect ("solve 0,2", NULL, 0, "{}\n", "(too-few-dots)");
  sw_cli_expect ("solve 0,2", NULL, 0, "{}\n", "read as {(0,1),(1,2)}");
  sw_cli_expect ("count 2378", NULL, 0, "2\n", "--labels 1");
  sw_cli_expect ("count --labels 0 2378", NULL, 0, "2\n", "");
  sw_cli_expect ("count {(2,3),(3,7),(7,8)}", NULL, 0, "2\n", "");
  sw_cli_expect ("count 3489", NULL, 0, "2\n", "numbered from 1");
}

static void
test_clues_share_the_naming (void)
{
  sw_cli_expect ("solve --avoids 9 --start 8 1358", NULL, 0, "{[8,5,3,2,1]}\n", "numbered from 1");
  sw_cli_expect ("solve --prefix A,B,C --only abcf {}", NULL, 0, "{[a,b,c,f]}\n", "");
  sw_cli_expect ("count --start 0 --start 1 0247", NULL, 0, "2\n", "");
  sw_cli_expect ("count --uses 4 --avoids 4 0247", NULL, 0, "0\n", "");
  sw_cli_expect ("count --length 99 {}", NULL, 0, "0\n", "");
  sw_cli_expect ("count --length 9- {}", NULL, 0, "140704\n", "");
  sw_cli_expect ("count --tried 0,2,4,7 0247", NULL, 0, "2\n", "Read as 0,1,2,4,7");
}

static void
test_saved_file (void)
{
  sw_cli_expect ("solve", SAVED_FILE, 0, "{[1,0,2,4,7]}\n", "");
  sw_cli_expect ("solve --labels a --start a,h", SAVED_FILE, 0, "{[h,e,c,b,a]}\n", "");
  sw_cli_expect ("solve --tried 1,0,2,4,7", SAVED_FILE, 0, "{}\n", "all-tried");
  sw_cli_expect ("solve --grid 4", SAVED_FILE, 2, "", "another grid");
  sw_cli_expect ("solve", "[Swipeways]\nVersion=4\n", 1, "error\n", "newer");
  sw_cli_expect ("solve", "[Swipeways]\nVersion=1\n", 1, "error\n", "damaged");
}

static void
test_suggest (void)
{
  g_auto (SwOutcome) many = sw_cli_run ("suggest --limit 50 --length 6", NULL);

  g_assert_cmpuint (count_of (many.out, '\n'), ==, 50);
  g_assert_cmpuint (count_of (many.out, ','), ==, 250);
  sw_cli_expect ("suggest --prefix 0,1,2 --only 0,1,2,5", NULL, 0, "[0,1,2,5]\n", "");
  sw_cli_expect ("suggest --lines --limit 2 --prefix abc --only abcf", NULL, 0,
                 "a,b,c,f\na,b,c,f\n", "");
  sw_cli_expect ("suggest --uses 0 --avoids 0", NULL, 1, "", "No pattern fits");
}

static void
test_wrong_usage (void)
{
  static const char *const cases[][2] = {
    { "", "command is needed" },
    { "0247", "not a command" },
    { "solve --colour 0247", "--colour" },
    { "count --near 0247", "--near" },
    { "solve --grid 7 0247", "--grid: " },
    { "solve --grid 3x 0247", "--grid: " },
    { "solve --rules loose 0247", "--rules: " },
    { "solve --labels 2 0247", "--labels" },
    { "solve --labels a --grid 6 ab", "too many dots for letters" },
    { "solve --order best 0247", "--order" },
    { "solve --limit 0 0247", "--limit" },
    { "solve --limit -1 0247", "--limit" },
    { "solve --length 0 0247", "--length: " },
    { "solve --length '4 5' 0247", "--length: " },
    { "solve --length 7-5 0247", "--length: " },
    { "solve --start 9 0247", "--start: “9”" },
    { "solve --end a 0247", "--end: “a”" },
    { "solve --uses '' 0247", "--uses: No dot" },
    { "solve --prefix 0,2,1 0247", "--prefix: Dot 1" },
    { "solve --tried 0,1 0247", "--tried: Pattern 1" },
    { "solve --lines --json 0247", "--json" },
    { "solve --file x 0247", "not both" },
    { "suggest 0247", "no input" },
    { "render 0247", "-o" },
    { "render -o x.gif 0247", ".svg" },
    { "render -o x.svg 0-2 4-7", "one shape" },
    { "render -o x.svg --near --shape-only 0247", "--near" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    sw_cli_expect (cases[i][0], NULL, 2, "", cases[i][1]);
}

static void
check_options_are_in (const char *manual, const char *help)
{
  g_autoptr (GRegex) option = g_regex_new ("--[a-z-]+", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (option, help, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 0);

    sw_assert_contains (manual, name);
  }
}

static void
test_help_and_manual (void)
{
  static const char *const commands[] = { "solve",  "count",   "rate",  "render",
                                          "census", "suggest", "study", "recover" };
  g_auto (SwOutcome) overview = sw_cli_run ("--help", NULL);
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "swipeways-cli.1", NULL), &source, NULL, NULL));

  g_autoptr (GString) manual = g_string_new (source);

  g_string_replace (manual, "\\-", "-", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *arguments = g_strconcat (commands[i], " --help", NULL);
    g_autofree char *example = g_strconcat ("Examples:\n  swipeways-cli ", commands[i], NULL);
    g_auto (SwOutcome) help = sw_cli_run (arguments, NULL);

    g_assert_cmpint (help.status, ==, 0);
    sw_assert_contains (overview.out, commands[i]);
    sw_assert_contains (help.out, example);
    check_options_are_in (manual->str, help.out);
  }
  sw_cli_expect ("--version", NULL, 0, "swipeways-cli " SW_VERSION "\n", "");
}

static void
test_moves_and_directions (void)
{
  sw_cli_expect ("solve --move a-c a-c-e-h", NULL, 0, "{[b,a,c,e,h]}\n", "");
  /* The letters of a direction are no evidence of how dots are named. */
  sw_cli_expect ("suggest --heading DOWN --within 0,3,6,7 --no-diagonals --no-jumps --lines", NULL,
                 0, "0,3,6,7\n", "");
  sw_cli_expect ("count --heading north {}", NULL, 2, "", "--heading: A direction is up, down");
  sw_cli_expect ("count --heading , {}", NULL, 2, "", "--heading: A direction is up, down");
  sw_cli_expect ("count --move 4 {}", NULL, 2, "", "--move: Dot 4 is joined to no other");
  sw_cli_expect ("count --joins 4-4 {}", NULL, 2, "", "to itself");
  sw_cli_expect ("count --joins 0-4? {}", NULL, 2, "", "Only the lines of a shape");
}

static void
test_count_of_0_is_explained (void)
{
  sw_cli_expect ("count --length 3 {}", NULL, 0, "0\n", "“census”");
  sw_cli_expect ("solve --only 0,1,2,3,4 --length 4 {}", NULL, 0, "{}\n", "--within");
  sw_cli_expect ("count --only 0,1,2,5 --length 4 --start 5 --end 0 {}", NULL, 0, "2\n", "");
  sw_cli_expect ("census --length 1", NULL, 0, "1\t9\ntotal\t9\n", "");
}

/* An escape code, the one-character form of one, a right-to-left override and a line break. */
#define STEERING "a\033[2J\302\233\342\200\256\nz" /* NOLINT: the override is the test */
#define SPELT_OUT "a\\u001b[2J\\u009b\\u202e\\u000az"

static void
test_users_text_cannot_steer_the_terminal (void)
{
  sw_cli_expect ("'" STEERING "'", NULL, 2, "", SPELT_OUT);
  sw_cli_expect ("solve '--" STEERING "'", NULL, 2, "", SPELT_OUT);
  sw_cli_expect ("solve --file '" STEERING "'", NULL, 1, "", "\\u202e");
  sw_cli_expect ("render -o '" STEERING "/ways.svg' 0247", NULL, 1, "", "\\u202e");

  static const char *const studies[] = { "study --by who", "study --by who --json" };

  for (gsize i = 0; i < G_N_ELEMENTS (studies); i++) {
    g_auto (SwOutcome) study = sw_cli_run (studies[i], "pattern,who\n0125,\"" STEERING "\"\n");

    sw_assert_contains (study.out, "\\u202e");
    g_assert_null (strpbrk (study.out, "\033\233\256"));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/records", test_records);
  g_test_add_func ("/commands/lists", test_lists);
  g_test_add_func ("/commands/streams-past-one-page", test_streams_past_one_page);
  g_test_add_func ("/commands/near", test_near);
  g_test_add_func ("/commands/notes", test_notes);
  g_test_add_func ("/commands/clues-share-the-naming", test_clues_share_the_naming);
  g_test_add_func ("/commands/saved-file", test_saved_file);
  g_test_add_func ("/commands/suggest", test_suggest);
  g_test_add_func ("/commands/wrong-usage", test_wrong_usage);
  g_test_add_func ("/commands/help-and-manual", test_help_and_manual);
  g_test_add_func ("/commands/moves-and-directions", test_moves_and_directions);
  g_test_add_func ("/commands/count-of-0-is-explained", test_count_of_0_is_explained);
  g_test_add_func ("/commands/terminal", test_users_text_cannot_steer_the_terminal);
  return g_test_run ();
}
