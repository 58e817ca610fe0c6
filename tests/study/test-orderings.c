/* The orderings of a grid's dots, legal and illegal. */
#include "study/orderings.h"

#include <math.h>

static SwOrderings *
count (guint rows, guint columns)
{
  SwOrderings *orderings = g_new (SwOrderings, 1);

  g_assert_true (
      sw_orderings_count (sw_grid_get (rows, columns), SW_RULES_STRICT, NULL, orderings, NULL));
  return orderings;
}

static void
assert_counts (const SwOrderingCounts *counts, guint all, guint illegal, guint legal)
{
  g_assert_true (counts->all.kind == SW_COUNT_EXACT && counts->illegal.kind == SW_COUNT_EXACT);
  g_assert_cmpuint ((guint64) counts->all.tally, ==, all);
  g_assert_cmpuint ((guint64) counts->illegal.tally, ==, illegal);
  g_assert_cmpuint ((guint64) counts->legal.tally, ==, legal);
}

static void
test_three_by_three (void)
{
  g_autofree SwOrderings *orderings = count (3, 3);

  assert_counts (&orderings->by_length[4], 9 * 8 * 7 * 6, 1400, 1624);
  assert_counts (&orderings->by_length[8], 362880, 222176, 140704);
  assert_counts (&orderings->by_length[9], 362880, 222176, 140704);
  assert_counts (&orderings->total, 985824, 596712, 389112);
  g_assert_cmpuint (orderings->jump.to, ==, 2);
  g_assert_cmpuint (orderings->passed, ==, 1);
}

static void
test_small_grids (void)
{
  g_autofree SwOrderings *square = count (2, 2);
  g_autofree SwOrderings *upright = count (3, 2);

  assert_counts (&square->total, 24, 0, 24);
  g_assert_cmpuint (square->passed, ==, SW_NO_DOT);
  g_assert_cmpuint (upright->jump.to, ==, 4);
  g_assert_cmpuint (upright->passed, ==, 2);
}

/* 36! does not fit in 128 bits. */
static void
test_six_by_six (void)
{
  g_autofree SwOrderings *orderings = count (6, 6);
  const SwOrderingCounts *total = &orderings->total;

  g_assert_cmpuint ((guint64) orderings->by_length[4].all.tally, ==, 1413720);
  g_assert_cmpint (orderings->by_length[36].all.kind, ==, SW_COUNT_ESTIMATE);
  g_assert_cmpfloat_with_epsilon (orderings->by_length[36].all.estimate / tgamma (37), 1, 1e-9);
  /* The sum of n!/k! over all k is e × n!. */
  g_assert_cmpfloat_with_epsilon (total->all.estimate / tgamma (37), G_E, 1e-9);
  g_assert_cmpint (total->illegal.kind, ==, SW_COUNT_ESTIMATE);
  g_assert_cmpfloat_with_epsilon (
      (total->illegal.estimate + total->legal.estimate) / total->all.estimate, 1, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/orderings/three-by-three", test_three_by_three);
  g_test_add_func ("/orderings/small-grids", test_small_grids);
  g_test_add_func ("/orderings/six-by-six", test_six_by_six);
  return g_test_run ();
}
