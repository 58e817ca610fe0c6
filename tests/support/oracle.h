/* Brute force, which shares nothing with the search. */
#pragma once

#include "core/query.h"

typedef void (*SwOracleVisit) (const SwPattern *pattern, const SwShape *shape, gpointer user_data);

/* Visits every pattern of a small grid in dot order, with the shape that it leaves. */
void sw_oracle_visit_all (const SwGrid *grid, SwOracleVisit visit, gpointer user_data);
/* For the main thread only.
 * Returns: (transfer none) (element-type SwPattern): in dot order, kept for the next call. */
const GArray *sw_oracle_list_all (const SwGrid *grid);

/* Returns: (transfer full): from each SwShape of 3×3 to its GArray of SwPattern, in dot order. */
GHashTable *sw_oracle_group_by_shape (void);

/* Whether a legal pattern that leaves `shape` is a solution. */
gboolean sw_oracle_fits (const SwQuery *query, const SwPattern *pattern, const SwShape *shape);
/* Prunes only moves over segments that are not allowed, so large grids need a sparse query.
 * Returns: (transfer full) (element-type SwPattern): in dot order. */
GArray *sw_oracle_solve (const SwQuery *query);
void sw_oracle_sort_by_likelihood (GArray *patterns, const SwGrid *grid);
/* For sorting an array of SwScored. */
int sw_oracle_compare_scored (gconstpointer a, gconstpointer b);

/* A memoised search in a hash table, for up to 16 dots and 40 sure segments, with no clues. */
guint64 sw_oracle_count_partial (const SwGrid *grid, const SwShape *sure);
