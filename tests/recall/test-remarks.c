/* Skips, liked patterns, old patterns and letters; and that reweighing equals ranking afresh. */
#include "phrases/recall-phrases.h"
#include "recall/field.h"
#include "recall/memories.h"
#include "recall/owners.h"

enum {
  LIMIT = 20,
};

static double
find_odds (const SwQuery *query, const SwPattern *a, const SwPattern *b)
{
  return sw_test_find_chance (query, a) / sw_test_find_chance (query, b);
}

static void
expect_listed (const SwQuery *query, const SwPattern *pattern, guint n_tries, const char *reason)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, n_tries);
  const guint place = sw_test_find_place (recall, pattern);

  g_assert_cmpuint (place, <, n_tries);

  g_autofree char *given =
      sw_describe_grounds (&sw_recall_get_candidate (recall, place)->grounds, &query->memory);

  g_assert_cmpstr (given, ==, reason);
}

static void
expect_unlisted (const SwQuery *query, const SwPattern *pattern)
{
  g_autoptr (SwRecall) recall = sw_test_recall (query, SW_RECALL_MAX_LIMIT);

  g_assert_cmpuint (sw_test_find_place (recall, pattern), ==, G_MAXUINT);
}

static void
test_skip (void)
{
  const SwPattern skipped = SW_PATTERN (0, 3, 6, 7, 8);
  /* Three of the four segments, and none. */
  const SwPattern alike = SW_PATTERN (0, 3, 6, 7);
  const SwPattern unlike = SW_PATTERN (0, 1, 2, 5);
  SwQuery query = sw_test_blank_query (3, 3);
  const double before = find_odds (&query, &alike, &unlike);

  sw_memory_add (&query.memory, SW_DRAWING_SKIP, &skipped);
  expect_unlisted (&query, &skipped);
  g_assert_cmpfloat_with_epsilon (find_odds (&query, &alike, &unlike) / before,
                                  0.3 + 0.7 * 0.25 / 0.6, 1e-3);
}

static void
test_second_look (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (3, 3);
  const SwPattern skipped = SW_PATTERN (0, 3, 6, 7, 8);

  for (guint step = 0; step < 4; step++) {
    if (step == 1)
      sw_memory_add (&query.memory, SW_DRAWING_SKIP, &skipped);
    /* The chance is good, and then poor again but with the skipped one ruled out. */
    query.clues.prefix = step == 2 ? SW_PATTERN (0, 3, 6, 7) : (SwPattern){ 0 };
    if (step == 3)
      sw_query_add_tried (&query, &skipped);

    g_autoptr (SwRecall) recall = sw_test_recall (&query, LIMIT);

    g_assert_cmpint (recall->is_poor, ==, step != 2);
    g_assert_cmpint (recall->offers_second_look, ==, step == 1);
  }
}

static void
test_varied_and_liked (void)
{
  for (guint side = 3; side <= 4; side++) {
    SwQuery query = sw_test_blank_query (side, side);
    g_autoptr (SwRecall) before = sw_test_recall (&query, 1);
    const SwCandidate *varied = &g_array_index (before->varied, SwCandidate, 0);

    g_assert_cmpuint (before->varied->len, ==, SW_RECALL_MAX_VARIED);
    for (guint i = 0; i < SW_RECALL_MAX_VARIED; i++)
      for (guint other = 0; other <= i; other++) {
        const SwCandidate *earlier =
            other < i ? &varied[other] : sw_recall_get_candidate (before, 0);

        g_assert_cmpfloat (sw_find_distance (query.grid, &varied[i].pattern, &earlier->pattern), >=,
                           0.5);
      }

    sw_memory_add (&query.memory, SW_DRAWING_LIKED, &varied[1].pattern);

    g_autoptr (SwRecall) after = sw_test_recall (&query, 1);

    g_assert_cmpint (sw_recall_get_candidate (after, 0)->grounds.basis, ==, SW_BASIS_LIKED);
  }
}

static void
test_liked_is_not_forced_first (void)
{
  SwQuery query = sw_test_blank_query (3, 3);

  sw_memory_add (&query.memory, SW_DRAWING_LIKED, &SW_PATTERN (8, 7, 6, 3, 0, 5));
  expect_listed (&query, &SW_PATTERN (0, 3, 6, 7, 8), 2, "Like one that looked familiar");
}

static void
test_old_pattern (void)
{
  SwQuery small = sw_test_blank_query (3, 3);
  SwQuery large = sw_test_blank_query (5, 5);

  sw_memory_add (&small.memory, SW_DRAWING_OLD, &SW_PATTERN (7, 3, 1, 5, 8));
  expect_unlisted (&small, &small.memory.old_patterns[0]);
  expect_listed (&small, &SW_PATTERN (7, 3, 1, 5), LIMIT, "Your old pattern, with one dot fewer");
  expect_listed (&small, &SW_PATTERN (0, 4, 2, 5), 100, "In the style of your old pattern");
  /* An odd variation of a common pattern is not buried under other common ones. */
  small.memory.old_patterns[0] = SW_PATTERN (0, 1, 2, 5, 8, 7, 6);
  expect_listed (&small, &SW_PATTERN (0, 1, 2, 5, 8, 7, 4), LIMIT,
                 "A variation of your old pattern");
  sw_memory_add (&large.memory, SW_DRAWING_OLD, &SW_PATTERN (11, 7, 8, 13, 17, 18, 24));
  expect_unlisted (&large, &large.memory.old_patterns[0]);
  expect_listed (&large, &SW_PATTERN (24, 18, 17, 13, 8, 7, 11), LIMIT,
                 "Your old pattern, drawn backwards");
}

static void
test_letters (void)
{
  SwQuery small = sw_test_blank_query (3, 3);
  SwQuery large = sw_test_blank_query (5, 5);

  small.memory.letters = sw_letter_set_of ('M') | sw_letter_set_of ('W');
  expect_listed (&small, &SW_PATTERN (6, 3, 0, 4, 2, 5, 8), 2, "Like the letter M");
  expect_listed (&small, &SW_PATTERN (0, 3, 6, 4, 8, 5, 2), 5, "Like the letter W");
  g_assert_cmpfloat (sw_test_find_chance (&small, &SW_PATTERN (6, 3, 0, 4, 2, 5, 8)), <, 0.5);
  sw_memory_set_answer (&small.memory, (SwQuestion){ SW_TOPIC_START, 0 },
                        (SwResponse){ SW_REPLY_VALUE, .dots = SW_DOTS (8) });
  expect_listed (&small, &SW_PATTERN (8, 5, 2, 4, 0, 3, 6), 1, "Like the letter M");
  expect_listed (&small, &SW_PATTERN (8, 5, 2, 4, 0, 3, 6, 7), LIMIT, "Like the letter M");

  large.memory.letters = sw_letter_set_of ('Z');
  expect_listed (&large, &SW_PATTERN (0, 1, 2, 3, 4, 8, 12, 16, 20, 21, 22, 23, 24), 2,
                 "Like the letter Z");
  expect_listed (&large, &SW_PATTERN (5, 6, 7, 11, 15, 16, 17), LIMIT, "Like the letter Z");
}

/* Says something about the first suggestion, or takes something back. */
static void
remark (GRand *rand, const SwRecall *recall, SwQuery *query)
{
  const SwPattern *first = &sw_recall_get_candidate (recall, 0)->pattern;
  SwMemory *memory = &query->memory;
  const int kind = g_rand_int_range (rand, 0, 12);

  if (kind < 3)
    sw_memory_add (memory, SW_DRAWING_SKIP, first);
  else if (kind == 3)
    sw_memory_add (memory, SW_DRAWING_LIKED, first);
  else if (kind == 4 && memory->n_skips > 0)
    sw_memory_remove (memory, SW_DRAWING_SKIP, &memory->skips[0]);
  else if (kind == 5 && memory->n_liked > 0)
    sw_memory_remove (memory, SW_DRAWING_LIKED, &memory->liked[0]);
  else if (kind == 6 && recall->has_question)
    sw_memory_set_answer (memory, recall->question,
                          sw_owner_tell_truth (query->grid, first, recall->question));
  else if (kind == 7)
    sw_memory_copy_answers (memory, &(SwMemory){ 0 });
  else if (kind == 8)
    query->clues.uses = sw_dot_set_of (first->dots[1]);
  else if (kind == 9)
    sw_memory_add (memory, g_rand_boolean (rand) ? SW_DRAWING_GUESS : SW_DRAWING_OLD, first);
  else
    sw_query_add_tried (query, first);
}

static void
test_reweighing_equals_afresh (void)
{
  static const struct {
    guint rows;
    guint columns;
    guint n_steps;
  } cases[] = { { 2, 4, 100 }, { 3, 3, 12 }, { 3, 4, 8 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (SwRecaller) recaller = sw_recaller_new ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (SwQuery) query = sw_test_blank_query (cases[i].rows, cases[i].columns);

    sw_test_fail_guess (&query, &SW_PATTERN (0, 1, 2, cases[i].columns + 2));
    for (guint step = 0; step < cases[i].n_steps; step++) {
      if (step % 3 == 2)
        g_assert_null (sw_recaller_rank (recaller, &query, LIMIT,
                                         &(SwMonitor){ .cancellable = cancelled }, NULL));

      g_autoptr (SwRecall) again = sw_recaller_rank (recaller, &query, LIMIT, NULL, NULL);
      g_autoptr (SwRecall) fresh = sw_test_recall (&query, LIMIT);

      sw_test_assert_same_recall (again, fresh);
      remark (rand, fresh, &query);
    }
  }
}

/* Far more than a large grid's search first finds. */
static void
test_list_outlasts_many_tries (void)
{
  g_auto (SwQuery) query = sw_test_blank_query (4, 4);
  g_autoptr (SwRecaller) recaller = sw_recaller_new ();

  query.clues = (SwClues){ .prefix = SW_PATTERN (5, 12, 10), .min_length = 12, .end = SW_DOTS (9) };
  for (guint round = 0; round < 3; round++) {
    g_autoptr (SwRecall) recall =
        sw_recaller_rank (recaller, &query, SW_RECALL_MAX_LIMIT, NULL, NULL);

    g_assert_cmpuint (recall->candidates->len, ==, SW_RECALL_MAX_LIMIT);
    for (guint i = 0; i < recall->candidates->len; i++)
      sw_query_add_tried (&query, &sw_recall_get_candidate (recall, i)->pattern);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remarks/skip", test_skip);
  g_test_add_func ("/remarks/second-look", test_second_look);
  g_test_add_func ("/remarks/varied-and-liked", test_varied_and_liked);
  g_test_add_func ("/remarks/liked-is-not-forced-first", test_liked_is_not_forced_first);
  g_test_add_func ("/remarks/reweighing-equals-afresh", test_reweighing_equals_afresh);
  g_test_add_func ("/remarks/list-outlasts-many-tries", test_list_outlasts_many_tries);
  g_test_add_func ("/remarks/letters", test_letters);
  g_test_add_func ("/remarks/old-pattern", test_old_pattern);
  return g_test_run ();
}
