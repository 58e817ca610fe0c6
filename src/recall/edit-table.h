/* How easily slips of single dots turn a pattern into one given drawing. */
#pragma once

#include "recall/orbit.h"

/* One thread may use it at a time. */
typedef struct SwEditTable SwEditTable;

/* `drawing` has two or more different dots. Returns: (transfer full) */
SwEditTable *sw_edit_table_new (const SwSymmetries *symmetries, const SwPattern *drawing);
void sw_edit_table_free (SwEditTable *table);

/* Adds to each lane of `sums`: `weight` × the summed weights of all the series of slips that turn
 * that lane's image of `pattern` into the drawing. The first `n_kept` dots of `pattern` must be
 * those of the call before, whose work on them is used again. */
void sw_edit_table_weigh (SwEditTable *table, const SwPattern *pattern, guint n_kept, float weight,
                          SwLanes *sums);
