/* A witness is one thing remembered, a guess or the shape. It says how well each pattern explains
 * it: the chance that the pattern's owner would draw it, up to a constant. */
#pragma once

#include "recall/orbit.h"
#include "recall/variants.h"

enum {
  /* Orbits are scored this many at a time. */
  SW_BATCH_SIZE = 64,
};

/* What a witness weighs patterns against. */
typedef struct {
  /* (element-type SwVariant): heaviest first. */
  GArray *variants;
  /* How many of the first variants may have slips of single dots too. The rest must match. */
  guint n_edited;
  /* The lines drawn, the weight of a pattern that has just those, and whether more cost nothing. */
  SwShape sure;
  SwShape drawn;
  double look_weight;
  gboolean is_partial;
  /* That an owner would choose what is drawn. 0 for a shape with no way. */
  double chance;
  /* What every pattern weighs, since the witness may have nothing to do with the real one. */
  double floor;
} SwTestimony;

/* Each of these needs sw_testimony_clear(). */
SwTestimony sw_testimony_of_guess (const SwGrid *grid, SwRules rules, const SwPattern *guess);
/* A false memory is a second-order effect, so it gets less work than a guess. */
SwTestimony sw_testimony_of_false_memory (const SwGrid *grid, SwRules rules,
                                          const SwPattern *memory);
/* Of the query's sure and maybe lines. Its variants are the likeliest ways to draw them. */
SwTestimony sw_testimony_of_shape (const SwQuery *query, const SwMonitor *monitor);
void sw_testimony_clear (SwTestimony *testimony);

/* One thread may use it at a time. */
typedef struct SwWitness SwWitness;

/* Borrows `symmetries`, and takes over `testimony`. Returns: (transfer full) */
SwWitness *sw_witness_new (const SwSymmetries *symmetries, SwTestimony testimony);
void sw_witness_free (SwWitness *witness);
/* Returns: (transfer none) */
const SwTestimony *sw_witness_get_testimony (const SwWitness *witness);

/* Sets each of `weights` to how well the images of that orbit explain the witness; always above 0.
 * `n_orbits` is at most SW_BATCH_SIZE. It is quickest when each opens like the one before. */
void sw_witness_weigh (SwWitness *witness, const SwOrbit *orbits, guint n_orbits, SwLanes *weights);
/* The edit-table cells that it has filled, or the like: a measure of time that is the same on every
 * machine. */
guint64 sw_witness_get_work (const SwWitness *witness);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwTestimony, sw_testimony_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwWitness, sw_witness_free)
