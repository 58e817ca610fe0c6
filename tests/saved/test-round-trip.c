/* Writing and then reading gives back any shape, pattern or work. */
#include "phrases/writer.h"
#include "reading/input.h"
#include "reading/reader.h"
#include "reading/survey.h"
#include "saved/work.h"
#include "support/literals.h"
#include "support/queries.h"

#include <string.h>

enum {
  N_TRIALS = 1500,
};

static guint
random_up_to (GRand *rand, guint least, guint most)
{
  return g_rand_int_range (rand, (gint32) least, (gint32) most + 1);
}

static const SwGrid *
random_grid (GRand *rand)
{
  const guint rows = random_up_to (rand, SW_MIN_SIDE, SW_MAX_SIDE);

  return sw_grid_get (rows, random_up_to (rand, SW_MIN_SIDE, SW_MAX_SIDE));
}

static SwNaming
random_naming (GRand *rand, const SwGrid *grid)
{
  return random_up_to (
      rand, 0, sw_naming_fits (SW_NAMING_LETTERS, grid) ? SW_NAMING_LETTERS : SW_NAMING_FROM_1);
}

static SwMarks
random_marks (GRand *rand, const SwGrid *grid)
{
  SwMarks marks = { 0 };

  for (guint n_left = random_up_to (rand, 0, 1U << random_up_to (rand, 0, 8)); n_left > 0;
       n_left--) {
    SwShape one = { 0 };

    sw_shape_add (&one, random_up_to (rand, 0, grid->n_segments - 1));
    sw_marks_set (&marks, &one, random_up_to (rand, SW_MARK_SURE, SW_MARK_ABSENT));
  }
  return marks;
}

static SwPattern
random_pattern (GRand *rand, const SwGrid *grid, guint min_length)
{
  const SwRules rules = g_rand_boolean (rand) ? SW_RULES_STRICT : SW_RULES_LINEAGE;

  return sw_test_random_pattern (rand, grid, rules, random_up_to (rand, min_length, grid->n_dots));
}

static void
test_shapes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_TRIALS; i++) {
    const SwGrid *grid = random_grid (rand);
    const SwNaming naming = random_naming (rand, grid);
    const SwMarks marks = random_marks (rand, grid);
    g_autofree char *text = sw_write_marks (grid, &marks, naming);
    g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
    SwShapeReading reading;
    /* Only numbers from 1 can need to be announced. */
    const SwReaderSettings settings = { .grid = grid,
                                        .naming = naming == SW_NAMING_FROM_1 ? &naming : NULL };

    g_assert_true (sw_read_first_shape (bytes, &settings, &reading, NULL));
    g_assert_true (sw_marks_equal (&reading.marks, &marks));
  }
}

static void
test_patterns (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < N_TRIALS; i++) {
    const SwGrid *grid = random_grid (rand);
    const SwNaming naming = random_naming (rand, grid);
    const SwReaderSettings settings = { SW_RECORD_PATTERN, grid, SW_RULES_LINEAGE,
                                        .naming = naming == SW_NAMING_FROM_1 ? &naming : NULL };
    const SwPattern pattern = random_pattern (rand, grid, SW_MIN_PATTERN_LENGTH);
    g_autofree char *text = sw_write_pattern (&pattern, naming);
    const char *const arguments[] = { text, NULL };
    g_autoptr (SwReader) reader = sw_reader_new_for_arguments (arguments, &settings);
    SwTypedPattern typed;

    g_assert_true (sw_reader_advance (reader));
    g_assert_true (sw_reader_read_pattern (reader, &typed, NULL));
    g_assert_true (sw_pattern_equal (&typed.pattern, &pattern));
    g_assert_false (typed.was_filled);
  }
}

static SwClues
random_clues (GRand *rand, const SwGrid *grid)
{
  static const SwClue others[] = { SW_CLUE_WITHIN, SW_CLUE_HEADING, SW_CLUE_MOVES, SW_CLUE_JOINS,
                                   SW_CLUE_NO_DIAGONALS };
  SwClues clues = { .prefix = random_pattern (rand, grid, 0) };
  SwDotSet *const sets[] = { &clues.start, &clues.end, &clues.uses, &clues.avoids, &clues.only };

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++) {
    const SwPattern some = random_pattern (rand, grid, 0);

    *sets[i] = sw_pattern_get_dots (&some);
  }
  clues.min_length = random_up_to (rand, 0, grid->n_dots);
  clues.max_length = random_up_to (rand, 0, grid->n_dots);
  clues.no_knight_moves = g_rand_boolean (rand);
  clues.no_jumps = g_rand_boolean (rand);

  const SwPattern pattern = random_pattern (rand, grid, SW_MIN_PATTERN_LENGTH);

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (g_rand_boolean (rand))
      sw_test_add_clue (rand, grid, &pattern, others[i], &clues);
  return clues;
}

static SwResponse
random_answer (GRand *rand, const SwGrid *grid, SwTopic topic)
{
  const SwPattern some = random_pattern (rand, grid, 1);

  if (random_up_to (rand, 0, 3) == 0)
    return (SwResponse){ .reply = SW_REPLY_UNKNOWN };
  if (sw_topic_is_yes_or_no (topic))
    return (SwResponse){ .reply = g_rand_boolean (rand) ? SW_REPLY_YES : SW_REPLY_NO };
  if (topic == SW_TOPIC_HEADING)
    return (SwResponse){ SW_REPLY_VALUE, .directions = random_up_to (rand, 1, 255) };
  if (topic == SW_TOPIC_LENGTH)
    return (SwResponse){ SW_REPLY_VALUE, .length = MAX (some.length, SW_MIN_PATTERN_LENGTH) };
  return (SwResponse){ SW_REPLY_VALUE, .dots = sw_pattern_get_dots (&some) };
}

static SwMemory
random_memory (GRand *rand, const SwGrid *grid)
{
  g_autoptr (GArray) questions = sw_question_list_all (grid);
  const double share_answered = g_rand_double (rand);
  SwMemory memory = { 0 };

  for (guint n_left = random_up_to (rand, 0, 4 * SW_MAX_GUESSES); n_left > 0; n_left--) {
    const SwPattern drawing = random_pattern (rand, grid, SW_MIN_PATTERN_LENGTH);

    sw_memory_add (&memory, n_left % SW_N_DRAWING_KINDS, &drawing);
  }
  for (guint i = 0; i < questions->len; i++) {
    const SwQuestion question = g_array_index (questions, SwQuestion, i);

    if (g_rand_double (rand) < share_answered)
      sw_memory_set_answer (&memory, question, random_answer (rand, grid, question.topic));
  }
  return memory;
}

static SwEntry
random_entry (GRand *rand, const SwGrid *grid)
{
  SwEntry entry = { .kind = random_up_to (rand, SW_ENTRY_EARLIER, SW_ENTRY_COUNT) };

  if (g_rand_boolean (rand))
    entry.time = g_rand_int (rand);
  if (!sw_entry_is_try (&entry))
    entry.amount = random_up_to (rand, 0, SW_MAX_WRONG_TRIES);
  else if (g_rand_boolean (rand))
    entry.pattern = random_pattern (rand, grid, SW_MIN_PATTERN_LENGTH);
  return entry;
}

static void
test_works (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < N_TRIALS / 3; i++) {
    const SwGrid *grid = random_grid (rand);
    g_auto (SwWork) work = sw_work_on_grid (i % 3 == 0 ? SW_WORK_SEARCH : SW_WORK_PUZZLE, grid);

    work.query.rules = i % 2 == 0 ? SW_RULES_STRICT : SW_RULES_LINEAGE;
    work.query.marks = random_marks (rand, grid);
    work.query.partial = g_rand_boolean (rand);
    if (i % 5 != 0)
      work.query.clues = random_clues (rand, grid);
    if (work.kind == SW_WORK_SEARCH && i % 7 != 0) {
      work.query.memory = random_memory (rand, grid);
      work.log.kind = random_up_to (rand, SW_PHONE_NOT_SAID, SW_PHONE_OTHER);
      work.log.assumed_schedule = random_up_to (rand, SW_SCHEDULE_CURRENT, SW_SCHEDULE_OLDER);
      for (guint j = 0; j < i % 11; j++)
        sw_log_append (&work.log, (SwEntry[]){ random_entry (rand, grid) }, 1);
    }

    g_autoptr (GBytes) saved = sw_work_serialize (&work);
    g_autoptr (GError) error = NULL;
    g_autoptr (SwWork) again = sw_work_parse (saved, &error);

    g_assert_no_error (error);
    g_assert_true (sw_input_is_saved_file (saved));
    g_assert_true (sw_work_equal (&work, again));
  }
}

/* The most that an older version could hold, as it is when it has been opened. */
static void
test_longest_list_fits_a_file (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autofree SwEntry *tries = g_new (SwEntry, SW_MAX_TRIED);
  g_auto (SwWork) work = sw_work_on_grid (SW_WORK_SEARCH, sw_grid_get (6, 6));

  work.query.marks.maybe = sw_shape_of_all_segments (work.query.grid);
  for (guint i = 0; i < SW_MAX_TRIED; i++)
    tries[i] =
        (SwEntry){ SW_ENTRY_TRY, .pattern = random_pattern (rand, work.query.grid, SW_MAX_DOTS) };
  g_assert_true (sw_log_append (&work.log, tries, SW_MAX_TRIED));
  g_assert_false (sw_log_append (&work.log, tries, 1));

  g_autoptr (GBytes) saved = sw_work_serialize (&work);
  g_autoptr (SwWork) again = sw_work_parse (saved, NULL);

  g_assert_true (again != NULL && sw_work_equal (&work, again));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round-trip/shapes", test_shapes);
  g_test_add_func ("/round-trip/patterns", test_patterns);
  g_test_add_func ("/round-trip/works", test_works);
  g_test_add_func ("/round-trip/longest-list-fits-a-file", test_longest_list_fits_a_file);
  return g_test_run ();
}
