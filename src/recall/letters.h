/* Letters and digits as patterns, for an owner who remembers only that it was "like a G". */
#pragma once

#include "core/pattern.h"

typedef struct {
  /* One of SW_LETTERS. */
  char character;
  /* Its usual form, for a picture. Legal under both sets of rules. */
  SwPattern pattern;
} SwLetter;

/* Those that can be drawn on `grid`, as large as it allows; letters first, and in order. Two
 * characters may share a pattern, as S and 5 do.
 * Returns: (transfer full) (element-type SwLetter) */
GArray *sw_list_letters (const SwGrid *grid);
