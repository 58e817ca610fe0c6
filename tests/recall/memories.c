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

void
sw_test_assert_same_recall (const SwRecall *a, const SwRecall *b)
{
  g_assert_cmpuint (a->candidates->len, ==, b->candidates->len);
  for (guint i = 0; i < a->candidates->len; i++) {
    const SwCandidate *first = sw_recall_get_candidate (a, i);
    const SwCandidate *second = sw_recall_get_candidate (b, i);

    g_assert_true (sw_pattern_equal (&first->pattern, &second->pattern));
    g_assert_cmpfloat (first->chance, ==, second->chance);
    g_assert_cmpmem (&first->grounds, sizeof (SwGrounds), &second->grounds, sizeof (SwGrounds));
  }
  g_assert_cmpmem (&a->heat, sizeof (SwHeat), &b->heat, sizeof (SwHeat));
  g_assert_cmpint (a->has_question, ==, b->has_question);
  g_assert_true (!a->has_question || sw_question_equal (a->question, b->question));
}
