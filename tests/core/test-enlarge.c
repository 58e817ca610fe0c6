#include "core/enlarge.h"
#include "support/literals.h"

static double
find_chance (const SwPattern *small, guint rows, guint columns, const SwPattern *large)
{
  g_autoptr (GArray) found = sw_enlarge_pattern (small, sw_grid_get (rows, columns), 0);
  double chance = 0;

  for (guint i = 0; i < found->len; i++) {
    const SwPatternChance *placed = &g_array_index (found, SwPatternChance, i);

    chance += sw_pattern_equal (&placed->pattern, large) ? placed->chance : 0;
  }
  return chance;
}

static void
test_full_size_comes_first (void)
{
  const SwPattern z = SW_PATTERN (0, 1, 2, 4, 6, 7, 8);
  const double full = find_chance (&z, 4, 4, &SW_PATTERN (0, 1, 2, 3, 6, 9, 12, 13, 14, 15));
  const double bent = find_chance (&z, 4, 4, &SW_PATTERN (0, 1, 2, 3, 5, 12, 13, 14, 15));
  const double top_left = find_chance (&z, 4, 4, &SW_PATTERN (0, 1, 2, 5, 8, 9, 10));
  const double bottom_right = find_chance (&z, 4, 4, &SW_PATTERN (5, 6, 7, 10, 13, 14, 15));

  g_assert_cmpfloat (full, >, bent);
  g_assert_cmpfloat (bent, >, top_left);
  g_assert_cmpfloat (top_left, >, bottom_right);
  g_assert_cmpfloat (bottom_right, >, 0);
}

static void
test_awkward_grids (void)
{
  /* An M through both middles, a Z whose diagonal meets no dot, and an L on two rows. */
  g_assert_cmpfloat (find_chance (&SW_PATTERN (6, 3, 0, 4, 2, 5, 8), 4, 4,
                                  &SW_PATTERN (12, 8, 4, 0, 5, 6, 3, 7, 11, 15)),
                     >, 0.5);
  g_assert_cmpfloat (
      find_chance (&SW_PATTERN (0, 1, 2, 4, 6, 7, 8), 3, 4, &SW_PATTERN (0, 1, 2, 3, 8, 9, 10, 11)),
      >, 0.5);
  g_assert_cmpfloat (find_chance (&SW_PATTERN (0, 3, 6, 7, 8), 2, 4, &SW_PATTERN (0, 4, 5, 6, 7)),
                     >, 0.5);
}

static void
test_every_placement_is_legal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1000; i++) {
    const SwGrid *grid = sw_grid_get (2 + i % 5, 2 + i / 5 % 5);
    const SwPattern small =
        sw_test_random_pattern (rand, sw_grid_get_default (), SW_RULES_STRICT, 4 + i % 6);
    g_autoptr (GArray) found = sw_enlarge_pattern (&small, grid, 0);

    g_assert_true (found->len > 0 || MIN (grid->rows, grid->columns) < 3);
    for (guint j = 0; j < found->len; j++)
      g_assert_true (sw_pattern_is_legal (&g_array_index (found, SwPatternChance, j).pattern, grid,
                                          SW_RULES_STRICT));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/enlarge/full-size-comes-first", test_full_size_comes_first);
  g_test_add_func ("/enlarge/awkward-grids", test_awkward_grids);
  g_test_add_func ("/enlarge/every-placement-is-legal", test_every_placement_is_legal);
  return g_test_run ();
}
