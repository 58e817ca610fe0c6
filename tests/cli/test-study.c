/* swipeways-cli study. tests/study has the measures themselves. */
#include "cli/program.h"
#include "support/scratch.h"

#include <json-glib/json-glib.h>
#include <string.h>

static const char survey[] = "id,hand,pattern\n"
                             "1,left,0367\n"
                             "2,right,0367\n"
                             "3,left,0367\n"
                             "4,right,n/a\n"
                             "5,left,01258\n";

/* Returns: (transfer full) (element-type JsonObject): one for each line of the output. */
static GPtrArray *
run_json (const char *arguments, const char *input, int status)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, input);
  g_auto (GStrv) lines = g_strsplit (outcome.out, "\n", -1);
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  g_assert_cmpint (outcome.status, ==, status);
  for (guint i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (JsonNode) root = json_from_string (lines[i], &error);

    g_assert_no_error (error);
    g_ptr_array_add (objects, json_node_dup_object (root));
  }
  return objects;
}

static void
assert_sizes (JsonObject *study, gint64 n_patterns, gint64 n_distinct, gint64 n_skipped)
{
  g_assert_cmpint (json_object_get_int_member (study, "patterns"), ==, n_patterns);
  g_assert_cmpint (json_object_get_int_member (study, "distinct"), ==, n_distinct);
  g_assert_cmpint (json_object_get_int_member (study, "skipped"), ==, n_skipped);
}

/* On 2×2 any guesser has tried all 24 patterns within 30 tries. */
static void
test_fields (void)
{
  g_auto (SwOutcome) outcome = sw_cli_run ("study --json --grid 2 0132 0132 0312 0132", NULL);

  g_strdelimit (outcome.out, "\"", '\'');
  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_true (g_pattern_match_simple (
      "{'patterns':4,'distinct':2,'skipped':0,'lengths':{'4':4},'starts':[4,0,0,0],"
      "'ends':[0,0,4,0],'commonest':[{'pattern':[0,1,3,2],'count':3},"
      "{'pattern':[0,3,1,2],'count':1}],'means':{'dots':4.000000,'stroke_length':3.207107,"
      "'crossings':0.250000,'knight_moves':0.000000,'jumps':0.000000},"
      "'deviations':{'dots':0.000000,'stroke_length':0.414214,'crossings':0.500000,*},"
      "'medians':{'dots':4.000000,'stroke_length':3.000000,'crossings':0.000000,*},"
      "'success':{'3':1.000000,'5':1.000000,'10':1.000000,'20':1.000000,'30':1.000000},"
      "'entropy':{'0.1':0.415037,'0.2':0.415037,'0.5':0.415037},"
      "'guessed':{'3':*,'5':*,'10':*,'20':*,'30':1.000000},"
      "'guessed_low':{'3':*,'30':0.510109},'guessed_high':{'3':*,'30':1.000000},"
      "'curve':{'tries':[1,2,*,10000],'success':[0.750000,1.000000,*],'guessed':[*,1.000000],"
      "'guessed_low':[*,0.510109],'guessed_high':[*,1.000000]}}\n",
      outcome.out));
}

static void
test_bad_rows_are_left_out (void)
{
  g_autoptr (GPtrArray) studies = run_json ("study --json", survey, 1);
  g_autoptr (GPtrArray) nothing = run_json ("study --json 01 02", NULL, 1);
  g_auto (SwOutcome) outcome = sw_cli_run ("study", survey);

  g_assert_cmpuint (studies->len, ==, 1);
  assert_sizes (studies->pdata[0], 4, 2, 1);
  g_assert_false (json_object_has_member (studies->pdata[0], "group"));
  sw_assert_contains (outcome.err, "\n5:");

  assert_sizes (nothing->pdata[0], 0, 0, 2);
  g_assert_true (json_object_get_null_member (
      json_object_get_object_member (nothing->pdata[0], "entropy"), "0.5"));
}

static void
test_unreadable_input (void)
{
  const char *two_columns = "before,after\n0367,0125\n0367,01258\n";

  sw_cli_expect ("study", two_columns, 1, "", "--column");
  sw_cli_expect ("study", "id,pattern\n", 1, "", "header");
  sw_cli_expect ("study --by age", survey, 1, "", "age");

  g_autofree char *file_as_argument = g_strconcat ("study ", sw_cli_get_path (), NULL);
  g_auto (SwOutcome) outcome = sw_cli_run (file_as_argument, NULL);

  sw_assert_contains (outcome.err, "put --file before its name");
}

static void
test_fault_on_a_later_line_of_an_argument (void)
{
  sw_cli_expect (
      "study --csv '0,1,2,5\nfoo'", NULL, 1,
      "pattern,dots,start,end,stroke_length,crossings,knight_moves,jumps,guess,verdict\n",
      "Letters and numbers are mixed");
}

static void
test_groups (void)
{
  g_autoptr (GPtrArray) studies = run_json ("study --json --by HAND", survey, 1);

  g_assert_cmpuint (studies->len, ==, 2);
  g_assert_cmpstr (json_object_get_string_member (studies->pdata[0], "group"), ==, "left");
  assert_sizes (studies->pdata[0], 3, 2, 0);
  g_assert_cmpstr (json_object_get_string_member (studies->pdata[1], "group"), ==, "right");
  assert_sizes (studies->pdata[1], 1, 1, 1);
}

/* `pattern` has ' for ", and * for anything. */
static void
assert_prints (const char *arguments, const char *input, const char *pattern)
{
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, input);

  g_assert_cmpint (outcome.status, ==, 0);
  if (!g_pattern_match_simple (pattern, g_strdelimit (outcome.out, "\"", '\'')))
    g_error ("“%s” does not match:\n%s", pattern, outcome.out);
}

static void
test_comparison (void)
{
  const char *tea = "arm,pattern,count\nA,0367,3\nb,70561,3\n a ,70561,1\nB,0367,1\n";
  const char *apart = "arm,pattern,count\nA,0367,30\nB,70561,20\nC,0367,25\n";

  assert_prints ("study --json --by arm", tea,
                 "{'group':'A','patterns':4,*'equal_size':{'patterns':4,*'entropy':{*}}}\n"
                 "{'group':'b',*'versus_first':{'guessed':0.485714,'dots':0.247062}}\n");
  assert_prints ("study --by arm", tea, "*differences from “A”*could all be chance*");
  assert_prints (
      "study --by arm --title Trial", apart,
      "Trial\n*\n\nPatterns of “B” are guessed less often than those of “A”, by more than chance (p < 0.001).\n"
      "Patterns of “B” have more dots than those of “A”, by more than chance (p < 0.001).\n"
      "That means*not corrected for several comparisons*  A  * B  * C\n  Patterns  * 30  * 20  * 25\n*");
  assert_prints ("study --by 1",
                 "id,pattern\na,0367\nb,0367\nc,0367\nd,0367\ne,0367\nf,0367\ng,0367\n",
                 "* f\n  Patterns* g\n  Patterns*Tests against “a”*");
}

static void
test_train (void)
{
  const char *people = "who,drawn,other\na,70561,0367\nb,70561,0367\nc,1836,0367\nd,5072,0367\n";
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *path = g_build_filename (scratch, "pilot.csv", NULL);
  g_autofree char *arguments = g_strdup_printf ("study --json --column drawn --train %s", path);

  sw_cli_expect (arguments, people, 1, "", "--train: ");

  /* Laid out in another way, and numbered from 1. */
  g_assert_true (g_file_set_contents (path, "pattern,count\n81672,2\n2947,1\n", -1, NULL));
  assert_prints (arguments, people, "*'trained':{'3':0.750000,*'trained':[0.500000,0.750000,*");
  /* These digits fit either numbering, and the main input's settles it. */
  g_assert_true (g_file_set_contents (path, "81672\n", -1, NULL));
  assert_prints (arguments, "who,drawn\na,81672\nb,2947\n", "*'trained':[0.500000,*");
  g_assert_true (g_file_set_contents (path, people, -1, NULL));
  assert_prints (arguments, people, "*'trained':{'3':1.000000,*");

  g_assert_true (g_file_set_contents (path, "70561\n0367\n01\n", -1, NULL));

  g_auto (SwOutcome) outcome = sw_cli_run (arguments, people);

  g_assert_cmpint (outcome.status, ==, 1);
  sw_assert_contains (outcome.err, "3:1: ");
  sw_assert_contains (outcome.err, "pilot.csv: A pattern needs");
}

static void
test_attempts (void)
{
  const char *memory = "id,pattern,day2,day7\n1,0367,0367,\n2,01258,21036,01258\n3,0485,,NA\n";
  g_auto (SwOutcome) bad = sw_cli_run ("study --json --attempts later",
                                       "pattern,later\n0367,0367\n0125,0125\n0367,036\n");

  assert_prints ("study --json --attempts day2,day7", memory,
                 "{'patterns':3,*'recall':{'people':2,'first':0.500000,'any':1.000000,'wrong':1,"
                 "'slips':{'mirrored':1},'recovered':{'5':1.000000,'20':1.000000}}}\n");
  assert_prints ("study --json --column pattern --attempts day7", memory,
                 "*'wrong':0,'slips':{},'recovered':{'5':null,'20':null}}}\n");
  assert_prints ("study --attempts day2,day7", memory,
                 "*Right at their first attempt * 50.0% (9.5–90.5)\n*Mirrored * 1\n*");
  sw_cli_expect ("study --attempts day2,day9", memory, 1, "", "day9");
  g_assert_cmpint (bad.status, ==, 1);
  sw_assert_contains (bad.err, "\n4:");
  sw_assert_contains (bad.err, "later");
}

static void
test_csv (void)
{
  assert_prints (
      "study --csv --attempts again",
      "=note;pattern;again\n=1+1;0367;0125\n-1.5;0268;\n\"@a, \"\"b\"\" c\";0367;NA\n-2+3;0367;0367\n",
      "'=note,pattern,again,dots,start,end,stroke_length,crossings,knight_moves,jumps,guess,verdict\n"
      "'=1+1,0-3-6-7,0-1-2-5,4,0,7,3.000000,0,0,0,?,very-weak\n"
      "-1.5,0-1-2-4-6-7-8,,7,0,8,6.828427,0,0,0,*,very-weak\n"
      "''@a, ''b'' c',0-3-6-7,NA,*\n"
      "'-2+3,0-3-6-7,0-3-6-7,*\n");
  assert_prints ("study --csv 1478 1239", NULL, "pattern,dots,*\n1-4-7-8,4,1,8,3.000000,*");
  assert_prints ("study --csv", "d1,d2,d3,d4\n0,3,6,7\n0,1,2,5\n",
                 "d1,d2,d3,d4,pattern,dots,*\n0,3,6,7,0-3-6-7,4,*");
  assert_prints ("study --csv", "0367 12\n0125 3\n", "pattern,*dots,*\n0-3-6-7,12,4,*");
  sw_cli_expect ("study --csv --json 0367", NULL, 2, "", "--csv");
}

/* The guess and the verdict are those of `rate`, on a large grid too. */
static void
test_csv_agrees_with_rate (void)
{
  static const char *const cases[] = { "7,0,5,6,1,8", "2,5,7,3,0", "--grid 4 0,1,2,3,7" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *rate = g_strconcat ("rate --json ", cases[i], NULL);
    g_autofree char *study = g_strconcat ("study --csv ", cases[i], NULL);
    g_autoptr (GPtrArray) ratings = run_json (rate, NULL, 0);
    JsonObject *blind = json_object_get_object_member (
        json_object_get_object_member (ratings->pdata[0], "guess"), "blind");
    g_autofree char *ending =
        g_strdup_printf ("*,%s,%s\n", json_object_get_string_member (blind, "value"),
                         json_object_get_string_member (ratings->pdata[0], "verdict"));

    assert_prints (study, NULL, ending);
  }
}

static void
test_counts (void)
{
  g_autoptr (GPtrArray) headed =
      run_json ("study --json", "pattern,count\n03678,12\n0125,0\n0367,3\n03678,1\n", 0);
  g_autoptr (GPtrArray) named =
      run_json ("study --json --count-column people", "people;pattern\n7;0367\n2;0125\n", 0);

  assert_sizes (headed->pdata[0], 16, 2, 0);
  assert_sizes (named->pdata[0], 9, 2, 0);
}

static void
test_report (void)
{
  g_auto (SwOutcome) small = sw_cli_run ("study --labels a adgh abcf abcfi adgh adgi", NULL);
  g_auto (SwOutcome) enough = sw_cli_run ("study 0367 0367", NULL);

  sw_assert_contains (small.out, "Different patterns");
  sw_assert_contains (small.out, "a,d,g,h ");
  sw_assert_contains (small.out, "The sample is too small");
  sw_assert_contains (small.err, "1 pattern, on line 5, passes over unused dots");
  g_assert_null (strstr (enough.out, "too small"));
  g_assert_cmpstr (enough.err, ==, "");
}

static void
test_every_grid (void)
{
  for (guint rows = 2; rows <= 6; rows++)
    for (guint columns = 2; columns <= 6; columns++) {
      g_autofree char *arguments = g_strdup_printf ("study --json --grid %ux%u 0,1,%u,%u", rows,
                                                    columns, columns + 1, columns);
      g_autoptr (GPtrArray) studies = run_json (arguments, NULL, 0);

      assert_sizes (studies->pdata[0], 1, 1, 0);
      g_assert_cmpuint (
          json_array_get_length (json_object_get_array_member (studies->pdata[0], "starts")), ==,
          (guint64) rows * columns);
    }
}

/* Returns: (transfer full): the contents of the file that -o wrote. */
static char *
draw (const char *name, const char *options, const char *input)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *path = g_build_filename (scratch, name, NULL);
  g_autofree char *arguments = g_strdup_printf ("study %s -o %s", options, path);
  g_auto (SwOutcome) outcome = sw_cli_run (arguments, input);
  char *contents = NULL;

  g_assert_cmpint (outcome.status, ==, 0);
  sw_assert_contains (outcome.out, "Different patterns");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

static void
test_figures (void)
{
  g_autofree char *png = draw ("a.png", "0367", NULL);
  g_autofree char *pdf = draw ("a.PDF", "--grid 4 0,1,2,3,7", NULL);
  g_autofree char *all = draw ("a.svg", "0367", NULL);
  g_autofree char *one = draw ("a.svg", "--chart lengths 0367", NULL);
  g_autofree char *titled = draw ("a.svg", "--chart lengths --title Tri\xffl 0367", NULL);

  g_assert_true (g_str_has_prefix (png, "\x89PNG"));
  g_assert_true (g_str_has_prefix (pdf, "%PDF"));
  g_assert_cmpuint (strlen (one), <, strlen (titled));
  g_assert_cmpuint (strlen (titled), <, strlen (all));
  sw_cli_expect ("study --chart pie -o a.svg 0367", NULL, 2, "", "starts, ends, lengths");
  sw_cli_expect ("study --chart lengths 0367", NULL, 2, "", "-o");
  sw_cli_expect ("study -o a.gif 0367", NULL, 2, "", ".svg, .png or .pdf");
  sw_cli_expect ("study --by hand 0367", NULL, 2, "", "Arguments have no columns");
}

static void
test_names_stay_text (void)
{
  const char *table = "group,pattern\n\"</svg><b>&\"\"\\\t\033[2J\",0367\n,0125\n";
  g_autoptr (GPtrArray) studies = run_json ("study --json --by group", table, 0);
  g_auto (SwOutcome) report = sw_cli_run ("study --by group", table);
  g_autofree char *svg = draw ("a.svg", "--by group", table);
  const GMarkupParser no_callbacks = { 0 };
  g_autoptr (GMarkupParseContext) parser =
      g_markup_parse_context_new (&no_callbacks, 0, NULL, NULL);

  g_assert_cmpstr (json_object_get_string_member (studies->pdata[0], "group"), ==,
                   "</svg><b>&\"\\\t\033[2J");
  g_assert_cmpstr (json_object_get_string_member (studies->pdata[1], "group"), ==, "");
  g_assert_null (strchr (report.out, '\033'));
  sw_assert_contains (report.out, "(blank)");
  g_assert_null (strstr (svg, "<b>"));
  g_assert_true (g_markup_parse_context_parse (parser, svg, -1, NULL) &&
                 g_markup_parse_context_end_parse (parser, NULL));
}

static void
test_possible_counts_are_pointed_out (void)
{
  static const struct {
    const char *arguments;
    const char *input;
    /* (nullable) */
    const char *column;
  } cases[] = {
    { "study", "Pattern;People\n0-1-2-5;10\n0-3-6-7;20\n0-4-8-5;7\n", "column “People” " },
    { "study", "id,pattern,votes\n7,0125,10\n3,0367,20\n9,0485,7\n", "column “votes” " },
    { "study", "0-1-2-5;10;left\n0-3-6-7;20;left\n0-4-8-5;7;right\n", "column 2 " },
    { "study --count-column 2", "pattern;a;b\n0125;10;3\n0367;20;1\n0485;7;1\n", NULL },
    { "study --by 2", "pattern;room\n0125;10\n0367;20\n0485;10\n", NULL },
    { "study", "id,pattern,age\n7,0125,10\n3,0367,20\n9,0485,7\n", NULL },
    { "study", "who,pattern\n230,0125\n231,0367\n232,0485\n", NULL },
    { "study", "pattern;seconds\n0125;1.5\n0367;2\n0485;12.25\n", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (SwOutcome) outcome = sw_cli_run (cases[i].arguments, cases[i].input);

    g_test_message ("%s", cases[i].input);
    g_assert_cmpint (outcome.status, ==, 0);
    g_assert_cmpint (strstr (outcome.err, "--count-column") != NULL, ==, cases[i].column != NULL);
    if (cases[i].column != NULL)
      sw_assert_contains (outcome.err, cases[i].column);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/fields", test_fields);
  g_test_add_func ("/study/bad-rows-are-left-out", test_bad_rows_are_left_out);
  g_test_add_func ("/study/unreadable-input", test_unreadable_input);
  g_test_add_func ("/study/fault-on-a-later-line-of-an-argument",
                   test_fault_on_a_later_line_of_an_argument);
  g_test_add_func ("/study/groups", test_groups);
  g_test_add_func ("/study/comparison", test_comparison);
  g_test_add_func ("/study/train", test_train);
  g_test_add_func ("/study/attempts", test_attempts);
  g_test_add_func ("/study/csv", test_csv);
  g_test_add_func ("/study/csv-agrees-with-rate", test_csv_agrees_with_rate);
  g_test_add_func ("/study/counts", test_counts);
  g_test_add_func ("/study/report", test_report);
  g_test_add_func ("/study/every-grid", test_every_grid);
  g_test_add_func ("/study/figures", test_figures);
  g_test_add_func ("/study/names-stay-text", test_names_stay_text);
  g_test_add_func ("/study/possible-counts-are-pointed-out", test_possible_counts_are_pointed_out);
  return g_test_run ();
}
