/* How easily slips of single dots turn a pattern into one given drawing. */
#pragma once

#include "recall/orbit.h"

/* Every cell gains this, to keep out of the subnormal range, where arithmetic is far slower. */
#define SW_NEGLIGIBLE_WEIGHT 1e-26F

/* One thread may use it at a time. */
typedef struct SwEditTable SwEditTable;

/* `drawing` has two or more different dots, and itself weighs `weight`. Each slip weighs `slips`
 * times what it does in the model's table. Returns: (transfer full) */
SwEditTable *sw_edit_table_new (const SwSymmetries *symmetries, const SwPattern *drawing,
                                double weight, double slips);
void sw_edit_table_free (SwEditTable *table);

/* For each orbit, adds to each lane of its sum: the summed weights of all the series of
 * slips that turn that lane's image into the drawing. Its `n_kept` says how many opening dots it
 * shares with the orbit weighed before, in this call or the last; the work on them is used again.
 */
void sw_edit_table_weigh (SwEditTable *table, const SwOrbit *orbits, const guint8 *n_kept,
                          guint n_orbits, SwLanes *sums);
