#include "phone/status.h"
#include "reading/error.h"
#include "reading/input.h"
#include "saved/work.h"
#include "support/literals.h"

#include <string.h>

/* 2026-01-31T18:05:00Z */
static const gint64 LAST_TRY = 1769882700;

/* A fixture must never be changed: people keep files like it. */
static GString *
read_fixture (const char *version)
{
  g_autofree char *name = g_strdup_printf ("version-%s.swipeways", version);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "tests", "saved", "fixtures", name, NULL), &text, NULL,
      NULL));
  return g_string_new (text);
}

static SwWork *
parse (const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);

  return sw_work_parse (bytes, error);
}

static void
check_opens_as (const char *text, gsize size, const SwWork *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwWork) work = parse (text, size, &error);

  g_assert_no_error (error);
  g_assert_true (sw_work_equal (work, expected));
}

static SwQuery
query_of_version_1 (void)
{
  const SwGrid *grid = sw_grid_get (4, 5);

  return (SwQuery){
    .grid = grid,
    .rules = SW_RULES_LINEAGE,
    .marks = { sw_test_shape (grid, "0-2"), sw_test_shape (grid, "2-7"),
               sw_test_shape (grid, "7-12") },
    .partial = TRUE,
    .clues = { .start = SW_DOTS (0, 4),
               .end = SW_DOTS (12, 13),
               .prefix = SW_PATTERN (0, 1),
               .uses = SW_DOTS (2, 8),
               .avoids = SW_DOTS (19),
               .only = SW_DOTS (0, 1, 2, 7, 8, 12, 13),
               .min_length = 5,
               .max_length = 9,
               .no_knight_moves = TRUE,
               .no_jumps = TRUE },
  };
}

static SwWork
make_old_search (SwQuery query, gint64 last_try_time)
{
  SwWork work = { SW_WORK_SEARCH, query, { .assumed_schedule = SW_SCHEDULE_OLDER } };

  sw_log_set_count (&work.log, 6, 0);
  sw_log_add_try (&work.log, &SW_PATTERN (0, 1, 2, 7, 8, 12, 13), 0);
  sw_log_add_try (&work.log, &SW_PATTERN (0, 14, 13, 12), last_try_time);
  return work;
}

static void
test_version_1 (void)
{
  g_autoptr (GString) text = read_fixture ("1");
  g_auto (SwWork) expected = make_old_search (query_of_version_1 (), 0);
  g_auto (SwQuery) query = sw_work_make_query (&expected);

  check_opens_as (text->str, text->len, &expected);
  g_assert_cmpuint (sw_query_get_n_tried (&query), ==, 2);
}

static SwMemory
memory_of_fixture (const SwGrid *grid)
{
  const struct {
    SwQuestion question;
    SwResponse answer;
  } answers[] = {
    { { SW_TOPIC_START, 0 }, { SW_REPLY_VALUE, .dots = SW_DOTS (0, 4) } },
    { { SW_TOPIC_END, 0 }, { .reply = SW_REPLY_UNKNOWN } },
    { { SW_TOPIC_HEADING, 0 }, { SW_REPLY_VALUE, .directions = 1U << SW_DIRECTION_DOWN } },
    { { SW_TOPIC_LENGTH, 0 }, { SW_REPLY_VALUE, .length = 7 } },
    { { SW_TOPIC_DIAGONAL, 0 }, { .reply = SW_REPLY_YES } },
    { { SW_TOPIC_CROSSING, 0 }, { .reply = SW_REPLY_NO } },
    { { SW_TOPIC_DOT, 6 }, { .reply = SW_REPLY_NO } },
    { { SW_TOPIC_DOT, 7 }, { .reply = SW_REPLY_YES } },
    { { SW_TOPIC_LINE, grid->segment[0][1] }, { .reply = SW_REPLY_YES } },
    { { SW_TOPIC_LINE, grid->segment[5][11] }, { .reply = SW_REPLY_UNKNOWN } },
  };
  SwMemory memory = { 0 };

  sw_memory_add_guess (&memory, &SW_PATTERN (0, 1, 2, 7, 8, 12, 13));
  sw_memory_add_guess (&memory, &SW_PATTERN (0, 5, 10, 11));
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    sw_memory_set_answer (&memory, answers[i].question, answers[i].answer);
  return memory;
}

static SwQuery
query_of_version_2 (void)
{
  SwQuery query = query_of_version_1 ();

  query.clues.within = SW_DOTS (0, 1, 2, 3, 7, 8, 12, 13);
  query.clues.heading = 1U << SW_DIRECTION_RIGHT | 1U << SW_DIRECTION_DOWN_LEFT;
  query.clues.moves = (SwMoveSet){ { [1] = SW_DOTS (2), [13] = SW_DOTS (12) } };
  query.clues.joins.to[7] = SW_DOTS (8);
  query.clues.no_diagonals = TRUE;
  query.memory = memory_of_fixture (query.grid);
  return query;
}

static void
test_version_2 (void)
{
  g_autoptr (GString) text = read_fixture ("2");
  g_auto (SwWork) expected = make_old_search (query_of_version_2 (), LAST_TRY);

  check_opens_as (text->str, text->len, &expected);
}

static void
check_current_fixture (const char *version, const SwWork *work)
{
  g_autoptr (GString) text = read_fixture (version);
  g_autoptr (GBytes) saved = sw_work_serialize (work);

  check_opens_as (text->str, text->len, work);
  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), text->str, text->len);
}

static void
test_version_3 (void)
{
  const SwEntry entries[] = {
    { SW_ENTRY_EARLIER, .pattern = SW_PATTERN (0, 1, 2, 7, 8, 12, 13) },
    { SW_ENTRY_COUNT, .time = LAST_TRY - 3600, .amount = 6 },
    { .kind = SW_ENTRY_TRY },
    { SW_ENTRY_TRY, .time = LAST_TRY, .pattern = SW_PATTERN (0, 14, 13, 12) },
    { SW_ENTRY_SCREEN, .time = LAST_TRY + 10, .amount = 1800 },
  };
  g_auto (SwWork) search = { SW_WORK_SEARCH,
                             query_of_version_2 (),
                             { SW_PHONE_SAMSUNG, .assumed_schedule = SW_SCHEDULE_OLDER } };
  SwMemory *memory = &search.query.memory;

  sw_log_append (&search.log, entries, G_N_ELEMENTS (entries));
  sw_memory_add (memory, SW_DRAWING_OLD, &SW_PATTERN (4, 9, 14, 19));
  sw_memory_add (memory, SW_DRAWING_SKIP, &SW_PATTERN (0, 1, 2, 3));
  sw_memory_add (memory, SW_DRAWING_LIKED, &SW_PATTERN (0, 1, 2, 7, 12));
  memory->letters = sw_letter_set_of ('L') | sw_letter_set_of ('Z');
  check_current_fixture ("3", &search);
  check_current_fixture ("3-puzzle", &(SwWork){ SW_WORK_PUZZLE, .query = query_of_version_1 () });
}

static void
test_kind_and_count_of_old_files (void)
{
  static const struct {
    const char *lines;
    SwWorkKind kind;
    guint count;
    gint64 wait;
  } files[] = {
    { "", SW_WORK_PUZZLE, 0, 0 },
    { "[Phone]\nWaits=android-7\n", SW_WORK_PUZZLE, 0, 0 },
    { "[Memory]\nAnswers=end=unknown;\n", SW_WORK_SEARCH, 0, 0 },
    { "[Phone]\nOtherTries=6\n", SW_WORK_SEARCH, 6, 0 },
    { "[Phone]\nOtherTries=6\nLastTry=2026-01-31T18:05:00Z\n", SW_WORK_SEARCH, 6, 300 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *text = g_strdup_printf (
        "[Swipeways]\nVersion=2\nGrid=3x3\nRules=strict\nShape={(0,1)}\n%s[Tried]\nCount=0\n",
        files[i].lines);
    g_autoptr (SwWork) work = parse (text, strlen (text), NULL);
    const SwPhoneStatus status = sw_log_get_status (&work->log, LAST_TRY);

    g_assert_cmpint (work->kind, ==, files[i].kind);
    g_assert_true (work->kind == SW_WORK_PUZZLE ? sw_log_is_empty (&work->log)
                                                : status.n_wrong_tries == files[i].count);
    g_assert_cmpint (status.wait_end, ==, files[i].wait > 0 ? LAST_TRY + files[i].wait : 0);
  }
}

static void
test_survives_an_editor (void)
{
  static const char *const line_ends[] = { "\r\n", "\r", " \t\n\n  " };
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_auto (SwWork) expected = make_old_search (query_of_version_1 (), 0);

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (encodings); j++) {
      g_autoptr (GString) text = g_string_prepend (read_fixture ("1"), "\ufeff# Mum’s phone\n\n");
      gsize size = 0;

      g_string_replace (text, "=", " = ", 0);
      g_string_replace (text, "\n", line_ends[i], 0);

      g_autofree char *encoded =
          g_convert (text->str, -1, encodings[j], "UTF-8", NULL, &size, NULL);

      check_opens_as (encoded, size, &expected);
    }
}

static void
test_damage_is_named (void)
{
  static const struct {
    const char *old;
    const char *new;
    SwTextErrorCode code;
    const char *cause;
  } changes[] = {
    { "Version=1\nGrid=4x5", "Version=4\nHoles=3", SW_TEXT_ERROR_NEWER, "version 4" },
    { "Version=1", "Version=one", SW_TEXT_ERROR_INVALID, "Version: " },
    { "Grid=4x5", "Grid=7x5", SW_TEXT_ERROR_INVALID, "Grid: " },
    { "Grid=4x5", "Grid=2x5", SW_TEXT_ERROR_INVALID, "Shape: “12” names no dot" },
    { "Rules=lineage\n", "", SW_TEXT_ERROR_INVALID, "“Rules” of [Swipeways] is missing" },
    { "Partial=true", "Partial=yes", SW_TEXT_ERROR_INVALID, "Partial: " },
    { "Start=", "Strat=", SW_TEXT_ERROR_INVALID, "“Strat” is unknown" },
    { "Start=", "Start=1\nStart=", SW_TEXT_ERROR_INVALID, "“Start” is unknown, repeated" },
    { "Start=", "Start ", SW_TEXT_ERROR_INVALID, "not a [group]" },
    { "Start=0,4", "Heading=north", SW_TEXT_ERROR_INVALID, "Heading: A direction is" },
    { "Start=0,4", "Moves=0-1,4", SW_TEXT_ERROR_INVALID, "Moves: " },
    { "Start=0,4", "Joins=0-20", SW_TEXT_ERROR_INVALID, "Joins: “20” names no dot" },
    { "[Phone]", "[Memory]\nGuesses=0,1,2,3;0,1;\n[Phone]", SW_TEXT_ERROR_INVALID,
      "Guesses: Pattern 2: " },
    { "[Phone]", "[Memory]\nAnswers=end=0;dot:20=no\n[Phone]", SW_TEXT_ERROR_INVALID,
      "Answers: Answer 2: “20” names no dot" },
    { "Waits=", "LastTry=yesterday\nWaits=", SW_TEXT_ERROR_INVALID, "LastTry: " },
    { "Waits=", "LastTry=9999-12-31T23:59:00-05:00\nWaits=", SW_TEXT_ERROR_INVALID, "LastTry: " },
    { "android-7", "android-3", SW_TEXT_ERROR_INVALID, "Waits: " },
    { "OtherTries=6", "OtherTries=100000", SW_TEXT_ERROR_INVALID, "OtherTries: " },
    { "[Swipeways]", "%PDF-1.7", SW_TEXT_ERROR_INVALID, "not a file that Swipeways saved" },
    { "MinLength=5", "MinLength=-5", SW_TEXT_ERROR_INVALID, "MinLength: " },
    { "0,14,13,12;", "0,14,13,14;", SW_TEXT_ERROR_INVALID, "Pattern 2: Dot 14 is used twice" },
    { "0,14,13,12;", "", SW_TEXT_ERROR_INVALID, "Count: " },
    { "[Tried]", "[Log]\nEntries=try ? ?\n[Tried]", SW_TEXT_ERROR_INVALID, "“Entries” is unknown" },
    /* Only version 3 has these. */
    { "Kind=search", "Kind=riddle", SW_TEXT_ERROR_INVALID, "Kind: It is one of these: puzzle" },
    { "Kind=samsung", "OtherTries=6", SW_TEXT_ERROR_INVALID, "“OtherTries” is unknown" },
    { "try ? ?;", "", SW_TEXT_ERROR_INVALID, "Count: " },
    { "try ? ?", "try ?", SW_TEXT_ERROR_INVALID, "Entries: Entry 3: It is “earlier”" },
    { "try ? ?", "try noon ?", SW_TEXT_ERROR_INVALID, "Entry 3: It is a time" },
    { "try ? ?", "try ? 0,1", SW_TEXT_ERROR_INVALID, "Entry 3: " },
    { " 1800", " -1", SW_TEXT_ERROR_INVALID, "Entry 5: It is a whole number" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) oldest = read_fixture ("1");
    g_autoptr (GString) newest = read_fixture ("3");
    GString *text = strstr (oldest->str, changes[i].old) != NULL ? oldest : newest;
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, changes[i].old, changes[i].new, 1), ==, 1);
    g_assert_null (parse (text->str, text->len, &error));
    g_test_message ("%s", error->message);
    g_assert_error (error, SW_TEXT_ERROR, (int) changes[i].code);
    g_assert_nonnull (strstr (error->message, changes[i].cause));
  }
}

static void
test_every_truncation_is_refused (void)
{
  static const char *const versions[] = { "1", "3", "3-puzzle" };

  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++) {
    g_autoptr (GString) text = read_fixture (versions[i]);

    for (gsize size = 0; size < text->len - strlen ("\n"); size++)
      g_assert_null (parse (text->str, size, NULL));
  }
}

static void
test_shape_text_is_not_a_saved_file (void)
{
  static const char *const texts[] = { "", "[[0,2],[2,4]]", "# [Swipeways]\n0247",
                                       "Swipeways\n0247" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));

    g_assert_false (sw_input_is_saved_file (bytes));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved-file/version-1", test_version_1);
  g_test_add_func ("/saved-file/version-2", test_version_2);
  g_test_add_func ("/saved-file/version-3", test_version_3);
  g_test_add_func ("/saved-file/kind-and-count-of-old-files", test_kind_and_count_of_old_files);
  g_test_add_func ("/saved-file/survives-an-editor", test_survives_an_editor);
  g_test_add_func ("/saved-file/damage-is-named", test_damage_is_named);
  g_test_add_func ("/saved-file/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func ("/saved-file/shape-text-is-not-one", test_shape_text_is_not_a_saved_file);
  return g_test_run ();
}
