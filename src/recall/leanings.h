/* How likely this owner was to choose each pattern, before any guess at it is weighed. */
#pragma once

#include "recall/orbit.h"
#include "recall/recall.h"

/* One thread may use it at a time. */
typedef struct SwLeanings SwLeanings;

typedef enum {
  /* The orbits stand for all patterns, and each part of the mixture gets its share of them. */
  SW_LEANINGS_MEASURE,
  /* They are put on the scale of those that were last measured. */
  SW_LEANINGS_REUSE,
} SwLeaningsScale;

/* Borrows the first two. Once cancelled, it is fit only for freeing. Returns: (transfer full) */
SwLeanings *sw_leanings_new (const SwSymmetries *symmetries, const SwQuery *query,
                             const SwMonitor *monitor);
void sw_leanings_free (SwLeanings *leanings);

/* Sets `log_chances` for each orbit. */
void sw_leanings_weigh (SwLeanings *leanings, const SwOrbit *orbits, guint n_orbits,
                        SwLeaningsScale scale, const SwMonitor *monitor, SwLanes *log_chances);
/* The letter or the old pattern that raises the image in lane 0. The basis is habit if none does.
 */
SwGrounds sw_leanings_explain (SwLeanings *leanings, const SwOrbit *orbit);
/* Returns: (transfer none) (element-type SwPattern): the letters at each size and place. */
const GArray *sw_leanings_get_forms (const SwLeanings *leanings);
