/* What the owner's drawings, old patterns and letters say about each pattern. */
#pragma once

#include "recall/leanings.h"
#include "recall/witness.h"

/* One thread may use it at a time. */
typedef struct {
  const SwQuery *query;
  SwSymmetries symmetries;
  /* For each kind of owner: the guesses in order, and then the shape if one is drawn. */
  guint n_witnesses;
  SwWitness *witnesses[SW_N_OWNER_KINDS][SW_MAX_GUESSES + 1];
  SwLeanings *leanings;
} SwEvidence;

/* Borrows `query`. Once cancelled, the result is fit only for freeing. Returns: (transfer full) */
SwEvidence *sw_evidence_new (const SwQuery *query, const SwMonitor *monitor);
void sw_evidence_free (SwEvidence *evidence);

/* Adds to `log_weights` how well up to SW_BATCH_SIZE orbits explain the witnesses, for one kind. */
void sw_evidence_add_support (SwEvidence *evidence, SwOwnerKind kind, const SwOrbit *orbits,
                              guint n_orbits, const SwMonitor *monitor, SwLanes *log_weights);
/* For each of `orbits` (element-type SwOrbit), log₂ of its images' chances, up to a constant. The
 * first `n_listable` are in dot order.
 * Returns: (transfer full): wrong if cancelled. */
SwLanes *sw_evidence_score (SwEvidence *evidence, const GArray *orbits, guint n_listable,
                            const SwMonitor *monitor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwEvidence, sw_evidence_free)
