/* Short ways to build a memory and to read the list, for the tests of `recall`. */
#pragma once

#include "recall/recall.h"
#include "support/literals.h"

SwQuery sw_test_blank_query (guint rows, guint columns);
/* Adds it as a guess and as a tried pattern. The query then needs sw_query_clear(). */
void sw_test_fail_guess (SwQuery *query, const SwPattern *guess);
/* It must succeed. Returns: (transfer full) */
SwRecall *sw_test_recall (const SwQuery *query, guint limit);
/* From 0, or G_MAXUINT if it is not listed. */
guint sw_test_find_place (const SwRecall *recall, const SwPattern *pattern);
/* It must be on the longest list. */
double sw_test_find_chance (const SwQuery *query, const SwPattern *pattern);
/* Their lists, chances, reasons and questions are the same to the last bit. */
void sw_test_assert_same_recall (const SwRecall *a, const SwRecall *b);
