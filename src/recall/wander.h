/* Owners who have no shape in mind. Some choose their dots at random. On a large grid that is too
 * thin to matter, so others wander from dot to neighbouring dot. The likelihood there is built from
 * tidy shapes, and charges an odd step more than a slip of memory costs: alone, it would "correct"
 * an irregular pattern that is rightly remembered. */
#pragma once

#include "core/pattern.h"

/* The chance that an owner chooses at random, and so chooses a given pattern of `length` dots. */
double sw_find_random_chance (const SwGrid *grid, guint length);
/* The chance that an owner wanders, and so chooses `pattern`. It is the same for all the images of
 * an orbit, and 0 on a grid of up to SW_MAX_CATALOGUED_DOTS dots. */
double sw_find_wandering_chance (const SwGrid *grid, const SwPattern *pattern);
