#include "cases.h"
#include "reading/survey.h"

#include <string.h>

#define TWO "0,3,6,7 | 0,1,2,5,8"
#define ELL "{(0,3),(3,6),(6,7)}"

static GBytes *
bytes_of (const char *text)
{
  return g_bytes_new_static (text, strlen (text));
}

static SwReaderSettings
for_patterns (SwColumnChoice columns)
{
  return (SwReaderSettings){ SW_RECORD_PATTERN, sw_grid_get_default (), .columns = columns };
}

static void
test_column_of_patterns (void)
{
  static const Case cases[] = {
    { "id\tpattern\r\n1\t0,3,6,7\r\n2\t0 1 2 5 8\r\n", TWO },
    { "id pattern\n1   0367\n2   01258", TWO },
    { "| id | pattern |\n|---|---|\n| 1 | 0367 |\n| 2 | 01258 |", TWO },
    { "sep=;\nName;Muster\nM\xfcller;0367\nMeier;01258", TWO },
    { "Our study,,\nYear,2018,\n,,\nID,Pattern,Age\n1,0367,25\n,,\n2,01258,31", TWO },
    { "Dots, by Ann\nwho,code\nAnn,0367\nBob,01258", TWO },
    { "id,note,pattern\n1,\"a, \"\"b\"\"\nc\",0367\n2,5\" wide :(,01258", TWO },
    { "id,note,pattern\n1,\"open,0367\n2,\"b\",01258", TWO },
    { "id,pattern\n1,=\"0367\"\n2,'01258", TWO },
    { "id,pattern\n#1,0367\n#2,01258", TWO },
    { "id,pattern\nP1,0367 (unsure)\nP2,0367",
      "2:10 Letters and numbers are mixed here. Remove whatever is not a dot | 0,3,6,7" },
    { "id,dots\n1,\"(0,0)-(2,0)-(2,1)\"\n2,\"[\"\"0\"\",1,2,5,8]\"", TWO },
    { "index,pattern\n0-3-6-7,2\n0-1-2-5-8,1", TWO },
    { "left;yes;;\nleft;no;;0367", "1:11 This row has nothing in column 4 | 0,3,6,7" },
    { "who,code\nName,Your pattern\nAnn,n/a\nBob,0367",
      "3:5 This is a missing value, such as NaN or n/a, not a dot. Fill it in, or remove the row | 0,3,6,7" },
    { "id,pattern\n1,[0,3,6,7]\n2,{0, 1, 2, 5, 8}", TWO },
    { "A1,Model X,0367", "0,3,6,7" },
    { "#,code\n1,0367\n2,01258", TWO },
    { ",0\n0,0367\n1,01258", TWO },
    { "id,sex,seconds,day,code\n1234,f,2.345,2024-01-05,0367\n1235,m,1.258,2024-01-06,01258", TWO },
    { "id,pattern,q1,q2,q3,q4\n1,0367,1,2,3,4\n2,01258,4,3,2,1", TWO },
    { "from,to,pattern\n0,7,0367\n0,8,01258", TWO },
    { "id,2019,pattern\n1,yes,0367\n2,no,01258", TWO },
    { "User patterns by age, and more\nwho code\nAnn 0367\nBob 01258", TWO },
    { "P1,0367\nP2,01258", TWO },
    { "1,0367\n2,01258", TWO },
    { "     95 0367\n      7 01258", TWO },
    { "pattern\n1258.0\n3014.0", "1,2,5,8 | 3,0,1,4" },
    { "id,pattern\n10,1478\n20,1236\n30,0\n40,3698",
      "1,4,7,8 | 1,2,3,6 | 4:4 “0” names no dot: here the dots of the 3×3 grid are 1 to 9 | 3,6,9,8" },
    { "id,code\n1,adgh\n2,abcfi", "a,d,g,h | a,b,c,f,i" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
  check_cases (
      (const Case[]){ { "id,sex,code\n1,male,0-1-2-12\n2,male,5-6-7-8", "0,1,2,7,12 | 5,6,7,8" },
                      { 0 } },
      SW_RECORD_PATTERN, 5);
}

static void
test_row_with_pattern_is_no_header (void)
{
  static const Case cases[] = {
    { "Q1 comment\n0-3-6-7 fine\n0-1-2-5-8 \"\"", TWO },
    { "0-3-6-7 fine\n0-1-2-5-8 \"\"", TWO },
    { "0367 fine\n01258",
      "1:6 Letters and numbers are mixed here. Remove whatever is not a dot | 0,1,2,5,8" },
    { "0 3 6 7 fine\n0 1 2 5 8",
      "1:9 Letters and numbers are mixed here. Remove whatever is not a dot | 0,1,2,5,8" },
    { "name,2019,pattern\nAnn,yes,adgh", "a,d,g,h" },
    { "id,2019,code\nAnn,no,adgh\nBob,yes,abcfi", "a,d,g,h | a,b,c,f,i" },
    { "name,sure,code\nAnn,no,adgh\nBob,yes,abcfi", "a,d,g,h | a,b,c,f,i" },
    { "adgh fine thanks\nabcfi ok\nadgh ok", "a,d,g,h | a,b,c,f,i | a,d,g,h" },
    { "name,code\nAnn,adgh\nBob,0367\nCy,01258",
      "2:5 “a” names no dot: here the dots of the 3×3 grid are 0 to 8 | " TWO },
    { "adgh\nabcfi\n0367", "a,d,g,h | a,b,c,f,i | 3:1 “0” names no dot" },
    /* "head" and "each" are patterns too, and 2024 is none. */
    { "head,code\nAnn,0367\nBob,01258", TWO },
    { "Patterns of each person\nadgh 12\nabcfi 7", "a,d,g,h | a,b,c,f,i" },
    { "Results of a study\nQ1 Q2 sex\n5 0367 f\n1 01258 f\n1 0367 f", TWO " | 0,3,6,7" },
    { "Study of 2024\n0367\n01258", TWO },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
  check_cases ((const Case[]){ { "Ann,no,abgh\nBob,yes,afkl", "a,b,g,h | a,f,k,l" },
                               { "Study\nQ1\n0-1-2-3", "0,1,2,3" },
                               { "id,code\n1,abgh\n2,afkl", "a,b,g,h | a,f,k,l" },
                               { "name,Q1\nName,Your code\nMike,0-1-2-3\nJohn,0-5-6-7",
                                 "0,1,2,3 | 0,5,6,7" },
                               { 0 } },
               SW_RECORD_PATTERN, 5);
}

static void
test_columns_of_dots (void)
{
  static const Case cases[] = {
    { "id d1 d2 d3 d4 d5\n1 0 3 6 7\n2 0 1 2 5 8", TWO },
    { "id,1,2,3,4,5\n1,0,3,6,7\n2,0,1,2,5,8", TWO },
    { ",0,1,2,3,4\n0,0,3,6,7,\n1,0,1,2,5,8.0", TWO },
    { "#,d1,d2,d3,d4,d5\n1,0,3,6,7,\n2,0,1,2,5,8", TWO },
    { "round,dot 1,dot 2,dot 3,dot 4,dot 5,score\n4,0,3,6,7,,4\n4,0,1,2,5,8,7", TWO },
    { "d1,d2,d3,d4\n0E+00,3E+00,6,7", "0,3,6,7" },
    { "No.;d1;d2;d3;d4\n1;0,0;3,0;6,0;7,0", "0,3,6,7" },
    { "id,d1,d2,d3,d4,d5\n1,0,3,NA,6,7", "2:7 This is a missing value" },
    { "id,d1,d2,d3,d4,d5\n1,0,3,6,7,-1", "0,3,6,7" },
    { "id,d1,d2,d3,d4,d5,d6\n1,1,4,7,8,0,0\n2,1,2,3,6,9,0", "1,4,7,8 | 1,2,3,6,9" },
    { "id,d1,d2,d3,d4,d5\n1,1,4,7,8,0\n2,0,1,2,5,8", "1,4,7,8,0 | 0,1,2,5,8" },
    { "d3,t3,d1,t1,d4,t4,d2,t2\n6,0.5,0,0.1,7,0.7,3,0.2", "0,3,6,7" },
    { "Q3_1,Q3_2,Q3_3,Q3_4,Q4\n0,3,6,7,5", "0,3,6,7" },
    { "# d1 d2 d3 d4\n0.00e+00 3.00e+00 6.00e+00 7.00e+00", "0,3,6,7" },
    { "id,d1,d2,d3,d4\n1,0,3,6,7\n2,0,3,top,7", "0,3,6,7 | 3:7 This cell should hold one dot" },
    { "id,d1,d2,d3,d4\n1,0,4,8,12", "2:10 Only some of these dots have a joiner" },
    { "id,d1,d2,d3,d4\n", "This table has a header, but no rows" },
    { "id,d1,d2,d3,d4,d5\n1,0,3,,6,7", "2:7 This row has nothing in column “d3”" },
    { "id,d1,d2,d3,d4\n1,0,3,6,7,8", "2:11 This row has 6 cells, where the table has 5. Put" },
    { "id,d1,d2,d3,d4,d5\n1,0,3,6,7,#N/A", "2:11 This is a spreadsheet’s error" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
}

static void
test_row_names (void)
{
  static const Case cases[] = {
    { "\"id\" \"pattern\"\n\"1\" 11 \"0367\"\n\"2\" 12 \"01258\"", TWO },
    { "V1 V2 V3 V4 V5\n1 0 3 6 7 NA\n2 0 1 2 5 8\n3 0 4 5 8 NA", TWO " | 0,4,5,8" },
    { "   id pattern\n0  11    0367\n1  12   01258", TWO },
    /* These headers are short at the other end, or are titles. */
    { "id,d1,d2,d3,d4\n1,0,3,6,7,\n2,0,3,6,7,\n3,0,3,6,7,8",
      "0,3,6,7 | 0,3,6,7 | 4:11 This row has 6 cells" },
    { "\"id\",\"pattern\"\n\"1\",\"0367\",\n\"2\",\"01258\",", TWO },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
  check_cases (
      (const Case[]){ { "\"from\" \"to\"\n\"1\" 0 2\n\"2\" 2 4\n\"3\" 4 7", THE_SHAPE }, { 0 } },
      SW_RECORD_SHAPE, 3);
}

static void
test_shapes (void)
{
  static const Case cases[] = {
    { "id,target,weight,source\n1,2,5,0\n2,4,1,2\n3,7,1,4", THE_SHAPE },
    { "from to weight\n0 2 5\n2 4 1\n4 7 1", THE_SHAPE },
    { "node1,node2,kind\n0,2,5\n2,4,1\n4,7,1", THE_SHAPE },
    { "# from,to,kind\n0,2,5\n2,4,1\n4,7,1", THE_SHAPE },
    { "from,to,note\n0,1,x\n1,2?\n2,5!,y", "{(0,1),(1,2)?,(2,5)!}" },
    { "pattern,age\n0367,25", ELL },
    { "10 0367\n11 0367\n12 0367", ELL " | " ELL " | " ELL },
    { "id,lines,year\n1,\"{(0,6),(6,7)}\",25", ELL },
    { "x,y\n0,2\n2,4\n4,7", THE_SHAPE },
    { "row,column\n0,0\n2,0\n2,1", ELL },
    { "from,to\n0,1\n,2", "3:1 This row has nothing in column “from”" },
    { "from,to\nfoo,1\n1,2\n2,5", "2:1 This cell should hold one dot" },
    { "NaN,4\n4,5\n5,8", "1:1 This is a missing value" },
    { "0,1\n#N/A,7\n1,2", "2:1 This is a spreadsheet’s error" },
    { "u,v\nn/a,n/a\n0,1\n1,2", "2:1 This is a missing value" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_SHAPE, 3);
}

static void
test_plain_text_is_no_table (void)
{
  static const Case shapes[] = {
    { "A title\nA remark\nA third\n0247", THE_SHAPE },
    { "My shape\n0-1-2 2-4-7", THE_SHAPE },
    { "User shape\n0-1-2-4 4-7", THE_SHAPE },
    { "line1,line2,line3\n0-2,2-4,4-7", THE_SHAPE },
    { "e1,e2,e3\n02,24,47", THE_SHAPE },
    { "From 0 to 7\n0 2 4 7", THE_SHAPE },
    { "User patterns from today\n0 2 4 7", THE_SHAPE },
    { "User patterns\n0 2\n2 4\n4 7", THE_SHAPE },
    { "Pattern,,,\n0,2,4,7", THE_SHAPE },
    { "Pattern\nDrawn by Bob\n0247", THE_SHAPE },
    { "pattern\n[0,2,\n4,7]\n0247", THE_SHAPE " | " THE_SHAPE },
    { "None of these worked\n#N/A means missing\n0247", THE_SHAPE },
    { "0124 47\n0124 47", THE_SHAPE " | " THE_SHAPE },
    { 0 },
  };
  static const Case patterns[] = {
    { "pattern\n0,3,6,7\n0,1,2,5,8", TWO },
    { "pattern\n0367 # I think\n01258", TWO },
    { "0,3,6, 7\n0,1,2,5, 8", TWO },
    { 0 },
  };

  check_cases (shapes, SW_RECORD_SHAPE, 3);
  check_cases (patterns, SW_RECORD_PATTERN, 3);
  /* Here n is a dot, and no heading. */
  check_cases ((const Case[]){ { "{(m,n),(n,o)}", "{(m,n),(n,o)}" },
                               { "m,n,o\na,b,c", "{(m,n),(n,o)} | {(a,b),(b,c)}" },
                               { 0 } },
               SW_RECORD_SHAPE, 4);
}

static void
test_refusals (void)
{
  static const Case cases[] = {
    { "id,pattern,time\n1,0367,1478",
      "More than one column of this table could hold the patterns: “pattern”, “time”" },
    { "a1,a2,a3,a4,b1,b2,b3,b4\n0,3,6,7,0,1,2,5",
      "More than one column of this table could hold the patterns: “a1”, “b1”" },
    { "name,count\nAnn,1258", "No column of this table seems" },
    { "a,b,c,d,sure\n0,3,6,7,5", "No column of this table holds whole" },
    { "\"a\"\t\"b\"\t\"c\"\t\"d\"\n\"4\"\t0\t3\t6\t7", "No column of this table holds whole" },
    { "Ann,0,3,6,7,\nBob,0,1,2,5,8", "No column of this table holds whole" },
    { "who,row,column\na,0,0\na,2,0\na,2,1\nb,0,1\nb,0,2\nb,2,2", "Each row is one dot" },
    { "id,pattern\n", "This table has a header, but no rows" },
    { "from,to\n0,1\n1,2", "This table lists the lines of a shape" },
    { "id,pattern\n1,367",
      "2:3 A pattern needs at least four dots. If this was 0367, a spreadsheet dropped its leading zero" },
    { "0367\n367", "0,3,6,7 | 2:1 A pattern needs at least four dots. If this was" },
    { "id,pattern\n1,1.23658E+08", "2:10 A spreadsheet has shortened this" },
    { "1.2E+08\n0367",
      "1:4 A spreadsheet has shortened this to a number such as 1.2E+08. Format the column as text, and save it again | 0,3,6,7" },
    { "x,y\n0,0\n0,2\n1,2", "Each row could be a line or the place of one dot" },
    { "user,step,dot\n1,1,0\n1,2,3\n1,3,6\n1,4,7", "No column of this table holds whole" },
    { "id,pattern\n1,", "2:3 This row has nothing in column “pattern”" },
    { "id,pattern\nP1,n/a", "2:4 This is a missing value" },
    { "pattern\n0367\n#REF!", "0,3,6,7 | 3:1 This is a spreadsheet’s error" },
    { "\x89PNG\r\n\x1a\n", "This is an image" },
    { "\xff\xd8\xff\xe0", "This is an image" },
    { "<?xml version='1.0'?>\n<svg>\n0367", "This is an image" },
    { "PK\3\4....", "This is a compressed file" },
    { 0 },
  };

  check_cases (cases, SW_RECORD_PATTERN, 3);
}

static void
check_choice (SwColumnChoice columns, const char *text, const char *reading)
{
  const SwReaderSettings settings = for_patterns (columns);

  check_cases_with ((const Case[]){ { text, reading }, { 0 } }, &settings);
}

static void
test_chosen_columns (void)
{
  static const char table[] = "id,Größe,second\n1,0367,0124\n2,01258,0125";

  check_choice ((SwColumnChoice){ .records = "GRÖSSE" }, table, TWO);
  check_choice ((SwColumnChoice){ .records = "2" }, table, TWO);
  check_choice ((SwColumnChoice){ .count = "second" }, table, TWO);
  check_choice ((SwColumnChoice){ .records = "2..6" }, "4,0,3,6,7\n4,0,1,2,5,8", TWO);
  check_choice ((SwColumnChoice){ .records = "2" }, "4,0,3,6,7",
                "Column 2 has one dot in each row");
  check_choice ((SwColumnChoice){ .records = "z..w" }, "w,x,y,z\n7,6,3,0", "0,3,6,7");
  check_choice ((SwColumnChoice){ .records = "b1" }, "a1,a2,a3,a4,b1,b2,b3,b4\n0,1,2,5,0,3,6,7",
                "0,3,6,7");
  check_choice ((SwColumnChoice){ .records = "Time..s." }, "Time..s.,b\n0367,0125", "0,3,6,7");
  check_choice ((SwColumnChoice){ .records = "cafe\u0301" }, "caf\u00e9,b\n0367,0125", "0,3,6,7");
  check_choice ((SwColumnChoice){ .records = "dot", .per = "who" },
                "who,dot\na,0\na,0\na,6\na,7\nb,0\nb,1\nb,0\nb,5\na,0\na,2\na,8",
                "0,3,6,7 | 8:1 Dot 0 is used twice | 0,1,2,5,8");
  check_choice ((SwColumnChoice){ .records = "dot", .per = "none" }, "dot\n0\n3\n6\n7", "0,3,6,7");
  check_choice ((SwColumnChoice){ .per = "who" },
                "who,column,row\na,0,0\na,0,2\na,1,2\nb,0,0\nb,2,0\nb,2,2", TWO);
  check_choice ((SwColumnChoice){ .records = "1" }, "0367\n01258", TWO);
  check_choice ((SwColumnChoice){ .records = "code" }, "code\n0367\n01258", TWO);
  check_choice ((SwColumnChoice){ .records = "1" }, "0,3,6,7 1\n0,1,2,5,8 2", TWO);
  check_choice ((SwColumnChoice){ .records = "4" }, table,
                "The table has no column “4”. Its columns are: “id”, “Größe”, “second”");
  check_choice ((SwColumnChoice){ .records = "p" }, "p,p\n0367,0125", "Several columns are headed");
  check_choice ((SwColumnChoice){ .records = "2", .count = "2" }, table,
                "Column “Größe” is chosen twice");
  check_choice ((SwColumnChoice){ .group = "sex" }, "0367\n0125", "The table has no column");
}

static void
check_counts (SwColumnChoice columns, const char *text, const char *expected)
{
  const SwReaderSettings settings = for_patterns (columns);
  g_autoptr (GBytes) bytes = bytes_of (text);
  g_autoptr (SwReader) reader = sw_reader_new_for_text (bytes, &settings, NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  SwTypedPattern typed;
  guint64 count;

  while (sw_reader_advance (reader)) {
    g_assert_true (sw_reader_read_pattern (reader, &typed, NULL));
    if (sw_reader_read_count (reader, &count, NULL))
      g_string_append_printf (found, "%" G_GUINT64_FORMAT "%s ", count,
                              sw_reader_get_group (reader));
    else
      g_string_append (found, "bad ");
  }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
  g_assert_cmpfloat (sw_reader_get_progress (reader), ==, 1);
}

static void
test_counts_and_groups (void)
{
  const SwColumnChoice none = { 0 };

  check_counts (none, "0367\n0125", "1 1");
  check_counts (none, "0367 1258\n0125 7", "1258 7");
  check_counts (none, "0 3 6 7\t4\n0 1 2 5\t8", "4 8");
  check_counts (none,
                "Freq;pattern\n12.0;0367\n0;0367\n1.000;0367\n-1;0367\n;0367\n1000000001;0367",
                "12 0 bad bad bad bad");
  check_counts ((SwColumnChoice){ .count = "people", .group = "who" },
                "who,pattern,people\n\"a \"\"b\"\", <c>\",0367,2\n Müller ,0367,3\n\033,0367,4",
                "2a \"b\", <c> 3Müller 4\033");
  check_counts ((SwColumnChoice){ .records = "2..5", .group = "1" }, "4,0,3,6,7\n8,0,1,2,5",
                "14 18");
  check_counts (none, "pattern,N\n0367,1\n0125,2\n0367,3", "1 1 1");
  check_counts (none, "pattern,N\n0367,1\n0125,2", "1 2");
  check_counts ((SwColumnChoice){ .count = "N" }, "N,pattern\n1,0367\n2,0125\n3,0367", "1 2 3");
  check_counts ((SwColumnChoice){ .count = "none" }, "pattern,count\n0367,7\n0125,2", "1 1");
  check_counts (none, "{\"rows\": [{\"p\": [0,3,6,7], \"n\": 4}, {\"n\": 2.0, \"p\": \"0125\"}]}",
                "4 2");
}

static void
test_list_with_counts (void)
{
  static const char *const lists[] = {
    "0367 12 # most\n0125 7",
    "0367 12#a, b\n# c\n0125 7 # d, e",
    "0367\t12\t# most\n0125\t7",
    "0 3 6 7\t12 # most\n0 1 2 5\t7",
    "0367\t12\t\n0125\t7\t",
    "User patterns\n0367 12\n0125 7",
    "Patterns by age\ncode count sure\n0367 12 yes\n0125 7 no",
    "User patterns\nadgh 12\nabcf 7",
    "# User patterns\n0367 12\n0125 7",
    "All user patterns\n0367 12 #a\n0125 7 #b",
  };
  const SwColumnChoice none = { 0 };
  const SwReaderSettings settings = for_patterns (none);
  g_autoptr (GBytes) bytes = bytes_of ("Control group\n0367 12\n0125 7");
  g_autoptr (SwReader) reader = sw_reader_new_for_text (bytes, &settings, NULL);
  g_autofree char *possible_counts = sw_reader_describe_possible_counts (reader);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    check_counts (none, lists[i], "12 7");
  check_counts (none, "# pattern age\n0367 12\n0125 7", "1 1");
  check_choice (
      none, "0367 1 250\n0367 7\n01258 3",
      "1:8 This row has 3 cells, where the table has 2. Put quotes round a cell that has separators in it | " TWO);
  g_assert_cmpstr (possible_counts, ==, "“group”");
}

/* What is decided from the first rows must hold for those after them. */
static void
test_long_table (void)
{
  const SwReaderSettings settings = for_patterns ((SwColumnChoice){ 0 });
  g_autoptr (GString) text = g_string_new ("id,d1,d2,d3,d4,d5\n");

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (text, "%u,1,4,7,8,\n", i);
  g_string_append (text, "1000,1,4,7,8,9\n");

  g_autoptr (GBytes) bytes = bytes_of (text->str);
  g_autofree char *reading = read_bytes (bytes, &settings);

  g_assert_true (g_str_has_suffix (reading, "1,4,7,8 | 1,4,7,8,9"));
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = bytes_of ("id,pattern\n1,1478");
  g_autoptr (GError) error = NULL;
  SwReaderSettings settings = for_patterns ((SwColumnChoice){ 0 });

  settings.monitor = &(SwMonitor){ .cancellable = cancellable };
  g_cancellable_cancel (cancellable);
  g_assert_null (sw_reader_new_for_text (bytes, &settings, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_coordinates (void)
{
  static const Case unasked[] = {
    { "(0,0) -> (2,0) -> (2,1)", "0,3,6,7" },
    { "[{\"row\": 0, \"column\": 0},\n {\"column\": 0, \"row\": 2},\n {\"x\": 1, \"y\": 2}]",
      "0,3,6,7" },
    { "Point(0, 0) - Point(2, 0) - Point(2, 1)", "0,3,6,7" },
    { "[(row=0,clmn=0), (row=0,clmn=2), (row=2,clmn=2)]", "0,1,2,5,8" },
    { "(0,0)-(3,0)", "1:7 These coordinates are off the grid" },
    { "(0,0),(2,0),(2,1)", "1:4 Dot 0 is used twice. Listed pairs are lines" },
    { 0 },
  };
  static const Case as_x_y[] = {
    { "[[0,0],[0,2],[1,2]]\n0,0 2,0 2,2", TWO },
    { "(row=0,clmn=0),(row=2,clmn=0),(row=2,clmn=1)", "0,3,6,7" },
    { "x,y\n0,0\n0,2\n1,2", "0,3,6,7" },
    { "[Point(0, 0), android.graphics.PointF(0, 2), Point(1, 2)]", "0,3,6,7" },
    { "(0,0),(0,2),(1)", "1:14 This number is not one of a pair" },
    { 0 },
  };
  SwReaderSettings settings = for_patterns ((SwColumnChoice){ 0 });

  check_cases_with (unasked, &settings);
  settings.coordinates = SW_COORDINATES_X_Y;
  check_cases_with (as_x_y, &settings);
  settings.grid = sw_grid_get (6, 6);
  settings.naming = &(SwNaming){ SW_NAMING_LETTERS };
  check_cases_with ((const Case[]){ { "(0,0)-(5,5)", "1:1 This grid has too many dots" }, { 0 } },
                    &settings);
  check_cases ((const Case[]){ { "(0,1),(1,2)", "{(0,1),(1,2)}" },
                               { "(0,1) -> (1,2)", "1:8 A dash or an arrow" },
                               { "(0,0)-(0,1) (1,1)-(2,2)?", "{(0,1),(4,8)?}" },
                               { 0 } },
               SW_RECORD_SHAPE, 3);
}

static void
test_json (void)
{
  static const Case patterns[] = {
    { "[\"0367\", \"0-1-2-5-8\"]", TWO },
    { "[1478, 3014.0]", "1,4,7,8 | 3,0,1,4" },
    { "[\"0\", \"3\", \"6\", \"7\"]", "0,3,6,7" },
    { "{\"pattern\":{\"0\":\"0367\",\"1\":\"0125\"}}", "No pattern was found in this JSON" },
    { "[0,3,6,6]", "1:8 Dot 6 is used twice" },
    { "[[0,3,6,7],\n null,\n [0,1,2,5,8]]",
      "0,3,6,7 | 2:2 This row has nothing in column 1 | 0,1,2,5,8" },
    { "{\"version\": {\"of\": [1]}, \"all\": [[0,3,6,7], [0,1,2,5,8]]}", TWO },
    { "{\"id\": \"a \\\"[\", \"pattern\": [0,3,6,7]}", "0,3,6,7" },
    { "{\"path\": [{\"row\":0,\"column\":0}, {\"row\":2,\"column\":0}, {\"row\":2,\"column\":1}]}",
      "0,3,6,7" },
    { "[{\"id\":1,\"path\":[{\"x\":0,\"y\":0}, {\"x\":0,\"y\":2}, {\"x\":1,\"y\":2}]}]",
      "0,3,6,7" },
    { "[{\"d1\":0,\"d2\":3,\"d3\":6,\"d4\":7,\"d5\":null}, {\"d5\":8.0,\"d1\":0,\"d2\":1,\"d3\":2,\"d4\":5}]",
      TWO },
    { "{\"p\":\"0367\"}\n{\"p\":\"01\n{\"p\":\"01258\"}",
      "0,3,6,7 | 2:1 This JSON is cut short | 0,1,2,5,8" },
    { "[{\"p\":\"0367\"},{\"p\":\"0367\"}", "This JSON is cut short" },
    { "[{\"p\":\"0367\"},\n{\"p\":NaN}]", "0,3,6,7 | 2:1 This row is not valid JSON" },
    { "[{\"p\":[[[[[[[[0]]]]]]]]}]", "Brackets are nested past the limit" },
    { 0 },
  };
  static const Case shapes[] = {
    { "[[0,1,2],[2,4,7]]", THE_SHAPE },
    { "{\"edges\": [[0,2],[2,4],[4,7]]}", THE_SHAPE },
    { "[{\"source\":0,\"target\":2},{\"source\":2,\"target\":4},{\"source\":4,\"target\":7}]",
      THE_SHAPE },
    { 0 },
  };

  check_cases (patterns, SW_RECORD_PATTERN, 3);
  check_cases (shapes, SW_RECORD_SHAPE, 3);
}

static void
test_attempts_and_cells (void)
{
  const SwReaderSettings settings = for_patterns ((SwColumnChoice){ .attempts = "later, 4" });
  g_autoptr (GBytes) bytes =
      bytes_of ("who,chosen,later,last\n\"A \"\"B\"\"\",0367,0125,NA\nC,0367,,0377");
  g_autoptr (SwReader) reader = sw_reader_new_for_text (bytes, &settings, NULL);
  g_autoptr (GError) error = NULL;
  SwTypedPattern typed;

  g_assert_cmpuint (sw_reader_get_n_attempts (reader), ==, 2);
  g_assert_cmpuint (sw_reader_get_n_columns (reader), ==, 4);
  g_assert_cmpstr (sw_reader_get_heading (reader, 2), ==, "later");
  g_assert_true (sw_reader_holds_record (reader, 1));
  g_assert_false (sw_reader_holds_record (reader, 2));
  g_assert_cmpint (sw_reader_find_attempt (reader, 3), ==, 1);

  g_assert_true (sw_reader_advance (reader));
  g_assert_cmpstr (sw_reader_get_cell (reader, 0), ==, "A \"B\"");
  g_assert_true (sw_reader_read_attempt (reader, 0, &typed, NULL));
  g_assert_cmpuint (typed.pattern.dots[3], ==, 5);
  g_assert_true (sw_reader_read_attempt (reader, 1, &typed, NULL));
  g_assert_cmpuint (typed.pattern.length, ==, 0);

  g_assert_true (sw_reader_advance (reader));
  g_assert_false (sw_reader_read_attempt (reader, 1, &typed, &error));
  g_assert_cmpstr (error->message, ==, "Column “last”: Dot 7 is used twice");
  g_assert_cmpuint (sw_text_error_get_position (error).line, ==, 3);
}

static gboolean
is_data_set (const char *text)
{
  g_autoptr (GBytes) bytes = bytes_of (text);

  return sw_text_is_data_set (bytes, sw_grid_get_default ());
}

static void
test_survey (void)
{
  const SwReaderSettings settings = for_patterns ((SwColumnChoice){ 0 });
  g_autoptr (GBytes) bytes = bytes_of (",simple,sex,complex\n1,0367,f,036741258");
  g_autoptr (GArray) columns = sw_text_list_columns (bytes, &settings);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < columns->len; i++) {
    const SwColumn *column = &g_array_index (columns, SwColumn, i);

    g_string_append_printf (found, "%s%s/", column->name, column->holds_patterns ? "*" : "");
  }
  g_assert_cmpstr (found->str, ==, "Column 1/simple*/sex/complex*/");

  g_assert_true (is_data_set ("id,pattern\n1,0367\n2,0125"));
  g_assert_true (is_data_set ("id,simple,complex\n1,0367,0124\n2,0125,0124"));
  g_assert_true (is_data_set ("0367\n0125\n0124\n0145\n0147"));
  g_assert_true (is_data_set ("0367 95\n0125 74"));
  g_assert_false (is_data_set ("id,pattern\n1,0367"));
  g_assert_false (is_data_set ("from,to\n0,1\n1,2\n2,5\n5,8\n8,7"));
  g_assert_false (is_data_set ("0367\n0125"));
  g_assert_true (is_data_set ("who,dot\na,0\na,3\na,6\na,7\nb,0\nb,1\nb,2\nb,5"));
  g_assert_false (is_data_set ("[[0,1,2,5],[5,8,7,6]]"));
}

static void
test_one_shape_of_many (void)
{
  g_autoptr (GBytes) bytes = bytes_of ("id,pattern\n1,0367\n2,0125");
  g_autoptr (GError) error = NULL;
  const SwReaderSettings settings = { .grid = sw_grid_get_default () };
  SwShapeReading reading;

  g_assert_false (sw_read_first_shape (bytes, &settings, &reading, &error));
  g_assert_nonnull (strstr (error->message, "several patterns"));
  g_assert_cmpuint (sw_text_error_get_position (error).line, ==, 3);

  g_autoptr (GBytes) list = bytes_of ("pattern\n0367\n0125");

  g_assert_true (sw_read_first_shape (list, &settings, &reading, NULL));
  g_assert_cmpuint (reading.n_further_records, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/column-of-patterns", test_column_of_patterns);
  g_test_add_func ("/tables/row-with-pattern", test_row_with_pattern_is_no_header);
  g_test_add_func ("/tables/columns-of-dots", test_columns_of_dots);
  g_test_add_func ("/tables/row-names", test_row_names);
  g_test_add_func ("/tables/shapes", test_shapes);
  g_test_add_func ("/tables/plain-text", test_plain_text_is_no_table);
  g_test_add_func ("/tables/refusals", test_refusals);
  g_test_add_func ("/tables/chosen-columns", test_chosen_columns);
  g_test_add_func ("/tables/counts-and-groups", test_counts_and_groups);
  g_test_add_func ("/tables/list-with-counts", test_list_with_counts);
  g_test_add_func ("/tables/long", test_long_table);
  g_test_add_func ("/tables/cancelling", test_cancelling);
  g_test_add_func ("/tables/coordinates", test_coordinates);
  g_test_add_func ("/tables/json", test_json);
  g_test_add_func ("/tables/attempts-and-cells", test_attempts_and_cells);
  g_test_add_func ("/tables/survey", test_survey);
  g_test_add_func ("/tables/one-shape-of-many", test_one_shape_of_many);
  return g_test_run ();
}
