/* Letters and digits as patterns, for an owner who remembers only that it was "like a G". */
#pragma once

#include "core/pattern.h"

typedef struct {
  /* One of SW_LETTERS. */
  char character;
  /* Its commonest form, as large as the grid allows. Legal under both sets of rules. */
  SwPattern pattern;
} SwLetter;

/* Those that can be drawn on `grid`, in the order of SW_LETTERS. Two may share a pattern, as S and
 * 5 do. Returns: (transfer full) (element-type SwLetter) */
GArray *sw_list_letters (const SwGrid *grid);
/* The usual forms of `letter`, at each size and place, and from either end.
 * Returns: (transfer full) (element-type SwPattern): legal patterns, some of them repeated. */
GArray *sw_list_letter_forms (const SwGrid *grid, SwRules rules, char letter);
