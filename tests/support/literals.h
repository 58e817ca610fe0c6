/* Short ways to write patterns and shapes in tests, independent of the text reader. */
#pragma once

#include "core/pattern.h"

/* SW_PATTERN (0, 1, 2, 5): exactly those dots, with no gap filled. */
#define SW_PATTERN(...) ((SwPattern){ sizeof ((SwDot[]){ __VA_ARGS__ }), { __VA_ARGS__ } })
#define SW_DOTS(...) sw_pattern_get_dots (&SW_PATTERN (__VA_ARGS__))

/* Chains parted by spaces, dots by dashes: "0-2-4 5-8". */
SwShape sw_test_shape (const SwGrid *grid, const char *chains);
/* A legal pattern of exactly `length` dots. */
SwPattern sw_test_random_pattern (GRand *rand, const SwGrid *grid, SwRules rules, guint length);
