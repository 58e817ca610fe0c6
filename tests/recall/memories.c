#include "recall/memories.h"

SwQuery
sw_test_blank_query (guint rows, guint columns)
{
  return sw_query_on_grid (sw_grid_get (rows, columns), SW_RULES_STRICT);
}

void
sw_test_fail_guess (SwQuery *query, const SwPattern *guess)
{
  g_assert_true (sw_memory_add_guess (&query->memory, guess));
  g_assert_true (sw_query_add_tried (query, guess));
}

SwRecall *
sw_test_recall (const SwQuery *query, guint limit)
{
  g_autoptr (GError) error = NULL;
  SwRecall *recall = sw_recall (query, limit, NULL, &error);

  g_assert_no_error (error);
  return recall;
}

guint
sw_test_find_place (const SwRecall *recall, const SwPattern *pattern)
{
  for (guint i = 0; i < recall->candidates->len; i++)
    if (sw_pattern_equal (&sw_recall_get_candidate (recall, i)->pattern, pattern))
      return i;
  return G_MAXUINT;
}

double
sw_test_find_chance (const SwQuery *query, const SwPattern *pattern)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, SW_RECALL_MAX_LIMIT);
  const guint place = sw_test_find_place (recall, pattern);

  g_assert_cmpuint (place, !=, G_MAXUINT);
  return sw_recall_get_candidate (recall, place)->chance;
}

static void
assert_same_candidates (const GArray *a, const GArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++) {
    const SwCandidate *first = &g_array_index (a, SwCandidate, i);
    const SwCandidate *second = &g_array_index (b, SwCandidate, i);

    g_assert_true (sw_pattern_equal (&first->pattern, &second->pattern));
    g_assert_cmpfloat (first->chance, ==, second->chance);
    g_assert_cmpint (first->grounds.basis, ==, second->grounds.basis);
    g_assert_cmpint (first->grounds.difference, ==, second->grounds.difference);
    g_assert_cmpuint (first->grounds.guess, ==, second->grounds.guess);
    g_assert_cmpint (first->grounds.defies_an_answer, ==, second->grounds.defies_an_answer);
  }
}

void
sw_test_assert_same_recall (const SwRecall *a, const SwRecall *b)
{
  assert_same_candidates (a->candidates, b->candidates);
  assert_same_candidates (a->varied, b->varied);
  g_assert_cmpint (a->offers_second_look, ==, b->offers_second_look);
  g_assert_cmpint (a->has_question, ==, b->has_question);
  g_assert_true (!a->has_question || sw_question_equal (a->question, b->question));
}
