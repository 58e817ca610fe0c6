#include "cases.h"
#include "reading/survey.h"
#include "support/literals.h"

#include <string.h>

static void
test_chains (void)
{
  static const Case cases[] = {
    { "0>2 > 4- 7", THE_SHAPE },
    { "0;2;4;7;", THE_SHAPE },
    { "0\t2\t4\t7", THE_SHAPE },
    { ",0,2;2,4;4,7,", THE_SHAPE },
    { "0-2 (2,4) [4 7]", THE_SHAPE },
    { "0.2,2.4,4.7", THE_SHAPE },
    { "'0'-'2'-'4'-'7'", THE_SHAPE },
    { "“0,2” “2,4,7”", THE_SHAPE },
    { "\"[[\"\"0\"\",\"\"2\"\"],['2','4','7']]\"", THE_SHAPE },
    { "（０，２）、【２，４，７】", THE_SHAPE },
    { "0\u00a0—\u00a02−4\u200e–7", THE_SHAPE },
    { "[0,2,4,7]→{[7,4,2,1,0],\n[a]}", THE_SHAPE },
    { "((((((((\"0\",2,4,7))))))))", THE_SHAPE },
    { "0,1,,4,5", "{(0,1),(4,5)}" },
    { "4.0", "{(0,4)}" },
    { "{}", "{}" },
    { "```csv\n0,2\n2,4\n4,7\n```", THE_SHAPE },
    { "[[0,null],[2,4]]", "1:5 This is a missing value" },
    { "[[0,foo],[2,4]]", "1:5 Letters and numbers are mixed" },
    { "0,1,,4", "1:6 It is not clear" },
    { "0,1 4,5 7", "1:9 It is not clear" },
    { "0,1 4,5;7,8", "1:9 It is not clear" },
    { "[[4.0,5.0],[5.0,8.0]]", "1:3 These could be decimal" },
    { "0,2,47", "1:1 Dot 0 is joined to no other" },
    { "0,2-4", "1:1 Dot 0 is joined to no other: a line" },
    { "a,bc", "1:1 Dot a is joined to no other: a line" },
    { "0-1-1", "1:5 A line cannot run from dot 1 to itself" },
    { "0-", "1:2 A dash" },
    { "-1,2", "1:1 A dash" },
    { "0--1", "1:3 A dash" },
    { "0,-1", "1:3 A dash" },
    { "0. 1", "1:2 A full stop" },
    { "0-1)", "1:4 This bracket was never" },
    { "0-1 [(1,2)", "1:5 This bracket is not closed" },
    { "(\"0,1)", "1:2 This quote is never" },
    { "０|1", "1:2 “|” has no" },
    { "0-1\033[2J", "1:4 “U+001B” has no" },
    { "0-4-8-12", "1:8 Only some of these dots have a joiner" },
    { "147.25", "1:5 Only some of these dots have a joiner" },
    { "(((((((((0,1)))))))))", "1:9 Brackets are nested past the limit of 8 deep" },
    { "((((((((\"0,1\"))))))))", "1:9 Brackets are nested" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_SHAPE, 3);
}

static void
test_marks (void)
{
  static const Case cases[] = {
    { "0-1 1-2? (2,5)! \"5,8\"?", "{(0,1),(1,2)?,(2,5)!,(5,8)?}" },
    { "0,1? 1,2", "{(0,1)?,(1,2)}" },
    { "0-2? 0-1", "{(0,1),(1,2)?}" },
    { "0-1 0-2?", "{(0,1),(1,2)?}" },
    { "0-1! 0-2?", "1:6 Part of the line from 0 to 2 is both" },
    { "0-2 1-2!", "1:5 Part of the line from 1 to 2 is both" },
    { "0-1 ?", "1:5 “?” belongs" },
    { "0,1?,2", "1:4 “?” belongs" },
    { "(0-1 1-2)?", "1:10 “?” belongs" },
    { "0-1 ()?", "1:7 “?” belongs" },
    { "(0-1?)!", "1:7 “!” belongs" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_SHAPE, 3);
}

static void
test_records_and_titles (void)
{
  static const Case cases[] = {
    { "0-1-2\r\n\r\n\"\",\"\"\r3-4-5", "{(0,1),(1,2)} | {(3,4),(4,5)}" },
    { "[0,2,\n# and then\n4,7]", THE_SHAPE },
    { "[0,1\n\n0-1-2",
      "1:1 This bracket is not closed before the next empty line or the end of the text | {(0,1),(1,2)}" },
    { "(0,2)\n(2,4)\n(4,7)", THE_SHAPE },
    { "0,1\n1,2?\n2,5!", "{(0,1),(1,2)?,(2,5)!}" },
    { "[[0,1]]\n[[1,2]]", "{(0,1)} | {(1,2)}" },
    { "0,2\n2,4\n4,7,8\n0,1", "3:1 The first rows are pairs" },
    { "0,0\n2,4", "1:3 A line cannot" },
    { "Bob's pattern :(\n0247", THE_SHAPE },
    { "图案\n0247", THE_SHAPE },
    { "M\xfcster\n0247", THE_SHAPE },
    { "a,b\n0,2\n2,4\n4,7", THE_SHAPE },
    { "from,to\na,b\nb,c", "{(a,b),(b,c)}" },
    { "a,b\nb,c", "{(a,b),(b,c)}" },
    { "[[a,b],\n[b,z]]", "2:4 “z” names no dot" },
    { "title", "1:1 “t” names no dot" },
    { "", "There is no shape" },
    { " ,\n# nothing\n", "There is no shape" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_SHAPE, 3);
}

static void
test_naming_is_settled_for_the_whole_input (void)
{
  static const Case on_3x3[] = {
    { "1-2-3\n7-8-9", "{(1,2),(2,3)} | {(7,8),(8,9)}" },
    { "2-3-4\n0-1-2\n8-9",
      "{(2,3),(3,4)} | {(0,1),(1,2)} | 3:3 “9” names no dot: here the dots of the 3×3 grid are" },
    { "1478\n0000\n1236\n369",
      "{(1,4),(4,7),(7,8)} | 2:1 “0” names no dot: here the dots of the 3×3 grid are 1 to 9 | {(1,2),(2,3),(3,6)} | {(3,6),(6,9)}" },
    { "7-8-9\n0-1-2\n3-6-9",
      "{(7,8),(8,9)} | 2:1 “0” names no dot: here the dots of the 3×3 grid are 1 to 9 | {(3,6),(6,9)}" },
    { "{}\nA-B-C", "{} | {(a,b),(b,c)}" },
    { "7-8-9\ntotal 0", "{(7,8),(8,9)} | 2:7 Letters and numbers" },
    { 0 },
  };
  static const Case on_6x6[] = {
    { "35-36", "{(35,36)}" },
    { "0-35-036", "1:6 A number cannot start with 0 on" },
    { "0-4294967297", "1:3 This number is too long" },
    { "12", "1:1 Dot 12 is joined to no other" },
    { "a-b", "1:1 This grid has too many dots for letters" },
    { 0 },
  };
  const SwNaming letters = SW_NAMING_LETTERS;
  g_autoptr (GBytes) numbers = g_bytes_new_static ("1-2", 3);
  g_autofree char *reading =
      read_bytes (numbers, &(SwReaderSettings){ .grid = sw_grid_get (6, 6), .naming = &letters });

  check_cases (on_3x3, SW_RECORD_SHAPE, 3);
  check_cases (on_6x6, SW_RECORD_SHAPE, 6);
  g_assert_cmpstr (reading, ==, "1:1 This grid has too many dots for letters. Use numbers");
}

static void
test_patterns (void)
{
  static const Case cases[] = {
    { "5,0,2", "5,0,1,2" },
    { "[1,0,2,4,7]\n0 1 2 5", "1,0,2,4,7 | 0,1,2,5" },
    { "0,2,1,4", "1:5 Dot 1 is used twice: an earlier move" },
    { "0,1,4,0", "1:7 Dot 0 is used twice" },
    { "0,2", "1:1 A pattern needs at least four" },
    { "0-1 4-5", "1:5 A pattern is one chain" },
    { "0-1-2-5?", "1:1 Only the lines of a shape" },
    { "[]", "1:1 No dot is named" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
}

static void
check_encoding (const char *text, const char *encoding, const char *expected)
{
  gsize size = 0;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autofree char *reading =
      read_bytes (bytes, &(SwReaderSettings){ .grid = sw_grid_get_default () });

  if (!g_str_has_prefix (reading, expected))
    g_test_fail_printf ("%s: %s", encoding, reading);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    check_encoding ("\ufeffMine 😀\r\n0→2\r\n2→4\r\n\ufeff4→7\r\n", encodings[i], THE_SHAPE);
    check_encoding ("\ufeff\r\n0-😀", encodings[i], "2:3 “😀” has no");
  }
  check_encoding ("0-2-4-7", "UTF-16LE", THE_SHAPE);
  check_encoding ("\ufeff0-2-4-7", "UTF-32LE", THE_SHAPE);
  check_encoding ("The shape on Zoë’s phone\r0–2–4–7", "WINDOWS-1252", THE_SHAPE);
  check_encoding ("0–2–4–7", "WINDOWS-1252", "This is not text in an encoding that can be told");
}

static SwShapeReading
read_shape (const char *text, const SwNaming *naming)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  const SwReaderSettings settings = { .grid = sw_grid_get_default (), .naming = naming };
  SwShapeReading reading;

  g_assert_true (sw_read_first_shape (bytes, &settings, &reading, NULL));
  return reading;
}

static void
test_one_shape (void)
{
  const SwShape expected = sw_test_shape (sw_grid_get_default (), "0-2-4-7");
  const SwShapeReading from_1 = read_shape ("1358\n123\n456", &(SwNaming){ SW_NAMING_FROM_1 });
  g_autoptr (GBytes) bad = g_bytes_new_static ("\n0-9", 4);
  const SwReaderSettings settings = { .grid = sw_grid_get_default () };
  g_autoptr (GError) error = NULL;
  SwShapeReading reading;

  g_assert_true (sw_shape_equal (&from_1.marks.sure, &expected));
  g_assert_cmpuint (from_1.n_further_records, ==, 2);
  g_assert_false (from_1.choice.is_ambiguous);
  g_assert_cmpuint (read_shape ("Mine\n\nfrom,to\n0,1", NULL).titles.last, ==, 3);
  g_assert_false (read_shape ("node1,node 2\n0,1", NULL).titles.last_may_be_data);
  g_assert_true (read_shape ("oops,2\n0,1", NULL).titles.last_may_be_data);
  g_assert_true (read_shape ("1358", NULL).choice.is_ambiguous);
  g_assert_false (read_shape ("0358", NULL).choice.fits_from_1);
  g_assert_false (read_shape ("{(1,3),(3,5)}", NULL).choice.is_ambiguous);
  g_assert_true (read_shape ("{(1,3),(3,5)}", NULL).choice.fits_from_1);

  g_assert_false (sw_read_first_shape (bad, &settings, &reading, &error));
  g_assert_cmpuint (sw_text_error_get_position (error).line, ==, 2);
  g_assert_cmpuint (sw_text_error_get_position (error).column, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/chains", test_chains);
  g_test_add_func ("/reader/marks", test_marks);
  g_test_add_func ("/reader/records-and-titles", test_records_and_titles);
  g_test_add_func ("/reader/naming", test_naming_is_settled_for_the_whole_input);
  g_test_add_func ("/reader/patterns", test_patterns);
  g_test_add_func ("/reader/encodings", test_encodings);
  g_test_add_func ("/reader/one-shape", test_one_shape);
  return g_test_run ();
}
