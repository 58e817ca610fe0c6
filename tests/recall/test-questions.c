/* The choice of the next question, and what answers do. */
#include "recall/memories.h"
#include "recall/owners.h"
#include "support/oracle.h"

/* Two patterns of about the same likelihood, which differ only in where they end. */
static SwQuery
make_toss_up (void)
{
  SwQuery query = sw_test_blank_query (3, 3);

  query.clues = (SwClues){ .prefix = SW_PATTERN (0, 1, 4), .end = SW_DOTS (5, 7), .max_length = 4 };
  return query;
}

static void
test_only_what_is_open_is_asked (void)
{
  SwQuery query = make_toss_up ();
  const SwGrid *grid = query.grid;
  const SwQuestion open[] = {
    { SW_TOPIC_END, 0 },
    { SW_TOPIC_DOT, 5 },
    { SW_TOPIC_DOT, 7 },
    { SW_TOPIC_LINE, grid->segment[4][5] },
    { SW_TOPIC_LINE, grid->segment[4][7] },
  };
  g_autoptr (SwRecall) first = sw_test_recall (&query, 2);

  /* The easy one comes first. */
  g_assert_true (sw_question_equal (first->question, open[0]));

  for (gsize n_asked = 0; n_asked < G_N_ELEMENTS (open); n_asked++) {
    g_autoptr (SwRecall) recall = sw_test_recall (&query, 2);

    g_assert_true (recall->has_question);
    g_assert_cmpfloat (sw_recall_sum_chances (recall, 1), ==, sw_recall_sum_chances (first, 1));
    sw_memory_set_answer (&query.memory, recall->question,
                          (SwResponse){ .reply = SW_REPLY_UNKNOWN });
  }
  for (gsize i = 0; i < G_N_ELEMENTS (open); i++)
    g_assert_cmpint (sw_memory_get_answer (&query.memory, open[i]).reply, ==, SW_REPLY_UNKNOWN);

  g_autoptr (SwRecall) last = sw_test_recall (&query, 2);

  g_assert_false (last->has_question);
}

static double
find_odds_of_dot (const SwQuery *query, SwDot dot)
{
  const double chance = sw_test_find_chance (query, &SW_PATTERN (0, 1, 4, dot));

  return chance / (1 - chance);
}

static void
test_answer_is_wrong_one_time_in_ten (void)
{
  const SwQuestion question = { SW_TOPIC_DOT, 5 };
  SwQuery query = make_toss_up ();
  const double before = find_odds_of_dot (&query, 5);

  sw_memory_set_answer (&query.memory, question, (SwResponse){ .reply = SW_REPLY_YES });
  g_assert_cmpfloat_with_epsilon (find_odds_of_dot (&query, 5) / before, 9, 0.01);
  sw_memory_set_answer (&query.memory, question, (SwResponse){ .reply = SW_REPLY_NO });
  g_assert_cmpfloat_with_epsilon (before / find_odds_of_dot (&query, 5), 9, 0.01);
}

static void
expect_shared (const SwQuery *query, SwTopic topic, guint n_sharing, SwDot dot)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, 1);

  g_assert_cmpuint (recall->n_sharing, ==, n_sharing);
  if (n_sharing > 0) {
    g_assert_true (recall->has_question);
    g_assert_cmpint (recall->question.topic, ==, topic);
    g_assert_cmpuint (recall->shared_dot, ==, dot);
  }
}

static void
test_what_failures_share (void)
{
  for (guint side = 3; side <= 4; side++) {
    g_auto (SwQuery) query = sw_test_blank_query (side, side);
    const SwPattern second = SW_PATTERN (0, side, side + 1, side + 2);

    sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, side + 2));
    sw_memory_add_guess (&query.memory, &second);
    expect_shared (&query, SW_TOPIC_START, 0, 0);
    sw_query_add_tried (&query, &second);
    expect_shared (&query, SW_TOPIC_START, 2, 0);
    query.clues.start = SW_DOTS (0);
    expect_shared (&query, SW_TOPIC_END, 2, side + 2);
    sw_memory_set_answer (&query.memory, (SwQuestion){ SW_TOPIC_END, 0 },
                          (SwResponse){ .reply = SW_REPLY_UNKNOWN });
    expect_shared (&query, SW_TOPIC_END, 0, 0);
  }
}

/* A clue keeps just the patterns of which the answer is true. */
static void
test_sure_answers (void)
{
  const SwQuery blank = sw_test_blank_query (2, 3);
  const GArray *all = sw_oracle_list_all (blank.grid);
  g_autoptr (GArray) questions = sw_question_list_all (blank.grid);
  guint n_clues = 0;

  for (guint i = 0; i < 2 * questions->len; i++) {
    const SwQuestion question = g_array_index (questions, SwQuestion, i / 2);
    const SwPattern real = i % 2 == 0 ? SW_PATTERN (0, 1, 2, 5) : SW_PATTERN (4, 2, 3, 1, 5);
    const SwResponse answer = sw_owner_tell_truth (blank.grid, &real, question);
    SwQuery query = blank;

    if (!sw_add_sure_answer (&query, question, answer)) {
      g_assert_true (sw_query_equal (&query, &blank));
      continue;
    }
    n_clues++;
    query.partial = TRUE;
    for (guint p = 0; p < all->len; p++) {
      const SwPattern *pattern = &g_array_index (all, SwPattern, p);
      const SwShape shape = sw_pattern_get_shape (pattern, query.grid);
      const SwResponse truth = sw_owner_tell_truth (query.grid, pattern, question);

      g_assert_cmpint (sw_oracle_fits (&query, pattern, &shape), ==,
                       truth.reply == answer.reply && truth.dots == answer.dots &&
                           truth.directions == answer.directions && truth.length == answer.length);
    }
  }
  g_assert_cmpuint (n_clues, >, questions->len);
}

static void
test_true_answers_find_the_pattern (void)
{
  const struct {
    guint side;
    SwPattern real;
  } cases[] = {
    { 3, SW_PATTERN (7, 3, 1, 5, 4) },
    { 3, SW_PATTERN (2, 4, 6, 3, 0, 1, 5, 8) },
    { 4, SW_PATTERN (13, 9, 5, 6, 7, 11) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    SwQuery query = sw_test_blank_query (cases[i].side, cases[i].side);

    for (guint n_asked = 0;; n_asked++) {
      g_autoptr (SwRecall) recall = sw_test_recall (&query, 1);

      if (sw_test_find_place (recall, &cases[i].real) == 0)
        break;
      g_assert_cmpuint (n_asked, <, 15);
      g_assert_true (recall->has_question);
      sw_memory_set_answer (&query.memory, recall->question,
                            sw_owner_tell_truth (query.grid, &cases[i].real, recall->question));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/questions/only-what-is-open-is-asked", test_only_what_is_open_is_asked);
  g_test_add_func ("/questions/wrong-one-time-in-ten", test_answer_is_wrong_one_time_in_ten);
  g_test_add_func ("/questions/what-failures-share", test_what_failures_share);
  g_test_add_func ("/questions/sure-answers", test_sure_answers);
  g_test_add_func ("/questions/true-answers-find-the-pattern", test_true_answers_find_the_pattern);
  return g_test_run ();
}
