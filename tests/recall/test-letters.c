/* Letters and digits as patterns. */

#include "recall/letters.h"
#include "support/literals.h"

static SwPattern
find (guint rows, guint columns, char character)
{
  g_autoptr (GArray) letters = sw_list_letters (sw_grid_get (rows, columns));

  for (guint i = 0; i < letters->len; i++)
    if (g_array_index (letters, SwLetter, i).character == character)
      return g_array_index (letters, SwLetter, i).pattern;
  return (SwPattern){ 0 };
}

static void
assert_letter (guint side, char character, const SwPattern *expected)
{
  const SwPattern found = find (side, side, character);

  g_assert_cmpmem (found.dots, found.length, expected->dots, expected->length);
}

static void
test_known_letters (void)
{
  assert_letter (3, 'Z', &SW_PATTERN (0, 1, 2, 4, 6, 7, 8));
  assert_letter (3, 'G', &SW_PATTERN (2, 1, 0, 3, 6, 7, 8, 5, 4));
  assert_letter (3, 'T', &SW_PATTERN (7, 4, 1, 0, 2));
  assert_letter (4, 'Z', &SW_PATTERN (0, 1, 2, 3, 6, 9, 12, 13, 14, 15));
  assert_letter (6, 'L', &SW_PATTERN (0, 6, 12, 18, 24, 30, 31, 32, 33, 34, 35));
}

static void
test_legal_on_every_grid (void)
{
  for (guint rows = SW_MIN_SIDE; rows <= SW_MAX_SIDE; rows++) {
    for (guint columns = SW_MIN_SIDE; columns <= SW_MAX_SIDE; columns++) {
      const SwGrid *grid = sw_grid_get (rows, columns);
      g_autoptr (GArray) letters = sw_list_letters (grid);

      g_assert_cmpuint (letters->len, >, 0);
      for (guint i = 0; i < letters->len; i++) {
        const SwPattern *pattern = &g_array_index (letters, SwLetter, i).pattern;

        g_assert_true (sw_pattern_is_legal (pattern, grid, SW_RULES_STRICT));
        g_assert_true (sw_pattern_is_legal (pattern, grid, SW_RULES_LINEAGE));
      }
    }
  }
}

static void
test_what_fits (void)
{
  for (guint side = 3; side <= SW_MAX_SIDE; side++)
    for (const char *character = "ABCDEFGHIJLMNOPQRSTUVWXYZ0123456789"; *character; character++)
      g_assert_cmpuint (find (side, side, *character).length, >, 0);

  g_assert_cmpuint (find (2, 2, 'Z').length, ==, 4);
  g_assert_cmpuint (find (2, 2, 'M').length, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/letters/known", test_known_letters);
  g_test_add_func ("/letters/legal-on-every-grid", test_legal_on_every_grid);
  g_test_add_func ("/letters/what-fits", test_what_fits);
  return g_test_run ();
}
