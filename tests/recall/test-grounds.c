/* The reasons and chances that an owner reads. */
#include "phrases/recall-phrases.h"
#include "recall/grounds.h"
#include "recall/memories.h"
#include "support/queries.h"

static void
expect_reason (const SwQuery *query, const SwPattern *pattern, const char *expected)
{
  g_autoptr (SwEvidence) evidence = sw_evidence_new (query, NULL);
  g_autofree SwAnswerCosts *answers =
      sw_answer_costs_new (&evidence->symmetries, &query->memory, NULL);
  const SwGrounds grounds = sw_find_grounds (evidence, &query->memory, answers, pattern);
  g_autofree char *reason = sw_describe_grounds (&grounds, &query->memory);

  g_assert_cmpstr (reason, ==, expected);
}

static void
test_one_guess (void)
{
  const struct {
    SwPattern pattern;
    const char *reason;
  } cases[] = {
    { SW_PATTERN (0, 1, 4, 3, 6, 7), "Your guess 1, as you drew it" },
    { SW_PATTERN (2, 1, 4, 5, 8, 7), "Your guess 1, mirrored" },
    { SW_PATTERN (0, 3, 4, 1, 2, 5), "Your guess 1, flipped diagonally" },
    { SW_PATTERN (2, 5, 4, 1, 0, 3), "Your guess 1, turned round" },
    { SW_PATTERN (1, 2, 5, 4, 7, 8), "Your guess 1, in another place" },
    { SW_PATTERN (7, 6, 3, 4, 1, 0), "Your guess 1, drawn backwards" },
    { SW_PATTERN (0, 1, 2, 5, 4, 3, 6, 7, 8), "Your guess 1, at another size" },
    { SW_PATTERN (0, 1, 4, 3, 6, 7, 8), "Your guess 1, with one more dot" },
    { SW_PATTERN (0, 1, 4, 6, 7), "Your guess 1, with one dot fewer" },
    { SW_PATTERN (2, 1, 4, 3, 6, 7), "Your guess 1, with one dot moved" },
    { SW_PATTERN (0, 1, 3, 4, 6, 7), "Your guess 1, with two dots swapped" },
    { SW_PATTERN (0, 1, 4, 3, 7, 8, 5), "Your guess 1, with another ending" },
    { SW_PATTERN (8, 5, 2, 4, 3, 6, 7), "Your guess 1, with another beginning" },
    { SW_PATTERN (2, 1, 4, 5, 8, 7, 6), "Like your guess 1, but mirrored" },
    { SW_PATTERN (7, 6, 3, 4, 1), "Like your guess 1, but backwards" },
  };
  SwQuery query = sw_test_blank_query (3, 3);

  sw_memory_add_guess (&query.memory, &cases[0].pattern);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    expect_reason (&query, &cases[i].pattern, cases[i].reason);
}

static void
test_several_guesses (void)
{
  SwQuery query = sw_test_blank_query (3, 3);

  sw_memory_add_guess (&query.memory, &SW_PATTERN (0, 1, 2, 4, 6, 7));
  sw_memory_add_guess (&query.memory, &SW_PATTERN (1, 2, 4, 6, 7, 8));
  expect_reason (&query, &SW_PATTERN (0, 1, 2, 4, 6, 7, 8), "Like both guesses, with one more dot");
  expect_reason (&query, &SW_PATTERN (1, 0, 4, 8, 7, 6), "Your guess 2, mirrored");
  sw_memory_add_guess (&query.memory, &SW_PATTERN (7, 0, 5, 6, 1));
  expect_reason (&query, &SW_PATTERN (0, 1, 2, 4, 6, 7, 8), "Your guess 1, with one more dot");
  expect_reason (&query, &SW_PATTERN (3, 1, 2, 4, 6, 7, 5),
                 "Like 2 of your guesses, and most like guess 1");
}

static void
test_shape (void)
{
  const SwQuery query = sw_test_query (3, 3, "0-2-4-7");

  expect_reason (&query, &SW_PATTERN (7, 4, 2, 1, 0), "A way to draw your shape");
  expect_reason (&query, &SW_PATTERN (6, 7, 8, 4, 1), "Your shape, mirrored");
  expect_reason (&query, &SW_PATTERN (0, 1, 2, 4, 7, 8), "Your shape, with one more line");
  expect_reason (&query, &SW_PATTERN (0, 1, 2, 4), "Your shape, with one line fewer");
  expect_reason (&query, &SW_PATTERN (0, 1, 2, 4, 6), "Your shape, with one line moved");
}

static void
test_answers_and_habit (void)
{
  const SwPattern pattern = SW_PATTERN (0, 3, 6, 7);
  const SwQuestion question = { SW_TOPIC_DOT, 3 };
  SwQuery query = sw_test_blank_query (3, 3);

  expect_reason (&query, &pattern, "Listed for how often people choose it");
  sw_memory_set_answer (&query.memory, question, (SwResponse){ .reply = SW_REPLY_YES });
  expect_reason (&query, &pattern, "Fits your answers");
  sw_memory_set_answer (&query.memory, question, (SwResponse){ .reply = SW_REPLY_NO });
  expect_reason (&query, &pattern, "Likely if not all your answers are right");
}

static void
test_chances_are_words (void)
{
  static const struct {
    double chance;
    const char *words;
  } cases[] = {
    { 1, "A good chance" },  { 0.3, "A good chance" }, { 0.1, "Worth a try" },
    { 0.01, "A long shot" }, { 0, "A long shot" },
  };
  const SwQuery blank = sw_test_blank_query (3, 3);
  g_autoptr (SwRecall) recall = sw_test_recall (&blank, 5);
  g_autofree char *joint = sw_describe_first_candidates (recall, 5);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = sw_describe_chance (cases[i].chance);

    g_assert_cmpstr (words, ==, cases[i].words);
  }
  g_assert_cmpstr (joint, ==, "The first 5 together: worth a try");
}

static void
test_slips_of_attempts (void)
{
  const SwPattern real = SW_PATTERN (0, 1, 4, 3, 6, 7);
  const struct {
    SwPattern attempt;
    const char *id;
    const char *words;
  } cases[] = {
    { SW_PATTERN (2, 1, 4, 5, 8, 7), "mirrored", "Mirrored" },
    { SW_PATTERN (0, 1, 4, 3, 6), "dot-forgotten", "A dot forgotten" },
    { SW_PATTERN (0, 1, 4, 3, 6, 7, 8), "dot-added", "A dot added" },
    { SW_PATTERN (7, 6, 3, 4, 1, 0), "backwards", "Drawn backwards" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const SwDifference difference =
        sw_find_difference (sw_grid_get_default (), SW_RULES_STRICT, &real, &cases[i].attempt);

    g_assert_cmpstr (sw_difference_get_id (difference), ==, cases[i].id);
    g_assert_cmpstr (sw_describe_slip (difference), ==, cases[i].words);
  }
  /* A Z backwards is also turned; and a turned L is not a small slip from an M. */
  g_assert_cmpint (sw_find_difference (sw_grid_get_default (), SW_RULES_STRICT,
                                       &SW_PATTERN (0, 1, 2, 4, 6, 7, 8),
                                       &SW_PATTERN (8, 7, 6, 4, 2, 1, 0)),
                   ==, SW_DIFFERENCE_BACKWARDS);
  g_assert_cmpint (sw_find_difference (sw_grid_get_default (), SW_RULES_STRICT,
                                       &SW_PATTERN (6, 3, 0, 4, 2, 5, 8), &SW_PATTERN (0, 1, 2, 5)),
                   ==, SW_DIFFERENCE_SEVERAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grounds/one-guess", test_one_guess);
  g_test_add_func ("/grounds/several-guesses", test_several_guesses);
  g_test_add_func ("/grounds/shape", test_shape);
  g_test_add_func ("/grounds/answers-and-habit", test_answers_and_habit);
  g_test_add_func ("/grounds/chances-are-words", test_chances_are_words);
  g_test_add_func ("/grounds/slips-of-attempts", test_slips_of_attempts);
  return g_test_run ();
}
