#include "support/literals.h"

static void
test_extend_fills_gaps (void)
{
  const SwGrid *grid = sw_grid_get_default ();
  SwPattern pattern = SW_PATTERN (5, 0);

  g_assert_true (sw_pattern_extend (&pattern, grid, SW_RULES_STRICT, 2));
  g_assert_false (sw_pattern_extend (&pattern, grid, SW_RULES_STRICT, 1));
  g_assert_true (sw_pattern_extend (&pattern, grid, SW_RULES_STRICT, 8));
  g_assert_true (sw_pattern_equal (&pattern, &SW_PATTERN (5, 0, 1, 2, 8)));
}

static void
test_legality (void)
{
  const SwGrid *grid = sw_grid_get (5, 5);

  g_assert_true (sw_pattern_is_legal (&SW_PATTERN (1, 0, 2, 7), grid, SW_RULES_STRICT));
  g_assert_false (sw_pattern_is_legal (&SW_PATTERN (0, 1, 2), grid, SW_RULES_STRICT));
  g_assert_false (sw_pattern_is_legal (&SW_PATTERN (0, 1, 2, 1), grid, SW_RULES_STRICT));
  g_assert_false (sw_pattern_is_legal (&SW_PATTERN (0, 2, 1, 6), grid, SW_RULES_LINEAGE));
  g_assert_false (sw_pattern_is_legal (&SW_PATTERN (0, 14, 19, 24), grid, SW_RULES_STRICT));
  g_assert_true (sw_pattern_is_legal (&SW_PATTERN (0, 14, 19, 24), grid, SW_RULES_LINEAGE));
}

static void
test_dot_order (void)
{
  g_assert_cmpint (sw_pattern_compare (&SW_PATTERN (0, 1, 2, 5), &SW_PATTERN (0, 1, 2, 5, 4)), <,
                   0);
  g_assert_cmpint (sw_pattern_compare (&SW_PATTERN (0, 1, 3, 4), &SW_PATTERN (0, 1, 2, 5, 4)), >,
                   0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pattern/extend-fills-gaps", test_extend_fills_gaps);
  g_test_add_func ("/pattern/legality", test_legality);
  g_test_add_func ("/pattern/dot-order", test_dot_order);
  return g_test_run ();
}
