/* A witness is one thing remembered, a guess or the shape. It says how well each pattern explains
 * it: the chance that the pattern's owner would draw it, up to a constant. */
#pragma once

#include "recall/orbit.h"
#include "recall/variants.h"
#include "search/budget.h"

enum {
  /* A recovery makes several searches, so each gets a part of the usual budget. Their results need
   * not be complete, since edits reach the patterns near them. */
  SW_SEEDING_BUDGET = SW_FULL_BUDGET / 4,
};

/* What a witness weighs patterns against. */
typedef struct {
  /* (element-type SwVariant): heaviest first. */
  GArray *variants;
  /* How many of the first variants may have slips of single dots too. The rest must match. */
  guint n_edited;
  /* The lines drawn, whether they came in no order, and whether more cost nothing. */
  SwShape sure;
  SwShape drawn;
  gboolean is_shape;
  gboolean is_partial;
  /* That an owner would choose what is drawn. 0 for a shape with no way. */
  double chance;
} SwTestimony;

/* Each of these needs sw_testimony_clear(). */
SwTestimony sw_testimony_of_guess (const SwGrid *grid, SwRules rules, const SwPattern *guess);
/* Of the query's sure and maybe lines. Its variants are the likeliest ways to draw them. */
SwTestimony sw_testimony_of_shape (const SwQuery *query, const SwMonitor *monitor);
void sw_testimony_clear (SwTestimony *testimony);

/* The first `limit` solutions of `query`, in an order that may be approximate on a large grid.
 * Returns: (transfer full) (element-type SwPattern): likeliest first, or none when cancelled. */
GArray *sw_list_likeliest (const SwQuery *query, guint limit, const SwMonitor *monitor);

/* One thread may use it at a time. */
typedef struct SwWitness SwWitness;

/* Borrows `symmetries`. Returns: (transfer full) */
SwWitness *sw_witness_new (const SwSymmetries *symmetries, const SwTestimony *testimony,
                           SwOwnerKind kind);
void sw_witness_free (SwWitness *witness);
/* Returns: (transfer none) */
const SwTestimony *sw_witness_get_testimony (const SwWitness *witness);

/* Sets each of `log_weights` to log₂ of how well the images of that orbit explain the witness.
 * `n_orbits` is at most SW_BATCH_SIZE. It is quickest when each opens like the one before. */
void sw_witness_weigh (SwWitness *witness, const SwOrbit *orbits, guint n_orbits,
                       SwLanes *log_weights);
/* The same for one legal pattern. */
double sw_witness_weigh_one (SwWitness *witness, const SwPattern *pattern);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwTestimony, sw_testimony_clear)
