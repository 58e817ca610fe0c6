/* All that a query says about the pattern, put together: witnesses, answers and certainties. */
#pragma once

#include "recall/answers.h"
#include "recall/sieve.h"
#include "recall/witness.h"

/* One thread may use it at a time. */
typedef struct {
  const SwQuery *query;
  SwSymmetries symmetries;
  /* The guesses in order, and then the shape if one is drawn. */
  guint n_witnesses;
  SwWitness *witnesses[SW_MAX_GUESSES + 1];
  /* The power to which each witness's weight is raised. A guess's is 1: less if it is echoed, and
   * more if it is very long. */
  float voices[SW_MAX_GUESSES + 1];
  /* For each length, what a pattern's likelihood gains for the case of a random choice. */
  double random_chances[SW_MAX_DOTS + 1];
  SwAnswerWeights *answers;
  SwSieve *sieve;
} SwEvidence;

/* For each image of one orbit. Its chance is in proportion to 2^(prior + support), if it fits. */
typedef struct {
  /* Its likelihood, with its agreement with the answers. */
  SwLanes prior;
  /* How well it explains the witnesses. */
  SwLanes support;
  SwLaneSet fitting;
} SwScore;

/* Orbits and their scores, at the same indexes. */
typedef struct {
  /* (element-type SwOrbit) */
  GArray *orbits;
  /* (element-type SwScore) */
  GArray *scores;
  /* The first `n_regular` were found without regard to the tried patterns. */
  guint n_regular;
  /* Those from `n_listable` on are random samples, each standing for many that were not weighed. */
  guint n_listable;
} SwField;

/* Borrows `query`. Once cancelled, the result is fit only for freeing. Returns: (transfer full) */
SwEvidence *sw_evidence_new (const SwQuery *query, const SwMonitor *monitor);
void sw_evidence_free (SwEvidence *evidence);

/* Scores those orbits of `field` that have no score yet. Once cancelled, the scores are wrong. */
void sw_evidence_score (SwEvidence *evidence, SwField *field, const SwMonitor *monitor);
/* All the witnesses' work so far: see sw_witness_get_work(). */
guint64 sw_evidence_get_work (const SwEvidence *evidence);
/* Raises the support of every orbit of `field` for the case that the witnesses share one mistake.
 */
void sw_evidence_allow_for_false_memory (const SwEvidence *evidence, SwField *field,
                                         const SwMonitor *monitor);

void sw_field_clear (SwField *field);

static inline const SwOrbit *
sw_field_get_orbit (const SwField *field, guint index)
{
  return &g_array_index (field->orbits, SwOrbit, index);
}

static inline SwScore *
sw_field_get_score (const SwField *field, guint index)
{
  return &g_array_index (field->scores, SwScore, index);
}

/* For loops over orbits: FALSE soon after `monitor` is cancelled, without asking it every time. */
static inline gboolean
sw_may_go_on (guint index, const SwMonitor *monitor)
{
  return index % 16 != 0 || sw_monitor_check (monitor, NULL);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwEvidence, sw_evidence_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwField, sw_field_clear)
