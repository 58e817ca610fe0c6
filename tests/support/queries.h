/* Seeded queries for the search's tests and benchmarks. */
#pragma once

#include "core/query.h"

/* Built around a random pattern, so that most have solutions: exact, with maybes or partial, and
 * with any of the clues, tried patterns and slips of memory. Needs sw_query_clear(). */
SwQuery sw_test_random_query (GRand *rand, const SwGrid *grid, SwRules rules);
/* Gives a clue that most often fits `pattern`. Now and then it is misremembered, or left out. */
void sw_test_add_clue (GRand *rand, const SwGrid *grid, const SwPattern *pattern, SwClue clue,
                       SwClues *clues);
/* Partial, with `n_sure` random sure segments, which no pattern need cover. */
SwQuery sw_test_random_partial (GRand *rand, const SwGrid *grid, guint n_sure);
/* Either random lines, or the shape of 20 or more dots with up to three segments toggled. */
SwShape sw_test_random_scribble (GRand *rand, const SwGrid *grid, SwRules rules, gboolean real);
/* Every row and column, and perhaps every 45° diagonal. */
SwShape sw_test_lattice (const SwGrid *grid, gboolean with_diagonals);
/* The query with exactly these chains as its shape: see sw_test_shape(). */
SwQuery sw_test_query (guint rows, guint columns, const char *chains);

/* Both are lists of SwPattern. */
void sw_test_assert_same_patterns (const GArray *actual, const GArray *expected);
