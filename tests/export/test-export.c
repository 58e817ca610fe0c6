#include "core/search-error.h"
#include "export/findings.h"
#include "export/list.h"
#include "export/tries-sheet.h"
#include "phrases/recall-phrases.h"
#include "phrases/writer.h"
#include "reading/error.h"
#include "support/literals.h"

#include <string.h>

static SwQuery
query_of (const char *chains)
{
  const SwShape shape = sw_test_shape (sw_grid_get_default (), chains);

  return sw_query_for_shape (sw_grid_get_default (), SW_RULES_STRICT, &shape);
}

/* The words of a PDF, as a PDF reader finds them, with a form feed after each page. */
static char *
read_pdf (GBytes *pdf)
{
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftotext", "-raw", "-", "-", NULL);
  g_autoptr (GBytes) text = NULL;

  g_assert_nonnull (pdf);
  g_assert_true (g_subprocess_communicate (reader, pdf, NULL, &text, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (reader));
  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

static char *
read_sheet (const SwQuery *query, SwPictureRequest request)
{
  request.subject = SW_SUBJECT_SOLUTIONS;
  request.format = SW_PICTURE_PDF;

  g_autoptr (GBytes) pdf = sw_export_picture (query, &request, NULL, NULL);

  return read_pdf (pdf);
}

/* Spaces are the reader's guess, so they are not compared. */
static gboolean
says (const char *text, const char *words)
{
  g_autoptr (GString) bare_text = g_string_new (text);
  g_autoptr (GString) bare_words = g_string_new (words);

  g_string_replace (bare_text, " ", "", 0);
  g_string_replace (bare_words, " ", "", 0);
  /* So are line ends, unless the words have some. */
  if (strchr (words, '\n') == NULL)
    g_string_replace (bare_text, "\n", "", 0);
  return strstr (bare_text->str, bare_words->str) != NULL;
}

static gboolean
skip_without_reader (void)
{
  g_autofree char *reader = g_find_program_in_path ("pdftotext");

  if (reader == NULL)
    g_test_skip ("pdftotext is not installed");
  return reader == NULL;
}

static void
test_captions (void)
{
  if (skip_without_reader ())
    return;

  const SwQuery three_ways = query_of ("0-2-4-7");
  const SwQuery square = query_of ("0-2-8-6-0");
  const SwQuery short_ones = { sw_grid_get_default (), .clues.max_length = 4 };
  g_autofree char *plain = read_sheet (&three_ways, (SwPictureRequest){ 0 });
  g_autofree char *near =
      read_sheet (&three_ways, (SwPictureRequest){ .near = TRUE, .limit = 5, .show_names = TRUE });
  g_autofree char *none = read_sheet (&square, (SwPictureRequest){ 0 });
  g_autofree char *paged = read_sheet (&short_ones, (SwPictureRequest){ .limit = 20 });

  g_assert_true (says (plain, "3 ways to draw") && says (plain, "Way 3\nStarts bottom middle"));
  g_assert_false (says (plain, "Way 4") || says (plain, "0, 1, 2") || says (plain, "Only"));
  g_assert_true (says (near, "Way 2\n1, 0, 2, 4, 7") && says (near, "Similar 2"));
  g_assert_false (says (near, "Similar 3") || says (near, "ait") || says (near, "erase"));
  g_assert_true (says (none, "No way to draw") && says (none, "loose end"));
  g_assert_true (says (paged, "1,624 ways") && says (paged, "At most 4 dots") &&
                 says (paged, "Only 20") && says (paged, "Nothing is drawn"));
  g_assert_true (says (paged, "\f2 / 2") && says (paged, "Way 20"));
}

static void
test_tries_sheet (void)
{
  if (skip_without_reader ())
    return;

  const SwPictureRequest request = { .format = SW_PICTURE_PDF, .limit = 13, .show_names = TRUE };
  const SwPattern guess = SW_PATTERN (0, 1, 2, 4, 6, 7);
  g_autoptr (GDateTime) now = g_date_time_new_utc (2027, 5, 3, 14, 30, 0);
  g_auto (SwWork) search = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());

  sw_memory_add_guess (&search.query.memory, &guess);
  sw_log_set_count (&search.log, 7, 0);
  sw_log_add_try (&search.log, &guess, g_date_time_to_unix (now));

  g_auto (SwQuery) query = sw_work_make_query (&search);
  g_autoptr (SwRecall) recall = sw_recall (&query, 1, NULL, NULL);
  const SwCandidate *first = sw_recall_get_candidate (recall, 0);
  g_autofree char *chance = sw_describe_chance (first->chance);
  g_autofree char *grounds = sw_describe_grounds (&first->grounds, &query.memory);
  g_autofree char *dots = sw_write_pattern (&first->pattern, SW_NAMING_FROM_0);
  g_autofree char *cell = g_strconcat ("Try 9 Wait 30 minutes", chance, grounds, dots, NULL);
  g_autoptr (GBytes) pdf = sw_export_tries (&search, &request, now, NULL, NULL);
  g_autofree char *text = read_pdf (pdf);

  g_assert_true (says (text, "as of 3 May 2027") && says (text, "Wait until 15:00"));
  g_assert_true (says (text, cell) && says (text, "Try 10 Some phones erase themselves"));
  g_assert_true (says (text, "Try 21\nMay not be allowed"));
  g_assert_true (says (text, "Wrong try At 14:30 0, 1, 2, 4, 6, 7"));
  g_assert_false (says (text, "Try 8") || says (text, "of 20"));
}

static void
test_no_tries_sheet_is_empty (void)
{
  g_auto (SwWork) search = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get_default ());
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GError) error = NULL;

  search.query.clues.only = SW_DOTS (0, 2, 6, 8);
  g_assert_null (sw_export_tries (&search, &(SwPictureRequest){ .limit = 20 }, now, NULL, &error));
  g_assert_error (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION);
}

static void
test_sheet_limit (void)
{
  const SwQuery all = { sw_grid_get_default (), .partial = TRUE };
  const SwPictureRequest request = { SW_SUBJECT_SOLUTIONS, .limit = SW_MAX_SHEET_CELLS + 1 };
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_export_picture (&all, &request, NULL, &error));
  g_assert_error (error, SW_TEXT_ERROR, SW_TEXT_ERROR_LIMIT);
}

static void
test_list (void)
{
  static const char expected[] = "a,b,c,e,h\nb,a,c,e,h\nh,e,c,b,a\n";
  const SwQuery query = query_of ("0-2-4-7");
  g_autoptr (GBytes) list = sw_export_list (&query, SW_ORDER_DOTS, SW_NAMING_LETTERS, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (list, NULL), g_bytes_get_size (list), expected,
                   strlen (expected));
}

static void
test_no_list_is_empty (void)
{
  const SwQuery square = query_of ("0-2-8-6-0");
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_export_list (&square, SW_ORDER_DOTS, SW_NAMING_FROM_0, NULL, &error));
  g_assert_error (error, SW_SEARCH_ERROR, SW_SEARCH_ERROR_NO_SOLUTION);
}

static void
test_findings_keep_the_best_of_list_and_count (void)
{
  const SwQuery query = query_of ("0-2-4-7");
  g_autoptr (SwCursor) cursor = sw_cursor_new (&query, SW_ORDER_DOTS);
  SwFindings findings = SW_NO_FINDINGS;

  g_array_unref (sw_findings_list (&findings, cursor, 2, NULL, NULL));
  sw_findings_set_count (&findings, sw_count_estimate (1.5, 1, 2));
  g_assert_cmpint (findings.count.kind, ==, SW_COUNT_AT_LEAST);
  g_assert_cmpuint (findings.count.tally, ==, 2);
  g_assert_false (sw_findings_has_all (&findings) || sw_findings_can_score (&findings));

  sw_findings_set_count (&findings, sw_count_exact (SW_MAX_LISTED + 1));
  g_assert_false (sw_findings_can_score (&findings));

  g_array_unref (sw_findings_list (&findings, cursor, 2, NULL, NULL));
  g_assert_cmpuint (findings.count.tally, ==, 3);
  g_assert_true (sw_findings_has_all (&findings) && sw_findings_can_score (&findings));
}

static void
test_long_list_says_that_it_stops (void)
{
  const SwQuery query = { sw_grid_get (3, 4), .partial = TRUE };
  g_autoptr (GBytes) list = sw_export_list (&query, SW_ORDER_DOTS, SW_NAMING_FROM_0, NULL, NULL);
  gsize size = 0;
  const char *text = g_bytes_get_data (list, &size);
  const char *comment = memchr (text, '#', size);
  guint n_lines = 0;

  g_assert_nonnull (comment);
  for (; text < comment; text++)
    n_lines += *text == '\n';
  g_assert_cmpuint (n_lines, ==, SW_MAX_LISTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/captions", test_captions);
  g_test_add_func ("/export/tries-sheet", test_tries_sheet);
  g_test_add_func ("/export/no-tries-sheet-is-empty", test_no_tries_sheet_is_empty);
  g_test_add_func ("/export/sheet-limit", test_sheet_limit);
  g_test_add_func ("/export/list", test_list);
  g_test_add_func ("/export/long-list-says-that-it-stops", test_long_list_says_that_it_stops);
  g_test_add_func ("/export/no-list-is-empty", test_no_list_is_empty);
  g_test_add_func ("/export/findings", test_findings_keep_the_best_of_list_and_count);
  return g_test_run ();
}
