/* How the census kernel numbers sets of dots. kernel.c says why.
 *
 * Dots are renumbered as places: first the rim of the grid, then its middle. No symmetry moves a
 * dot from one to the other, so a set of places is a rim set and a middle set, mapped apart. */
#pragma once

#include "core/monitor.h"
#include "core/rules.h"

enum {
  SW_MAX_MIDDLE_PLACES = (SW_MAX_SIDE - 2) * (SW_MAX_SIDE - 2),
};

/* A set of middle places, shifted down by the number of rim places. */
typedef guint16 SwMiddleSet;
/* Where a middle set comes among those of its size. */
typedef guint16 SwMiddleRank;

/* The rim set that stands for all those that a symmetry maps to it. */
typedef struct {
  guint32 places;
  guint8 size;
  guint8 n_images;
} SwRim;

/* `symmetry` maps a rim set to SwCensusLayout.rims[index]. */
typedef struct {
  guint32 index : 29;
  guint32 symmetry : 3;
} SwRimLink;

typedef struct {
  guint n_places;
  guint n_rim_places;
  guint n_middle_places;
  /* Only for the symmetries that the grid has. */
  SwDot image[SW_N_SYMMETRIES][SW_MAX_DOTS];
  /* The census's copy of sw_rules_required_dots(), in places. Indexed by where a move goes to, then
   * by where it comes from. */
  SwDotSet required[SW_MAX_DOTS][SW_MAX_DOTS];
  /* The places from which a move to this one requires anything. */
  SwDotSet jumps_from[SW_MAX_DOTS];

  SwRim *rims;
  guint n_rims;
  /* Indexed by rim set. */
  SwRimLink *rim_links;

  /* By size, then by rank. Those of one size begin at first_middle[size]. */
  SwMiddleSet *middles;
  guint first_middle[SW_MAX_MIDDLE_PLACES + 2];
  /* Indexed by middle set: the rank of its image. */
  SwMiddleRank *middle_rank[SW_N_SYMMETRIES];
} SwCensusLayout;

/* Leaves out the rim sets of over `max_size` places.
 * Returns: (transfer full): NULL when cancelled. */
SwCensusLayout *sw_census_layout_new (const SwGrid *grid, SwRules rules, guint max_size,
                                      const SwMonitor *monitor, GError **error);
void sw_census_layout_free (SwCensusLayout *layout);

/* How many middle sets make up `size` places with this rim. */
static inline guint
sw_census_layout_count_middles (const SwCensusLayout *layout, const SwRim *rim, guint size)
{
  if (size < rim->size || size - rim->size > layout->n_middle_places)
    return 0;

  return layout->first_middle[size - rim->size + 1] - layout->first_middle[size - rim->size];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwCensusLayout, sw_census_layout_free)
