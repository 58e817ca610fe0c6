#include "reading/error.h"
#include "reading/input.h"
#include "saved/saved-file.h"
#include "support/literals.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GString *
read_fixture (void)
{
  g_autofree char *text = read_text (
      g_test_get_filename (G_TEST_DIST, "tests", "saved", "fixtures", "version-1.swipeways", NULL));

  return g_string_new (text);
}

static SwQuery *
parse (const char *text, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);

  return sw_saved_file_parse (bytes, error);
}

static SwQuery
query_of_fixture (void)
{
  const SwGrid *grid = sw_grid_get (4, 5);
  SwQuery query = {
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
    .phone = { SW_SCHEDULE_OLDER, 6, 0 },
  };

  sw_query_add_tried (&query, &SW_PATTERN (0, 1, 2, 7, 8, 12, 13));
  sw_query_add_tried (&query, &SW_PATTERN (0, 14, 13, 12));
  return query;
}

static void
check_is_fixture (const char *text, gsize size)
{
  g_auto (SwQuery) expected = query_of_fixture ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwQuery) query = sw_saved_file_parse (bytes, &error);

  g_assert_no_error (error);
  g_assert_true (sw_input_is_saved_file (bytes));
  g_assert_true (sw_query_equal (query, &expected));
}

/* The fixture must never be changed: people keep files like it. */
static void
test_version_1 (void)
{
  g_autoptr (GString) text = read_fixture ();

  check_is_fixture (text->str, text->len);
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

static void
test_version_2 (void)
{
  g_autofree char *text = read_text (
      g_test_get_filename (G_TEST_DIST, "tests", "saved", "fixtures", "version-2.swipeways", NULL));
  g_autoptr (SwQuery) query = parse (text, strlen (text), NULL);
  g_auto (SwQuery) expected = query_of_fixture ();

  expected.clues.within = SW_DOTS (0, 1, 2, 3, 7, 8, 12, 13);
  expected.clues.heading = 1U << SW_DIRECTION_RIGHT | 1U << SW_DIRECTION_DOWN_LEFT;
  expected.clues.moves = (SwMoveSet){ { [1] = SW_DOTS (2), [13] = SW_DOTS (12) } };
  expected.clues.joins.to[7] = SW_DOTS (8);
  expected.clues.no_diagonals = TRUE;
  expected.memory = memory_of_fixture (expected.grid);
  expected.phone.last_try_time = 1769882700;
  g_assert_nonnull (query);
  g_assert_true (sw_query_equal (query, &expected));

  g_autoptr (GBytes) saved = sw_saved_file_serialize (query);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), text, strlen (text));
}

/* Each key of version 2 in turn, added to a query that uses every key of version 1. */
static void
test_lowest_version_is_written (void)
{
  static const struct {
    const char *before;
    const char *added;
  } lines[] = {
    { "Start=", "" },
    { "Start=", "Within=0,1\n" },
    { "Start=", "Heading=up\n" },
    { "Start=", "Moves=2-0\n" },
    { "Start=", "Joins=0-2\n" },
    { "Start=", "NoDiagonals=true\n" },
    { "[Phone]", "[Memory]\nGuesses=0,1,2,3;\n" },
    { "[Phone]", "[Memory]\nAnswers=dot:3=unknown;\n" },
    { "Waits=", "LastTry=2026-01-31T18:05:00Z\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (GString) text = read_fixture ();
    g_autofree char *both = g_strconcat (lines[i].added, lines[i].before, NULL);

    g_string_replace (text, "Version=1", "Version=2", 1);
    g_string_replace (text, lines[i].before, both, 1);

    g_autoptr (SwQuery) query = parse (text->str, text->len, NULL);
    g_autoptr (GBytes) saved = sw_saved_file_serialize (query);
    g_autofree char *again = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));

    g_assert_nonnull (strstr (again, i == 0 ? "Version=1\n" : "Version=2\n"));
    g_assert_nonnull (strstr (again, lines[i].added));
  }
}

static void
test_survives_an_editor (void)
{
  static const char *const line_ends[] = { "\r\n", "\r", " \t\n\n  " };
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (encodings); j++) {
      g_autoptr (GString) text = g_string_prepend (read_fixture (), "\ufeff# Mum’s phone\n\n");
      gsize size = 0;

      g_string_replace (text, "=", " = ", 0);
      g_string_replace (text, "\n", line_ends[i], 0);

      g_autofree char *encoded =
          g_convert (text->str, -1, encodings[j], "UTF-8", NULL, &size, NULL);

      check_is_fixture (encoded, size);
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
    { "Version=1\nGrid=4x5", "Version=3\nHoles=3", SW_TEXT_ERROR_NEWER, "version 3" },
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
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autoptr (GString) text = read_fixture ();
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
  g_autoptr (GString) text = read_fixture ();

  for (gsize size = 0; size < text->len - strlen ("\n"); size++)
    g_assert_null (parse (text->str, size, NULL));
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

static char *
new_old_file (const SwScratch *scratch)
{
  char *path = g_build_filename (scratch, "mine.swipeways", NULL);

  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  g_assert_no_errno (g_chmod (path, 0644));
  return path;
}

static gboolean
save (const char *path, GCancellable *cancellable, GError **error)
{
  g_auto (SwQuery) query = query_of_fixture ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return sw_saved_file_save (&query, file, cancellable, error);
}

static void
test_save_is_private (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *path = new_old_file (scratch);
  g_autofree char *link = g_strconcat (path, ".link", NULL);
  GStatBuf status;

  g_assert_no_errno (symlink (path, link));
  g_assert_true (save (link, NULL, NULL));

  g_autofree char *text = read_text (path);

  check_is_fixture (text, strlen (text));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmphex (status.st_mode & 0777, ==, 0600);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
}

static void
test_failed_save_leaves_the_old_file (void)
{
  g_autoptr (SwScratch) scratch = sw_scratch_new ();
  g_autofree char *path = new_old_file (scratch);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_cancellable_cancel (cancelled);
  g_assert_false (save (path, cancelled, NULL));

  /* The disk is as good as full after 100 bytes. */
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }));
  save (path, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_autofree char *text = read_text (path);
  g_autoptr (GDir) folder = g_dir_open (scratch, 0, NULL);

  g_assert_nonnull (error);
  g_assert_nonnull (strstr (error->message, "mine.swipeways"));
  g_assert_cmpstr (text, ==, "old");
  g_assert_cmpstr (g_dir_read_name (folder), ==, "mine.swipeways");
  g_assert_null (g_dir_read_name (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_add_func ("/saved-file/version-1", test_version_1);
  g_test_add_func ("/saved-file/version-2", test_version_2);
  g_test_add_func ("/saved-file/lowest-version-is-written", test_lowest_version_is_written);
  g_test_add_func ("/saved-file/survives-an-editor", test_survives_an_editor);
  g_test_add_func ("/saved-file/damage-is-named", test_damage_is_named);
  g_test_add_func ("/saved-file/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func ("/saved-file/shape-text-is-not-one", test_shape_text_is_not_a_saved_file);
  g_test_add_func ("/saved-file/save-is-private", test_save_is_private);
  g_test_add_func ("/saved-file/failed-save-leaves-the-old", test_failed_save_leaves_the_old_file);
  return g_test_run ();
}
