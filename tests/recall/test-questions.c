/* The choice of the next question, and what answers do. */
#include "recall/memories.h"
#include "recall/owners.h"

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
    g_assert_cmpmem (&recall->heat, sizeof (SwHeat), &first->heat, sizeof (SwHeat));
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
  g_autoptr (SwRecall) recall = sw_test_recall (query, 1);

  return recall->heat.dots[dot] / (1 - recall->heat.dots[dot]);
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
test_heat_of_what_is_certain (void)
{
  SwQuery query = sw_test_blank_query (4, 4);

  query.clues = (SwClues){ .prefix = SW_PATTERN (3, 2), .avoids = SW_DOTS (5) };

  g_autoptr (SwRecall) recall = sw_test_recall (&query, 1);

  g_assert_cmpfloat_with_epsilon (recall->heat.dots[3], 1, 1e-6);
  g_assert_cmpfloat_with_epsilon (recall->heat.segments[query.grid->segment[2][3]], 1, 1e-6);
  g_assert_cmpfloat (recall->heat.dots[5], ==, 0);
  g_assert_cmpfloat (recall->heat.dots[1], >, recall->heat.dots[8]);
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
  g_test_add_func ("/questions/heat-of-what-is-certain", test_heat_of_what_is_certain);
  g_test_add_func ("/questions/true-answers-find-the-pattern", test_true_answers_find_the_pattern);
  return g_test_run ();
}
