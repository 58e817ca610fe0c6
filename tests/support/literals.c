#include "support/literals.h"

SwShape
sw_test_shape (const SwGrid *grid, const char *chains)
{
  SwShape shape = { 0 };
  SwDot previous = SW_NO_DOT;

  for (const char *rest = chains; *rest != '\0';) {
    char *end = NULL;
    const SwDot dot = g_ascii_strtoull (rest, &end, 10);

    g_assert_true (end != rest && dot < grid->n_dots);
    if (previous != SW_NO_DOT)
      sw_shape_add_line (&shape, grid, previous, dot);
    previous = *end == '-' ? dot : SW_NO_DOT;
    rest = *end == '\0' ? end : end + 1;
  }

  return shape;
}

SwPattern
sw_test_random_pattern (GRand *rand, const SwGrid *grid, SwRules rules, guint length)
{
  SwPattern pattern = { 0 };

  while (pattern.length < length) {
    SwPattern longer = pattern;

    sw_pattern_extend (&longer, grid, rules, g_rand_int_range (rand, 0, (gint32) grid->n_dots));
    if (longer.length == pattern.length + 1)
      pattern = longer;
  }

  return pattern;
}
