/* Every row of the tables of right answers, through the real program. */
#include "cli/program.h"
#include "support/scratch.h"

#include <string.h>

/* Returns: (transfer full): the first cell of each line but the header. */
static char *
cut_first_column (const char *out)
{
  g_autoptr (GRegex) others = g_regex_new ("\\A.*\n|\t.*", 0, 0, NULL);

  return g_regex_replace_literal (others, out, -1, 0, "", 0, NULL);
}

/* `answer` may be "refused", or "refused:" and a word that the message has. */
static void
check_row (const char *arguments, const char *input, const char *answer)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, input);
  g_autofree char *expected = g_strconcat (answer, "\n", NULL);
  g_autofree char *out = g_str_has_prefix (arguments, "rate --lines")
                             ? cut_first_column (outcome.out)
                             : g_strdup (outcome.out);
  const gboolean is_refused = g_str_has_prefix (answer, "refused");

  g_assert_cmpint (outcome.status, ==, is_refused || strstr (answer, "error") != NULL);
  if (is_refused)
    g_assert_true (g_regex_match_simple ("\\d+:\\d+: \\w", outcome.err, 0, 0));
  if (g_str_has_prefix (answer, "refused:"))
    sw_assert_contains (outcome.err, g_strstrip (expected + strlen ("refused:")));
  else
    g_assert_cmpstr (out, ==, is_refused ? "error\n" : expected);
}

static void
test_files_are_pooled (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  const SwRunSetup setup = { .folder = scratch };
  const char *const files[][2] = { { "a.csv", "id,pattern\n1,1478\n" },
                                   { "b.txt", "Mine\n1-2-3-6-9\n1-1\n" },
                                   { "c.swipeways", "[Swipeways]\n" } };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path = g_build_filename (scratch, files[i][0], NULL);

    g_assert_true (g_file_set_contents (path, files[i][1], -1, NULL));
  }

  g_auto (SwOutcome) pooled = sw_cli_run_with (&setup, "solve --limit 1 --file a.csv --file b.txt");
  g_auto (SwOutcome) saved = sw_cli_run_with (&setup, "solve --file a.csv --file c.swipeways");

  g_assert_cmpstr (pooled.out, ==, "{[1,4,7,8]}\n{[1,2,3,6,9]}\nerror\n");
  sw_assert_contains (pooled.err, "numbered from 1");
  sw_assert_contains (pooled.err, "b.txt: Line 1 was skipped");
  sw_assert_contains (pooled.err, "3:3: b.txt: A line cannot");
  g_assert_cmpint (saved.status, ==, 2);
}

static void
test_one_value_is_given_once (void)
{
  sw_cli_expect ("count --grid 3 --grid=4 0247", NULL, 2, "", "--grid takes one value");
  sw_cli_expect ("count --column 1 --column 2", "0247", 2, "", "--column takes one value");
  sw_cli_expect ("count --length 4 --length 5 0247", NULL, 2, "", "--length takes one value");
  sw_cli_expect ("count --prefix 0 --prefix 1 0247", NULL, 2, "", "--prefix takes one value");
  sw_cli_expect ("render -o a.svg --output b.svg 0247", NULL, 2, "", "--output takes one value");
  sw_cli_expect ("count --start 0 --start 1 --exact --exact 0247", NULL, 0, "2\n", "");
}

static void
test_remedies (void)
{
  sw_cli_expect ("count", "id,pattern\n1,0458", 0, "2\n", "column “pattern”");
  sw_cli_expect ("count", "a,b\n0458,0367", 1, "error\n", "--column");
  sw_cli_expect ("count", "(0,0),(1,1),(2,2)", 1, "error\n", "--coordinates");
  sw_cli_expect ("count", "x,y\n0,0\n1,1\n2,2", 1, "error\n", "--coordinates");
  sw_cli_expect ("count", "0458,7\n0458,3", 0, "2\n2\n", "read from column 1");
  sw_cli_expect ("count 0-4-8-12", NULL, 1, "error\n", "--grid 4");
  sw_cli_expect ("count 0-6-12-24", NULL, 1, "error\n", "--grid 5");
  sw_cli_expect ("count", "0,1,2,3\n0,4,5,8", 0, "3\n2\n", "--header");
  sw_cli_expect ("count --header", "0,1,2,3\n0,4,5,8", 0, "2\n", "Line 1 was skipped");
  sw_cli_expect ("count", "N,pattern\n1,0458\n2,0458", 0, "2\n2\n", "not taken as counts");
  sw_cli_expect ("count", "id,pattern\n1,367", 0, "0\n", "leading zero");
  sw_cli_expect ("count --count-column b", "a,b\n0458,1258", 0, "2\n", "counts");
  sw_cli_expect ("count --coordinates row,column (0,0),(2,0),(2,1)", NULL, 0, "3\n", "");
  sw_cli_expect ("count --coordinates up 0367", NULL, 2, "", "row,column");
  sw_cli_expect ("count --column 2 table.csv", NULL, 2, "", "--file");
}

static void
test_table (gconstpointer name)
{
  g_autofree char *contents = NULL;
  guint n_checked = 0;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "tests", "cases", name, NULL), &contents, NULL, NULL));

  g_auto (GStrv) rows = g_strsplit (contents, "\n", -1);

  for (guint i = 0; rows[i] != NULL; i++) {
    if (*rows[i] == '\0' || *rows[i] == '#')
      continue;

    g_auto (GStrv) fields = g_strsplit (rows[i], "\t", 3);
    g_autofree char *arguments =
        g_strconcat (g_str_equal (name, "reading.tsv") ? "rate --lines " : "", fields[0], NULL);
    g_autofree char *input = g_strcompress (fields[1]);
    g_autofree char *answer = g_strcompress (fields[2]);

    g_test_message ("row %u", i + 1);
    check_row (arguments, input, answer);
    n_checked++;
  }
  g_assert_cmpuint (n_checked, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cases/shapes", "shapes.tsv", test_table);
  g_test_add_data_func ("/cases/clues", "clues.tsv", test_table);
  g_test_add_data_func ("/cases/new-clues", "new-clues.tsv", test_table);
  g_test_add_data_func ("/cases/text", "text.tsv", test_table);
  g_test_add_data_func ("/cases/tables", "tables.tsv", test_table);
  g_test_add_data_func ("/cases/reading", "reading.tsv", test_table);
  g_test_add_func ("/cases/pooled-files", test_files_are_pooled);
  g_test_add_func ("/cases/one-value", test_one_value_is_given_once);
  g_test_add_func ("/cases/remedies", test_remedies);
  return g_test_run ();
}
